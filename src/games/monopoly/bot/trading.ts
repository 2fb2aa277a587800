import { scramble } from "../../../base/numbers.ts";
import type { Action } from "../rules/actions.ts";
import type { Group } from "../rules/board.ts";
import { raisableCash } from "../rules/holdings.ts";
import { BANK, type Bundle, type PublicState, type Trade } from "../rules/state.ts";
import { isEmpty, lastRefusal, netCash, NOTHING, offerOf, reversed } from "../rules/trading.ts";
import type { BotSettings } from "./levels.ts";
import { KEY_PREMIUM, TradeValue } from "./trade_value.ts";

/** Offers are made in round sums. */
const PRICE_STEP = 10;
/** After a refusal, the rounds before the same properties are brought up again, and the least that is then added. */
const ROUNDS_BEFORE_RETRY = 10;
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
    gives: { squares: gives.squares, cash: Math.max(0, cash), cards: gives.cards },
    gets: { squares: gets.squares, cash: Math.max(0, -cash), cards: gets.cards },
  };
}

/** The least that may be offered over these properties: more than was ever refused. */
function leastOffer(state: PublicState, trade: Trade): number {
  const refusal = lastRefusal(state, trade);
  return Math.max(-state.players[trade.to].cash, refusal ? netCash(refusal.trade) + LEAST_RAISE : -Infinity);
}

function wasRefusedWithin(state: PublicState, trade: Trade, rounds: number): boolean {
  return state.round - (lastRefusal(state, trade)?.round ?? -Infinity) < rounds;
}

/** A creditor has no need to buy from a debtor who is about to hand over everything. */
function isHeirOf(state: PublicState, seat: number, debtor: number): boolean {
  const [debt] = state.debts;
  return debt?.from === debtor && debt.to === seat && raisableCash(state, debtor) < debt.amount;
}

/** Accepts what pays; otherwise names the price at which it would, or declines. */
export function answerOffer(state: PublicState, offer: Trade, settings: BotSettings): Action {
  const trade = reversed(offer);
  if (isEmpty(trade.gives)) return { type: "accept" };
  if (isHeirOf(state, trade.from, trade.to)) return { type: "pass" };
  const value = new TradeValue(state, trade, settings);
  if (value.mine(netCash(trade)) >= settings.margin) return { type: "accept" };
  const hasProperties = trade.gives.squares.length + trade.gets.squares.length > 0;
  if (!hasProperties || wasRefusedWithin(state, trade, 1)) return { type: "pass" };
  const isEnough = (cash: number): boolean => value.mine(-cash) >= settings.margin;
  const asked = leastSum(-netCash(trade), -leastOffer(state, trade), isEnough);
  const counter = asked === undefined ? undefined : withCash(trade, -asked);
  return !counter || isEmpty(counter.gives) ? { type: "pass" } : offerOf(counter);
}

/** A trade that should suit the other side too, judged as the bot would judge it in their place. */
export function findOffer(state: PublicState, seat: number, settings: BotSettings): Action | undefined {
  if (!isTimeToLook(state, seat, settings)) return undefined;
  const trade = nextIdea(state, seat);
  if (!trade || wasRefusedWithin(state, trade, ROUNDS_BEFORE_RETRY)) return undefined;
  const value = new TradeValue(state, trade, settings);
  const isTempting = (cash: number): boolean => value.theirs(cash) >= settings.partnerGain;
  const cash = leastSum(leastOffer(state, trade), state.players[seat].cash, isTempting);
  if (cash === undefined || value.mine(cash) < settings.margin) return undefined;
  return offerOf(withCash(trade, cash));
}

function isTimeToLook({ round, lastDeal }: PublicState, seat: number, { tradesEvery }: BotSettings): boolean {
  const isIdle = round - lastDeal > tradesEvery;
  return (round + seat) % (isIdle ? tradesEvery * IDLE_FACTOR : tradesEvery) === 0;
}

/**
 * A rival's share of a group that the bot has begun, for cash or for the share that the rival needs. A swap comes
 * first, then a purchase that completes a group, and among equals the round decides.
 */
function nextIdea(state: PublicState, seat: number): Trade | undefined {
  const shared = sharedGroupsOf(state, seat);
  if (shared.length === 0) return undefined;
  const first = (scramble(state.round) >>> 1) % shared.length;
  let purchase: SharedGroup | undefined;
  for (let place = 0; place < shared.length; place++) {
    const wanted = shared[(first + place) % shared.length];
    if (!wanted.completes) continue;
    const given = shared.find((other) =>
      other.group !== wanted.group && other.completes && other.rival === wanted.rival
    );
    if (given && state.round % PURCHASE_EVERY !== 0) return tradeFor(state, seat, wanted, given.group);
    purchase ??= wanted;
  }
  const isDeadlock = state.round - state.lastDeal > DEADLOCK_ROUNDS;
  const wanted = isDeadlock ? shared[first] : purchase;
  if (!wanted) return undefined;
  const canAfford = state.players[seat].cash >= wanted.group.members[0].price * KEY_PREMIUM;
  return canAfford ? tradeFor(state, seat, wanted, undefined) : undefined;
}

function tradeFor(state: PublicState, seat: number, { group, rival }: SharedGroup, given: Group | undefined): Trade {
  const shareOf = ({ members }: Group, owner: number): Bundle => ({
    squares: members.map(({ index }) => index).filter((index) => state.deeds[index].owner === owner),
    cash: 0,
    cards: 0,
  });
  return { from: seat, to: rival, gives: given ? shareOf(given, seat) : NOTHING, gets: shareOf(group, rival) };
}

/** A group of streets that is all sold, partly to the bot and partly to `rival`. */
interface SharedGroup {
  readonly group: Group;
  readonly rival: number;
  /** Nobody else has a share. */
  readonly completes: boolean;
}

function sharedGroupsOf(state: PublicState, seat: number): SharedGroup[] {
  const { properties } = state.players[seat];
  const shared: SharedGroup[] = [];
  properties.forEach(({ kind, group }, place) => {
    const isFirstOfGroup = kind === "street" && (place === 0 || properties[place - 1].group !== group);
    const opening = isFirstOfGroup ? sharedGroup(state, seat, group) : undefined;
    if (opening) shared.push(opening);
  });
  return shared;
}

function sharedGroup({ deeds }: PublicState, seat: number, group: Group): SharedGroup | undefined {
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
