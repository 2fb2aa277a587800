import { clamp } from "../../../base/numbers.ts";
import { counted } from "../../../base/words.ts";
import { bold, inked, shortened, type Span, type Text, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { money } from "../rules/board.ts";
import { netWorth, sortedProperties } from "../rules/holdings.ts";
import type { Player, PublicState } from "../rules/state.ts";
import { swatch } from "./palette.ts";
import { colourOf, token, TOKEN_WIDTH } from "./tokens.ts";

/** What each seat has just gained or lost. */
export type Changes = ReadonlyMap<number, number>;

/** The rows that `drawPlayerGrid` takes at most. */
export const GRID_ROWS = 4;
/** The headline, the deeds and the worth. */
const ENTRY_ROWS = 3;

/** A line each, in two columns if they are more than four. */
export function drawPlayerGrid(view: View, state: PublicState, changes: Changes): void {
  const columns = view.columns(state.players.length > GRID_ROWS ? 2 : 1, 1);
  const rows = Math.ceil(state.players.length / columns.length);
  for (const seat of state.players.keys()) {
    drawHeadline(columns[Math.floor(seat / rows)].row(seat % rows), state, seat, changes.get(seat));
  }
}

/** Each with their deeds and their worth, as far as the height allows. */
export function drawPlayerList(view: View, state: PublicState, changes: Changes): void {
  const count = state.players.length;
  const hasGaps = (ENTRY_ROWS + 1) * count - 1 <= view.height;
  const rows = clamp(Math.floor(view.height / count), 1, ENTRY_ROWS);
  state.players.forEach(({ isOut }, seat) => {
    const entry = view.part(0, seat * (hasGaps ? rows + 1 : rows), view.width, rows);
    drawHeadline(entry.row(0), state, seat, changes.get(seat));
    if (!isOut) drawDetails(entry.splitAtColumn(TOKEN_WIDTH + 2)[1], state, seat);
  });
}

function drawDetails(view: View, state: PublicState, seat: number): void {
  const { bot, properties } = state.players[seat];
  view.line(1, properties.length > 0 ? swatches(state, seat) : "no deeds yet", { ink: THEME.faint });
  const worth = `worth ${money(state, netWorth(state, seat))}`;
  const level = bot && [`${bot} bot`, bot].find((form) => form.length + worth.length < view.width);
  view.line(2, worth, { ink: THEME.muted, align: "right" });
  view.line(2, level ?? "", { ink: THEME.faint });
}

function drawHeadline(view: View, state: PublicState, seat: number, change = 0): void {
  const player = state.players[seat];
  const isRoomy = view.width >= 24;
  const isTurn = seat === state.turn;
  if (isTurn) view.fill(THEME.raised);
  const amount = cashOf(state, player, change, isRoomy);
  const lead = [inked(isTurn ? "▸" : " ", THEME.accent), token(state, seat, isRoomy), " "];
  const room = view.width - widthOf(lead) - widthOf(amount) - 1;
  const marks = marksOf(player, room - widthOf(player.name));
  const name = { text: player.name, ink: player.isOut ? THEME.faint : colourOf(seat), bold: isTurn };
  view.line(0, [...lead, ...shortened(name, room - marks.length), inked(marks, THEME.muted)]);
  view.line(0, amount, { align: "right" });
}

function cashOf(state: PublicState, { cash, isOut }: Player, change: number, showsChange: boolean): Text {
  if (isOut) return inked("out", THEME.faint);
  if (change === 0) return bold(money(state, cash));
  const ink = change > 0 ? THEME.green : THEME.red;
  return [
    inked(showsChange ? `${change > 0 ? "+" : ""}${money(state, change)} ` : "", ink),
    bold(money(state, cash), ink),
  ];
}

/** Being in jail and keeping a card: in words, or as a bar and a star. */
function marksOf({ isJailed, cards }: Player, room: number): string {
  const words = `${isJailed ? " in jail" : ""}${cards > 0 ? ` +${counted(cards, "card")}` : ""}`;
  return words.length <= room ? words : `${isJailed ? "║" : ""}${cards > 0 ? "*" : ""}`;
}

/** A mark for each deed, group by group: hollow if it is mortgaged, and a roof if it is built on. */
function swatches(state: PublicState, seat: number): Span[] {
  return sortedProperties(state, seat).map((property) => {
    const { isMortgaged, houses } = state.deeds[property.index];
    const bare = isMortgaged ? "□" : "■";
    return { ...swatch(property), text: houses > 0 ? "▲" : bare };
  });
}
