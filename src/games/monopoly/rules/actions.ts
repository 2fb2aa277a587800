import { dollars } from "../../../base/words.ts";
import type { Rules } from "../../../play/rules.ts";
import { type Card, isProperty } from "./board.ts";
import { buy, openAuction, passOffer, placeBid, refuseBid, refuseSpending, withdraw } from "./buying.ts";
import type { Emit, MonopolyEvent } from "./events.ts";
import { isStalled } from "./forecasts.ts";
import { land } from "./landing.ts";
import { goBankrupt, settleDebts } from "./money.ts";
import { payFine, refuseCard, refuseFine, roll, useCard, walk } from "./movement.ts";
import { BUILD, MORTGAGE, type PropertyRule, SELL, UNMORTGAGE } from "./property_actions.ts";
import { actorOf, type MonopolyState, type Phase, phaseOf, type PublicState } from "./state.ts";
import { accept, decline, type Offer, propose, refuseOffer } from "./trading.ts";
import { endGame, endTurn } from "./turns.ts";

const BARE_TYPES = ["roll", "buy", "accept", "pass", "end", "pay", "card", "bankrupt", "finish"] as const;
const PROPERTY_ACTIONS = ["build", "sell", "mortgage", "unmortgage"] as const;
export const ACTION_TYPES: readonly ActionType[] = [...BARE_TYPES, ...PROPERTY_ACTIONS, "bid", "trade"];

type BareType = typeof BARE_TYPES[number];
export type PropertyActionType = typeof PROPERTY_ACTIONS[number];

type Details =
  & Record<BareType, unknown>
  & Record<PropertyActionType, { readonly square: number }>
  & { bid: { readonly amount: number }; trade: Offer };

export type ActionType = keyof Details;

/** What a player does. It holds only words and numbers, so that it can be written down. */
export type Action<T extends ActionType = ActionType> = { [Type in T]: { readonly type: Type } & Details[Type] }[T];

interface Timing {
  readonly phases: readonly Phase[];
  /** For a move that only the rules with dealing have: what the others lack. */
  readonly dealing?: string;
  /** The reason in any other phase, in place of what that phase waits for. */
  readonly untimely?: string;
}

interface ActionRule<T extends ActionType> extends Timing {
  refuse?(state: PublicState, seat: number, action: Action<T>): string | undefined;
  perform(state: MonopolyState, seat: number, action: Action<T>, emit: Emit): void;
}

const OWN_TURN: readonly Phase[] = ["roll", "offer", "end"];
const SHORT_OF_CASH: readonly Phase[] = [...OWN_TURN, "auction", "debt"];
const NO_CARDS: readonly Card[] = [];

const ACTIONS: { readonly [T in ActionType]: ActionRule<T> } = {
  roll: { phases: ["roll"], perform: (state, _seat, _action, emit) => roll(state, emit) },
  end: { phases: ["end"], perform: (state, _seat, _action, emit) => endTurn(state, emit) },
  buy: {
    phases: ["offer"],
    refuse: (state, seat) => state.offered && refuseSpending(state, seat, state.offered.price, state.offered.name),
    perform: (state, seat, _, emit) => state.offered && buy(state, state.offered, seat, state.offered.price, emit),
  },
  pass: {
    phases: ["offer", "auction", "trade"],
    perform(state, _seat, _action, emit): void {
      if (state.trade) decline(state, state.trade, emit);
      else if (state.auction) withdraw(state, state.auction, emit);
      else if (state.offered) passOffer(state, state.offered, emit);
    },
  },
  bid: {
    phases: ["auction"],
    dealing: "auctions",
    refuse: (state, seat, { amount }) => state.auction && refuseBid(state, seat, state.auction, amount),
    perform: (state, _, { amount }, emit) => state.auction && placeBid(state, state.auction, amount, emit),
  },
  pay: { phases: ["roll"], refuse: refuseFine, perform: (state, _seat, _action, emit) => payFine(state, emit) },
  card: { phases: ["roll"], refuse: refuseCard, perform: (state, _seat, _action, emit) => useCard(state, emit) },
  build: onProperty(BUILD, "houses", OWN_TURN),
  sell: onProperty(SELL, "houses", SHORT_OF_CASH),
  mortgage: onProperty(MORTGAGE, "mortgages", SHORT_OF_CASH),
  unmortgage: onProperty(UNMORTGAGE, "mortgages", OWN_TURN),
  trade: {
    phases: [...OWN_TURN, "debt", "trade"],
    dealing: "trades",
    refuse: refuseOffer,
    perform: (state, from, { to, gives, gets }, emit) => propose(state, { from, to, gives, gets }, emit),
  },
  accept: {
    phases: ["trade"],
    dealing: "trades",
    perform: (state, _seat, _action, emit) => state.trade && accept(state, state.trade, emit),
  },
  bankrupt: {
    phases: ["debt"],
    untimely: "is not in debt, and so cannot go bankrupt",
    perform: (state, _seat, _action, emit) => goBankrupt(state, emit),
  },
  finish: {
    phases: ["roll", "end"],
    refuse: (state) => isStalled(state) ? undefined : "This game can still end by itself, so it goes on.",
    perform: (state, _seat, _action, emit) => endGame(state, emit),
  },
};

