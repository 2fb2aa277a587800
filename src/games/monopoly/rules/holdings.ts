import { sum } from "../../../base/numbers.ts";
import { type Group, HOTEL, houseRefund, interestOn, mortgageValue, type Property, redemptionCost } from "./board.ts";
import { BANK, type Buildings, type Player, type PublicState } from "./state.ts";

export const SIMPLE_BASE_RENT = 100;

/** What a utility is reckoned to be landed on with. */
export const AVERAGE_ROLL = 7;

/** The only way in which a property changes hands. */
export function transfer(state: PublicState, property: Property, seat: number): void {
  const deed = state.deeds[property.index];
  if (deed.owner !== BANK) takeFrom(state.players[deed.owner], property);
  addToTotals(state, property, -1);
  deed.owner = seat;
  addToTotals(state, property, +1);
  recount(state, property.group);
  state.lastDeal = state.round;
  if (seat === BANK) return;
  const buyer = state.players[seat];
  giveTo(buyer, property);
  const { group } = property;
  if (group.kind === "street" && deed.owned === group.members.length) buyer.groups = [...buyer.groups, group];
}

function recount(state: PublicState, group: Group): void {
  for (let i = 0; i < group.members.length; i++) {
    const deed = state.deeds[group.members[i].index];
    deed.owned = deed.owner === BANK ? 0 : countOwned(state, group, deed.owner);
  }
}

function takeFrom(seller: Player, property: Property): void {
  const { properties } = seller;
  for (let place = properties.indexOf(property) + 1; place < properties.length; place++) {
    properties[place - 1] = properties[place];
  }
  properties.pop();
  if (seller.groups.includes(property.group)) seller.groups = seller.groups.filter((other) => other !== property.group);
}

function giveTo({ properties }: Player, added: Property): void {
  let place = properties.push(added) - 1;
  for (; place > 0 && properties[place - 1].index > added.index; place--) properties[place] = properties[place - 1];
  properties[place] = added;
}

/** The only way in which buildings come and go. */
export function setHouses(state: PublicState, street: Property, houses: number): void {
  const { stock } = state;
  const deed = state.deeds[street.index];
  addToTotals(state, street, -1);
  if (deed.houses === HOTEL) stock.hotels++;
  else stock.houses += deed.houses;
  deed.houses = houses;
  if (houses === HOTEL) stock.hotels--;
  else stock.houses -= houses;
  addToTotals(state, street, +1);
}

/** The only way in which a mortgage is taken or lifted. */
export function setMortgaged(state: PublicState, property: Property, isMortgaged: boolean): void {
  addToTotals(state, property, -1);
  state.deeds[property.index].isMortgaged = isMortgaged;
  addToTotals(state, property, +1);
}

/** Adds a property, as it stands, to its owner's totals, or takes it out of them. */
function addToTotals({ deeds, players }: PublicState, property: Property, sign: 1 | -1): void {
  const { owner, houses, isMortgaged } = deeds[property.index];
  if (owner === BANK) return;
  const player = players[owner];
  const cost = property.price + houses * property.group.housePrice;
  if (isMortgaged) {
    player.assets += sign * (cost - mortgageValue(property));
    player.mortgages += sign;
  } else {
    player.assets += sign * cost;
    player.credit += sign * (mortgageValue(property) + houses * houseRefund(property.group));
  }
}

/** What it costs to lift a mortgage now. */
export function liftingCost({ interestPaid }: PublicState, property: Property): number {
  return interestPaid.includes(property) ? mortgageValue(property) : redemptionCost(property);
}

/** The interest that is due at once from whoever receives these. */
export function transferFee({ rules, deeds }: PublicState, properties: readonly Property[]): number {
  return rules.isOfficial ? sum(properties.filter(({ index }) => deeds[index].isMortgaged).map(interestOn)) : 0;
}

/** Whether the bank has what a street with `houses` needs next. */
export function hasStockFor({ stock }: PublicState, houses: number): boolean {
  return (houses === HOTEL - 1 ? stock.hotels : stock.houses) > 0;
}

/** As a player would lay them out: group by group, the streets first. */
export function sortedProperties({ board, deeds }: PublicState, seat: number): Property[] {
  const groups = board.groups.toSorted((a, b) => Number(b.kind === "street") - Number(a.kind === "street"));
  return groups.flatMap(({ members }) => members).filter(({ index }) => deeds[index].owner === seat);
}

// The bots ask these many times a roll. Counted loops are fast at once; callbacks and `for…of` only once optimised.

export function countOwned({ deeds }: PublicState, { members }: Group, seat: number): number {
  let count = 0;
  for (let i = 0; i < members.length; i++) if (deeds[members[i].index].owner === seat) count++;
  return count;
}

export function ownsGroup({ deeds }: PublicState, { members }: Group, seat: number): boolean {
  const { owner, owned } = deeds[members[0].index];
  return owner === seat && owned === members.length;
}

export function housesOn({ deeds }: PublicState, { members }: Group): number {
  let count = 0;
  for (let i = 0; i < members.length; i++) count += deeds[members[i].index].houses;
  return count;
}

/** Of equals, the first. */
export function mostBuilt({ deeds }: PublicState, { members }: Group): Property {
  let most = members[0];
  for (let i = 1; i < members.length; i++) {
    if (deeds[members[i].index].houses > deeds[most.index].houses) most = members[i];
  }
  return most;
}

/** The street that comes next in building: a mortgaged one before all, and of equals the last, which is the dearest. */
export function leastBuilt({ deeds }: PublicState, { members }: Group): Property {
  let least = members[0];
  for (let i = 0; i < members.length; i++) {
    const { houses, isMortgaged } = deeds[members[i].index];
    if (isMortgaged) return members[i];
    if (houses <= deeds[least.index].houses) least = members[i];
  }
  return least;
}

/** The rent of a property whose owner has `owned` of its group. */
export function rentWith(
  { rules }: PublicState,
  property: Property,
  owned: number,
  houses: number,
  roll: number,
): number {
  const { kind, price, rents, group } = property;
  const groupFactor = owned === group.members.length ? 2 : 1;
  if (!rules.hasDealing) {
    return (SIMPLE_BASE_RENT + Math.floor(price / 10)) * (kind === "railroad" ? owned : groupFactor);
  }
  if (kind === "street") return houses > 0 ? rents[houses] : rents[0] * groupFactor;
  return rents[Math.min(owned, rents.length) - 1] * (kind === "utility" ? roll : 1);
}

/** What a visitor pays now, after a roll of `roll`. */
export function rentOf(state: PublicState, property: Property, roll: number = AVERAGE_ROLL): number {
  const { owner, owned, houses, isMortgaged } = state.deeds[property.index];
  if (owner === BANK || isMortgaged) return 0;
  return rentWith(state, property, owned, houses, roll);
}

export function buildingsOf({ deeds, players }: PublicState, seat: number): Buildings {
  const buildings = { houses: 0, hotels: 0 };
  for (const { index } of players[seat].properties) {
    if (deeds[index].houses === HOTEL) buildings.hotels++;
    else buildings.houses += deeds[index].houses;
  }
  return buildings;
}

/** Cash, with properties and buildings at what they cost, less the mortgages. */
export function netWorth({ players }: PublicState, seat: number): number {
  return players[seat].cash + players[seat].assets;
}

/** The cash that a player would have after selling every building and mortgaging everything. */
export function raisableCash({ players }: PublicState, seat: number): number {
  return players[seat].cash + players[seat].credit;
}
