import { wrapAround } from "../../../base/numbers.ts";
import type { Rules } from "../../../play/rules.ts";
import {
  type Action,
  ACTION_TYPES,
  type ActionType,
  BARE_TYPES,
  PROPERTY_ACTIONS,
  type PropertyActionType,
  SEAT_ACTIONS,
} from "./action_types.ts";
import { leastBid, leaveAuction, openAuction, passOffer, placeBid, refuseBid, withdraw } from "./auctions.ts";
import { isProperty } from "./board.ts";
import { buy, refuseSpending } from "./buying.ts";
import type { Emit, MonopolyEvent } from "./events.ts";
import { isStalled } from "./forecasts.ts";
import { advance, flatTax, payTax, percentTax } from "./landing.ts";
import { goBankrupt, resign, settleDebts } from "./money.ts";
import { payFine, refuseCard, refuseFine, roll, useCard } from "./movement.ts";
import { BUILD, MORTGAGE, type PropertyRule, SELL, UNMORTGAGE } from "./property_actions.ts";
import {
  beginWait,
  endWait,
  isWaitedFor,
  refuseClock,
  refuseSeating,
  refuseWait,
  seatPlayer,
  setClock,
} from "./seats.ts";
import { bonusSteps, destinations, totalRolled } from "./speed_die.ts";
import { actorOf, type MonopolyState, type Phase, phaseOf, type PublicState, rivalsOf } from "./state.ts";
import { ANY_TIME, BETWEEN_ROLLS, refuseNow, type Timing } from "./timing.ts";
import { accept, decline, propose, refuseOffer, refuseTerms } from "./trading.ts";
import { endGame, endTurn } from "./turns.ts";
import { refuseUndo, rememberingUndo, takeBack } from "./undo.ts";

interface ActionRule<T extends ActionType> extends Timing {
  refuse?(state: PublicState, seat: number, action: Action<T>): string | undefined;
  perform(state: MonopolyState, seat: number, action: Action<T>, emit: Emit): void;
}

const SHORT_OF_CASH: readonly Phase[] = [...BETWEEN_ROLLS, "auction", "debt"];
const AT_ANY_TIME: Timing = { phases: ANY_TIME, outOfTurn: ANY_TIME };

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
    perform(state, seat, { objection }, emit): void {
      if (state.trade) decline(state, state.trade, objection, emit);
      else if (state.auction) withdraw(state, state.auction, seat, emit);
      else if (state.offered) passOffer(state, state.offered, emit);
    },
  },
  bid: {
    phases: ["auction"],
    dealing: "auctions",
    refuse: (state, seat, { amount }) => state.auction && refuseBid(state, seat, state.auction, amount),
    perform: (state, _, { amount }, emit) => state.auction && placeBid(state, state.auction, amount, emit),
  },
  pay: {
    phases: ["roll", "tax"],
    refuse: (state, seat) => state.choice ? undefined : refuseFine(state, seat),
    perform: (state, _seat, _action, emit) => state.choice ? payTax(state, flatTax(state), emit) : payFine(state, emit),
  },
  percent: { phases: ["tax"], perform: (state, _seat, _action, emit) => payTax(state, percentTax(state), emit) },
  move: {
    phases: ["move"],
    refuse: (state, _, { square }) =>
      destinations(state).includes(square) ? undefined : "The dice do not lead to that square.",
    perform: (state, seat, { square }, emit) =>
      advance(state, wrapAround(square - state.players[seat].at, state.board.squares.length), emit),
  },
  card: { phases: ["roll"], refuse: refuseCard, perform: (state, _seat, _action, emit) => useCard(state, emit) },
  build: onProperty(BUILD, "houses", [...BETWEEN_ROLLS, "site"]),
  sell: onProperty(SELL, "houses", SHORT_OF_CASH),
  mortgage: onProperty(MORTGAGE, "mortgages", SHORT_OF_CASH),
  unmortgage: onProperty(UNMORTGAGE, "mortgages", BETWEEN_ROLLS),
  trade: {
    phases: [...BETWEEN_ROLLS, "debt", "trade"],
    outOfTurn: BETWEEN_ROLLS,
    dealing: "trades",
    refuse: (state, from, offer) => refuseOffer(state, from, offer) ?? refuseTerms(state, { ...offer, from }),
    perform: (state, from, { to, gives, gets }, emit) => propose(state, { from, to, gives, gets }, emit),
  },
  accept: {
    phases: ["trade"],
    dealing: "trades",
    refuse: (state) => state.trade && refuseTerms(state, state.trade),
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
  resign: {
    phases: [...BETWEEN_ROLLS, "debt", "auction", "site"],
    outOfTurn: ["roll", "end", "wait", "auction", "site"],
    // An offer can wait behind the auction of a building, but not behind those of the leaver's deeds.
    refuse: ({ offered, players, turn }, seat) =>
      offered && seat !== turn ? `${players[turn].name} has to buy ${offered.name} or pass first.` : undefined,
    perform(state, seat, _, emit): void {
      if (state.auction) leaveAuction(state, state.auction, seat, emit);
      resign(state, seat, emit);
    },
  },
  undo: { ...AT_ANY_TIME, refuse: refuseUndo, perform: (state, _seat, _action, emit) => takeBack(state, emit) },
  wait: {
    ...AT_ANY_TIME,
    refuse: (state, seat, { before }) =>
      state.rules.isOfficial ? refuseWait(state, seat, before) : "Only the official rules have deals out of turn.",
    perform: (state, seat, { before }) => beginWait(state, seat, before),
  },
  go: {
    ...AT_ANY_TIME,
    refuse: (state, seat) => isWaitedFor(state, seat) ? undefined : `No bot waits for ${state.players[seat].name}.`,
    perform: endWait,
  },
  bot: {
    ...AT_ANY_TIME,
    refuse: (state, seat, { level }) => refuseSeating(state, seat, level),
    perform: (state, seat, { level }, emit) => seatPlayer(state, seat, level, emit),
  },
  person: {
    ...AT_ANY_TIME,
    refuse: (state, seat) => refuseSeating(state, seat, undefined),
    perform: (state, seat, _, emit) => seatPlayer(state, seat, undefined, emit),
  },
  clock: {
    ...AT_ANY_TIME,
    refuse: (state, _, { minutes }) => refuseClock(state, minutes),
    perform: (state, _, { minutes }, emit) => setClock(state, minutes, emit),
  },
};

