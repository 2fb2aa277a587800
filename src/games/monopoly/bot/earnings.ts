import { range, sum } from "../../../base/numbers.ts";
import { type Group, HOTEL } from "../rules/board.ts";
import { visitsPerTurn } from "../rules/forecasts.ts";
import { AVERAGE_ROLL, rentWith } from "../rules/holdings.ts";
import type { PublicState } from "../rules/state.ts";

/** What one group earns from one rival in one turn. */
export interface GroupEarnings {
  readonly group: Group;
  /** Each member's share of the group's bare rents. */
  readonly shares: readonly number[];
  /** For all members together, at the bare rents of an owner who has so many of them. */
  readonly bare: readonly number[];
  /** What the prospect of building is worth to the owner of so many of them. */
  readonly prospect: readonly number[];
  /** For a whole group of streets, by the number of houses on it, evenly built. */
  readonly built: readonly number[];
  /** What a dollar in its first houses earns. */
  readonly payoff: number;
}

/** Rents rise most steeply up to the third house. */
export const BEST_HOUSES = 3;

/** The prospect of building is a share of what this outlay would earn, by how many streets are still missing. */
const EXPECTED_OUTLAY = 1000;
const PROSPECT_BY_MISSING = [0.3, 0.14, 0.04];

const known = new WeakMap<Group, GroupEarnings>();

/** Only the rules with dealing ask for it. */
export function earningsOf(state: PublicState, group: Group): GroupEarnings {
  let earnings = known.get(group);
  if (!earnings) known.set(group, earnings = groupEarnings(state, group));
  return earnings;
}

function groupEarnings(state: PublicState, group: Group): GroupEarnings {
  const { members } = group;
  const size = members.length;
  const earned = (place: number, owned: number, houses: number): number =>
    rentWith(state, members[place], owned, houses, AVERAGE_ROLL) * visitsPerTurn(state, members[place].index);
  const housesAt = (place: number, total: number): number => Math.floor((total + place) / size);
  const total = (earnedAt: (place: number) => number): number => sum(range(size).map(earnedAt));
  const bare = range(size + 1).map((owned) => owned && total((place) => earned(place, owned, 0)));
  const built = range(group.kind === "street" ? size * HOTEL + 1 : 0)
    .map((houses) => total((place) => earned(place, size, housesAt(place, houses))));
  const expected = built.length > 0 ? earnedWith({ built }, EXPECTED_OUTLAY / group.housePrice) : 0;
  return {
    group,
    shares: range(size).map((place) => earned(place, 1, 0) / (bare[1] || 1)),
    bare,
    prospect: range(size + 1).map((owned) => owned && expected * (PROSPECT_BY_MISSING[size - owned] ?? 0)),
    built,
    payoff: built.length > 0 ? (built[BEST_HOUSES * size] - built[0]) / (BEST_HOUSES * size * group.housePrice) : 0,
  };
}

/** What a whole group earns with a number of houses that need not be whole. */
export function earnedWith({ built }: Pick<GroupEarnings, "built">, houses: number): number {
  const whole = Math.floor(houses);
  if (whole >= built.length - 1) return built[built.length - 1];
  return built[whole] + (built[whole + 1] - built[whole]) * (houses - whole);
}
