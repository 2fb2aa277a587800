import { dollars, listed } from "../../../base/words.ts";
import type { PlainChoice } from "../../../ui/plain.ts";
import {
  type Action,
  type ActionType,
  ESTATE_TYPES,
  type EstateType,
  legalActions,
  refusalOfType,
} from "../rules/actions.ts";
import { actorOf, type Phase, phaseOf, type Table } from "../rules/state.ts";
import { readTyped, typedSquare } from "./typed.ts";

interface Word {
  readonly takes?: string;
  /** `squares` are those on which the word is legal now. */
  label(table: Table, squares: string): string;
}

const PASSES: Readonly<Partial<Record<Phase, string>>> = { trade: "Decline the offer", auction: "Drop out" };

/** In the order in which they are listed. */
const WORDS: Readonly<Record<ActionType, Word>> = {
  roll: { label: () => "Roll the dice" },
  buy: { label: ({ offered }) => `Buy it for ${dollars(offered?.price ?? 0)}` },
  bid: {
    takes: "N",
    label: (table) =>
      `Bid from ${dollars((table.auction?.bid ?? 0) + 1)} to ${dollars(table.players[actorOf(table)].cash)}`,
  },
  accept: { label: () => "Accept the offer" },
  pass: { label: (table) => PASSES[phaseOf(table)] ?? "Do not buy it" },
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
export function choicesOf(table: Table): PlainChoice<ActionType>[] {
  const legal = legalActions(table);
  return (Object.entries(WORDS) as [ActionType, Word][]).flatMap(([type, { takes, label }]) => {
    const actions = legal.filter((action) => action.type === type);
    if (type === "trade" ? refusalOfType(table, type) !== undefined : actions.length === 0) return [];
    const squares = actions.flatMap((action) =>
      "square" in action ? `${action.square} (${table.board.squares[action.square].name})` : []
    );
    return { word: type, takes, label: label(table, listed(squares, "or")), value: type };
  });
}

function isEstateType(type: ActionType): type is EstateType {
  return ESTATE_TYPES.some((each) => each === type);
}

/** The action that a word and its fields stand for, or what is wrong with them. */
export function typedAction(
  table: Table,
  type: Exclude<ActionType, "trade">,
  fields: readonly string[],
): Action | string {
  if (type === "bid") return readTyped(type, fields, (line) => ({ type, amount: line.money("the bid") }));
  if (!isEstateType(type)) return readTyped(type, fields, () => ({ type }));
  const square = typedSquare(table, type, fields);
  return typeof square === "string" ? square : { type, square: square.index };
}
