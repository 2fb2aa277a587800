import { type Group, HOTEL, houseRefund, mortgageValue, type Property } from "./board.ts";
import { BANK, type Buildings, type Table } from "./state.ts";

const SIMPLE_BASE_RENT = 100;

/** What a utility is reckoned to be landed on with. */
export const AVERAGE_ROLL = 7;

/** The only way in which a property changes hands. */
export function transfer(table: Table, property: Property, seat: number): void {
  const { group, index } = property;
  const deed = table.deeds[index];
  if (deed.owner !== BANK) {
    const seller = table.players[deed.owner];
    seller.properties = seller.properties.filter((other) => other !== property);
    seller.groups = seller.groups.filter((other) => other !== group);
  }
  deed.owner = seat;
  table.lastDeal = table.round;
  if (seat === BANK) return;
  const buyer = table.players[seat];
  const properties = buyer.properties.slice();
  let place = properties.length;
  for (; place > 0 && properties[place - 1].index > index; place--) properties[place] = properties[place - 1];
  properties[place] = property;
  buyer.properties = properties;
  if (group.kind === "street" && ownsGroup(table, group, seat)) buyer.groups = [...buyer.groups, group];
}

/** The only way in which buildings come and go. */
export function setHouses({ deeds, stock }: Table, { index }: Property, houses: number): void {
  const deed = deeds[index];
  if (deed.houses === HOTEL) stock.hotels++;
  else stock.houses += deed.houses;
  deed.houses = houses;
  if (houses === HOTEL) stock.hotels--;
  else stock.houses -= houses;
}

/** Whether the bank has what a street with `houses` needs next. */
export function hasStockFor({ stock }: Table, houses: number): boolean {
  return (houses === HOTEL - 1 ? stock.hotels : stock.houses) > 0;
}

/** As a player would lay them out: group by group, the streets first. */
export function sortedProperties({ board, deeds }: Table, seat: number): Property[] {
  const groups = board.groups.toSorted((a, b) => Number(b.kind === "street") - Number(a.kind === "street"));
  return groups.flatMap(({ members }) => members).filter(({ index }) => deeds[index].owner === seat);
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

export function buildingsOf({ deeds, players }: Table, seat: number): Buildings {
  const buildings = { houses: 0, hotels: 0 };
  for (const { index } of players[seat].properties) {
    if (deeds[index].houses === HOTEL) buildings.hotels++;
    else buildings.houses += deeds[index].houses;
  }
  return buildings;
}

/** Cash, with properties and buildings at what they cost, less the mortgages. */
export function netWorth({ deeds, players }: Table, seat: number): number {
  let worth = players[seat].cash;
  for (const property of players[seat].properties) {
    const { houses, isMortgaged } = deeds[property.index];
    worth += property.price + houses * property.group.housePrice - (isMortgaged ? mortgageValue(property) : 0);
  }
  return worth;
}

/** The cash that a player would have after selling every building and mortgaging everything. */
export function raisableCash({ deeds, players }: Table, seat: number): number {
  let cash = players[seat].cash;
  for (const property of players[seat].properties) {
    const { houses, isMortgaged } = deeds[property.index];
    if (!isMortgaged) cash += mortgageValue(property) + houses * houseRefund(property.group);
  }
  return cash;
}
