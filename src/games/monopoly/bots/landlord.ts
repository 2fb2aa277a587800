import type { Action } from "../rules/actions.ts";
import { type Group, HOTEL, mortgageValue, type Property, redemptionCost } from "../rules/board.ts";
import { hasStockFor, housesOn, raisableCash, rentOf } from "../rules/holdings.ts";
import type { Player, Table } from "../rules/state.ts";
import { BEST_HOUSES, earningsOf } from "./earnings.ts";
import type { Temperament } from "./temperaments.ts";

/** The most that one landing could cost `seat`. Where there are houses, only the last street of each whole group counts. */
export function highestRent(table: Table, seat: number): number {
  const { players, rules } = table;
  let highest = 0;
  for (let rival = 0; rival < players.length; rival++) {
    if (rival === seat) continue;
    const { properties, groups } = players[rival];
    if (!rules.hasDealing) { for (const property of properties) highest = Math.max(highest, rentOf(table, property)); }
    else for (const group of groups) highest = Math.max(highest, topRent(table, group));
  }
  return highest;
}

function topRent({ deeds }: Table, { members }: Group): number {
  const { index, rents } = members[members.length - 1];
  return rents[deeds[index].houses];
}

/** The next step in developing what the bot owns: a house, a mortgage to pay for one, or a mortgage lifted. */
export function improve(table: Table, seat: number, temperament: Temperament): Action | undefined {
  const { cash } = table.players[seat];
  if (cash < temperament.cushion && !temperament.borrows) return undefined;
  const site = nextSite(table, seat);
  const wanted = site ?? firstMortgaged(table, seat);
  if (!wanted) return undefined;
  const { isMortgaged, houses } = table.deeds[wanted.index];
  const cost = isMortgaged ? redemptionCost(wanted) : wanted.group.housePrice;
  const borrows = temperament.borrows && site !== undefined && houses < BEST_HOUSES;
  const lacking = cost + temperament.cushion - cash;
  if (lacking > 0 && (!borrows || lacking > spareCredit(table, seat))) return undefined;
  const shortfall = lacking + temperament.caution * highestRent(table, seat);
  if (shortfall <= 0) return { type: isMortgaged ? "unmortgage" : "build", square: wanted.index };
  return borrows ? borrow(table, seat, shortfall) : undefined;
}

/** The street to work on next. Every group is brought to three houses, the best first, before any goes further. */
function nextSite(table: Table, seat: number): Property | undefined {
  const { groups } = table.players[seat];
  let best: Property | undefined;
  let bestUrgency = -Infinity;
  for (const group of groups) {
    const street = leastBuilt(table, group);
    const { houses } = table.deeds[street.index];
    if (houses === HOTEL || !hasStockFor(table, houses)) continue;
    if (groups.length === 1) return street;
    const urgency = earningsOf(table, group).payoff * (houses < BEST_HOUSES ? 1 : 0.01);
    if (urgency <= bestUrgency) continue;
    best = street;
    bestUrgency = urgency;
  }
  return best;
}

/** A mortgaged street comes before all, and of equals the last, which is the dearest. */
function leastBuilt({ deeds }: Table, { members }: Group): Property {
  let least = members[0];
  for (const member of members) {
    if (deeds[member.index].isMortgaged) return member;
    if (deeds[member.index].houses <= deeds[least.index].houses) least = member;
  }
  return least;
}

function firstMortgaged({ players, deeds }: Table, seat: number): Property | undefined {
  for (const property of players[seat].properties) if (deeds[property.index].isMortgaged) return property;
  return undefined;
}

/** Mortgages a property outside the bot's whole groups, if those can raise `shortfall` between them. */
export function borrow(table: Table, seat: number, shortfall: number): Action | undefined {
  if (spareCredit(table, seat) < shortfall) return undefined;
  const player = table.players[seat];
  return mortgageOneOf(table, player.properties, (property) => isSpare(table, player, property));
}

function spareCredit(table: Table, seat: number): number {
  const player = table.players[seat];
  let credit = 0;
  for (const property of player.properties) if (isSpare(table, player, property)) credit += mortgageValue(property);
  return credit;
}

function isSpare({ deeds }: Table, { groups }: Player, { index, group }: Property): boolean {
  return !deeds[index].isMortgaged && !groups.includes(group);
}

/** Of those that qualify, the one with the least rent for the money that it raises. */
function mortgageOneOf(
  table: Table,
  own: readonly Property[],
  qualifies: (property: Property) => boolean,
): Action | undefined {
  const square = cheapest(own, (each) => qualifies(each) ? rentOf(table, each) / (each.price + 1) : Infinity);
  return square === undefined ? undefined : { type: "mortgage", square };
}

/** The square of the property with the least finite cost. */
function cheapest(properties: readonly Property[], costOf: (property: Property) => number): number | undefined {
  let square: number | undefined;
  let least = Infinity;
  for (const property of properties) {
    const cost = costOf(property);
    if (cost >= least) continue;
    least = cost;
    square = property.index;
  }
  return square;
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
  const square = cheapest(table.players[seat].properties, ({ index, rents, group }) => {
    const { houses } = table.deeds[index];
    if (houses === 0) return Infinity;
    for (const other of group.members) if (table.deeds[other.index].houses > houses) return Infinity;
    return (rents[houses] - rents[houses - 1]) / group.housePrice;
  });
  return square === undefined ? undefined : { type: "sell", square };
}
