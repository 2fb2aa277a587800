import { listed } from "../../../base/words.ts";
import type { PlainChoice } from "../../../ui/plain.ts";
import type { ActionType } from "../rules/action_types.ts";
import { legalActions, refusalOfType } from "../rules/actions.ts";
import { leastBid } from "../rules/auctions.ts";
import { money } from "../rules/board.ts";
import { flatTax, percentTax } from "../rules/landing.ts";
import { isTriple } from "../rules/speed_die.ts";
import { actorOf, phaseOf, type PublicState } from "../rules/state.ts";

interface Word {
  readonly takes?: string;
  /** `squares` are those on which the word is legal now. */
  label(state: PublicState, squares: string): string;
}

function passLabel({ trade, auction, rules }: PublicState): string {
  if (auction) return rules.isOfficial ? "Pass on this bid" : "Drop out";
  return trade ? "Decline the offer" : "Do not buy it";
}

/** In the order in which they are listed. The words of `TABLE_HELP` work too, but would crowd every question. */
const WORDS: Readonly<Partial<Record<ActionType, Word>>> = {
  go: { label: () => "Let the game go on" },
  roll: { label: () => "Roll the dice" },
  buy: { label: (state) => `Buy it for ${money(state, state.offered?.price ?? 0)}` },
  bid: {
    takes: "N",
    label: (state) =>
      `Bid from ${money(state, state.auction ? leastBid(state, actorOf(state), state.auction) : 1)} to ${
        money(state, state.players[actorOf(state)].cash)
      }`,
  },
  accept: { label: () => "Accept the offer" },
  pass: { label: passLabel },
  end: { label: () => "End the turn" },
  pay: {
    label: (state) =>
      state.choice
        ? `Pay ${money(state, flatTax(state))}`
        : `Pay the ${money(state, state.board.fine)} fine and leave jail`,
  },
  percent: { label: (state) => `Pay 10%, which is ${money(state, percentTax(state))}` },
  move: { takes: "N", label: (state, squares) => `Go to ${isTriple(state) ? "any square" : squares}` },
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
    if (type === "go" && phaseOf(state) !== "wait") return [];
    if (type === "trade" ? refusalOfType(state, seat, type) !== undefined : actions.length === 0) return [];
    const squares = actions.flatMap((action) =>
      "square" in action ? `${action.square} (${state.board.squares[action.square].name})` : []
    );
    return { word: type, takes, label: label(state, listed(squares, "or")), value: type };
  });
}
