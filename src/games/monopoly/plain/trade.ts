import { splitLine } from "../../../files/fields.ts";
import type { Line } from "../../../files/line.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import { readDetails } from "../format/actions.ts";
import { readSeat } from "../format/references.ts";
import { readBundle } from "../format/trades.ts";
import type { Action } from "../rules/action_types.ts";
import { type Bundle, type PublicState, rivalsOf } from "../rules/state.ts";
import { itemsOf } from "../text/narration.ts";
import { readTyped } from "./typed.ts";

/** An offer typed in one line, or asked for part by part after a bare `trade`. A mistake comes back as a sentence. */
export async function askTrade(
  console: PlainConsole,
  state: PublicState,
  from: number,
  fields: readonly string[],
): Promise<Action | string> {
  if (fields.length > 1) return readTyped("trade", fields, (line) => readDetails(state, "trade", line));
  const readPartner = (line: Line): number => readSeat(line, "the other player")(state);
  const to = fields.length === 1 ? readTyped("trade", fields, readPartner) : await askPartner(console, state, from);
  if (typeof to === "string") return to;
  const gives = await askBundle(console, state, from, "give");
  if (typeof gives === "string") return gives;
  const gets = await askBundle(console, state, to, "get");
  return typeof gets === "string" ? gets : { type: "trade", to, gives, gets };
}

/** A currency that is a word cannot be told from the name of a square. */
function cashExample({ board: { currency } }: PublicState): string {
  return /^\p{Sc}$/u.test(currency.sign) ? `${currency.sign}100` : "cash 100";
}

const CANCELLED = "No offer is made.";

async function askPartner(console: PlainConsole, state: PublicState, from: number): Promise<number | string> {
  const rivals = state.trade ? [state.trade.from] : rivalsOf(state, from);
  if (rivals.length === 1) return rivals[0];
  const choices = rivals.map((to) => {
    const { name } = state.players[to];
    return { word: name.toLowerCase(), label: `Trade with ${name}`, value: to };
  });
  const cancel = { word: "cancel", label: "Make no offer", value: CANCELLED };
  return (await console.choose<number | string>("With whom?", [...choices, cancel])).value;
}

async function askBundle(
  console: PlainConsole,
  state: PublicState,
  seat: number,
  verb: string,
): Promise<Bundle | string> {
  const { name, cash, cards, properties } = state.players[seat];
  const squares = properties.map(({ index }) => index);
  const items = itemsOf(state, { squares, cash, cards })
    .map((item, place) => place < squares.length ? `${squares[place]} ${item}` : item);
  console.say(`${name} has: ${items.join(", ")}.`);
  const typed = await console.ask(
    `What do you ${verb}? Type squares by number, cash as ${cashExample(state)}, card, nothing, or cancel.`,
  );
  if (typed.toLowerCase() === "cancel") return CANCELLED;
  return readTyped(verb, splitLine(typed, 0, typed.length).fields, (line) => readBundle(line)(state));
}
