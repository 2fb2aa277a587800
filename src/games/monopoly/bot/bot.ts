import { maxBy } from "../../../base/numbers.ts";
import type { Move } from "../../../play/rules.ts";
import { type Action, isPropertyAction } from "../rules/action_types.ts";
import { sitesWon } from "../rules/auctions.ts";
import { isProperty } from "../rules/board.ts";
import { countOwned } from "../rules/holdings.ts";
import { flatTax, percentTax } from "../rules/landing.ts";
import type { BotLevel } from "../rules/setup.ts";
import { destinations } from "../rules/speed_die.ts";
import { actorOf, ANYBODY, BANK, hasTrades, phaseOf, type PublicState, rivalsOf } from "../rules/state.ts";
import { answerAuction, answerSale, bestSite } from "./buying.ts";
import { buildInTime, liftSpareMortgage } from "./expert_building.ts";
import { BOT_SETTINGS, type BotSettings } from "./levels.ts";
import { improve, liftFreshMortgage, meetDebt } from "./managing.ts";
import { findRescue } from "./rescue.ts";
import { chargeAt, highestRent } from "./risk.ts";
import { answerOffer, findOffer } from "./trading.ts";

/** With nobody left to ask, bots end a game that has gone on for longer than this. */
export const LONGEST_BOT_GAME = 1000;

/** A rent above the salary times this makes jail the safer place. */
const DANGEROUS = 1.5;

const ROLL: Action = { type: "roll" };
const END: Action = { type: "end" };

/**
 * What a bot does in the place of a player who has to answer. It sees only the public state, and has no memory or chance of
 * its own, so a loaded game goes on exactly as the saved one would have.
 */
export function botAction(state: PublicState, seat: number, level: BotLevel): Action {
  const settings = BOT_SETTINGS[level];
  if (state.trade) return answerOffer(state, state.trade, settings);
  if (state.debts.length > 0) return findRescue(state, seat, settings) ?? meetDebt(state, seat);
  if (state.auction?.waiting.length === 0) {
    return { type: "build", square: (bestSite(state, sitesWon(state, state.auction)) ?? state.auction.property).index };
  }
  if (state.auction) return answerAuction(state, seat, state.auction, settings);
  if (state.offered) return answerSale(state, seat, state.offered, settings);
  if (state.choice === "tax") return { type: percentTax(state) < flatTax(state) ? "percent" : "pay" };
  if (state.choice) return chooseSquare(state, seat);
  if (seat !== state.turn) return { type: "go" };
  if (state.mayRoll) return beginTurn(state, seat, settings);
  return state.rules.hasDealing ? develop(state, seat, settings) ?? END : END;
}

function develop(state: PublicState, seat: number, settings: BotSettings): Action | undefined {
  if (!settings.looksAhead) return improve(state, seat, settings);
  const comers = state.rules.isOfficial ? [] : rivalsOf(state, seat);
  return buildInTime(state, seat, comers) ?? liftSpareMortgage(state, seat);
}

/** What the bot in a seat does before another's roll, which mostly is nothing. */
export function dealOutOfTurn(state: PublicState, seat: number): Action | undefined {
  const { bot, groups } = state.players[seat];
  if (!bot || !state.rules.isOfficial || groups.length === 0 || seat === state.turn) return undefined;
  const settings = BOT_SETTINGS[bot];
  if ((!settings.looksAhead && state.interestPaid.length === 0) || phaseOf(state) !== "roll") return undefined;
  const mayBuild = settings.looksAhead && !state.waits.some(({ before }) => before === ANYBODY);
  return mayBuild ? buildInTime(state, seat, [state.turn]) : liftFreshMortgage(state, seat, settings);
}

/**
 * Whether the last move was a person's building, sale, mortgage or lifting. Where no screen shows that they have done,
 * no bot deals out of turn then.
 */
export function isPersonDealing({ undos }: PublicState): boolean {
  const last = undos.at(-1);
  return last !== undefined && isPropertyAction(last.type);
}

function chooseSquare(state: PublicState, seat: number): Action {
  return { type: "move", square: maxBy(destinations(state), (to) => appealOf(state, seat, to)) ?? 0 };
}

/** Roughly what it is worth to land on a square, in cash. */
function appealOf(state: PublicState, seat: number, index: number): number {
  const square = state.board.squares[index];
  const { at, cash } = state.players[seat];
  const salary = index < at ? state.board.salary : 0;
  if (square.kind === "go-to-jail") return highestRent(state, seat) - state.board.salary * DANGEROUS;
  if (!isProperty(square) || state.deeds[index].owner !== BANK) return salary / 2 - chargeAt(state, seat, index);
  return salary / 2 + (cash >= square.price ? square.price * (1 + 2 * countOwned(state, square.group, seat)) : 0);
}

/** The level of the bot that has to answer now. Nothing if a person has to, or the game is over. */
export function botToAct(state: PublicState): BotLevel | undefined {
  return state.isOver ? undefined : state.players[actorOf(state)].bot;
}

export function moveOutOfTurn(state: PublicState): Move<Action> | undefined {
  for (let seat = 0; state.mayRoll && seat < state.players.length; seat++) {
    const action = dealOutOfTurn(state, seat);
    if (action) return { seat, action };
  }
  return undefined;
}

/** The next move of any bot. One out of turn comes first. */
export function botMove(state: PublicState): Move<Action> | undefined {
  const early = moveOutOfTurn(state);
  if (early) return early;
  const seat = actorOf(state);
  const level = state.isOver ? undefined : state.players[seat].bot;
  return level && { seat, action: botAction(state, seat, level) };
}

/** It trades before it rolls, and builds afterwards with the cash that is left. */
function beginTurn(state: PublicState, seat: number, settings: BotSettings): Action {
  if (state.round > LONGEST_BOT_GAME && state.players.every(({ bot, isOut }) => bot || isOut)) {
    return { type: "finish" };
  }
  const lifting = state.interestPaid.length > 0 ? liftFreshMortgage(state, seat, settings) : undefined;
  const offer = lifting ?? (hasTrades(state) && state.doubles === 0 ? findOffer(state, seat, settings) : undefined);
  return offer ?? (state.players[seat].isJailed ? faceJail(state, seat, settings) : ROLL);
}

function faceJail(state: PublicState, seat: number, { staysInJail, buyingReserve, looksAhead }: BotSettings): Action {
  const { board, rules } = state;
  const { cards, cash } = state.players[seat];
  if (staysInJail && highestRent(state, seat) > board.salary * DANGEROUS) return ROLL;
  if (cards > 0) return { type: "card" };
  // With nothing left to buy, the turns that the fine would gain bring in less than the chance of a double saves.
  if (looksAhead && board.properties.every(({ index }) => state.deeds[index].owner !== BANK)) return ROLL;
  return rules.hasFine && cash >= board.fine + buyingReserve ? { type: "pay" } : ROLL;
}
