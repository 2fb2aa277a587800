import { HOTEL, type Property } from "./board.ts";
import type { Emit } from "./events.ts";
import { leastBuilt, ownsGroup, setHouses } from "./holdings.ts";
import type { MonopolyState, PublicState } from "./state.ts";

/** Why a street can take no further building, whatever the bank has and its owner can pay. */
export function refuseSite(
  state: PublicState,
  { name, group, kind, index }: Property,
  seat: number,
): string | undefined {
  const { deeds } = state;
  const { houses } = deeds[index];
  if (kind !== "street") return `${name} is a ${kind}, and houses stand only on streets.`;
  if (!ownsGroup(state, group, seat)) return `Building needs the whole ${group.name} group.`;
  const next = leastBuilt(state, group);
  if (deeds[next.index].isMortgaged) return `${next.name} is mortgaged; lift that before building in its group.`;
  if (houses === HOTEL) return `${name} has a hotel, and nothing more can be built there.`;
  return deeds[next.index].houses < houses ? `Houses are built evenly: build on ${next.name} first.` : undefined;
}

export function isHotelNext({ deeds }: PublicState, { index }: Property): boolean {
  return deeds[index].houses === HOTEL - 1;
}

export function build(state: MonopolyState, property: Property, seat: number, price: number, emit: Emit): void {
  state.players[seat].cash -= price;
  const houses = state.deeds[property.index].houses + 1;
  setHouses(state, property, houses);
  emit?.({ type: "built", seat, property, houses, price });
}
