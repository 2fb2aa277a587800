import type { Action } from "../rules/actions.ts";
import type { Property } from "../rules/board.ts";
import { countOwned } from "../rules/holdings.ts";
import { type Auction, BANK, hasAuctions, playersLeft, type Table } from "../rules/state.ts";
import { borrow, highestRent } from "./landlord.ts";
import type { Temperament } from "./temperaments.ts";
import { incomeFrom } from "./valuation.ts";

const BID_STEP = 10;
/** A bid goes this share of the way to the bot's limit, so that an auction between bots is short. */
const BID_STRIDE = 1 / 3;
/** Below this share of its price a property is a bargain, for which every bot spends its reserve and borrows. */
const BARGAIN = 0.6;
/** However a rival runs the bidding up, a bot stops at this many times the price. */
const MOST_PRICES = 3;

export function answerSale(table: Table, seat: number, property: Property, temperament: Temperament): Action {
  const shortfall = property.price + reserveFor(table, seat, property, temperament) - table.players[seat].cash;
  if (shortfall <= 0) return { type: temperament.bargains && canWinCheaply(table, seat, property) ? "pass" : "buy" };
  const loan = table.rules.hasDealing && temperament.borrows ? borrow(table, seat, shortfall) : undefined;
  return loan ?? { type: "pass" };
}

/** The cash to keep after buying. With nothing to mortgage, a single rent that cannot be paid is the end. */
function reserveFor(table: Table, seat: number, { group }: Property, temperament: Temperament): number {
  if (!table.rules.hasDealing) return temperament.prudence * highestRent(table, seat);
  return countOwned(table, group, seat) > 0 ? 0 : temperament.buyingCushion;
}

function canWinCheaply(table: Table, seat: number, { price }: Property): boolean {
  return hasAuctions(table) && table.players.every(({ cash }, other) => other === seat || cash < price * BARGAIN);
}

export function answerAuction(table: Table, seat: number, auction: Auction, temperament: Temperament): Action {
  const { property, bid } = auction;
  const limit = Math.floor(bidLimit(table, seat, property, temperament));
  if (limit <= bid) {
    const shortfall = bid + 1 - table.players[seat].cash;
    return (bid + 1 <= property.price * BARGAIN ? borrow(table, seat, shortfall) : undefined) ?? { type: "pass" };
  }
  const enough = Math.min(limit, temperament.bargains ? richestRival(table, seat) : limit, property.price);
  const steps = Math.max(1, Math.floor((enough - bid) * BID_STRIDE / BID_STEP));
  return { type: "bid", amount: Math.min(limit, bid + steps * BID_STEP) };
}

/** Past the price it spends only half of its cash, since a group is of little use with nothing left for houses. */
function bidLimit(table: Table, seat: number, property: Property, temperament: Temperament): number {
  const { cash } = table.players[seat];
  const { price } = property;
  const affordable = Math.min(cash - temperament.buyingCushion, (cash + price) / 2, price * MOST_PRICES);
  const usual = Math.min(affordable, valueAtAuction(table, seat, property, temperament));
  return Math.max(usual, Math.min(cash, price * BARGAIN));
}

function richestRival({ players }: Table, seat: number): number {
  return players.reduce((most, { cash }, other) => other === seat ? most : Math.max(most, cash), 0);
}

/** What it would earn, and a part of what it would earn the rival who wants it most. */
function valueAtAuction(table: Table, seat: number, property: Property, temperament: Temperament): number {
  const { horizon, bidShare, envy } = temperament;
  const denied = property.group.members.reduce((most, { index }) => {
    const { owner } = table.deeds[index];
    return owner === BANK || owner === seat ? most : Math.max(most, incomeFrom(table, owner, property));
  }, 0);
  const earned = incomeFrom(table, seat, property) * (playersLeft(table) - 1);
  return bidShare * (property.price + horizon * (earned + denied * envy / 2));
}
