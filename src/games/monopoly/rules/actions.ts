import { dollars } from "../../../base/words.ts";
import { isProperty } from "./board.ts";
import { buy, openAuction, passOffer, placeBid, refuseBid, refuseSpending, withdraw } from "./buying.ts";
import { returnKeptCards } from "./decks.ts";
import { BUILD, MORTGAGE, type PropertyRule, SELL, UNMORTGAGE } from "./property_actions.ts";
import { land } from "./landing.ts";
import { goBankrupt, settleDebts } from "./money.ts";
import { chargeFine, release, roll, walk } from "./movement.ts";
import { isStalled } from "./forecasts.ts";
import { actorOf, type MonopolyState, type Phase, phaseOf, type PublicState, type Trade } from "./state.ts";
import { accept, decline, propose, refuseTerms } from "./trading.ts";
import { endGame, endTurn } from "./turns.ts";

const BARE_TYPES = ["roll", "buy", "accept", "pass", "end", "pay", "card", "bankrupt", "finish"] as const;
export const PROPERTY_ACTIONS = ["build", "sell", "mortgage", "unmortgage"] as const;

type BareType = typeof BARE_TYPES[number];
export type PropertyActionType = typeof PROPERTY_ACTIONS[number];

type Details =
  & Record<BareType, unknown>
  & Record<PropertyActionType, { readonly square: number }>
  & { bid: { readonly amount: number }; trade: { readonly trade: Trade } };

export type ActionType = keyof Details;

/** What the player who has to answer does. */
export type Action<T extends ActionType = ActionType> = { [Type in T]: { readonly type: Type } & Details[Type] }[T];

interface Move<T extends ActionType> {
  readonly phases: readonly Phase[];
  /** For a move that only the rules with dealing have: what the others lack. */
  readonly dealing?: string;
  /** The reason in any other phase, in place of what that phase waits for. */
  readonly untimely?: string;
  refuse?(state: PublicState, action: Action<T>): string | undefined;
  perform(state: MonopolyState, action: Action<T>): void;
}

const OWN_TURN: readonly Phase[] = ["roll", "offer", "end"];
const SHORT_OF_CASH: readonly Phase[] = [...OWN_TURN, "auction", "debt"];

const MOVES = alike({
  roll: { phases: ["roll"], perform: roll },
  end: { phases: ["end"], perform: endTurn },
  buy: {
    phases: ["offer"],
    refuse: (state) => state.offered && refuseSpending(state, state.offered.price, state.offered.name),
    perform: (state) => state.offered && buy(state, state.offered, state.turn, state.offered.price),
  },
  pass: {
    phases: ["offer", "auction", "trade"],
    perform(state): void {
      if (state.trade) decline(state, state.trade);
      else if (state.auction) withdraw(state, state.auction);
      else if (state.offered) passOffer(state, state.offered);
    },
  },
  bid: {
    phases: ["auction"],
    dealing: "auctions",
    refuse: (state, { amount }) => state.auction && refuseBid(state, state.auction, amount),
    perform: (state, { amount }) => state.auction && placeBid(state, state.auction, amount),
  },
  pay: {
    phases: ["roll"],
    refuse: (state) =>
      refuseIfFree(state) ??
        (state.rules.hasFine ? refuseSpending(state, state.board.fine, "The fine") : "These rules have no fine."),
    perform(state): void {
      chargeFine(state);
      release(state, "fine");
    },
  },
  card: {
    phases: ["roll"],
    refuse(state): string | undefined {
      const { name, cards } = state.players[state.turn];
      return refuseIfFree(state) ?? (cards === 0 ? `${name} has no jail card.` : undefined);
    },
    perform(state): void {
      state.players[state.turn].cards--;
      returnKeptCards(state);
      release(state, "card");
    },
  },
  build: onProperty(BUILD, "houses", OWN_TURN),
  sell: onProperty(SELL, "houses", SHORT_OF_CASH),
  mortgage: onProperty(MORTGAGE, "mortgages", SHORT_OF_CASH),
  unmortgage: onProperty(UNMORTGAGE, "mortgages", OWN_TURN),
  trade: {
    phases: [...OWN_TURN, "debt", "trade"],
    dealing: "trades",
    refuse(state, { trade }): string | undefined {
      if (trade.from !== actorOf(state)) return "Only the player who has to answer can make an offer.";
      if (state.trade && trade.to !== state.trade.from) return "A counter-offer goes to the player who made the offer.";
      return refuseTerms(state, trade);
    },
    perform: (state, { trade }) => propose(state, trade),
  },
  accept: { phases: ["trade"], dealing: "trades", perform: (state) => state.trade && accept(state, state.trade) },
  bankrupt: { phases: ["debt"], untimely: "is not in debt, and so cannot go bankrupt", perform: goBankrupt },
  finish: {
    phases: ["roll", "end"],
    refuse: (state) => isStalled(state) ? undefined : "This game can still end by itself, so it goes on.",
    perform: endGame,
  },
});

