/** Selling to a rival, for a bot that could not otherwise pay a debt. */
import type { Action } from "../rules/action_types.ts";
import { countOwned, raisableCash } from "../rules/holdings.ts";
import { hasTrades, type PublicState, rivalsOf, type Trade } from "../rules/state.ts";
import {
  creditIn,
  lastRefusal,
  netCash,
  NOTHING,
  offerOf,
  propertiesIn,
  refuseTerms,
  reversed,
} from "../rules/trading.ts";
import type { BotSettings } from "./levels.ts";
import { groupsOfBoth, isSafe, leastSum, shareOf, withCash } from "./prices.ts";
import { changeOfMeans } from "./risk.ts";
import { DEAREST_KEY, TradeValue } from "./trade_value.ts";

/** What the first debt asks beyond all that its debtor can raise. */
function shortfallOf(state: PublicState, seat: number): number {
  return state.debts[0]?.from === seat ? state.debts[0].amount - raisableCash(state, seat) : 0;
}

/** Whether a trade saves its proposer from bankruptcy. */
export function isRescue(state: PublicState, trade: Trade): boolean {
  const shortfall = shortfallOf(state, trade.from);
  return shortfall > 0 && changeOfMeans(state, trade) >= shortfall;
}

/** The sale that raises most: of the keys to one of a rival's groups, or else of all that the rival can use. */
export function findRescue(state: PublicState, seat: number, settings: BotSettings): Action | undefined {
  const shortfall = shortfallOf(state, seat);
  if (shortfall <= 0 || !hasTrades(state)) return undefined;
  let best: Trade | undefined;
  for (const to of rivalsOf(state, seat)) {
    if (to === state.debts[0].to || state.players[to].cash < shortfall) continue;
    best = richer(state, best, bestSale(state, seat, to, settings));
  }
  return best && offerOf(best);
}

function bestSale(state: PublicState, from: number, to: number, settings: BotSettings): Trade | undefined {
  const groups = groupsOfBoth(state, from, to);
  let best: Trade | undefined;
  for (const group of groups) {
    const gives = shareOf(state, group, from);
    best = richer(state, best, withPrice(state, { from, to, gives, gets: NOTHING }, settings));
  }
  if (best || groups.length < 2) return best;
  const squares: number[] = [];
  for (const group of groups) squares.push(...shareOf(state, group, from).squares);
  return withPrice(state, { from, to, gives: { squares, cash: 0, cards: 0 }, gets: NOTHING }, settings);
}

/** The sale that raises more, and of equals the first. */
function richer(state: PublicState, first: Trade | undefined, second: Trade | undefined): Trade | undefined {
  if (!first || !second) return first ?? second;
  return changeOfMeans(state, second) > changeOfMeans(state, first) ? second : first;
}

/** First it asks all that the buyer should pay, and after a refusal only what it needs. */
function withPrice(state: PublicState, sale: Trade, settings: BotSettings): Trade | undefined {
  const needed = shortfallOf(state, sale.from) + creditIn(state, sale.gives);
  if (needed > Math.min(state.players[sale.to].cash, highestPrice(state, sale))) return undefined;
  const refusal = lastRefusal(state, sale);
  if (refusal?.round === state.round && netCash(refusal.trade) >= -needed) return undefined;
  const highest = dearestTerms(state, sale, needed, settings);
  if (highest === undefined) return undefined;
  const offer = withCash(sale, refusal?.round === state.round ? -needed : highest);
  return refuseTerms(state, offer) === undefined ? offer : undefined;
}

/** The trade's cash, which is negative, at the highest price that should tempt the buyer and that they can bear. */
function dearestTerms(state: PublicState, sale: Trade, needed: number, settings: BotSettings): number | undefined {
  const value = new TradeValue(state, sale, settings);
  const isTempting = (cash: number): boolean => value.theirs(cash) >= settings.partnerGain;
  const isBearable = (cash: number): boolean => isSafe(state, reversed(withCash(sale, cash)));
  const tempting = leastSum(-state.players[sale.to].cash, -needed, isTempting);
  return tempting === undefined ? undefined : leastSum(tempting, -needed, isBearable);
}

/** Past this no buyer is worth the reckoning. */
function highestPrice(state: PublicState, { from, to, gives }: Trade): number {
  let price = 0;
  for (const property of propertiesIn(state, gives)) {
    const { group } = property;
    const isKey = countOwned(state, group, from) + countOwned(state, group, to) === group.members.length;
    price += property.price * (isKey ? DEAREST_KEY : 1);
  }
  return price;
}
