import type { Group } from "../rules/board.ts";
import { countOwned } from "../rules/holdings.ts";
import type { Bundle, PublicState, Trade } from "../rules/state.ts";
import { lastRefusal, netCash, refuseTerms } from "../rules/trading.ts";
import { changeOfMeans, isRuinous } from "./risk.ts";

/** Offers are made in round sums. */
const PRICE_STEP = 10;
/** After a refusal, the rounds before the same properties are brought up again, and the least that is then added. */
export const ROUNDS_BEFORE_RETRY = 10;
const LEAST_RAISE = 50;

/** The least round sum from `least` to `most` at which a gain that rises with it is enough. */
export function leastSum(least: number, most: number, isEnough: (cash: number) => boolean): number | undefined {
  let low = Math.ceil(least / PRICE_STEP);
  let high = Math.floor(most / PRICE_STEP);
  if (low > high || !isEnough(high * PRICE_STEP)) return undefined;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle * PRICE_STEP)) high = middle;
    else low = middle + 1;
  }
  return high * PRICE_STEP;
}

export function withCash(trade: Trade, cash: number): Trade {
  const { from, to, gives, gets } = trade;
  return {
    from,
    to,
    gives: { squares: gives.squares, cash: Math.max(0, cash), cards: gives.cards },
    gets: { squares: gets.squares, cash: Math.max(0, -cash), cards: gets.cards },
  };
}

/** The least that may be offered over these properties: more than was ever refused. */
export function leastOffer(state: PublicState, trade: Trade): number {
  const refusal = lastRefusal(state, trade);
  return Math.max(-state.players[trade.to].cash, refusal ? netCash(refusal.trade) + LEAST_RAISE : -Infinity);
}

export function wasRefusedWithin(state: PublicState, trade: Trade, rounds: number): boolean {
  return state.round - (lastRefusal(state, trade)?.round ?? -Infinity) < rounds;
}

/** Whether the rules allow a trade, and it does not put its proposer in danger of ruin. */
export function isSafe(state: PublicState, trade: Trade): boolean {
  return refuseTerms(state, trade) === undefined && !isRuinous(state, trade.from, changeOfMeans(state, trade));
}

/** What a player owns of a group. */
export function shareOf({ deeds }: PublicState, { members }: Group, owner: number): Bundle {
  const squares: number[] = [];
  for (const { index } of members) if (deeds[index].owner === owner) squares.push(index);
  return { squares, cash: 0, cards: 0 };
}

/** The groups that both players have begun, in the order of the board. */
export function groupsOfBoth(state: PublicState, seat: number, rival: number): Group[] {
  const { groups } = state.board;
  const shared: Group[] = [];
  for (let place = 0; place < groups.length; place++) {
    const group = groups[place];
    if (state.deeds[group.members[0].index].owned === group.members.length) continue;
    if (countOwned(state, group, seat) > 0 && countOwned(state, group, rival) > 0) shared.push(group);
  }
  return shared;
}
