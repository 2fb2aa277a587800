import { listed } from "../../../base/words.ts";
import { askForBuilding, buildAsWon, sitesWon } from "./auctions.ts";
import { houseRefund, mortgageValue, type Property } from "./board.ts";
import { isHotelNext, refuseSite } from "./building.ts";
import { refuseSpending } from "./buying.ts";
import type { Emit } from "./events.ts";
import { hasStockFor, housesOn, liftingCost, mostBuilt, setHouses, setMortgaged } from "./holdings.ts";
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
    if (state.auction) {
      const sites = sitesWon(state, state.auction);
      return sites.includes(property) ? undefined : `It can go on ${listed(sites.map(({ name }) => name), "or")}.`;
    }
    const isHotel = isHotelNext(state, property);
    const refusal = refuseSite(state, property, seat);
    if (refusal !== undefined) return refusal;
    if (!hasStockFor(state, state.deeds[property.index].houses)) {
      return `The bank has no ${isHotel ? "hotel" : "house"} left.`;
    }
    return refuseSpending(state, seat, property.group.housePrice, isHotel ? "A hotel" : "A house");
  },
  perform(state, property, seat, emit): void {
    if (state.auction) buildAsWon(state, state.auction, property, emit);
    else askForBuilding(state, property, seat, emit);
  },
};

export const SELL: PropertyRule = {
  refuse(state, { name, index, group }): string | undefined {
    const { houses } = state.deeds[index];
    if (houses === 0) return `${name} has no house to sell.`;
    if (state.auction?.isForBuilding) return "No building is sold while one is being auctioned.";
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
  refuse(state, { name, index, group }, seat): string | undefined {
    if (state.deeds[index].isMortgaged) return `${name} is already mortgaged.`;
    if (state.auction?.isForBuilding && state.players[seat].groups.includes(group)) {
      return "A whole group cannot be mortgaged while a building is being auctioned.";
    }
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
    return refuseSpending(state, seat, liftingCost(state, property), "Lifting the mortgage");
  },
  perform(state, property, seat, emit): void {
    const amount = liftingCost(state, property);
    state.interestPaid = state.interestPaid.filter((other) => other !== property);
    setMortgaged(state, property, false);
    state.players[seat].cash -= amount;
    emit?.({ type: "redeemed", seat, property, amount });
  },
};
