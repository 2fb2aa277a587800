/** The expert keeps its cash while a rent may force it to sell houses, and builds when a rival is about to come by. */
import { maxBy, sum } from "../../../base/numbers.ts";
import type { Action } from "../rules/action_types.ts";
import type { Property } from "../rules/board.ts";
import { visitsPerTurn } from "../rules/forecasts.ts";
import { AVERAGE_ROLL, countOwned, leastBuilt, liftingCost, rentWith } from "../rules/holdings.ts";
import type { PublicState } from "../rules/state.ts";
import { BEST_HOUSES } from "./earnings.ts";
import { borrow, isWorthBuilding, rivalsDemand, spareCredit } from "./managing.ts";
import { chanceToFallShort, chanceToReach, highestRent } from "./risk.ts";

/** The share of a house's price that a forced sale is reckoned to lose. */
const LOSS_ON_SALE = 0.25;

/** `comers` are the rivals who roll before the bot's next chance to build. */
export function buildInTime(state: PublicState, seat: number, comers: readonly number[]): Action | undefined {
  const { groups, cash } = state.players[seat];
  if (groups.length === 0) return undefined;
  const funds = cash + spareCredit(state, seat);
  const streets = groups.map((group) => leastBuilt(state, group)).filter((street) =>
    costOfNext(state, street) <= (state.deeds[street.index].houses < BEST_HOUSES ? funds : cash) &&
    isWorthBuilding(state, seat, street, true)
  );
  const street = maxBy(
    streets,
    (each) => slopeOf(state, each) * visitsPerTurn(state, each.index) / each.group.housePrice,
  );
  if (!street) return undefined;
  const cost = costOfNext(state, street);
  const isScarce = state.stock.houses <= Math.min(rivalsDemand(state, seat), 2 * street.group.members.length);
  const loss = isScarce ? 0 : chanceToFallShort(state, seat, funds - cost) * cost * LOSS_ON_SALE;
  const visits = sum(
    comers.flatMap((rival) => street.group.members.map(({ index }) => chanceToReach(state, rival, index))),
  );
  if (visits / street.group.members.length * slopeOf(state, street) < loss) return undefined;
  if (cost > cash) return borrow(state, seat, cost - cash);
  return { type: state.deeds[street.index].isMortgaged ? "unmortgage" : "build", square: street.index };
}

function costOfNext(state: PublicState, street: Property): number {
  return state.deeds[street.index].isMortgaged ? liftingCost(state, street) : street.group.housePrice;
}

/** The rent that the next house adds. The first ones share in that of the third, which they lead to. */
function slopeOf({ deeds }: PublicState, { index, rents }: Property): number {
  const { houses } = deeds[index];
  const goal = Math.max(BEST_HOUSES, houses + 1);
  return (rents[goal] - rents[houses]) / (goal - houses);
}

/** Lifts other mortgages only with cash that neither houses nor the next rents need. */
export function liftSpareMortgage(state: PublicState, seat: number): Action | undefined {
  const { groups, mortgages, properties, cash } = state.players[seat];
  if (mortgages === 0) return undefined;
  if (groups.some((group) => isWorthBuilding(state, seat, leastBuilt(state, group), true))) return undefined;
  const mortgaged = properties.filter(({ index }) => state.deeds[index].isMortgaged);
  const yieldOf = (each: Property): number =>
    rentWith(state, each, countOwned(state, each.group, seat), 0, AVERAGE_ROLL) / (each.price + 1);
  const best = maxBy(mortgaged, yieldOf);
  if (!best || liftingCost(state, best) + highestRent(state, seat) / 2 > cash) return undefined;
  return { type: "unmortgage", square: best.index };
}
