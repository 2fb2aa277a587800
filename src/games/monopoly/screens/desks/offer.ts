import { bold } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import type { Table, Trade } from "../../rules/state.ts";
import { reversed } from "../../rules/trading.ts";
import { itemsOf } from "../../words/narration.ts";
import { questionOf } from "../../words/questions.ts";
import { swatch } from "../palette.ts";
import { token } from "../tokens.ts";
import { type Desk, type Host, moveButton } from "./desk.ts";

/** Answering an offer. No button is the primary one, so that Enter, pressed to hurry the bots, signs nothing. */
export function offerDesk(host: Host, trade: Trade): Desk {
  const isLong = itemCount(host.table, trade) > 6;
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
  return {
    square,
    sheet: {
      title: "Offer",
      rows: itemCount(table, trade) + 3,
      draw: (view) => drawOffer(view.inset(1, 0), table, trade),
    },
  };
}

function itemCount(table: Table, { gives, gets }: Trade): number {
  return itemsOf(table, gives).length + itemsOf(table, gets).length;
}

function drawOffer(view: View, table: Table, trade: Trade): void {
  const sides = [trade, reversed(trade)].map(({ from, gives }) => ({ from, gives, items: itemsOf(table, gives) }));
  let y = 0;
  sides.forEach(({ from, gives, items }, side) => {
    const room = view.height - y - 1 -
      (side === 0 ? 1 + Math.min(sides[1].items.length, Math.floor(view.height / 2) - 1) : 0);
    const shown = items.length > room ? items.slice(0, room - 1) : items;
    view.line(y++, [token(table, from), bold(` ${table.players[from].name} gives`)]);
    shown.forEach((item, place) =>
      view.line(y++, ["  ", gives.properties[place] ? swatch(gives.properties[place]) : " ", ` ${item}`])
    );
    if (shown !== items) view.line(y++, `    and ${items.length - shown.length} more`, { ink: THEME.accent });
    if (sides[0].items.length + sides[1].items.length + 3 <= view.height) y++;
  });
}
