import { sum } from "../../../base/numbers.ts";
import { HOTEL, isProperty, type Property } from "./board.ts";
import { AVERAGE_ROLL, countOwned, ownsGroup, rentOf, rentWith } from "./holdings.ts";
import { oddsOf } from "./odds.ts";
import { BANK, playersLeft, type PublicState, seatsLeft } from "./state.ts";

/** How often one player lands on a square in one turn. */
export function visitsPerTurn({ board, rules }: PublicState, square: number): number {
  const { landings, rollsPerTurn } = oddsOf(board, rules);
  return landings[square] * rollsPerTurn;
}

/** The owner's turns until `cost` has come back from `rent` more a visit. Infinite if it never does. */
function turnsToEarn(state: PublicState, property: Property, cost: number, rent: number): number {
  const earned = rent * visitsPerTurn(state, property.index) * Math.max(1, playersLeft(state) - 1);
  return earned > 0 ? Math.ceil(cost / earned) : Infinity;
}

/** Until a property and its buildings have paid for themselves. One that is for sale is reckoned for `buyer`. */
export function paybackTurns(state: PublicState, property: Property, buyer: number): number {
  const { owner, houses } = state.deeds[property.index];
  const owned = owner === BANK
    ? countOwned(state, property.group, buyer) + 1
    : countOwned(state, property.group, owner);
  const cost = property.price + houses * property.group.housePrice;
  return turnsToEarn(state, property, cost, rentWith(state, property, owned, houses, AVERAGE_ROLL));
}

/** Until the next house has paid for itself, on a street that can ever have one more. */
export function housePaybackTurns(state: PublicState, property: Property): number | undefined {
  const { houses } = state.deeds[property.index];
  if (!state.rules.hasDealing || property.kind !== "street" || houses === HOTEL) return undefined;
  const rent = (count: number): number => rentWith(state, property, property.group.members.length, count, 0);
  return turnsToEarn(state, property, property.group.housePrice, rent(houses + 1) - rent(houses));
}

const EARLIEST_STALL = 30;
const SURE_STALL = 100;

/** Whether the game looks unable to end: it is very long, or nothing is left to buy or build and everybody gains. */
export function isStalled(state: PublicState): boolean {
  if (state.round > SURE_STALL) return true;
  if (state.round < EARLIEST_STALL) return false;
  const isDeveloped = (property: Property): boolean => {
    const { owner, houses } = state.deeds[property.index];
    const canBuild = state.rules.hasDealing && property.kind === "street" && ownsGroup(state, property.group, owner);
    return owner !== BANK && (!canBuild || houses === HOTEL);
  };
  return state.board.properties.every(isDeveloped) &&
    seatsLeft(state).every((seat) => gainPerTurn(state, seat) > 0);
}

function gainPerTurn(state: PublicState, seat: number): number {
  const { squares, salary } = state.board;
  const rivals = playersLeft(state) - 1;
  const flows = squares.map((square) => {
    const amount = isProperty(square)
      ? rentOf(state, square) * (state.deeds[square.index].owner === seat ? rivals : -1)
      : -square.tax;
    return amount * visitsPerTurn(state, square.index);
  });
  return salary * AVERAGE_ROLL / squares.length + sum(flows);
}
