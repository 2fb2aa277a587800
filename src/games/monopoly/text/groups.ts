/** Who has what of each group, and who needs what. */
import { capitalized, listed } from "../../../base/words.ts";
import { type Board, type Group, money, type Property } from "../rules/board.ts";
import { AVERAGE_ROLL, countOwned, rentWith, transferFee } from "../rules/holdings.ts";
import { BANK, type PublicState, seatsLeft, type Trade } from "../rules/state.ts";
import { propertiesIn, reversed } from "../rules/trading.ts";
import { nameOf } from "./narration.ts";
import { conditionOf } from "./standing.ts";

/** As players lay them out: the streets first. */
export function groupsInOrder({ groups }: Board): Group[] {
  return groups.toSorted((a, b) => Number(b.kind === "street") - Number(a.kind === "street"));
}

/** The players who have part of a group, with what they lack of it. Whoever lacks least comes first. */
export function needsOf(state: PublicState, group: Group): { readonly seat: number; readonly lacks: Property[] }[] {
  return seatsLeft(state).filter((seat) => countOwned(state, group, seat) > 0)
    .map((seat) => ({ seat, lacks: group.members.filter(({ index }) => state.deeds[index].owner !== seat) }))
    .sort((a, b) => a.lacks.length - b.lacks.length);
}

/** "Ada needs Boardwalk from Bruno." */
export function needsSentence(state: PublicState, group: Group): string {
  const needs = needsOf(state, group);
  if (needs.length === 0) return "Nobody has begun it.";
  const nearest = needs.filter(({ lacks }) => lacks.length === needs[0].lacks.length);
  const names = listed(nearest.map(({ seat }) => nameOf(state, seat)));
  const { lacks } = nearest[0];
  if (lacks.length === 0) return `${names} has it all.`;
  if (nearest.length > 1) return `${names} each need ${lacks.length} more.`;
  const from = listed([...new Set(lacks.map(({ index }) => nameOf(state, state.deeds[index].owner)))]);
  return `${names} needs ${lacks.length === 1 ? lacks[0].name : `${lacks.length} more`} from ${from}.`;
}

/** For plain mode. */
export function groupLines(state: PublicState): string[] {
  return groupsInOrder(state.board).map((group) => {
    const members = group.members.map((property) => {
      const holder = state.players[state.deeds[property.index].owner]?.name ?? "for sale";
      return `${property.name} (${[property.index, holder, conditionOf(state, property)].filter(Boolean).join(", ")})`;
    });
    return `${capitalized(group.name)}: ${listed(members)}. ${needsSentence(state, group)}`;
  });
}

/** What a trade does to one group. Each list has an entry for each member. */
export interface GroupChange {
  readonly group: Group;
  readonly before: readonly Holding[];
  readonly after: readonly Holding[];
}

export interface Holding {
  readonly owner: number;
  /** With the mortgage lifted, and for a utility after an average roll. 0 while it is for sale. */
  readonly rent: number;
}

export function groupChangesOf(state: PublicState, { from, to, gives, gets }: Trade): GroupChange[] {
  const holdings = ({ members }: Group, ownerOf: (index: number) => number): Holding[] => {
    const owners = members.map(({ index }) => ownerOf(index));
    return owners.map((owner, place) => {
      const owned = owners.filter((other) => other === owner).length;
      return { owner, rent: owner === BANK ? 0 : rentWith(state, members[place], owned, 0, AVERAGE_ROLL) };
    });
  };
  const now = (index: number): number => state.deeds[index].owner;
  const then = (index: number): number =>
    gives.squares.includes(index) ? to : gets.squares.includes(index) ? from : now(index);
  return groupsInOrder(state.board).filter(({ members }) => members.some(({ index }) => now(index) !== then(index)))
    .map((group) => ({ group, before: holdings(group, now), after: holdings(group, then) }));
}

/** For plain mode: a line for each group that a trade touches. */
export function changeSentences(state: PublicState, trade: Trade): string[] {
  const told = ({ owner, rent }: Holding): string =>
    owner === BANK ? "for sale" : `${nameOf(state, owner)} ${money(state, rent)}`;
  return groupChangesOf(state, trade).map(({ group, before, after }) =>
    `Owners and rents of ${group.name}, now: ${before.map(told).join(", ")}. After: ${after.map(told).join(", ")}.`
  );
}

/** The interest that each side would pay at once. */
export function feeSentences(state: PublicState, trade: Trade): string[] {
  return [trade, reversed(trade)].flatMap(({ to, gives }) => {
    const fee = transferFee(state, propertiesIn(state, gives));
    return fee > 0 ? [`${nameOf(state, to)} pays ${money(state, fee)} interest.`] : [];
  });
}
