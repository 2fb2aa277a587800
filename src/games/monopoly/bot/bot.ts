import type { Move } from "../../../play/rules.ts";
import type { Action } from "../rules/actions.ts";
import type { BotLevel } from "../rules/setup.ts";
import { actorOf, type PublicState } from "../rules/state.ts";
import { answerAuction, answerSale } from "./buying.ts";
import { BOT_SETTINGS, type BotSettings } from "./levels.ts";
import { highestRent, improve, meetDebt } from "./managing.ts";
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
  if (state.debts.length > 0) return meetDebt(state, seat);
  if (state.auction) return answerAuction(state, seat, state.auction, settings);
  if (state.offered) return answerSale(state, seat, state.offered, settings);
  if (state.mayRoll) return beginTurn(state, seat, settings);
  return state.rules.hasDealing ? improve(state, seat, settings) ?? END : END;
}

/** The level of the bot that has to answer now. Nothing if a person has to, or the game is over. */
export function botToAct(state: PublicState): BotLevel | undefined {
  return state.isOver ? undefined : state.players[actorOf(state)].bot;
}

export function botMove(state: PublicState): Move<Action> | undefined {
  const level = botToAct(state);
  const seat = actorOf(state);
  return level && { seat, action: botAction(state, seat, level) };
}

/** It trades before it rolls, and builds afterwards with the cash that is left. */
function beginTurn(state: PublicState, seat: number, settings: BotSettings): Action {
  if (state.round > LONGEST_BOT_GAME && state.players.every(({ bot, isOut }) => bot || isOut)) {
    return { type: "finish" };
  }
  const offer = state.rules.hasDealing && state.doubles === 0 ? findOffer(state, seat, settings) : undefined;
  return offer ?? (state.players[seat].isJailed ? faceJail(state, seat, settings) : ROLL);
}

function faceJail(state: PublicState, seat: number, { staysInJail, buyingReserve }: BotSettings): Action {
  const { board, rules } = state;
  const { cards, cash } = state.players[seat];
  if (staysInJail && highestRent(state, seat) > board.salary * DANGEROUS) return ROLL;
  if (cards > 0) return { type: "card" };
  return rules.hasFine && cash >= board.fine + buyingReserve ? { type: "pay" } : ROLL;
}
