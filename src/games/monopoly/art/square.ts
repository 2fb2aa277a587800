import { type Colour, darken } from "../../../base/colour.ts";
import type { Size } from "../../../base/geometry.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { bold, type Span, type Text, widthOf } from "../../../ui/text.ts";
import { inkOn, THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { type Board, type Group, isProperty, money, type Place, type Property, type Square } from "../rules/board.ts";
import { rentOf } from "../rules/holdings.ts";
import { BANK, type PublicState } from "../rules/state.ts";
import { conditionForms, drawDeedMarks } from "./deed_marks.ts";
import { cardColoursFor, DECK_COLOURS, groupColour, groupSign, hasFewColours } from "./palette.ts";
import { PICTURE, type Pictures } from "./pictures.ts";
import type { NameRoom } from "./square_names.ts";
import { drawTokens } from "./tokens.ts";

/**
 * One square. A property has its name on its group's colour, and an edge of that colour down its left side. Below that
 * it is pale with its price while it is for sale, and dark with its owner and buildings once it is sold.
 */

const SOLD = 0x161927;
const MORTGAGED = 0x3d3a44;

/** What marks a square that is no street, where no picture fits. */
const EMBLEMS: Readonly<Partial<Record<Square["kind"], Span>>> = {
  chance: bold("?", 0xd06a00),
  chest: bold("▣", DECK_COLOURS.chest),
};

export interface SquareOptions {
  readonly pictures: Pictures;
  /** As lines that fit `nameRoom`. */
  readonly name: readonly string[];
  readonly isMarked: boolean;
  /** The players who stand on it. */
  readonly seats: readonly number[];
}

export function nameRoom({ width, height }: Size, square: Square): NameRoom {
  if (!isProperty(square)) return { width: width - 1, rows: Math.max(1, height - 1) };
  return { width: width - 1, rows: headRows(height) };
}

function headRows(height: number): number {
  return height >= 4 ? 2 : 1;
}

export function drawSquare(view: View, state: PublicState, square: Square, options: SquareOptions): void {
  if (isProperty(square)) drawProperty(view, state, square, options);
  else drawPlace(view, state, square, options);
}

function drawProperty(view: View, state: PublicState, property: Property, options: SquareOptions): void {
  const { owner, isMortgaged } = state.deeds[property.index];
  const colours = cardColoursFor(view);
  const isMonochrome = view.look.colours === "none";
  const [edge, inside] = view.splitAtColumn(1);
  const [head, body] = inside.splitAtRow(headRows(view.height));
  const colour = isMonochrome ? colours.paper : groupColour(property.group);
  drawName(head.fill(colour), options, isMonochrome ? colours.ink : inkOn(colour));
  body.fill(owner === BANK || isMonochrome ? colours.paper : isMortgaged ? MORTGAGED : SOLD);
  drawLowerEdge(inside);
  drawGroupEdge(edge, state.board, property.group);
  const isCrowded = body.height === 1;
  // On a single row the owner and the buildings keep three cells, and tokens that do not fit beside them cover the name.
  const kept = !isCrowded || owner === BANK ? 0 : 1 + widthOf(conditionForms(state.deeds[property.index]).at(-1) ?? "");
  const left = drawTokens(inside, state, options.seats, kept);
  const margin = body.width >= 13 ? 1 : 0;
  const marks = isCrowded ? body.part(0, 0, left, 1) : body.row(0).splitAtColumn(margin)[1];
  if (owner === BANK) return drawIfFits(marks, money(state, property.price), { ink: colours.faint, align: "centre" });
  drawDeedMarks(marks, state, property.index);
  if (isCrowded || isMortgaged || view.width < 10) return;
  const rent = property.kind === "utility" && state.rules.hasDealing
    ? `${rentOf(state, property, 1)} x dice`
    : money(state, rentOf(state, property));
  drawIfFits(body.part(margin, body.height - 1, left - margin, 1), rent, { ink: THEME.muted });
}

/** Where colours are few or none, the group's sign tells it. */
function drawGroupEdge(view: View, board: Board, group: Group): void {
  const colours = cardColoursFor(view);
  if (view.look.colours === "none") drawDivider(view.fill(colours.paper), colours.rule);
  else view.fill(darken(groupColour(group), hasFewColours(view) ? 0 : 0.22));
  if (hasFewColours(view)) view.text(0, 0, groupSign(board, group));
}

/** Without colour nothing else parts the tall squares at the sides. */
function drawLowerEdge(view: View): void {
  if (view.look.colours !== "none" || view.height < 4) return;
  view.text(0, view.height - 1, " ".repeat(view.width), { underline: true });
}

function drawDivider(view: View, ink: Colour): void {
  for (let y = 0; y < view.height; y++) view.text(0, y, "▏", { ink });
}

function drawPlace(view: View, state: PublicState, place: Place, options: SquareOptions): void {
  const colours = cardColoursFor(view);
  drawDivider(view.fill(colours.shade, colours.ink), colours.rule);
  const inside = view.splitAtColumn(1)[1];
  drawLowerEdge(inside);
  const picture = view.showsPixels ? options.pictures.of(place) : undefined;
  const words = picture ? drawPicture(inside, picture, options.name) : inside;
  drawName(words.splitAtRow(words.height > options.name.length ? -1 : words.height)[0], options, colours.ink);
  const left = drawTokens(inside, state, options.seats, 0) - (inside.width - words.width);
  if (words.height <= options.name.length) return;
  const emblem = words === inside ? EMBLEMS[place.kind] : undefined;
  const note = emblem ? { ...emblem, ...hasFewColours(view) && { ink: colours.ink } } : footnote(state, place);
  drawIfFits(words.part(0, words.height - 1, left, 1), note, { ink: colours.faint, align: "centre" });
}

/** Above or beside the name, if both fit. Returns what is left for the words. */
function drawPicture(view: View, picture: Canvas, name: readonly string[]): View {
  const isAbove = view.width >= PICTURE.width && view.height >= PICTURE.rows + name.length;
  const isBeside = view.height >= PICTURE.rows && view.width > PICTURE.width + Math.max(...name.map(widthOf));
  if (!isAbove && !isBeside) return view;
  const [frame, words] = isBeside ? view.splitAtColumn(PICTURE.width) : view.splitAtRow(PICTURE.rows);
  frame.paint(picture, (frame.width - PICTURE.width) / 2, (frame.height - PICTURE.rows) / 2);
  return words;
}

function drawName(view: View, { name, isMarked }: SquareOptions, usualInk: Colour): void {
  const isMonochrome = view.look.colours === "none";
  const ink = !isMarked ? usualInk : isMonochrome ? THEME.onColour : usualInk;
  if (isMarked && isMonochrome) view.fill(THEME.white, ink);
  const top = Math.max(0, Math.floor((view.height - name.length) / 2));
  // The marked square keeps its colour, which is its group.
  const chip = isMarked && !isMonochrome ? { paper: THEME.white, ink: THEME.onColour } : {};
  name.forEach((line, y) =>
    view.line(top + y, line, { ink, ...chip, bold: isMarked, underline: isMarked, align: "centre" })
  );
}

function drawIfFits(row: View, text: Text, style: Parameters<View["line"]>[2]): void {
  if (widthOf(text) <= row.width) row.line(0, text, style);
}

function footnote(state: PublicState, { kind, tax }: Place): string {
  if (kind === "parking" && state.houseRules.pot) return money(state, state.pot);
  if (kind === "tax") return money(state, tax);
  return kind === "go" ? `+${money(state, state.board.salary)}` : "";
}
