/** The table by group: as columns for the middle of a large board, and as lines for a page of its own. */
import { range } from "../../../base/numbers.ts";
import { bold, inked, padded, type Span, type Text, widthOf } from "../../../ui/text.ts";
import { inkOn, THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { type Board, type Group, money, type Property } from "../rules/board.ts";
import { BANK, type PublicState, type Trade } from "../rules/state.ts";
import { groupChangesOf, groupsInOrder, type Holding, needsOf, needsSentence } from "../text/groups.ts";
import { conditionForms } from "./deed_marks.ts";
import { groupColour, groupSign, hasFewColours, swatch } from "./palette.ts";
import { fittingName } from "./square_names.ts";
import { colourOf, letterOf, token } from "./tokens.ts";

const LEAST_COLUMN = 11;
const GROUP_NAME = 13;

/** The rows that `drawGroupColumns` takes in a view of this width, or nothing if the groups do not fit. */
export function groupColumnRows({ groups }: Board, width: number): number | undefined {
  return groups.length * LEAST_COLUMN <= width
    ? 3 + Math.max(0, ...groups.map(({ members }) => members.length))
    : undefined;
}

export function drawGroupColumns(view: View, state: PublicState): void {
  const groups = groupsInOrder(state.board);
  view.columns(groups.length, 1).forEach((column, place) => {
    const group = groups[place];
    column.fill(THEME.panel).text(0, 0, heading(column, state.board, group, column.width));
    group.members.forEach((property, y) => column.text(0, y + 1, entry(state, property, column.width)));
    const [nearest, next] = needsOf(state, group);
    if (!nearest || nearest.lacks.length > 1 || nearest.lacks.length === next?.lacks.length) return;
    const note = nearest.lacks.length === 0 ? bold(" has all", THEME.accent) : inked(" needs 1", THEME.muted);
    column.line(column.height - 1, [token(state, nearest.seat), note]);
  });
}

/** Two lines or more for each group. */
export function groupTableLines(view: View, state: PublicState): Text[] {
  const isRoomy = view.width >= 120;
  const width = Math.floor((view.width - GROUP_NAME - 2) / 4) - 1;
  const indent = " ".repeat(GROUP_NAME);
  return groupsInOrder(state.board).flatMap((group) => {
    const entries = group.members.map((property) => [" ", ...entry(state, property, width, isRoomy)]);
    const rows = range(Math.ceil(entries.length / 4)).map((row) => entries.slice(4 * row, 4 * row + 4).flat());
    const isKey = needsOf(state, group)[0]?.lacks.length === 1 && group.kind === "street";
    return [
      ...rows.map((row, place) => [...place === 0 ? heading(view, state.board, group, GROUP_NAME) : [indent], ...row]),
      [indent, inked(` ${needsSentence(state, group)}`, isKey ? THEME.accent : THEME.muted)],
      ...view.height >= 3 * state.board.groups.length ? [""] : [],
    ];
  });
}

function heading(view: View, board: Board, group: Group, width: number): Span[] {
  const paper = groupColour(group);
  const style = view.look.colours === "none" ? {} : { paper, ink: inkOn(paper) };
  const sign = hasFewColours(view) ? groupSign(board, group) : { text: " ", ...style };
  return [sign, { text: padded(group.name, width - 1), bold: true, ...style }];
}

/** The owner's token, the name and the buildings, in exactly `width` cells. */
function entry(state: PublicState, property: Property, width: number, isRoomy = false): Span[] {
  const deed = state.deeds[property.index];
  const isSold = deed.owner !== BANK;
  const letter = isSold ? bold(letterOf(state, deed.owner), colourOf(deed.owner)) : inked("·", THEME.faint);
  const owner = isSold && width > 13 ? token(state, deed.owner) : { ...letter, text: width > 13 ? " · " : letter.text };
  const condition = conditionForms(deed).at(isRoomy ? 0 : -1) ?? { text: "" };
  const room = width - widthOf([owner, condition]) - 1;
  const name = padded(fittingName(state.board, property, room), room);
  return [owner, inked(` ${name}`, isSold ? THEME.text : THEME.faint), condition];
}

/** What a trade does to each group that it touches: every member's owner and rent, before and after. */
export function changeLines(state: PublicState, trade: Trade): Text[] {
  const changes = groupChangesOf(state, trade);
  const side = (holdings: readonly Holding[], earlier = holdings): Span[] =>
    holdings.flatMap(({ owner, rent }, place) => {
      if (owner === BANK) return [inked("· ", THEME.faint)];
      const change = rent - earlier[place].rent;
      const ink = change > 0 ? THEME.green : change < 0 ? THEME.red : THEME.text;
      return [token(state, owner, false), { text: `${money(state, rent)} `, ink, bold: change !== 0 }];
    });
  const widest = Math.max(0, ...changes.map(({ before }) => widthOf(side(before))));
  return changes.map(({ group, before, after }) => [
    swatch({ group }),
    ` ${padded(group.name, 10)} `,
    ...side(before),
    inked(`${" ".repeat(widest - widthOf(side(before)))}→ `, THEME.accent),
    ...side(after, before),
  ]);
}
