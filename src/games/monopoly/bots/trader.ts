import { scramble } from "../../../base/random.ts";
import type { Action } from "../rules/actions.ts";
import type { Group } from "../rules/board.ts";
import { raisableCash } from "../rules/holdings.ts";
import { BANK, type Bundle, type Table, type Trade } from "../rules/state.ts";
import { isEmpty, lastRefusal, netCash, NOTHING, reversed } from "../rules/trading.ts";
import { Appraisal, KEY_PREMIUM } from "./appraisal.ts";
import type { Temperament } from "./temperaments.ts";

/** Offers are made in round sums. */
const PRICE_STEP = 10;
/** After a refusal, the rounds before the same properties are brought up again, and the least that is then added. */
const PATIENCE = 10;
const LEAST_RAISE = 50;
/** How much less often it looks for a trade while no deed changes hands. */
const IDLE_FACTOR = 3;
/** In one round of so many it tries cash where it could swap. */
const PURCHASE_EVERY = 7;
/** After so many rounds without a deal it buys into groups that it cannot complete yet, to end the deadlock. */
const DEADLOCK_ROUNDS = 15;

/** The least round sum from `least` to `most` at which a gain that rises with it is enough. */
function leastSum(least: number, most: number, isEnough: (cash: number) => boolean): number | undefined {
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

/** A creditor has no need to buy from a debtor who is about to hand over everything. */
function isHeirOf(table: Table, seat: number, debtor: number): boolean {
  const [debt] = table.debts;
  return debt?.from === debtor && debt.to === seat && raisableCash(table, debtor) < debt.amount;
}

/** Accepts what pays; otherwise names the price at which it would, or declines. */
export function answerOffer(table: Table, offer: Trade, temperament: Temperament): Action {
  const trade = reversed(offer);
  if (isEmpty(trade.gives)) return { type: "accept" };
  if (isHeirOf(table, trade.from, trade.to)) return { type: "pass" };
  const appraisal = new Appraisal(table, trade, temperament);
  if (appraisal.mine(netCash(trade)) >= temperament.margin) return { type: "accept" };
  const hasProperties = trade.gives.properties.length + trade.gets.properties.length > 0;
  if (!hasProperties || wasRefusedWithin(table, trade, 1)) return { type: "pass" };
  const isEnough = (cash: number): boolean => appraisal.mine(-cash) >= temperament.margin;
  const asked = leastSum(-netCash(trade), -leastOffer(table, trade), isEnough);
  const counter = asked === undefined ? undefined : withCash(trade, -asked);
  return !counter || isEmpty(counter.gives) ? { type: "pass" } : { type: "trade", trade: counter };
}

/** A trade that should suit the other side too, judged as the bot would judge it in their place. */
export function findOffer(table: Table, seat: number, temperament: Temperament): Action | undefined {
  if (!isTimeToLook(table, seat, temperament)) return undefined;
  const trade = nextIdea(table, seat);
  if (!trade || wasRefusedWithin(table, trade, PATIENCE)) return undefined;
  const appraisal = new Appraisal(table, trade, temperament);
  const isTempting = (cash: number): boolean => appraisal.theirs(cash) >= temperament.sweetener;
  const cash = leastSum(leastOffer(table, trade), table.players[seat].cash, isTempting);
  if (cash === undefined || appraisal.mine(cash) < temperament.margin) return undefined;
  return { type: "trade", trade: withCash(trade, cash) };
}

function isTimeToLook({ round, lastDeal }: Table, seat: number, { tradesEvery }: Temperament): boolean {
  const isIdle = round - lastDeal > tradesEvery;
  return (round + seat) % (isIdle ? tradesEvery * IDLE_FACTOR : tradesEvery) === 0;
}

/**
 * A rival's share of a group that the bot has begun, for cash or for the share that the rival needs. A swap comes
 * first, then a purchase that completes a group, and among equals the round decides.
 */
function nextIdea(table: Table, seat: number): Trade | undefined {
  const openings = openingsOf(table, seat);
  if (openings.length === 0) return undefined;
  const first = (scramble(table.round) >>> 1) % openings.length;
  let purchase: Opening | undefined;
  for (let place = 0; place < openings.length; place++) {
    const wanted = openings[(first + place) % openings.length];
    if (!wanted.completes) continue;
    const given = openings.find((other) =>
      other.group !== wanted.group && other.completes && other.rival === wanted.rival
    );
    if (given && table.round % PURCHASE_EVERY !== 0) return tradeFor(table, seat, wanted, given.group);
    purchase ??= wanted;
  }
  const isDeadlock = table.round - table.lastDeal > DEADLOCK_ROUNDS;
  const wanted = isDeadlock ? openings[first] : purchase;
  if (!wanted) return undefined;
  const canAfford = table.players[seat].cash >= wanted.group.members[0].price * KEY_PREMIUM;
  return canAfford ? tradeFor(table, seat, wanted, undefined) : undefined;
}

function tradeFor(table: Table, seat: number, { group, rival }: Opening, given: Group | undefined): Trade {
  const shareOf = ({ members }: Group, owner: number): Bundle => ({
    properties: members.filter(({ index }) => table.deeds[index].owner === owner),
    cash: 0,
    cards: 0,
  });
  return { from: seat, to: rival, gives: given ? shareOf(given, seat) : NOTHING, gets: shareOf(group, rival) };
}

/** A group of streets that is all sold, partly to the bot and partly to `rival`. */
interface Opening {
  readonly group: Group;
  readonly rival: number;
  /** Nobody else has a share. */
  readonly completes: boolean;
}

function openingsOf(table: Table, seat: number): Opening[] {
  const { properties } = table.players[seat];
  const openings: Opening[] = [];
  properties.forEach(({ kind, group }, place) => {
    const isFirstOfGroup = kind === "street" && (place === 0 || properties[place - 1].group !== group);
    const opening = isFirstOfGroup ? openingIn(table, seat, group) : undefined;
    if (opening) openings.push(opening);
  });
  return openings;
}

function openingIn({ deeds }: Table, seat: number, group: Group): Opening | undefined {
  let rival = seat;
  let completes = true;
  for (let place = 0; place < group.members.length; place++) {
    const { owner } = deeds[group.members[place].index];
    if (owner === BANK) return undefined;
    if (owner === seat) continue;
    if (rival !== seat && rival !== owner) completes = false;
    rival = owner;
  }
  return rival === seat ? undefined : { group, rival, completes };
}
