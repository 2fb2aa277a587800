import { bold, inked, type Text } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import type { Property } from "../../rules/board.ts";
import type { Table, Trade } from "../../rules/state.ts";
import { groupsGiven, reversed } from "../../rules/trading.ts";
import { itemsOf } from "../../words/narration.ts";
import { questionOf } from "../../words/questions.ts";
import { swatch } from "../palette.ts";
import { token } from "../tokens.ts";
import { type Desk, type Host, moveButton } from "./desk.ts";

/** The two headings, and the gap between the sides. */
const SIDE_ROWS = 3;
/** More than these may not fit at 80 x 24. */
const MOST_ITEMS = 6;

/** Answering an offer. No button is the primary one, so that Enter, pressed to hurry the bots, signs nothing. */
export function offerDesk(host: Host, trade: Trade): Desk {
  const isLong = itemCount(host.table, trade) > MOST_ITEMS;
  return {
    prompt: questionOf(host.table),
    buttons: [
      moveButton(host, "a", "Accept", { type: "accept" }),
      moveButton(host, "p", "Decline", { type: "pass" }),
      {
        key: "c",
        label: isLong ? "See all, or counter" : "Counter",
        detail: "Make a counter-offer",
        run: () => host.trade(),
      },
    ],
    ...offerDisplay(host.table, trade),
  };
}

/** What is shown of an offer, also while a bot weighs it. */
export function offerDisplay(table: Table, trade: Trade): Pick<Desk, "square" | "sheet"> {
  const square = [...trade.gets.properties, ...trade.gives.properties][0]?.index;
  const rows = itemCount(table, trade) + SIDE_ROWS + groupsGiven(table, trade).length +
    groupsGiven(table, reversed(trade)).length;
  return { square, sheet: { title: "Offer", rows, draw: (view) => drawOffer(view.inset(1, 0), table, trade) } };
}

function itemCount(table: Table, { gives, gets }: Trade): number {
  return itemsOf(table, gives).length + itemsOf(table, gets).length;
}

/** Where the two sides do not fit, each has half of the rows, and more if the other needs fewer. */
function drawOffer(view: View, table: Table, trade: Trade): void {
  const [first, second] = [trade, reversed(trade)].map((side) => linesOf(table, side));
  const gap = first.length + second.length < view.height ? [""] : [];
  const upper = cutTo(first, Math.max(Math.floor(view.height / 2), view.height - second.length));
  [...upper, ...gap, ...cutTo(second, view.height - upper.length)].forEach((line, y) => view.line(y, line));
}

/** Who gives what, and which groups that makes whole. */
function linesOf(table: Table, side: Trade): Text[] {
  const { from, to, gives } = side;
  const items = itemsOf(table, gives).map((item, place) => {
    const property: Property | undefined = gives.properties[place];
    return ["  ", property ? swatch(property) : " ", ` ${item}`];
  });
  const warnings = groupsGiven(table, side).map(({ name }) =>
    inked(`  ! ${table.players[to].name} gets all of ${name}`, THEME.accent)
  );
  return [[token(table, from), bold(` ${table.players[from].name} gives`)], ...items, ...warnings];
}

function cutTo(lines: readonly Text[], rows: number): readonly Text[] {
  return lines.length <= rows ? lines : [...lines.slice(0, rows - 1), inked("    and more…", THEME.accent)];
}
