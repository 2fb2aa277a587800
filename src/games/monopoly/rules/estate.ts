import { HOTEL, houseRefund, mortgageValue, type Property, redemptionCost } from "./board.ts";
import { refuseSpending } from "./buying.ts";
import { hasStockFor, housesOn, leastBuilt, mostBuilt, ownsGroup, setHouses, setMortgaged } from "./holdings.ts";
import { credit } from "./money.ts";
import type { Game, Table } from "./state.ts";

/** Something that an owner does to one property. */
export interface EstateMove {
  /** The property is known to be the player's own. */
  refuse(table: Table, property: Property, seat: number): string | undefined;
  perform(game: Game, property: Property, seat: number): void;
}

export const BUILD: EstateMove = {
  refuse(table, property, seat): string | undefined {
    const { deeds } = table;
    const { name, group, kind, index } = property;
    const { houses } = deeds[index];
    if (kind !== "street") return `${name} is a ${kind}, and houses stand only on streets.`;
    if (!ownsGroup(table, group, seat)) return `Building needs the whole ${group.name} group.`;
    const next = leastBuilt(table, group);
    if (deeds[next.index].isMortgaged) return `${next.name} is mortgaged; lift that before building in its group.`;
    if (houses === HOTEL) return `${name} has a hotel, and nothing more can be built there.`;
    if (deeds[next.index].houses < houses) return `Houses are built evenly: build on ${next.name} first.`;
    const isHotel = houses === HOTEL - 1;
    if (!hasStockFor(table, houses)) return `The bank has no ${isHotel ? "hotel" : "house"} left.`;
    return refuseSpending(table, group.housePrice, isHotel ? "A hotel" : "A house");
  },
  perform(game, property, seat): void {
    game.players[seat].cash -= property.group.housePrice;
    const houses = game.deeds[property.index].houses + 1;
    setHouses(game, property, houses);
    game.listener?.({ type: "built", seat, property, houses });
  },
};

export const SELL: EstateMove = {
  refuse(table, { name, index, group }): string | undefined {
    const { houses } = table.deeds[index];
    if (houses === 0) return `${name} has no house to sell.`;
    const next = mostBuilt(table, group);
    return table.deeds[next.index].houses > houses
      ? `Houses are sold evenly: sell from ${next.name} first.`
      : undefined;
  },
  perform(game, property, seat): void {
    const before = housesOn(game, property.group);
    takeHouse(game, property);
    // A hotel breaks into four houses. If the bank lacks them, the group comes down evenly to those that there are.
    while (game.stock.houses < 0) takeHouse(game, mostBuilt(game, property.group));
    const count = before - housesOn(game, property.group);
    const amount = count * houseRefund(property.group);
    credit(game.players[seat], amount);
    game.listener?.({ type: "sold", seat, property, count, amount });
  },
};

function takeHouse(table: Table, street: Property): void {
  setHouses(table, street, table.deeds[street.index].houses - 1);
}

export const MORTGAGE: EstateMove = {
  refuse(table, { name, index, group }): string | undefined {
    if (table.deeds[index].isMortgaged) return `${name} is already mortgaged.`;
    return housesOn(table, group) > 0 ? `Sell the buildings of the ${group.name} group first.` : undefined;
  },
  perform(game, property, seat): void {
    const amount = mortgageValue(property);
    setMortgaged(game, property, true);
    credit(game.players[seat], amount);
    game.listener?.({ type: "mortgaged", seat, property, amount });
  },
};

export const UNMORTGAGE: EstateMove = {
  refuse(table, property): string | undefined {
    if (!table.deeds[property.index].isMortgaged) return `${property.name} is not mortgaged.`;
    return refuseSpending(table, redemptionCost(property), "Lifting the mortgage");
  },
  perform(game, property, seat): void {
    const amount = redemptionCost(property);
    setMortgaged(game, property, false);
    game.players[seat].cash -= amount;
    game.listener?.({ type: "redeemed", seat, property, amount });
  },
};
