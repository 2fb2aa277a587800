import type { Action } from "../rules/actions.ts";
import type { Group, Property } from "../rules/board.ts";
import { countOwned, housesOn } from "../rules/holdings.ts";
import { BANK, playersLeft, type Table, type Trade } from "../rules/state.ts";
import { isEmpty, lastRefusal, netCash, reversed } from "../rules/trading.ts";
import type { Temperament } from "./temperaments.ts";
import { positionOf, worthOf } from "./valuation.ts";

/** Offers are made in round sums. */
const PRICE_STEP = 10;
/** After a refusal, the rounds before the same properties are brought up again, and the least that is then added. */
const PATIENCE = 10;
const LEAST_RAISE = 50;

/** What each side gains, in dollars, if the proposer also pays `cash`, or is paid if that is negative. */
interface Appraisal {
  mine(cash: number): number;
  theirs(cash: number): number;
}

/** Weighs the properties and cards of a trade, leaving its cash open. */
function appraise(table: Table, { from, to, gives, gets }: Trade, { horizon, envy }: Temperament): Appraisal {
  const rivals = playersLeft(table) - 1;
  const visits = horizon * rivals;
  const cards = (gets.cards - gives.cards) * table.board.fine;
  const changeFor = (seat: number, gained: readonly Property[], lost: readonly Property[], extra: number) => {
    const { cash } = table.players[seat];
    const before = worthOf(positionOf(table, seat), cash, visits);
    const after = positionOf(table, seat, gained, lost);
    return (received: number): number => worthOf(after, cash + received, visits) + extra - before;
  };
  const own = changeFor(from, gets.properties, gives.properties, cards);
  const other = changeFor(to, gives.properties, gets.properties, -cards);
  // The fewer the rivals, the more one's gain is the other's loss.
  const weight = Math.min(0.95, envy / Math.sqrt(rivals));
  return {
    mine: (cash) => own(-cash) - weight * Math.max(0, other(cash)),
    theirs: (cash) => other(cash) - weight * Math.max(0, own(-cash)),
  };
}

/** The least round sum from `least` to `most` at which a gain that rises with it is enough. */
function leastSum(least: number, most: number, isEnough: (cash: number) => boolean): number | undefined {
  let [low, high] = [Math.ceil(least / PRICE_STEP), Math.floor(most / PRICE_STEP)];
  if (low > high || !isEnough(high * PRICE_STEP)) return undefined;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle * PRICE_STEP)) high = middle;
    else low = middle + 1;
  }
  return high * PRICE_STEP;
}

function withCash(trade: Trade, cash: number): Trade {
  const { from, to, gives, gets } = trade;
  return {
    from,
    to,
    gives: { properties: gives.properties, cash: Math.max(0, cash), cards: gives.cards },
    gets: { properties: gets.properties, cash: Math.max(0, -cash), cards: gets.cards },
  };
}

/** The least that may be offered over these properties: more than was ever refused. */
function leastOffer(table: Table, trade: Trade): number {
  const refusal = lastRefusal(table, trade);
  return Math.max(-table.players[trade.to].cash, refusal ? netCash(refusal.trade) + LEAST_RAISE : -Infinity);
}

function wasRefusedWithin(table: Table, trade: Trade, rounds: number): boolean {
  return table.round - (lastRefusal(table, trade)?.round ?? -Infinity) < rounds;
}

/** Accepts what pays; otherwise names the price at which it would, or declines. */
export function answerOffer(table: Table, offer: Trade, temperament: Temperament): Action {
  const trade = reversed(offer);
  const { mine } = appraise(table, trade, temperament);
  const isGift = isEmpty(trade.gives);
  if (isGift || mine(netCash(trade)) >= temperament.margin) return { type: "accept" };
  const hasProperties = trade.gives.properties.length + trade.gets.properties.length > 0;
  if (!hasProperties || wasRefusedWithin(table, trade, 1)) return { type: "pass" };
  const asked = leastSum(-netCash(trade), -leastOffer(table, trade), (cash) => mine(-cash) >= temperament.margin);
  const counter = asked === undefined ? undefined : withCash(trade, -asked);
  return !counter || isEmpty(counter.gives) ? { type: "pass" } : { type: "trade", trade: counter };
}

/** The best trade that should suit the other side too, judged as the bot would judge it in their place. */
export function findOffer(table: Table, seat: number, temperament: Temperament): Action | undefined {
  if ((table.round + seat) % temperament.tradesEvery !== 0) return undefined;
  let best: Trade | undefined;
  let bestGain = temperament.margin;
  for (const trade of possibleTrades(table, seat)) {
    if (wasRefusedWithin(table, trade, PATIENCE)) continue;
    const { mine, theirs } = appraise(table, trade, temperament);
    const cash = leastSum(leastOffer(table, trade), table.players[seat].cash, (cash) => theirs(cash) >= 0);
    if (cash === undefined || mine(cash) <= bestGain) continue;
    [best, bestGain] = [withCash(trade, cash), mine(cash)];
  }
  return best && { type: "trade", trade: best };
}

/** For each rival's share of a group that the bot has begun: buying it, or swapping it for a share that they want. */
function possibleTrades(table: Table, seat: number): Trade[] {
  const trades: Trade[] = [];
  const shared = table.board.groups.filter((group) => isShared(table, group, seat));
  const shareOf = ({ members }: Group, owner: number): Property[] =>
    members.filter(({ index }) => table.deeds[index].owner === owner);
  const add = (to: number, given: Property[], got: Property[]): void =>
    void trades.push({
      from: seat,
      to,
      gives: { properties: given, cash: 0, cards: 0 },
      gets: { properties: got, cash: 0, cards: 0 },
    });
  for (const wanted of shared) {
    for (let rival = 0; rival < table.players.length; rival++) {
      if (rival === seat || countOwned(table, wanted, rival) === 0) continue;
      add(rival, [], shareOf(wanted, rival));
      if (!isBetween(table, wanted, seat, rival)) continue;
      for (const given of shared) {
        if (given !== wanted && isBetween(table, given, seat, rival)) {
          add(rival, shareOf(given, seat), shareOf(wanted, rival));
        }
      }
    }
  }
  return trades;
}

/** A group of streets that is all sold, and partly to `seat`. */
function isShared(table: Table, group: Group, seat: number): boolean {
  if (group.kind !== "street") return false;
  const owned = countOwned(table, group, seat);
  return owned > 0 && owned < group.members.length && countOwned(table, group, BANK) === 0 &&
    housesOn(table, group) === 0;
}

function isBetween(table: Table, group: Group, seat: number, rival: number): boolean {
  return countOwned(table, group, seat) + countOwned(table, group, rival) === group.members.length;
}
