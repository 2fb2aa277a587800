import { range, sum } from "../../../base/numbers.ts";
import { type Board, type Group, HOTEL } from "../rules/board.ts";
import { AVERAGE_ROLL, rentWith } from "../rules/holdings.ts";
import { visitsPerTurn } from "../rules/prospects.ts";
import type { Table } from "../rules/state.ts";

/** What one group earns from one rival in one turn. */
export interface GroupEarnings {
  readonly group: Group;
  /** For each member, bare, by how many of the group its owner has. */
  readonly bare: readonly (readonly number[])[];
  /** For a whole group of streets, by the number of houses on it, evenly built. */
  readonly built: readonly number[];
}

/** Rents rise most steeply up to the third house. */
export const BEST_HOUSES = 3;

const known = new WeakMap<Board, GroupEarnings[]>();

/** Under the rules with dealing, for every group: those where houses pay best come first. */
export function earningsOf(table: Table): readonly GroupEarnings[] {
  let earnings = known.get(table.board);
  if (!earnings) {
    earnings = table.board.groups.map((group) => groupEarnings(table, group)).sort((a, b) => yieldOf(b) - yieldOf(a));
    known.set(table.board, earnings);
  }
  return earnings;
}

function groupEarnings(table: Table, group: Group): GroupEarnings {
  const { members } = group;
  const size = members.length;
  const earned = (place: number, owned: number, houses: number): number =>
    rentWith(table, members[place], owned, houses, AVERAGE_ROLL) * visitsPerTurn(table, members[place].index);
  const housesAt = (place: number, total: number): number => Math.floor((total + place) / size);
  return {
    group,
    bare: range(size).map((place) => range(size + 1).map((owned) => owned && earned(place, owned, 0))),
    built: group.kind !== "street" ? [] : range(size * HOTEL + 1)
      .map((total) => sum(range(size).map((place) => earned(place, size, housesAt(place, total))))),
  };
}

function yieldOf({ group, built }: GroupEarnings): number {
  const houses = BEST_HOUSES * group.members.length;
  return built.length === 0 ? 0 : (built[houses] - built[0]) / (houses * group.housePrice);
}

/** What a whole group earns with a number of houses that need not be whole. */
export function earnedWith({ built }: GroupEarnings, houses: number): number {
  const whole = Math.floor(houses);
  if (whole >= built.length - 1) return built[built.length - 1];
  return built[whole] + (built[whole + 1] - built[whole]) * (houses - whole);
}
