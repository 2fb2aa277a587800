/** Selling to a rival, for a bot that could not otherwise pay a debt. */
import { maxBy } from "../../../base/numbers.ts";
import type { Action } from "../rules/action_types.ts";
import { countOwned, raisableCash } from "../rules/holdings.ts";
import { type Bundle, hasTrades, type PublicState, rivalsOf, type Trade } from "../rules/state.ts";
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
import { isSafe, leastSum, shareOf, withCash } from "./prices.ts";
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
  const offers: Trade[] = [];
  for (const to of rivalsOf(state, seat)) {
    if (to === state.debts[0].to || state.players[to].cash < shortfall) continue;
    const shares = sharesWanted(state, seat, to);
    const consider = (gives: Bundle): void => {
      const offer = withPrice(state, { from: seat, to, gives, gets: NOTHING }, settings);
      if (offer) offers.push(offer);
    };
    const earlier = offers.length;
    for (const share of shares) consider(share);
    if (offers.length > earlier || shares.length < 2) continue;
    const squares: number[] = [];
    for (const share of shares) squares.push(...share.squares);
    consider({ squares, cash: 0, cards: 0 });
  }
  const best = maxBy(offers, (offer) => changeOfMeans(state, offer));
  return best && offerOf(best);
}

function sharesWanted(state: PublicState, seat: number, rival: number): Bundle[] {
  const shares: Bundle[] = [];
  for (const group of state.board.groups) {
    if (countOwned(state, group, seat) > 0 && countOwned(state, group, rival) > 0) {
      shares.push(shareOf(state, group, seat));
    }
  }
  return shares;
}

/** First it asks all that the buyer should pay, and after a refusal only what it needs. */
function withPrice(state: PublicState, sale: Trade, settings: BotSettings): Trade | undefined {
  const needed = shortfallOf(state, sale.from) + creditIn(state, sale.gives);
  if (needed > Math.min(state.players[sale.to].cash, highestPrice(state, sale))) return undefined;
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
