import { dollars, listed } from "../../../base/words.ts";
import type { PlainChoice } from "../../../ui/plain.ts";
import {
  type Action,
  type ActionType,
  legalActions,
  PROPERTY_ACTIONS,
  type PropertyActionType,
  refusalOfType,
} from "../rules/actions.ts";
import { actorOf, type Phase, phaseOf, type PublicState } from "../rules/state.ts";
import { readTyped, typedSquare } from "./typed.ts";

interface Word {
  readonly takes?: string;
  /** `squares` are those on which the word is legal now. */
  label(state: PublicState, squares: string): string;
}

const PASSES: Readonly<Partial<Record<Phase, string>>> = { trade: "Decline the offer", auction: "Drop out" };

/** In the order in which they are listed. */
const WORDS: Readonly<Record<ActionType, Word>> = {
  roll: { label: () => "Roll the dice" },
  buy: { label: ({ offered }) => `Buy it for ${dollars(offered?.price ?? 0)}` },
  bid: {
    takes: "N",
    label: (state) =>
      `Bid from ${dollars((state.auction?.bid ?? 0) + 1)} to ${dollars(state.players[actorOf(state)].cash)}`,
  },
  accept: { label: () => "Accept the offer" },
  pass: { label: (state) => PASSES[phaseOf(state)] ?? "Do not buy it" },
  end: { label: () => "End the turn" },
  pay: { label: ({ board }) => `Pay the ${dollars(board.fine)} fine and leave jail` },
  card: { label: () => "Use a kept card to leave jail" },
  build: { takes: "N", label: (_, squares) => `Build on ${squares}` },
  sell: { takes: "N", label: (_, squares) => `Sell a building on ${squares}` },
  mortgage: { takes: "N", label: (_, squares) => `Mortgage ${squares}` },
  unmortgage: { takes: "N", label: (_, squares) => `Lift the mortgage on ${squares}` },
  trade: {
    takes: "[NAME give ... get ...]",
    label: ({ trade }) => trade ? "Make a counter-offer" : "Offer a trade",
  },
  bankrupt: { label: () => "Give up, and leave the game" },
  finish: { label: () => "End the game now; the richest wins" },
};

export function actionTypeOf(word: string): ActionType | undefined {
  return (Object.keys(WORDS) as ActionType[]).find((type) => type === word.toLowerCase());
}

/** One for each kind of legal action. */
export function choicesOf(state: PublicState): PlainChoice<ActionType>[] {
  const legal = legalActions(state);
  return (Object.entries(WORDS) as [ActionType, Word][]).flatMap(([type, { takes, label }]) => {
    const actions = legal.filter((action) => action.type === type);
    if (type === "trade" ? refusalOfType(state, type) !== undefined : actions.length === 0) return [];
    const squares = actions.flatMap((action) =>
      "square" in action ? `${action.square} (${state.board.squares[action.square].name})` : []
    );
    return { word: type, takes, label: label(state, listed(squares, "or")), value: type };
  });
}

function isPropertyAction(type: ActionType): type is PropertyActionType {
  return PROPERTY_ACTIONS.some((each) => each === type);
}

/** The action that a word and its fields stand for, or what is wrong with them. */
export function typedAction(
  state: PublicState,
  type: Exclude<ActionType, "trade">,
  fields: readonly string[],
): Action | string {
  if (type === "bid") return readTyped(type, fields, (line) => ({ type, amount: line.money("the bid") }));
  if (!isPropertyAction(type)) return readTyped(type, fields, () => ({ type }));
  const square = typedSquare(state, type, fields);
  return typeof square === "string" ? square : { type, square: square.index };
}
