import type { Action } from "../rules/actions.ts";
import { actorOf, type BotLevel, type Table } from "../rules/state.ts";
import { answerAuction, answerSale } from "./buyer.ts";
import { highestRent, improve, meetDebt } from "./landlord.ts";
import { type Temperament, TEMPERAMENTS } from "./temperaments.ts";
import { answerOffer, findOffer } from "./trader.ts";

/** With nobody left to ask, bots end a game that has gone on for longer than this. */
export const LONGEST_BOT_GAME = 1000;

/** A rent above the salary times this makes jail the safer place. */
const DANGEROUS = 1.5;

const ROLL: Action = { type: "roll" };
const END: Action = { type: "end" };

/**
 * What a bot does in the place of the player who has to answer. It sees only the table, and has no memory or chance of
 * its own, so a loaded game goes on exactly as the saved one would have.
 */
export function botAction(table: Table, level: BotLevel): Action {
  const seat = actorOf(table);
  const temperament = TEMPERAMENTS[level];
  if (table.trade) return answerOffer(table, table.trade, temperament);
  if (table.debts.length > 0) return meetDebt(table, seat);
  if (table.auction) return answerAuction(table, seat, table.auction, temperament);
  if (table.offered) return answerSale(table, seat, table.offered, temperament);
  if (table.mayRoll) return beginTurn(table, seat, temperament);
  return table.rules.hasDealing ? improve(table, seat, temperament) ?? END : END;
}

/** The level of the bot that has to answer now. Nothing if a person has to, or the game is over. */
export function botToAct(table: Table): BotLevel | undefined {
  return table.isOver ? undefined : table.players[actorOf(table)].bot;
}

/** It trades before it rolls, and builds afterwards with the cash that is left. */
function beginTurn(table: Table, seat: number, temperament: Temperament): Action {
  if (table.round > LONGEST_BOT_GAME && table.players.every(({ bot, isOut }) => bot || isOut)) {
    return { type: "finish" };
  }
  const offer = table.rules.hasDealing && table.doubles === 0 ? findOffer(table, seat, temperament) : undefined;
  return offer ?? (table.players[seat].isJailed ? faceJail(table, seat, temperament) : ROLL);
}

function faceJail(table: Table, seat: number, { shelters, buyingCushion }: Temperament): Action {
  const { board, rules } = table;
  const { cards, cash } = table.players[seat];
  if (shelters && highestRent(table, seat) > board.salary * DANGEROUS) return ROLL;
  if (cards > 0) return { type: "card" };
  return rules.hasFine && cash >= board.fine + buyingCushion ? { type: "pay" } : ROLL;
}