/** Here every row has the same fields in the same order, which the engine looks up much faster. */
const ROWS = new Map(ACTION_TYPES.map((type) => {
  const { phases, dealing, untimely, refuse, perform } = ACTIONS[type];
  return [type, { phases, dealing, untimely, refuse, perform }];
}));

function ruleOf(type: ActionType): ActionRule<ActionType> {
  return ROWS.get(type) as ActionRule<ActionType>;
}

function onProperty(rule: PropertyRule, dealing: string, phases: readonly Phase[]): ActionRule<PropertyActionType> {
  return {
    phases,
    dealing,
    refuse(state, seat, { square: index }): string | undefined {
      const { squares } = state.board;
      const square = squares[index];
      if (!square) return `There is no square ${index}; they go from 0 to ${squares.length - 1}.`;
      if (!isProperty(square)) return `${square.name} is not a property.`;
      if (state.deeds[index].owner !== seat) return `${state.players[seat].name} does not own ${square.name}.`;
      return rule.refuse(state, square, seat);
    },
    perform(state, seat, { square: index }, emit): void {
      const square = state.board.squares[index];
      if (isProperty(square)) rule.perform(state, square, seat, emit);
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

export function isPropertyAction(type: ActionType): type is PropertyActionType {
  return PROPERTY_ACTIONS.some((each) => each === type);
}

export const RULES: Rules<MonopolyState, Action, MonopolyEvent> = {
  seatsToAct: (state) => state.isOver ? [] : [actorOf(state)],
  legalActions,
  refusal,
  apply,
  isOver: ({ isOver }) => isOver,
};

/** Why a seat can take no action of this type now, whatever its details. Only this decides who may act when. */
export function refusalOfType(state: PublicState, seat: number, type: ActionType): string | undefined {
  return refuseNow(state, seat, ACTIONS[type]);
}

function refuseNow(state: PublicState, seat: number, { phases, dealing, untimely }: Timing): string | undefined {
  if (dealing !== undefined && !state.rules.hasDealing) return `The ${state.rules.name} rules have no ${dealing}.`;
  const phase = phaseOf(state);
  const actor = actorOf(state);
  for (let i = 0; seat === actor && i < phases.length; i++) if (phases[i] === phase) return undefined;
  const { name } = state.players[actor];
  if (phase === "over") return AWAITED.over(state, name);
  if (seat !== actor) return `The game is waiting for ${name}.`;
  return untimely ? `${name} ${untimely}.` : AWAITED[phase](state, name);
}

/** Why a move cannot be made, or nothing if it can. */
export function refusal(state: PublicState, seat: number, action: Action): string | undefined {
  const rule = ruleOf(action.type);
  return refuseNow(state, seat, rule) ?? rule.refuse?.(state, seat, action);
}

/** Makes a move that has no refusal, and all that follows by itself. */
export function apply(state: MonopolyState, seat: number, action: Action, emit?: Emit): void {
  ruleOf(action.type).perform(state, seat, action, emit);
  runToNextQuestion(state, emit);
}

export function runToNextQuestion(state: MonopolyState, emit?: Emit): void {
  if (state.trade) return;
  settleDebts(state, emit);
  if (state.mustMove && state.lastRoll && state.debts.length === 0) {
    state.mustMove = false;
    walk(state, state.lastRoll[0] + state.lastRoll[1], emit);
    land(state, NO_CARDS, emit);
    settleDebts(state, emit);
  }
  const lot = state.lots.length > 0 && state.debts.length === 0 && !state.auction ? state.lots.shift() : undefined;
  if (lot) openAuction(state, lot, emit);
}

/** Every legal action but trades, which are too many to list. Of the bids only the lowest is given. */
export function legalActions(state: PublicState, seat: number): Action[] {
  const own = state.players[seat].properties;
  const candidates: Action[] = [
    { type: "bid", amount: (state.auction?.bid ?? 0) + 1 },
    ...BARE_TYPES.map((type) => ({ type })),
    ...PROPERTY_ACTIONS.flatMap((type) => own.map(({ index }) => ({ type, square: index }))),
  ];
  return candidates.filter((action) => refusal(state, seat, action) === undefined);
}
