import { HOTEL, houseRefund, mortgageValue, type Property, redemptionCost } from "./board.ts";
import { refuseSpending } from "./buying.ts";
import type { Emit } from "./events.ts";
import { hasStockFor, housesOn, leastBuilt, mostBuilt, ownsGroup, setHouses, setMortgaged } from "./holdings.ts";
import { credit } from "./money.ts";
import type { MonopolyState, PublicState } from "./state.ts";

/** Something that an owner does to one property. */
export interface PropertyRule {
  /** The property is known to be the player's own. */
  refuse(state: PublicState, property: Property, seat: number): string | undefined;
  perform(state: MonopolyState, property: Property, seat: number, emit: Emit): void;
}

export const BUILD: PropertyRule = {
  refuse(state, property, seat): string | undefined {
    const { deeds } = state;
    const { name, group, kind, index } = property;
    const { houses } = deeds[index];
    if (kind !== "street") return `${name} is a ${kind}, and houses stand only on streets.`;
    if (!ownsGroup(state, group, seat)) return `Building needs the whole ${group.name} group.`;
    const next = leastBuilt(state, group);
    if (deeds[next.index].isMortgaged) return `${next.name} is mortgaged; lift that before building in its group.`;
    if (houses === HOTEL) return `${name} has a hotel, and nothing more can be built there.`;
    if (deeds[next.index].houses < houses) return `Houses are built evenly: build on ${next.name} first.`;
    const isHotel = houses === HOTEL - 1;
    if (!hasStockFor(state, houses)) return `The bank has no ${isHotel ? "hotel" : "house"} left.`;
    return refuseSpending(state, seat, group.housePrice, isHotel ? "A hotel" : "A house");
  },
  perform(state, property, seat, emit): void {
    state.players[seat].cash -= property.group.housePrice;
    const houses = state.deeds[property.index].houses + 1;
    setHouses(state, property, houses);
    emit?.({ type: "built", seat, property, houses });
  },
};

export const SELL: PropertyRule = {
  refuse(state, { name, index, group }): string | undefined {
    const { houses } = state.deeds[index];
    if (houses === 0) return `${name} has no house to sell.`;
    const next = mostBuilt(state, group);
    return state.deeds[next.index].houses > houses
      ? `Houses are sold evenly: sell from ${next.name} first.`
      : undefined;
  },
  perform(state, property, seat, emit): void {
    const before = housesOn(state, property.group);
    takeHouse(state, property);
    // A hotel breaks into four houses. If the bank lacks them, the group comes down evenly to those that there are.
    while (state.stock.houses < 0) takeHouse(state, mostBuilt(state, property.group));
    const count = before - housesOn(state, property.group);
    const amount = count * houseRefund(property.group);
    credit(state.players[seat], amount);
    emit?.({ type: "sold", seat, property, count, amount });
  },
};

function takeHouse(state: PublicState, street: Property): void {
  setHouses(state, street, state.deeds[street.index].houses - 1);
}

export const MORTGAGE: PropertyRule = {
  refuse(state, { name, index, group }): string | undefined {
    if (state.deeds[index].isMortgaged) return `${name} is already mortgaged.`;
    return housesOn(state, group) > 0 ? `Sell the buildings of the ${group.name} group first.` : undefined;
  },
  perform(state, property, seat, emit): void {
    const amount = mortgageValue(property);
    setMortgaged(state, property, true);
    credit(state.players[seat], amount);
    emit?.({ type: "mortgaged", seat, property, amount });
  },
};

export const UNMORTGAGE: PropertyRule = {
  refuse(state, property, seat): string | undefined {
    if (!state.deeds[property.index].isMortgaged) return `${property.name} is not mortgaged.`;
    return refuseSpending(state, seat, redemptionCost(property), "Lifting the mortgage");
  },
  perform(state, property, seat, emit): void {
    const amount = redemptionCost(property);
    setMortgaged(state, property, false);
    state.players[seat].cash -= amount;
    emit?.({ type: "redeemed", seat, property, amount });
  },
};