/** Here every row has the same fields in the same order, which the engine looks up much faster. */
const ROWS = new Map(ACTION_TYPES.map((type) => {
  const { phases, outOfTurn, dealing, untimely, refuse, perform } = ACTIONS[type];
  return [type, { phases, outOfTurn, dealing, untimely, refuse, perform }];
}));

function ruleOf(type: ActionType): ActionRule<ActionType> {
  return ROWS.get(type) as ActionRule<ActionType>;
}

function onProperty(rule: PropertyRule, dealing: string, phases: readonly Phase[]): ActionRule<PropertyActionType> {
  return {
    phases,
    outOfTurn: BETWEEN_ROLLS,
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

export const RULES: Rules<MonopolyState, Action, MonopolyEvent> = {
  seatsToAct(state): number[] {
    if (state.isOver) return [];
    const actor = actorOf(state);
    return [actor, ...rivalsOf(state, actor).filter((seat) => refusalOfType(state, seat, "mortgage") === undefined)];
  },
  legalActions,
  refusal,
  apply,
  isOver: ({ isOver }) => isOver,
};

/** Why a seat can take no action of this type now, whatever its details. */
export function refusalOfType(state: PublicState, seat: number, type: ActionType): string | undefined {
  return refuseNow(state, seat, ACTIONS[type]);
}

/** Why a move cannot be made, or nothing if it can. */
export function refusal(state: PublicState, seat: number, action: Action): string | undefined {
  const rule = ruleOf(action.type);
  return refuseNow(state, seat, rule) ?? rule.refuse?.(state, seat, action);
}

/** Makes a move that has no refusal, and all that follows by itself. */
export function apply(state: MonopolyState, seat: number, action: Action, emit?: Emit): void {
  if (state.players[seat].bot && state.undos.length === 0) perform(state, seat, action, emit);
  else performKeepingUndos(state, seat, action, emit);
}

/** `refusal` and `apply` in one, for a game that only bots play and nobody watches. */
export function applyUnwatched(state: MonopolyState, seat: number, action: Action): string | undefined {
  const { type } = action;
  // Most moves are one of these two, which need no more than their phase.
  if ((type === "roll" || type === "end") && seat === state.turn && phaseOf(state) === type) {
    if (type === "roll") roll(state, undefined);
    else endTurn(state, undefined);
  } else {
    const rule = ruleOf(type);
    const reason = refuseNow(state, seat, rule) ?? rule.refuse?.(state, seat, action);
    if (reason !== undefined) return reason;
    rule.perform(state, seat, action, undefined);
  }
  runToNextQuestion(state, undefined);
  return undefined;
}

/** Apart from `apply`, since a function with a closure in it allocates on every call. */
function performKeepingUndos(state: MonopolyState, seat: number, action: Action, emit: Emit): void {
  if (action.type === "undo" || SEAT_ACTIONS.some((type) => type === action.type)) {
    return perform(state, seat, action, emit);
  }
  if (state.players[seat].bot) {
    state.undos = [];
    perform(state, seat, action, emit);
  } else {
    rememberingUndo(state, seat, action, () => perform(state, seat, action, emit));
  }
}

function perform(state: MonopolyState, seat: number, action: Action, emit: Emit): void {
  ruleOf(action.type).perform(state, seat, action, emit);
  runToNextQuestion(state, emit);
}

export function runToNextQuestion(state: MonopolyState, emit?: Emit): void {
  if (state.trade) return;
  if (state.debts.length > 0) settleDebts(state, emit);
  if (state.mustMove && state.debts.length === 0) {
    advance(state, totalRolled(state), emit);
    if (state.debts.length > 0) settleDebts(state, emit);
  }
  const lot = state.lots.length > 0 && state.debts.length === 0 && !state.auction ? state.lots.shift() : undefined;
  if (lot) openAuction(state, lot, emit);
  if (state.hasBonusMove && ["roll", "wait", "end"].includes(phaseOf(state))) makeBonusMove(state, emit);
}

function makeBonusMove(state: MonopolyState, emit: Emit): void {
  state.hasBonusMove = false;
  const steps = bonusSteps(state);
  if (steps === 0) return;
  emit?.({ type: "bonus", seat: state.turn });
  advance(state, steps, emit);
  runToNextQuestion(state, emit);
}

/**
 * Every legal move of the game but trades, which are too many to list. Of the bids only the lowest is given. Resigning,
 * asking for a wait and changing who plays a seat are left out too.
 */
export function legalActions(state: PublicState, seat: number): Action[] {
  const own = state.players[seat].properties;
  const candidates: Action[] = [
    { type: "bid", amount: state.auction ? leastBid(state, seat, state.auction) : 1 },
    ...BARE_TYPES.map((type) => ({ type })),
    ...PROPERTY_ACTIONS.flatMap((type) => own.map(({ index }) => ({ type, square: index }))),
    ...state.choice === "move" ? destinations(state).map((square) => ({ type: "move" as const, square })) : [],
  ];
  return candidates.filter((action) => refusal(state, seat, action) === undefined);
}
