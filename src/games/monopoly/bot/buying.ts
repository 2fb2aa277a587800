import type { Action } from "../rules/actions.ts";
import type { Property } from "../rules/board.ts";
import { countOwned } from "../rules/holdings.ts";
import { type Auction, BANK, hasAuctions, playersLeft, type PublicState } from "../rules/state.ts";
import type { BotSettings } from "./levels.ts";
import { borrow, highestRent } from "./managing.ts";
import { incomeFrom } from "./position_value.ts";

const BID_STEP = 10;
/** A bid goes this share of the way to the bot's limit, so that an auction between bots is short. */
const BID_STRIDE = 1 / 3;
/** Below this share of its price a property is a bargain, for which every bot spends its reserve and borrows. */
const BARGAIN = 0.6;
/** However a rival runs the bidding up, a bot stops at this many times the price. */
const MOST_PRICES = 3;

export function answerSale(state: PublicState, seat: number, property: Property, settings: BotSettings): Action {
  const shortfall = property.price + reserveFor(state, seat, property, settings) - state.players[seat].cash;
  if (shortfall <= 0) return { type: settings.bargains && canWinCheaply(state, seat, property) ? "pass" : "buy" };
  const loan = state.rules.hasDealing && settings.borrows ? borrow(state, seat, shortfall) : undefined;
  return loan ?? { type: "pass" };
}

/** The cash to keep after buying. With nothing to mortgage, a single rent that cannot be paid is the end. */
function reserveFor(state: PublicState, seat: number, { group }: Property, settings: BotSettings): number {
  if (!state.rules.hasDealing) return settings.prudence * highestRent(state, seat);
  return countOwned(state, group, seat) > 0 ? 0 : settings.buyingReserve;
}

function canWinCheaply(state: PublicState, seat: number, { price }: Property): boolean {
  return hasAuctions(state) && state.players.every(({ cash }, other) => other === seat || cash < price * BARGAIN);
}

export function answerAuction(state: PublicState, seat: number, auction: Auction, settings: BotSettings): Action {
  const { property, bid } = auction;
  const limit = Math.floor(bidLimit(state, seat, property, settings));
  if (limit <= bid) {
    const shortfall = bid + 1 - state.players[seat].cash;
    return (bid + 1 <= property.price * BARGAIN ? borrow(state, seat, shortfall) : undefined) ?? { type: "pass" };
  }
  const enough = Math.min(limit, settings.bargains ? richestRival(state, seat) : limit, property.price);
  const steps = Math.max(1, Math.floor((enough - bid) * BID_STRIDE / BID_STEP));
  return { type: "bid", amount: Math.min(limit, bid + steps * BID_STEP) };
}

/** Past the price it spends only half of its cash, since a group is of little use with nothing left for houses. */
function bidLimit(state: PublicState, seat: number, property: Property, settings: BotSettings): number {
  const { cash } = state.players[seat];
  const { price } = property;
  const affordable = Math.min(cash - settings.buyingReserve, (cash + price) / 2, price * MOST_PRICES);
  const usual = Math.min(affordable, valueAtAuction(state, seat, property, settings));
  return Math.max(usual, Math.min(cash, price * BARGAIN));
}

function richestRival({ players }: PublicState, seat: number): number {
  return players.reduce((most, { cash }, other) => other === seat ? most : Math.max(most, cash), 0);
}

/** What it would earn, and a part of what it would earn the rival who wants it most. */
function valueAtAuction(state: PublicState, seat: number, property: Property, settings: BotSettings): number {
  const { horizon, bidShare, rivalWeight } = settings;
  const denied = property.group.members.reduce((most, { index }) => {
    const { owner } = state.deeds[index];
    return owner === BANK || owner === seat ? most : Math.max(most, incomeFrom(state, owner, property));
  }, 0);
  const earned = incomeFrom(state, seat, property) * (playersLeft(state) - 1);
  return bidShare * (property.price + horizon * (earned + denied * rivalWeight / 2));
}
