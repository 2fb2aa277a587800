import type { Action } from "../rules/actions.ts";
import type { Property } from "../rules/board.ts";
import { countOwned } from "../rules/holdings.ts";
import { type Auction, playersLeft, rivalsOf, type Table } from "../rules/state.ts";
import { borrow, highestRent } from "./landlord.ts";
import type { Temperament } from "./temperaments.ts";
import { incomeFrom } from "./valuation.ts";

const BID_STEP = 10;
/** A rival with less than this share of the price in cash is taken to be out of an auction. */
const BROKE = 0.6;

export function answerSale(table: Table, seat: number, property: Property, temperament: Temperament): Action {
  const { cash } = table.players[seat];
  const { hasDealing } = table.rules;
  const isKey = countOwned(table, property.group, seat) > 0;
  const reserve = hasDealing ? temperament.buyingCushion : simpleReserve(table, seat, temperament);
  const shortfall = property.price + (isKey && hasDealing ? 0 : reserve) - cash;
  if (shortfall <= 0) return { type: temperament.bargains && canWinCheaply(table, seat, property) ? "pass" : "buy" };
  return (hasDealing && temperament.borrows ? borrow(table, seat, shortfall) : undefined) ?? { type: "pass" };
}

/** With nothing to mortgage, a single rent that cannot be paid is the end. */
function simpleReserve(table: Table, seat: number, { prudence }: Temperament): number {
  return prudence * highestRent(table, seat);
}

function canWinCheaply(table: Table, seat: number, { price }: Property): boolean {
  if (!table.rules.hasDealing || table.houseRules["no-auctions"]) return false;
  return table.players.every((player, other) => other === seat || player.cash < price * BROKE);
}

/** Closes in on its limit in a few bids, so that an auction between bots is short. */
export function answerAuction(
  table: Table,
  seat: number,
  { property, bid }: Auction,
  temperament: Temperament,
): Action {
  const { cash } = table.players[seat];
  const limit = Math.min(cash - temperament.buyingCushion, valueAtAuction(table, seat, property, temperament));
  if (limit <= bid) return { type: "pass" };
  const unbeatable = temperament.bargains
    ? Math.max(...rivalsOf(table, seat).map((rival) => table.players[rival].cash))
    : limit;
  const raised = bid + BID_STEP * Math.max(1, Math.floor((Math.min(limit, unbeatable) - bid) / 3 / BID_STEP));
  return { type: "bid", amount: Math.min(limit, raised) };
}

/** What it would earn, and a part of what it would earn the rival who wants it most. */
function valueAtAuction(
  table: Table,
  seat: number,
  property: Property,
  { horizon, bidShare, envy }: Temperament,
): number {
  const rivals = playersLeft(table) - 1;
  let denied = 0;
  for (const rival of rivalsOf(table, seat)) {
    if (countOwned(table, property.group, rival) > 0) denied = Math.max(denied, incomeFrom(table, rival, property));
  }
  return Math.floor(
    bidShare * (property.price + horizon * (incomeFrom(table, seat, property) * rivals + denied * envy / 2)),
  );
}
