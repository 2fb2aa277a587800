import { type Group, HOTEL, houseRefund, mortgageValue, type Property } from "./board.ts";
import { BANK, type Table } from "./state.ts";

const SIMPLE_BASE_RENT = 100;

/** What a utility is reckoned to be landed on with. */
export const AVERAGE_ROLL = 7;

export function propertiesOf({ board, deeds }: Table, seat: number): Property[] {
  return board.properties.filter(({ index }) => deeds[index].owner === seat);
}

export function countOwned({ deeds }: Table, group: Group, seat: number): number {
  let count = 0;
  for (const { index } of group.members) if (deeds[index].owner === seat) count++;
  return count;
}

export function ownsGroup({ deeds }: Table, group: Group, seat: number): boolean {
  for (const { index } of group.members) if (deeds[index].owner !== seat) return false;
  return true;
}

export function housesOn({ deeds }: Table, group: Group): number {
  let count = 0;
  for (const { index } of group.members) count += deeds[index].houses;
  return count;
}

/** The rent of a property whose owner has `owned` of its group. */
export function rentWith({ rules }: Table, property: Property, owned: number, houses: number, roll: number): number {
  const { kind, price, rents, group } = property;
  const groupFactor = owned === group.members.length ? 2 : 1;
  if (!rules.hasDealing) {
    return (SIMPLE_BASE_RENT + Math.floor(price / 10)) * (kind === "railroad" ? owned : groupFactor);
  }
  if (kind === "street") return houses > 0 ? rents[houses] : rents[0] * groupFactor;
  return rents[Math.min(owned, rents.length) - 1] * (kind === "utility" ? roll : 1);
}

/** What a visitor pays now, after a roll of `roll`. */
export function rentOf(table: Table, property: Property, roll: number = AVERAGE_ROLL): number {
  const { owner, houses, isMortgaged } = table.deeds[property.index];
  if (owner === BANK || isMortgaged) return 0;
  return rentWith(table, property, countOwned(table, property.group, owner), houses, roll);
}

export interface Buildings {
  houses: number;
  hotels: number;
}

/** Of one player, or of all. */
export function buildingsOf({ deeds }: Table, seat?: number): Buildings {
  const buildings = { houses: 0, hotels: 0 };
  for (const { owner, houses } of deeds) {
    if (seat !== undefined && owner !== seat) continue;
    if (houses === HOTEL) buildings.hotels++;
    else buildings.houses += houses;
  }
  return buildings;
}

/** What the bank has left to sell. */
export function stockOf(table: Table): Buildings {
  const { houses, hotels } = buildingsOf(table);
  return { houses: table.board.houses - houses, hotels: table.board.hotels - hotels };
}

/** Cash, with properties and buildings at what they cost, less the mortgages. */
export function netWorth({ board, deeds, players }: Table, seat: number): number {
  let worth = players[seat].cash;
  for (const property of board.properties) {
    const { owner, houses, isMortgaged } = deeds[property.index];
    if (owner !== seat) continue;
    worth += property.price + houses * property.group.housePrice - (isMortgaged ? mortgageValue(property) : 0);
  }
  return worth;
}

/** The cash that a player would have after selling every building and mortgaging everything. */
export function raisableCash({ board, deeds, players }: Table, seat: number): number {
  let cash = players[seat].cash;
  for (const property of board.properties) {
    const { owner, houses, isMortgaged } = deeds[property.index];
    if (owner === seat && !isMortgaged) cash += mortgageValue(property) + houses * houseRefund(property.group);
  }
  return cash;
}
