/** The expert tries every exchange of shares in groups, each at the price that the other side should just accept. */
import type { Action } from "../rules/action_types.ts";
import type { Group } from "../rules/board.ts";
import { type Bundle, type PublicState, rivalsOf, type Trade } from "../rules/state.ts";
import { NOTHING, offerOf } from "../rules/trading.ts";
import { Forecast } from "./forecast.ts";
import type { BotSettings } from "./levels.ts";
import {
  groupsOfBoth,
  isSafe,
  leastOffer,
  leastSum,
  ROUNDS_BEFORE_RETRY,
  shareOf,
  wasRefusedWithin,
  withCash,
} from "./prices.ts";
import { TradeValue } from "./trade_value.ts";

/** The least rise of its prospects for which it trades. */
const LEAST_GAIN = 0.01;
/** A person gets an offer in one round of so many at most. */
const ROUNDS_BETWEEN_OFFERS = 4;

export function gainsBy(state: PublicState, trade: Trade): boolean {
  const forecast = new Forecast(state, trade.from);
  return forecast.afterTrade(trade) >= forecast.asItStands() + LEAST_GAIN;
}

export function searchOffers(state: PublicState, seat: number, settings: BotSettings): Action | undefined {
  const forecast = new Forecast(state, seat);
  let best: Trade | undefined;
  let bestProspects: number | undefined;
  for (const idea of rivalsOf(state, seat).flatMap((rival) => ideasFor(state, seat, rival))) {
    if (wasRefusedWithin(state, idea, ROUNDS_BEFORE_RETRY)) continue;
    const value = new TradeValue(state, idea, settings);
    const isTempting = (cash: number): boolean => value.theirs(cash) >= settings.partnerGain;
    const cash = leastSum(leastOffer(state, idea), state.players[seat].cash, isTempting);
    if (cash === undefined || !value.meetsFloor(cash)) continue;
    const trade = withCash(idea, cash);
    const prospects = forecast.afterTrade(trade);
    bestProspects ??= forecast.asItStands() + LEAST_GAIN;
    if (prospects > bestProspects && isSafe(state, trade)) [best, bestProspects] = [trade, prospects];
  }
  return best && offerOf(best);
}

/** The rival's share of a group that both have begun, or the bot's, or one for another. */
function ideasFor(state: PublicState, seat: number, rival: number): Trade[] {
  if (!state.players[rival].bot && !isTimeToAsk(state, seat, rival)) return [];
  const choices = [undefined, ...groupsOfBoth(state, seat, rival)];
  const bundle = (group: Group | undefined, owner: number): Bundle => group ? shareOf(state, group, owner) : NOTHING;
  return choices.flatMap((wanted) =>
    choices.filter((given) => given !== wanted)
      .map((given) => ({ from: seat, to: rival, gives: bundle(given, seat), gets: bundle(wanted, rival) }))
  );
}

function isTimeToAsk({ round, refused }: PublicState, seat: number, person: number): boolean {
  return (round + seat) % ROUNDS_BETWEEN_OFFERS === 0 &&
    !refused.some((refusal) => refusal.round === round && refusal.trade.from === seat && refusal.trade.to === person);
}
