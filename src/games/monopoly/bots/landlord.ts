import type { Action } from "../rules/actions.ts";
import { HOTEL, mortgageValue, type Property, redemptionCost } from "../rules/board.ts";
import { hasStockFor, housesOn, leastBuilt, mostBuilt, ownsGroup, raisableCash, rentOf } from "../rules/holdings.ts";
import type { Player, Table } from "../rules/state.ts";
import { BEST_HOUSES, earningsOf } from "./earnings.ts";
import type { Temperament } from "./temperaments.ts";

/** How little a fourth house or a hotel counts, beside the first three on another group. */
const LATE_HOUSE_WEIGHT = 0.01;

/** The most that one landing could cost `seat`. Where there are houses, only whole groups are worth a look. */
export function highestRent(table: Table, seat: number): number {
  let highest = 0;
  for (let rival = 0; rival < table.players.length; rival++) {
    if (rival !== seat) highest = Math.max(highest, topRent(table, table.players[rival]));
  }
  return highest;
}

function topRent(table: Table, { properties, groups }: Player): number {
  if (!table.rules.hasDealing) return properties.reduce((most, each) => Math.max(most, rentOf(table, each)), 0);
  let top = 0;
  for (let place = 0; place < groups.length; place++) {
    const { members } = groups[place];
    const { index, rents } = members[members.length - 1];
    top = Math.max(top, rents[table.deeds[index].houses]);
  }
  return top;
}

/** The next step in developing what the bot owns: a house, a mortgage to pay for one, or a mortgage lifted. */
export function improve(table: Table, seat: number, temperament: Temperament): Action | undefined {
  const player = table.players[seat];
  if (player.groups.length === 0 && player.mortgages === 0) return undefined;
  if (player.cash < temperament.cushion && !temperament.borrows) return undefined;
  const site = nextSite(table, player);
  const wanted = site ?? firstMortgaged(table, player);
  if (!wanted) return undefined;
  const { isMortgaged, houses } = table.deeds[wanted.index];
  const cost = isMortgaged ? redemptionCost(wanted) : wanted.group.housePrice;
  const borrows = temperament.borrows && site !== undefined && houses < BEST_HOUSES;
  const lacking = cost + temperament.cushion - player.cash;
  if (lacking > 0 && (!borrows || lacking > spareCredit(table, seat))) return undefined;
  const shortfall = lacking + temperament.caution * highestRent(table, seat);
  if (shortfall <= 0) return { type: isMortgaged ? "unmortgage" : "build", square: wanted.index };
  return borrows ? borrow(table, seat, shortfall) : undefined;
}

/** The street to work on next. Every group is brought to three houses, the best first, before any goes further. */
function nextSite(table: Table, { groups }: Player): Property | undefined {
  let best: Property | undefined;
  let bestUrgency = -Infinity;
  for (let place = 0; place < groups.length; place++) {
    const street = leastBuilt(table, groups[place]);
    const { houses } = table.deeds[street.index];
    if (houses === HOTEL || !hasStockFor(table, houses)) continue;
    if (groups.length === 1) return street;
    const urgency = earningsOf(table, street.group).payoff * (houses < BEST_HOUSES ? 1 : LATE_HOUSE_WEIGHT);
    if (urgency <= bestUrgency) continue;
    best = street;
    bestUrgency = urgency;
  }
  return best;
}

function firstMortgaged({ deeds }: Table, { properties, mortgages }: Player): Property | undefined {
  return mortgages === 0 ? undefined : properties.find(({ index }) => deeds[index].isMortgaged);
}

/** Mortgages a property outside the bot's whole groups, if those can raise `shortfall` between them. */
export function borrow(table: Table, seat: number, shortfall: number): Action | undefined {
  if (spareCredit(table, seat) < shortfall) return undefined;
  return mortgageOneOf(table, table.players[seat].properties, (property) => isSpare(table, seat, property));
}

/** What the properties outside a player's whole groups can still raise. */
function spareCredit(table: Table, seat: number): number {
  const { properties } = table.players[seat];
  let credit = 0;
  for (let place = 0; place < properties.length; place++) {
    if (isSpare(table, seat, properties[place])) credit += mortgageValue(properties[place]);
  }
  return credit;
}

function isSpare(table: Table, seat: number, { index, kind, group }: Property): boolean {
  return !table.deeds[index].isMortgaged && !(kind === "street" && ownsGroup(table, group, seat));
}

/** Of those that qualify, the one with the least rent for the money that it raises. */
function mortgageOneOf(
  table: Table,
  own: readonly Property[],
  qualifies: (property: Property) => boolean,
): Action | undefined {
  const property = cheapest(own, (each) => qualifies(each) ? rentOf(table, each) / (each.price + 1) : Infinity);
  return property && { type: "mortgage", square: property.index };
}

/** The first item with the least finite cost. */
function cheapest<T>(items: readonly T[], costOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (let place = 0; place < items.length; place++) {
    const cost = costOf(items[place]);
    if (cost >= least) continue;
    least = cost;
    best = items[place];
  }
  return best;
}

/** Mortgages first, and sells houses next. Where even that would not do, it sells its houses and gives up. */
export function meetDebt(table: Table, seat: number): Action {
  const canPay = raisableCash(table, seat) >= table.debts[0].amount;
  const isBare = ({ index, group }: Property): boolean =>
    !table.deeds[index].isMortgaged && housesOn(table, group) === 0;
  const mortgage = canPay ? mortgageOneOf(table, table.players[seat].properties, isBare) : undefined;
  return mortgage ?? sellHouse(table, seat) ?? { type: "bankrupt" };
}

/** The house that adds least rent for its price, of those that can be sold evenly. */
function sellHouse(table: Table, seat: number): Action | undefined {
  const group = cheapest(table.players[seat].groups, (each) => {
    const { index, rents } = mostBuilt(table, each);
    const { houses } = table.deeds[index];
    return houses === 0 ? Infinity : (rents[houses] - rents[houses - 1]) / each.housePrice;
  });
  return group && { type: "sell", square: mostBuilt(table, group).index };
}
