/** Selling to a rival, for a bot that could not otherwise pay a debt. */
import { maxBy } from "../../../base/numbers.ts";
import type { Action } from "../rules/action_types.ts";
import { countOwned, raisableCash } from "../rules/holdings.ts";
import { type Bundle, hasTrades, type PublicState, rivalsOf, type Trade } from "../rules/state.ts";
import { creditIn, lastRefusal, netCash, NOTHING, offerOf, refuseTerms, reversed } from "../rules/trading.ts";
import type { BotSettings } from "./levels.ts";
import { isSafe, leastSum, shareOf, withCash } from "./prices.ts";
import { changeOfMeans } from "./risk.ts";
import { TradeValue } from "./trade_value.ts";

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
  if (!hasTrades(state) || shortfallOf(state, seat) <= 0) return undefined;
  const buyers = rivalsOf(state, seat).filter((rival) => rival !== state.debts[0].to);
  const priced = (bundlesOf: (shares: Bundle[]) => Bundle[]): Trade[] =>
    buyers.flatMap((to) =>
      bundlesOf(sharesWanted(state, seat, to))
        .flatMap((gives) => withPrice(state, { from: seat, to, gives, gets: NOTHING }, settings) ?? [])
    );
  const singles = priced((shares) => shares);
  const offers = singles.length > 0
    ? singles
    : priced((shares) => shares.length > 1 ? [{ ...NOTHING, squares: shares.flatMap(({ squares }) => squares) }] : []);
  const best = maxBy(offers, (offer) => changeOfMeans(state, offer));
  return best && offerOf(best);
}

function sharesWanted(state: PublicState, seat: number, rival: number): Bundle[] {
  return state.board.groups.filter((group) => countOwned(state, group, seat) > 0 && countOwned(state, group, rival) > 0)
    .map((group) => shareOf(state, group, seat));
}

/** First it asks all that the buyer should pay, and after a refusal only what it needs. */
function withPrice(state: PublicState, sale: Trade, settings: BotSettings): Trade | undefined {
  const needed = shortfallOf(state, sale.from) + creditIn(state, sale.gives);
  const value = new TradeValue(state, sale, settings);
  const isTempting = (cash: number): boolean =>
    value.theirs(cash) >= settings.partnerGain && isSafe(state, reversed(withCash(sale, Math.min(cash, -needed))));
  const highest = leastSum(-state.players[sale.to].cash, -needed, isTempting);
  if (highest === undefined) return undefined;
  const refusal = lastRefusal(state, sale);
  if (refusal?.round === state.round && netCash(refusal.trade) >= -needed) return undefined;
  const offer = withCash(sale, refusal?.round === state.round ? -needed : highest);
  return refuseTerms(state, offer) === undefined ? offer : undefined;
}
