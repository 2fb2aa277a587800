import { dollars, listed } from "../../../base/words.ts";
import type { PlainChoice } from "../../../ui/plain.ts";
import { type ActionType, legalActions, refusalOfType } from "../rules/actions.ts";
import { actorOf, type Phase, phaseOf, type PublicState } from "../rules/state.ts";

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

/** One for each kind of legal action. */
export function choicesOf(state: PublicState, seat: number): PlainChoice<ActionType>[] {
  const legal = legalActions(state, seat);
  return (Object.entries(WORDS) as [ActionType, Word][]).flatMap(([type, { takes, label }]) => {
    const actions = legal.filter((action) => action.type === type);
    if (type === "trade" ? refusalOfType(state, seat, type) !== undefined : actions.length === 0) return [];
    const squares = actions.flatMap((action) =>
      "square" in action ? `${action.square} (${state.board.squares[action.square].name})` : []
    );
    return { word: type, takes, label: label(state, listed(squares, "or")), value: type };
  });
}