type Moves = { readonly [T in ActionType]: Move<T> };

/** Gives every move the same fields in the same order. The engine looks them up much faster then. */
function alike(moves: Moves): Moves {
  const entries = Object.entries(moves).map(([type, move]) => {
    const { phases, dealing, untimely, refuse, perform } = move;
    return [type, { phases, dealing, untimely, refuse, perform }];
  });
  return Object.fromEntries(entries);
}

function refuseIfFree({ players, turn }: PublicState): string | undefined {
  return players[turn].isJailed ? undefined : `${players[turn].name} is not in jail.`;
}

function onProperty(move: PropertyRule, dealing: string, phases: readonly Phase[]): Move<PropertyActionType> {
  return {
    phases,
    dealing,
    refuse(state, { square: index }): string | undefined {
      const { squares } = state.board;
      const square = squares[index];
      const seat = actorOf(state);
      if (!square) return `There is no square ${index}; they go from 0 to ${squares.length - 1}.`;
      if (!isProperty(square)) return `${square.name} is not a property.`;
      if (state.deeds[index].owner !== seat) return `${state.players[seat].name} does not own ${square.name}.`;
      return move.refuse(state, square, seat);
    },
    perform(state, { square: index }): void {
      const square = state.board.squares[index];
      if (isProperty(square)) move.perform(state, square, actorOf(state));
    },
  };
}

/** What each phase waits for, as the reason why something else cannot be done. */
const AWAITED: Readonly<Record<Phase, (state: PublicState, name: string) => string>> = {
  roll: ({ doubles }, name) => `${name} has to roll${doubles > 0 ? " again after a double" : " first"}.`,
  offer: ({ offered }, name) => `${name} has to buy ${offered?.name} or pass first.`,
  auction: ({ auction }, name) => `${name} has to bid for ${auction?.property.name} or pass first.`,
  debt: ({ debts }, name) => `${name} owes ${dollars(debts[0].amount)}, and has to raise it or go bankrupt first.`,
  trade: (_, name) => `${name} has to answer the offer first.`,
  end: (_, name) => `${name} has already rolled, and nothing waits for an answer.`,
  over: () => "The game is over.",
};

/** Why no action of this type can be taken now, whatever its details. */
export function refusalOfType(state: PublicState, type: ActionType): string | undefined {
  return refuseNow(state, MOVES[type]);
}

function refuseNow(
  state: PublicState,
  { phases, dealing, untimely }: Omit<Move<ActionType>, "refuse" | "perform">,
): string | undefined {
  const phase = phaseOf(state);
  if (dealing !== undefined && !state.rules.hasDealing) return `The ${state.rules.name} rules have no ${dealing}.`;
  for (let place = 0; place < phases.length; place++) if (phases[place] === phase) return undefined;
  const { name } = state.players[actorOf(state)];
  return untimely && phase !== "over" ? `${name} ${untimely}.` : AWAITED[phase](state, name);
}

/** The one place where a move is checked. */
function check<T extends ActionType>(state: PublicState, move: Move<T>, action: Action<T>): string | undefined {
  return refuseNow(state, move) ?? move.refuse?.(state, action);
}

/** Why a move cannot be made, or nothing if it can. */
export function refusalOf<T extends ActionType>(state: PublicState, action: Action<T>): string | undefined {
  return check(state, MOVES[action.type], action);
}

/** Makes a move and all that follows by itself. An illegal one changes nothing, and the reason is returned. */
export function apply<T extends ActionType>(state: MonopolyState, action: Action<T>): string | undefined {
  const move: Move<T> = MOVES[action.type];
  const refusal = check(state, move, action);
  if (refusal !== undefined) return refusal;
  move.perform(state, action);
  runToNextQuestion(state);
  return undefined;
}

export function runToNextQuestion(state: MonopolyState): void {
  if (state.trade) return;
  settleDebts(state);
  if (state.mustMove && state.lastRoll && state.debts.length === 0) {
    state.mustMove = false;
    walk(state, state.lastRoll[0] + state.lastRoll[1]);
    land(state);
    settleDebts(state);
  }
  const lot = state.lots.length > 0 && state.debts.length === 0 && !state.auction ? state.lots.shift() : undefined;
  if (lot) openAuction(state, lot);
}

/** Every legal action but trades, which are too many to list. Of the bids only the lowest is given. */
export function legalActions(state: PublicState): Action[] {
  const own = state.players[actorOf(state)].properties;
  const candidates: Action[] = [
    { type: "bid", amount: (state.auction?.bid ?? 0) + 1 },
    ...BARE_TYPES.map((type) => ({ type })),
    ...PROPERTY_ACTIONS.flatMap((type) => own.map(({ index }) => ({ type, square: index }))),
  ];
  return candidates.filter((action) => refusalOf(state, action) === undefined);
}
