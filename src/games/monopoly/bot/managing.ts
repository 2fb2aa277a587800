import type { Action } from "../rules/action_types.ts";
import { HOTEL, houseRefund, mortgageValue, type Property } from "../rules/board.ts";
import { hasStockFor, housesOn, leastBuilt, liftingCost, mostBuilt, raisableCash, rentOf } from "../rules/holdings.ts";
import type { Player, PublicState } from "../rules/state.ts";
import { BEST_HOUSES, earningsOf } from "./earnings.ts";
import type { BotSettings } from "./levels.ts";
import { highestRent } from "./risk.ts";

/** Holding houses back can leave nobody able to win, so it stops in a very long game. */
const LAST_HOARDING_ROUND = 100;

/** How little a fourth house or a hotel counts, beside the first three on another group. */
const LATE_HOUSE_WEIGHT = 0.01;

/** The next step in developing what the bot owns: a house, a mortgage to pay for one, or a mortgage lifted. */
export function improve(state: PublicState, seat: number, settings: BotSettings): Action | undefined {
  const player = state.players[seat];
  if (player.groups.length === 0 && player.mortgages === 0) return undefined;
  if (player.cash < settings.buildingReserve && !settings.borrows) return undefined;
  const site = nextSite(state, seat, settings);
  const wanted = site ?? firstMortgaged(state, player);
  if (!wanted) return undefined;
  const { isMortgaged, houses } = state.deeds[wanted.index];
  const cost = isMortgaged ? liftingCost(state, wanted) : wanted.group.housePrice;
  const borrows = settings.borrows && site !== undefined && houses < BEST_HOUSES;
  const lacking = cost + settings.buildingReserve - player.cash;
  if (lacking > 0 && (!borrows || lacking > spareCredit(state, seat))) return undefined;
  const shortfall = lacking + settings.caution * highestRent(state, seat);
  if (shortfall <= 0) return { type: isMortgaged ? "unmortgage" : "build", square: wanted.index };
  return borrows ? borrow(state, seat, shortfall) : undefined;
}

/** The street to work on next. Every group is brought to three houses, the best first, before any goes further. */
function nextSite(state: PublicState, seat: number, { hoards }: BotSettings): Property | undefined {
  const { groups } = state.players[seat];
  let best: Property | undefined;
  let bestUrgency = -Infinity;
  for (let place = 0; place < groups.length; place++) {
    const street = leastBuilt(state, groups[place]);
    const { houses } = state.deeds[street.index];
    if (!isWorthBuilding(state, seat, street, hoards)) continue;
    if (groups.length === 1) return street;
    const urgency = earningsOf(state, street.group).payoff * (houses < BEST_HOUSES ? 1 : LATE_HOUSE_WEIGHT);
    if (urgency <= bestUrgency) continue;
    best = street;
    bestUrgency = urgency;
  }
  return best;
}

export function isWorthBuilding(state: PublicState, seat: number, street: Property, hoards: boolean): boolean {
  const { houses } = state.deeds[street.index];
  if (houses === HOTEL || !hasStockFor(state, houses)) return false;
  return houses < HOTEL - 1 || !hoards || state.round > LAST_HOARDING_ROUND ||
    rivalsDemand(state, seat) <= state.stock.houses;
}

/** The houses that the rivals' groups have room for. */
export function rivalsDemand({ players, deeds }: PublicState, seat: number): number {
  let demand = 0;
  for (let rival = 0; rival < players.length; rival++) {
    if (rival === seat) continue;
    for (const { members } of players[rival].groups) {
      for (const { index } of members) demand += Math.max(0, HOTEL - 1 - deeds[index].houses);
    }
  }
  return demand;
}

function firstMortgaged({ deeds }: PublicState, { properties, mortgages }: Player): Property | undefined {
  for (let place = 0; mortgages > 0; place++) if (deeds[properties[place].index].isMortgaged) return properties[place];
  return undefined;
}

/** Mortgages a property outside the bot's whole groups, if those can raise `shortfall` between them. */
export function borrow(state: PublicState, seat: number, shortfall: number): Action | undefined {
  if (spareCredit(state, seat) < shortfall) return undefined;
  return mortgageOneOf(state, seat, isSpare);
}

/** What the properties outside a player's whole groups can still raise. */
export function spareCredit(state: PublicState, seat: number): number {
  const { groups, credit } = state.players[seat];
  let spare = credit;
  for (let place = 0; place < groups.length; place++) {
    const { members } = groups[place];
    for (let i = 0; i < members.length; i++) {
      const { houses, isMortgaged } = state.deeds[members[i].index];
      if (!isMortgaged) spare -= mortgageValue(members[i]) + houses * houseRefund(groups[place]);
    }
  }
  return spare;
}

function isSpare({ deeds }: PublicState, { index, kind, group }: Property): boolean {
  return kind !== "street" || deeds[index].owned < group.members.length;
}

/** The one with the least rent for the money that it raises. */
function mortgageOneOf(state: PublicState, seat: number, isCandidate: typeof isSpare): Action | undefined {
  const { properties } = state.players[seat];
  let square: number | undefined;
  let leastYield = Infinity;
  for (let place = 0; place < properties.length; place++) {
    const property = properties[place];
    if (state.deeds[property.index].isMortgaged || !isCandidate(state, property)) continue;
    const rentYield = rentOf(state, property) / (property.price + 1);
    if (rentYield >= leastYield) continue;
    square = property.index;
    leastYield = rentYield;
  }
  return square === undefined ? undefined : { type: "mortgage", square };
}

/** Mortgages first, and sells houses next. Where even that would not do, it sells its houses and gives up. */
export function meetDebt(state: PublicState, seat: number): Action {
  const canPay = raisableCash(state, seat) >= state.debts[0].amount;
  return (canPay ? raiseCash(state, seat) : sellHouse(state, seat)) ?? { type: "bankrupt" };
}

export function raiseCash(state: PublicState, seat: number): Action | undefined {
  return mortgageOneOf(state, seat, isBare) ?? sellHouse(state, seat);
}

function isBare(state: PublicState, property: Property): boolean {
  return isSpare(state, property) || housesOn(state, property.group) === 0;
}

/** Lifts a mortgage that has just come with a street of a whole group, while that costs only the principal. */
export function liftFreshMortgage(
  state: PublicState,
  seat: number,
  { buildingReserve }: BotSettings,
): Action | undefined {
  const { cash, groups } = state.players[seat];
  const street = state.interestPaid.find((each) =>
    groups.includes(each.group) && mortgageValue(each) + buildingReserve <= cash
  );
  return street && { type: "unmortgage", square: street.index };
}

/** The house that adds least rent for its price, of those that can be sold evenly. */
function sellHouse(state: PublicState, seat: number): Action | undefined {
  const { groups } = state.players[seat];
  let square: number | undefined;
  let leastYield = Infinity;
  for (let place = 0; place < groups.length; place++) {
    const { index, rents, group } = mostBuilt(state, groups[place]);
    const { houses } = state.deeds[index];
    const rentYield = houses === 0 ? Infinity : (rents[houses] - rents[houses - 1]) / group.housePrice;
    if (rentYield >= leastYield) continue;
    square = index;
    leastYield = rentYield;
  }
  return square === undefined ? undefined : { type: "sell", square };
}
