import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import type { Property } from "../rules/board.ts";
import type { Bundle, PublicState, Trade } from "../rules/state.ts";
import type { Offer } from "../rules/trading.ts";
import type { Reference } from "./deferred.ts";
import { CASH, MOST_CARDS, MOST_SQUARES } from "./limits.ts";
import { readProperty, readSeat } from "./references.ts";

/** Reads `Bob give 5 $100 get 39 card`. Saves and plain mode share these words. */
export function readTerms(line: Line): Reference<Offer> {
  const to = readSeat(line, "the other player");
  line.flag("give");
  const gives = readBundle(line);
  if (!line.flag("get")) line.flag("for");
  const gets = readBundle(line);
  return (state) => ({ to: to(state), gives: gives(state), gets: gets(state) });
}

export function readTrade(line: Line): Reference<Trade> {
  const from = readSeat(line, "the player who offers");
  const terms = readTerms(line);
  return (state) => ({ from: from(state), ...terms(state) });
}

/** Squares by number or name, `$100` or `cash 100`, and `card` or `cards 2`, in any order. */
export function readBundle(line: Line): Reference<Bundle> {
  const properties: Reference<Property>[] = [];
  let [cash, cards] = [0, 0];
  while (line.hasMore && !/^(get|for)$/i.test(line.peek() ?? "")) {
    if (/^\p{Sc}|\d\p{Sc}$/u.test(line.peek() ?? "") || line.flag("cash")) cash = line.money("the cash", CASH);
    else if (line.flag("cards")) cards = line.whole("the number of cards", { least: 0, most: MOST_CARDS });
    else if (line.flag("card")) cards = Math.min(MOST_CARDS, cards + 1);
    else if (!line.flag("nothing")) properties.push(readProperty(line, "a square"));
    if (properties.length > MOST_SQUARES) line.fail(`this names more than the limit of ${MOST_SQUARES} squares.`);
  }
  return (state) => ({ squares: properties.map((property) => property(state).index), cash, cards });
}

export function tradeFields(state: PublicState, trade: Trade): Field[] {
  return [nameField(state.players[trade.from].name), ...offerFields(state, trade)];
}

export function offerFields({ players }: PublicState, { to, gives, gets }: Offer): Field[] {
  return [nameField(players[to].name), "give", ...bundleFields(gives), "get", ...bundleFields(gets)];
}

function bundleFields({ squares, cash, cards }: Bundle): Field[] {
  const fields = [...squares, ...cash ? ["cash", cash] : [], ...cards ? ["cards", cards] : []];
  return fields.length > 0 ? fields : ["nothing"];
}
