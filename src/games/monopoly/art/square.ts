import { type Colour, darken, mix } from "../../../base/colour.ts";
import { shortened, unstyled, widthOf, wrapped } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { isProperty, money, type Square } from "../rules/board.ts";
import { BANK, type PublicState } from "../rules/state.ts";
import { bandThickness, type Facing } from "./board_layout.ts";
import { drawBand } from "./colour_band.ts";
import { type CardColours, cardColoursFor, hasFewColours } from "./palette.ts";
import { PICTURE, type Pictures } from "./pictures.ts";
import { colourOf, letterOf, TOKEN_WIDTH } from "./tokens.ts";

const MORTGAGED_GREY = 0x9a9ca6;

export interface SquareOptions {
  readonly pictures: Pictures;
  readonly facing: Facing;
  readonly isMarked: boolean;
  /** The tokens stand on the last row, and the price or the owner makes way for them. */
  readonly tokens: number;
}

/** Draws a square without its tokens, and returns the part of it where they stand. */
export function drawSquare(view: View, state: PublicState, square: Square, options: SquareOptions): View {
  const colours = cardColoursFor(view);
  view.fill(paperOf(view, state, square, colours), colours.ink);
  drawEdge(view, options.facing, colours.rule);
  const body = drawDecoration(view, state, square, options);
  drawName(body, square, options);
  drawFootnote(body.row(body.height - 1), state, square, options);
  return body;
}

function isUpright(facing: Facing): boolean {
  return facing === "up" || facing === "down";
}

/** The line between a square and its neighbour. */
function drawEdge(view: View, facing: Facing, ink: Colour): void {
  if (!isUpright(facing)) return view.line(view.height - 1, " ".repeat(view.width), { ink, underline: true });
  for (let y = 0; y < view.height; y++) view.text(0, y, "▏", { ink });
}

function drawName(view: View, square: Square, { facing, isMarked }: SquareOptions): void {
  const colours = cardColoursFor(view);
  const [heading] = view.splitAtRow(-1);
  const lines = fittingName(square, view.width, rowsForName(square, view.height));
  const style = isMarked ? markedStyle(view) : { ink: colours.ink, bold: facing === "corner" };
  if (isMarked) heading.fill(style.paper ?? colours.paper, style.ink);
  const top = Math.max(0, Math.floor((heading.height - lines.length) / 2));
  lines.forEach((line, y) => view.line(top + y, line, { ...style, align: "centre" }));
}

function drawFootnote(row: View, state: PublicState, square: Square, { facing, tokens }: SquareOptions): void {
  const { owner } = state.deeds[square.index];
  const tokensWidth = Math.min(tokens * TOKEN_WIDTH, Math.max(tokens, row.width - 1));
  const [room] = row.splitAtColumn(row.width - tokensWidth);
  const ink = owner === BANK || hasFewColours(row) ? cardColoursFor(row).faint : darken(colourOf(owner), 0.62);
  const note = footnotes(state, square).find((form) => widthOf(form) <= room.width) ?? "";
  const underline = !isUpright(facing) && hasFewColours(row);
  room.line(0, note, { ink, underline, bold: owner !== BANK, align: "centre" });
}

/** A card's square has no price or owner, so its name may run on into the last row. */
function rowsForName({ kind }: Square, rows: number): number {
  return kind === "chance" || kind === "chest" ? rows : rows - 1;
}

function markedStyle(view: View): { readonly ink: Colour; readonly paper?: Colour; readonly bold: boolean } {
  const [ink, paper] = view.look.colours === "none" ? [THEME.onColour, THEME.white] : [THEME.accent, THEME.background];
  return { ink, paper, bold: true };
}

function paperOf(view: View, { deeds }: PublicState, { index }: Square, colours: CardColours): Colour {
  const { owner, isMortgaged } = deeds[index];
  const paper = index % 2 === 0 ? colours.paper : colours.shade;
  if (owner === BANK || hasFewColours(view)) return paper;
  return mix(isMortgaged ? MORTGAGED_GREY : paper, colourOf(owner), isMortgaged ? 0.15 : 0.4);
}

/** Draws a picture where one fits, or else the band, and returns what is left for the words. */
function drawDecoration(view: View, state: PublicState, square: Square, options: SquareOptions): View {
  const { facing } = options;
  const beside = drawPicture(view, square, options);
  if (beside || facing === "corner") return beside ?? view;
  const [band, body] = splitOffBand(view, facing);
  drawBand(band, square, state.deeds[square.index].houses);
  return isUpright(facing) ? body.splitAtColumn(1)[1] : body;
}

/** Only if the name still fits in full beside it. A railroad keeps its rails. */
function drawPicture(view: View, square: Square, { pictures, facing }: SquareOptions): View | undefined {
  const picture = view.showsPixels && square.kind !== "railroad" ? pictures.of(square) : undefined;
  if (!picture) return undefined;
  const [frame, rest] = isUpright(facing) ? view.splitAtRow(PICTURE.rows) : view.splitAtColumn(PICTURE.width + 1);
  const words = isUpright(facing) ? rest.splitAtColumn(1)[1] : rest;
  const fits = frame.width > PICTURE.width && frame.height >= PICTURE.rows && words.width > 2 && words.height > 1;
  if (!fits || fittingName(square, words.width, rowsForName(square, words.height)).join(" ") !== square.name) {
    return undefined;
  }
  frame.paint(picture, (frame.width - PICTURE.width + 1) / 2, (frame.height - PICTURE.rows) / 2);
  return words;
}

function splitOffBand(view: View, facing: Facing): [band: View, body: View] {
  const thickness = bandThickness(view.width);
  if (facing === "up") return view.splitAtRow(1);
  if (facing === "left") return view.splitAtColumn(thickness);
  const [body, band] = facing === "down" ? view.splitAtRow(-1) : view.splitAtColumn(-thickness);
  return [band, body];
}

/** The owner or the price, in ever shorter forms. Tokens are capitals, so an owner's letter is a small one. */
function footnotes(state: PublicState, square: Square): string[] {
  if (square.kind === "parking" && state.houseRules.pot) return [money(state, state.pot)];
  if (square.kind === "tax") return [money(state, square.tax)];
  if (square.kind === "go") return [`+${money(state, state.board.salary)}`];
  if (!isProperty(square)) return [];
  const { owner, isMortgaged } = state.deeds[square.index];
  if (owner === BANK) return [money(state, square.price)];
  const [name, letter] = [state.players[owner].name, letterOf(state, owner).toLowerCase()];
  if (!isMortgaged) return [name, `(${letter})`, letter];
  return [`${name} mortgaged`, `${name} mortg.`, `${letter} mortg.`, `${letter} mort`, `${letter} m`, letter];
}

/** The fullest form of a square's name that fits without breaking a word, as lines. */
function fittingName({ name, short, kind }: Square, width: number, rows: number): string[] {
  const withoutLastWord = name.replace(/ \S+$/, "");
  const forms = kind === "street" && withoutLastWord.length > (short?.length ?? 0)
    ? [name, withoutLastWord, short]
    : [name, short, withoutLastWord];
  for (const form of forms) {
    if (form === undefined || form.split(" ").some((word) => widthOf(word) > width)) continue;
    const lines = wrapped(form, width).map(unstyled);
    if (lines.length <= rows) return lines;
  }
  return [unstyled(shortened(short ?? name, width))];
}
