import { clamp, maxBy } from "../../../base/numbers.ts";
import type { Action } from "../rules/action_types.ts";
import { sitesFor } from "../rules/auctions.ts";
import { houseRefund, mortgageValue, type Property } from "../rules/board.ts";
import { visitsPerTurn } from "../rules/forecasts.ts";
import { countOwned, raisableCash } from "../rules/holdings.ts";
import { type Auction, BANK, hasAuctions, playersLeft, type PublicState } from "../rules/state.ts";
import { Forecast } from "./forecast.ts";
import type { BotSettings } from "./levels.ts";
import { borrow, isWorthBuilding, raiseCash } from "./managing.ts";
import { incomeFrom } from "./position_value.ts";
import { highestRent, isRuinous } from "./risk.ts";

const PASS: Action = { type: "pass" };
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
  if (auction.isForBuilding) return bidForBuilding(state, seat, auction, settings);
  const limit = Math.floor(bidLimit(state, seat, property, settings));
  if (limit <= bid) {
    return raiseForBargain(state, seat, auction) ?? (settings.looksAhead ? outbid(state, seat, auction) : PASS);
  }
  const enough = Math.min(limit, settings.bargains ? richestRival(state, seat) : limit, property.price);
  const steps = Math.max(1, Math.floor((enough - bid) * BID_STRIDE / BID_STEP));
  return safeBid(state, seat, property, Math.min(limit, bid + steps * BID_STEP)) ??
    safeBid(state, seat, property, Math.min(limit, bid + BID_STEP)) ?? PASS;
}

function safeBid(state: PublicState, seat: number, property: Property, amount: number): Action | undefined {
  return isRuinous(state, seat, mortgageValue(property) - amount) ? undefined : { type: "bid", amount };
}

function raiseForBargain(state: PublicState, seat: number, { property, bid }: Auction): Action | undefined {
  const least = bid + 1;
  if (least > property.price * BARGAIN || isRuinous(state, seat, mortgageValue(property) - least)) return undefined;
  const isWorthHouses = least <= mortgageValue(property) && least <= raisableCash(state, seat);
  return borrow(state, seat, least - state.players[seat].cash) ?? (isWorthHouses ? raiseCash(state, seat) : undefined);
}

/** Past its usual limit, the expert bids on while the forecast is better with the property than with the leader's having it. */
function outbid(state: PublicState, seat: number, { property, bid, leader }: Auction): Action {
  const amount = bid + BID_STEP;
  const { cash } = state.players[seat];
  const { price } = property;
  if (leader === BANK || amount > clamp((cash + price) / 2, price, price * MOST_PRICES)) return PASS;
  if (isRuinous(state, seat, mortgageValue(property) - amount)) return PASS;
  const forecast = new Forecast(state, seat);
  if (forecast.afterSale(property, seat, amount) <= forecast.afterSale(property, leader, bid)) return PASS;
  const shortfall = amount - cash;
  return shortfall <= 0 ? { type: "bid", amount } : borrow(state, seat, shortfall) ?? PASS;
}

/** A scarce building is worth the rent that it adds, and at most some times its price. */
function bidForBuilding(state: PublicState, seat: number, auction: Auction, settings: BotSettings): Action {
  const site = bestSite(state, sitesFor(state, seat, auction));
  if (!site || !isWorthBuilding(state, seat, site, settings.hoards)) return PASS;
  const amount = Math.max(auction.bid + BID_STEP, site.group.housePrice);
  const worth = addedRent(state, site) * visitsPerTurn(state, site.index) * (playersLeft(state) - 1) * settings.horizon;
  const limit = Math.min(
    worth,
    site.group.housePrice * MOST_PRICES,
    state.players[seat].cash - settings.buildingReserve,
  );
  return amount > limit || isRuinous(state, seat, houseRefund(site.group) - amount) ? PASS : { type: "bid", amount };
}

export function bestSite(state: PublicState, sites: readonly Property[]): Property | undefined {
  return maxBy(sites, (site) => addedRent(state, site) * visitsPerTurn(state, site.index));
}

function addedRent({ deeds }: PublicState, { index, rents }: Property): number {
  return rents[deeds[index].houses + 1] - rents[deeds[index].houses];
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
  let denied = 0;
  for (const { index } of property.group.members) {
    const { owner } = state.deeds[index];
    if (owner !== BANK && owner !== seat) denied = Math.max(denied, incomeFrom(state, owner, property));
  }
  const earned = incomeFrom(state, seat, property) * (playersLeft(state) - 1);
  return bidShare * (property.price + horizon * (earned + denied * rivalWeight / 2));
}
