import { mortgageValue, type Property, redemptionCost } from "../rules/board.ts";
import type { Table } from "../rules/state.ts";
import { earnedWith, earningsOf, type GroupEarnings } from "./earnings.ts";

/** A player's properties, boiled down so that their worth with any amount of cash is quick to find. */
export interface Position {
  /** Their prices, less what it costs to lift the mortgages. */
  assets: number;
  /** What the spare ones could raise for building, less what the whole groups need before they can be built on. */
  credit: number;
  /** From one rival in one turn, before any more houses. */
  income: number;
  /** The whole groups of streets, the best first. */
  readonly sites: { readonly earnings: GroupEarnings; readonly houses: number }[];
}

/** The salaries that a player can expect to spend on houses soon. */
const COMING_CASH = 300;

/** The hope of building on a group is valued as a share of what this much in houses would earn there... */
const HOPED_OUTLAY = 1000;
/** ...by how many of its streets are still missing. */
const HOPE_BY_MISSING = [0.3, 0.14, 0.04];

/** The position that `seat` would have with some properties more and some fewer. */
export function positionOf(
  table: Table,
  seat: number,
  gained: readonly Property[] = [],
  lost: readonly Property[] = [],
): Position {
  const position: Position = { assets: 0, credit: 0, income: 0, sites: [] };
  for (const earnings of earningsOf(table)) {
    const { members } = earnings.group;
    let owned = 0;
    for (const member of members) if (wouldOwn(table, seat, member, gained, lost)) owned++;
    if (owned === 0) continue;
    const isSite = owned === members.length && earnings.built.length > 0;
    let houses = 0;
    for (let place = 0; place < members.length; place++) {
      const member = members[place];
      if (!wouldOwn(table, seat, member, gained, lost)) continue;
      const deed = table.deeds[member.index];
      const owed = deed.isMortgaged ? redemptionCost(member) : 0;
      houses += deed.houses;
      position.assets += member.price - owed;
      position.credit += isSite ? -owed : deed.isMortgaged ? 0 : mortgageValue(member) / 2;
      if (!isSite) position.income += earnings.bare[place][owned];
    }
    if (isSite) position.sites.push({ earnings, houses });
    position.income += hopeFor(earnings, members.length - owned);
  }
  return position;
}

function wouldOwn(
  table: Table,
  seat: number,
  property: Property,
  gained: readonly Property[],
  lost: readonly Property[],
): boolean {
  return table.deeds[property.index].owner === seat ? !isAmong(property, lost) : isAmong(property, gained);
}

function isAmong(property: Property, properties: readonly Property[]): boolean {
  return properties.length > 0 && properties.includes(property);
}

function hopeFor(earnings: GroupEarnings, missing: number): number {
  if (earnings.built.length === 0 || missing >= HOPE_BY_MISSING.length) return 0;
  return HOPE_BY_MISSING[missing] * earnedWith(earnings, HOPED_OUTLAY / earnings.group.housePrice);
}

/** In dollars: the cash, the properties, and the rent from `visits` turns of rivals once the cash is in houses. */
export function worthOf({ assets, credit, income, sites }: Position, cash: number, visits: number): number {
  let funds = Math.max(0, cash + credit + COMING_CASH);
  for (const { earnings, houses } of sites) {
    const { housePrice } = earnings.group;
    const added = Math.min(earnings.built.length - 1 - houses, funds / housePrice);
    funds = Math.max(0, funds - added * housePrice);
    income += earnedWith(earnings, houses + added);
  }
  return cash + assets + income * visits;
}
