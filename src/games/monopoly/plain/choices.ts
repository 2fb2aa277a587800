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
import { readPlace } from "../format/references.ts";
import { actorOf, type Table } from "../rules/state.ts";
import { readTyped } from "./typed.ts";

interface Word {
  readonly takes?: string;
  /** `squares` are those on which the word is legal now. */
  label(table: Table, squares: string): string;
}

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
  pass: { label: ({ trade, auction }) => trade ? "Decline the offer" : auction ? "Drop out" : "Do not buy it" },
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
  // A square's name needs no quotes here, since nothing follows it.
  return readTyped<Action>(type, isEstateType(type) && fields.length > 1 ? [fields.join(" ")] : fields, (line) => {
    if (type === "bid") return { type, amount: line.money("the bid") };
    return isEstateType(type) ? { type, square: readPlace(line, "the square")(table).index } : { type };
  });
}
