import { minBy } from "../../../base/numbers.ts";
import type { Action } from "../rules/actions.ts";
import { type Group, HOTEL, mortgageValue, type Property, redemptionCost } from "../rules/board.ts";
import { SELL } from "../rules/estate.ts";
import { housesOn, ownsGroup, propertiesOf, raisableCash, rentOf, stockOf } from "../rules/holdings.ts";
import { visitsPerTurn } from "../rules/prospects.ts";
import { BANK, type Table } from "../rules/state.ts";
import { BEST_HOUSES, earningsOf } from "./earnings.ts";
import type { Temperament } from "./temperaments.ts";

/** The most that one landing could cost `seat`. */
export function highestRent(table: Table, seat: number): number {
  let highest = 0;
  for (const property of table.board.properties) {
    const { owner, houses } = table.deeds[property.index];
    if (owner === seat || owner === BANK || (table.rules.hasDealing && houses === 0)) continue;
    highest = Math.max(highest, rentOf(table, property));
  }
  return highest;
}

/** The next step in developing what the bot owns: a house, a mortgage to pay for one, or a mortgage lifted. */
export function improve(table: Table, seat: number, temperament: Temperament): Action | undefined {
  const { cash } = table.players[seat];
  const site = nextSite(table, seat);
  const wanted = site ?? firstMortgaged(table, seat);
  if (!wanted) return undefined;
  const { isMortgaged, houses } = table.deeds[wanted.index];
  const cost = isMortgaged ? redemptionCost(wanted) : wanted.group.housePrice;
  const borrows = temperament.borrows && site !== undefined && houses < BEST_HOUSES;
  if (cash < cost && !borrows) return undefined;
  const shortfall = cost + temperament.cushion + temperament.caution * highestRent(table, seat) - cash;
  if (shortfall <= 0) return { type: isMortgaged ? "unmortgage" : "build", square: wanted.index };
  return borrows ? borrow(table, seat, shortfall) : undefined;
}

/** The street to work on next. Every group is brought to three houses, the best first, before any goes further. */
function nextSite(table: Table, seat: number): Property | undefined {
  let later: Property | undefined;
  for (const { group } of earningsOf(table)) {
    if (group.kind !== "street" || !ownsGroup(table, group, seat)) continue;
    const street = leastBuilt(table, group);
    const { houses } = table.deeds[street.index];
    if (houses === HOTEL || stockOf(table)[houses === HOTEL - 1 ? "hotels" : "houses"] <= 0) continue;
    if (houses < BEST_HOUSES) return street;
    later ??= street;
  }
  return later;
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

function firstMortgaged({ board, deeds }: Table, seat: number): Property | undefined {
  for (const property of board.properties) {
    const deed = deeds[property.index];
    if (deed.isMortgaged && deed.owner === seat) return property;
  }
  return undefined;
}

/** Mortgages a property outside the bot's whole groups, if those can raise `shortfall` between them. */
export function borrow(table: Table, seat: number, shortfall: number): Action | undefined {
  let available = 0;
  for (const property of table.board.properties) {
    if (isSpare(table, property, seat)) available += mortgageValue(property);
  }
  if (available < shortfall) return undefined;
  return mortgageOneOf(table, table.board.properties.filter((property) => isSpare(table, property, seat)));
}

function isSpare(table: Table, { index, kind, group }: Property, seat: number): boolean {
  const { owner, isMortgaged } = table.deeds[index];
  return owner === seat && !isMortgaged && !(kind === "street" && ownsGroup(table, group, seat));
}

/** The one that earns least for the money that it raises. */
function mortgageOneOf(table: Table, properties: readonly Property[]): Action | undefined {
  const property = minBy(
    properties,
    (each) => rentOf(table, each) * visitsPerTurn(table, each.index) / (each.price + 1),
  );
  return property && { type: "mortgage", square: property.index };
}

/** Mortgages first, and sells houses next. Where even that would not do, it sells its houses and gives up. */
export function meetDebt(table: Table, seat: number): Action {
  const own = propertiesOf(table, seat);
  const canPay = raisableCash(table, seat) >= table.debts[0].amount;
  const bare = own.filter(({ index, group }) => !table.deeds[index].isMortgaged && housesOn(table, group) === 0);
  return (canPay ? mortgageOneOf(table, bare) : undefined) ?? sellHouse(table, seat, own) ?? { type: "bankrupt" };
}

function sellHouse(table: Table, seat: number, own: readonly Property[]): Action | undefined {
  const built = own.filter((street) => table.deeds[street.index].houses > 0 && !SELL.refuse(table, street, seat));
  const street = minBy(built, ({ index, rents, group }) => {
    const { houses } = table.deeds[index];
    return (rents[houses] - rents[houses - 1]) * visitsPerTurn(table, index) / group.housePrice;
  });
  return street && { type: "sell", square: street.index };
}
