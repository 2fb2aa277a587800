import { sum } from "../../../base/numbers.ts";
import { HOTEL, isProperty, type Property } from "./board.ts";
import { AVERAGE_ROLL, countOwned, ownsGroup, rentOf, rentWith } from "./holdings.ts";
import { oddsOf } from "./odds.ts";
import { BANK, playersLeft, seatsLeft, type Table } from "./state.ts";

/** How often one player lands on a square in one turn. */
export function visitsPerTurn({ board, rules }: Table, square: number): number {
  const { landings, rollsPerTurn } = oddsOf(board, rules);
  return landings[square] * rollsPerTurn;
}

/** The owner's turns until `cost` has come back from `rent` more a visit. Infinite if it never does. */
function turnsToEarn(table: Table, property: Property, cost: number, rent: number): number {
  const earned = rent * visitsPerTurn(table, property.index) * Math.max(1, playersLeft(table) - 1);
  return earned > 0 ? Math.ceil(cost / earned) : Infinity;
}

/** Until a property and its buildings have paid for themselves. One that is for sale is reckoned for `buyer`. */
export function paybackTurns(table: Table, property: Property, buyer: number): number {
  const { owner, houses } = table.deeds[property.index];
  const owned = owner === BANK
    ? countOwned(table, property.group, buyer) + 1
    : countOwned(table, property.group, owner);
  const cost = property.price + houses * property.group.housePrice;
  return turnsToEarn(table, property, cost, rentWith(table, property, owned, houses, AVERAGE_ROLL));
}

/** Until the next house has paid for itself, on a street that can ever have one more. */
export function housePaybackTurns(table: Table, property: Property): number | undefined {
  const { houses } = table.deeds[property.index];
  if (!table.rules.hasDealing || property.kind !== "street" || houses === HOTEL) return undefined;
  const rent = (count: number): number => rentWith(table, property, property.group.members.length, count, 0);
  return turnsToEarn(table, property, property.group.housePrice, rent(houses + 1) - rent(houses));
}

const EARLIEST_STALL = 30;
const SURE_STALL = 100;

/** Whether the game looks unable to end: it is very long, or nothing is left to buy or build and everybody gains. */
export function isStalled(table: Table): boolean {
  if (table.round > SURE_STALL) return true;
  if (table.round < EARLIEST_STALL) return false;
  const isDeveloped = (property: Property): boolean => {
    const { owner, houses } = table.deeds[property.index];
    const canBuild = table.rules.hasDealing && property.kind === "street" && ownsGroup(table, property.group, owner);
    return owner !== BANK && (!canBuild || houses === HOTEL);
  };
  return table.board.properties.every(isDeveloped) &&
    seatsLeft(table).every((seat) => gainPerTurn(table, seat) > 0);
}

function gainPerTurn(table: Table, seat: number): number {
  const { squares, salary } = table.board;
  const rivals = playersLeft(table) - 1;
  const flows = squares.map((square) => {
    const amount = isProperty(square)
      ? rentOf(table, square) * (table.deeds[square.index].owner === seat ? rivals : -1)
      : -square.tax;
    return amount * visitsPerTurn(table, square.index);
  });
  return salary * AVERAGE_ROLL / squares.length + sum(flows);
}
