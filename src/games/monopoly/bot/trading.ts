import { scramble } from "../../../base/numbers.ts";
import type { Action } from "../rules/action_types.ts";
import type { Group } from "../rules/board.ts";
import type { Objection } from "../rules/events.ts";
import { raisableCash } from "../rules/holdings.ts";
import { BANK, type PublicState, type Trade } from "../rules/state.ts";
import { groupsGiven, isEmpty, netCash, NOTHING, offerOf, refuseTerms, reversed } from "../rules/trading.ts";
import { gainsBy, searchOffers } from "./expert_trading.ts";
import type { BotSettings } from "./levels.ts";
import { isSafe, leastOffer, leastSum, ROUNDS_BEFORE_RETRY, shareOf, wasRefusedWithin, withCash } from "./prices.ts";
import { isRescue } from "./rescue.ts";
import { changeOfMeans, isRuinous } from "./risk.ts";
import { KEY_PREMIUM, TradeValue } from "./trade_value.ts";

/** How much less often it looks for a trade while no deed changes hands. */
const IDLE_FACTOR = 3;
/** In one round of so many it tries cash where it could swap. */
const PURCHASE_EVERY = 7;
/** After so many rounds without a deal it buys into groups that it cannot complete yet, to end the deadlock. */
const DEADLOCK_ROUNDS = 15;

/** A creditor has no need to buy from a debtor who is about to hand over everything. */
function isHeirOf(state: PublicState, seat: number, debtor: number): boolean {
  const [debt] = state.debts;
  return debt?.from === debtor && debt.to === seat && raisableCash(state, debtor) < debt.amount;
}

/** Accepts what pays; otherwise names the price at which it would, or declines and says why. */
export function answerOffer(state: PublicState, offer: Trade, settings: BotSettings): Action {
  const trade = reversed(offer);
  if (refuseTerms(state, trade) !== undefined) return { type: "pass", objection: "barred" };
  if (isEmpty(trade.gives) && changeOfMeans(state, trade) >= 0) return { type: "accept" };
  if (isHeirOf(state, trade.from, trade.to)) return { type: "pass", objection: "heir" };
  if (isRescue(state, trade)) return { type: "accept" };
  const value = new TradeValue(state, trade, settings);
  const pays = (cash: number): boolean =>
    settings.looksAhead
      ? value.meetsFloor(cash) && gainsBy(state, withCash(trade, cash))
      : value.mine(cash) >= settings.margin;
  const suits = (cash: number): boolean => pays(cash) && isSafe(state, withCash(trade, cash));
  if (suits(netCash(trade))) return { type: "accept" };
  const hasProperties = trade.gives.squares.length + trade.gets.squares.length > 0;
  const asked = hasProperties && !wasRefusedWithin(state, trade, 1)
    ? leastSum(
      -netCash(trade),
      -leastOffer(state, trade),
      (cash) => pays(-cash) && !isRuinous(state, trade.from, changeOfMeans(state, withCash(trade, -cash))),
    )
    : undefined;
  const counter = asked === undefined ? undefined : withCash(trade, -asked);
  if (counter && !isEmpty(counter.gives) && isSafe(state, counter)) return offerOf(counter);
  return { type: "pass", objection: objectionTo(state, trade) };
}

function objectionTo(state: PublicState, trade: Trade): Objection {
  if (!isSafe(state, trade)) return "ruin";
  if (isEmpty(trade.gets)) return "useless";
  return groupsGiven(state, trade).length > 0 ? "key" : "price";
}

/** A trade that should suit the other side too, judged as the bot would judge it in their place. */
export function findOffer(state: PublicState, seat: number, settings: BotSettings): Action | undefined {
  if (settings.looksAhead) return searchOffers(state, seat, settings);
  if (!isTimeToLook(state, seat, settings)) return undefined;
  const trade = nextIdea(state, seat);
  return trade && !wasRefusedWithin(state, trade, ROUNDS_BEFORE_RETRY)
    ? pricedOffer(state, trade, settings)
    : undefined;
}

/** Apart from `findOffer`, since a function with a closure in it allocates on every call. */
function pricedOffer(state: PublicState, trade: Trade, settings: BotSettings): Action | undefined {
  const value = new TradeValue(state, trade, settings);
  const isTempting = (cash: number): boolean => value.theirs(cash) >= settings.partnerGain;
  const cash = leastSum(leastOffer(state, trade), state.players[trade.from].cash, isTempting);
  if (cash === undefined || value.mine(cash) < settings.margin) return undefined;
  const offer = withCash(trade, cash);
  return isSafe(state, offer) ? offerOf(offer) : undefined;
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
    const given = state.round % PURCHASE_EVERY === 0 ? undefined : groupToSwap(shared, wanted);
    if (given) return tradeFor(state, seat, wanted, given);
    purchase ??= wanted;
  }
  const isDeadlock = state.round - state.lastDeal > DEADLOCK_ROUNDS;
  const wanted = isDeadlock ? shared[first] : purchase;
  if (!wanted) return undefined;
  const canAfford = state.players[seat].cash >= wanted.group.members[0].price * KEY_PREMIUM;
  return canAfford ? tradeFor(state, seat, wanted, undefined) : undefined;
}

function groupToSwap(shared: readonly SharedGroup[], { group, rival }: SharedGroup): Group | undefined {
  for (const other of shared) if (other.group !== group && other.completes && other.rival === rival) return other.group;
  return undefined;
}

function tradeFor(state: PublicState, seat: number, { group, rival }: SharedGroup, given: Group | undefined): Trade {
  return {
    from: seat,
    to: rival,
    gives: given ? shareOf(state, given, seat) : NOTHING,
    gets: shareOf(state, group, rival),
  };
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
  for (let place = 0; place < properties.length; place++) {
    const { kind, group } = properties[place];
    const isFirstOfGroup = kind === "street" && (place === 0 || properties[place - 1].group !== group);
    const opening = isFirstOfGroup ? sharedGroup(state, seat, group) : undefined;
    if (opening) shared.push(opening);
  }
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
