import { dollars } from "../../../../base/words.ts";
import { type Colour, darken, mix } from "../../../../terminal/colour.ts";
import { widthOf } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { isProperty, type Square } from "../../rules/board.ts";
import { BANK, type Table } from "../../rules/state.ts";
import { hasFewColours, type Stock, stockFor } from "../palette.ts";
import { PICTURE, pictureOf } from "../pictures.ts";
import { colourOf, letterOf } from "../tokens.ts";
import { drawBand } from "./band.ts";
import type { Facing } from "./layout.ts";
import { fittingName } from "./names.ts";

const MORTGAGED_GREY = 0x9a9ca6;

/** Draws a square without its tokens, and returns the part of it on whose last row they stand. */
export function drawSquare(view: View, table: Table, square: Square, facing: Facing, isMarked: boolean): View {
  const stock = stockFor(view);
  view.fill(paperOf(view, table, square, stock), stock.ink);
  const isUpright = facing === "up" || facing === "down";
  if (isUpright) { for (let y = 0; y < view.height; y++) view.text(0, y, "▏", { ink: stock.rule }); }
  const body = drawDecoration(view, table, square, facing);
  const [heading, foot] = body.splitAtRow(-1);
  const lines = fittingName(square, heading.width, heading.height);
  const style = isMarked ? markedStyle(view) : { ink: stock.ink, bold: facing === "corner" };
  if (isMarked) heading.fill(style.paper ?? stock.paper, style.ink);
  lines.forEach((line, y) =>
    heading.line((heading.height - lines.length) / 2 + y, line, { ...style, align: "centre" })
  );
  const underline = !isUpright && hasFewColours(view);
  if (underline) foot.line(0, " ".repeat(foot.width), { ink: stock.ink, underline });
  const { owner } = table.deeds[square.index];
  const ink = owner === BANK || hasFewColours(view) ? stock.faint : darken(colourOf(owner), 0.62);
  foot.line(0, footnote(table, square, foot.width), {
    ink,
    underline,
    bold: owner !== BANK,
    align: owner === BANK ? "centre" : "left",
  });
  return body;
}

function markedStyle(view: View): { readonly ink: Colour; readonly paper?: Colour; readonly bold: boolean } {
  const [ink, paper] = view.look.colours === "none" ? [THEME.onColour, THEME.white] : [THEME.accent, THEME.background];
  return { ink, paper, bold: true };
}

function paperOf(view: View, { deeds }: Table, { index }: Square, stock: Stock): Colour {
  const { owner, isMortgaged } = deeds[index];
  const paper = index % 2 === 0 ? stock.paper : stock.shade;
  if (owner === BANK || hasFewColours(view)) return paper;
  return mix(isMortgaged ? MORTGAGED_GREY : paper, colourOf(owner), isMortgaged ? 0.15 : 0.4);
}

/** Draws a picture where one fits, or else the band, and returns what is left for the words. */
function drawDecoration(view: View, table: Table, square: Square, facing: Facing): View {
  const picture = view.showsPixels ? pictureOf(square) : undefined;
  const isUpright = facing === "up" || facing === "down";
  if (picture && isUpright && view.height >= PICTURE.rows + 2 && view.width > PICTURE.width) {
    const [top, rest] = view.splitAtRow(PICTURE.rows);
    top.paint(picture, (view.width - PICTURE.width + 1) / 2, 0);
    return rest.splitAtColumn(1)[1];
  }
  if (picture && !isUpright && view.height >= PICTURE.rows + 1 && view.width >= PICTURE.width + 8) {
    const hasRoom = facing === "corner" ||
      fittingName(square, view.width - PICTURE.width - 1, view.height - 1).join(" ") === square.name;
    if (hasRoom) {
      view.paint(picture, 1, (view.height - PICTURE.rows) / 2);
      return view.splitAtColumn(PICTURE.width + 1)[1];
    }
  }
  if (facing === "corner") return view;
  const [band, body] = splitOffBand(view, facing);
  drawBand(band, square, table.deeds[square.index].houses);
  return isUpright ? body.splitAtColumn(1)[1] : body;
}

function splitOffBand(view: View, facing: Facing): [band: View, body: View] {
  const thickness = view.width >= 12 ? 2 : 1;
  if (facing === "up") return view.splitAtRow(1);
  if (facing === "left") return view.splitAtColumn(thickness);
  const [body, band] = facing === "down" ? view.splitAtRow(-1) : view.splitAtColumn(-thickness);
  return [band, body];
}

/** The owner, or the price. Tokens are capitals, so an owner who has no room for a name is a small letter. */
function footnote(table: Table, square: Square, width: number): string {
  if (!isProperty(square)) {
    if (square.kind === "parking" && table.houseRules.pot) return dollars(table.pot);
    return square.kind === "tax" ? dollars(square.tax) : square.kind === "go" ? `+${dollars(table.board.salary)}` : "";
  }
  const { owner, isMortgaged } = table.deeds[square.index];
  if (owner === BANK) return dollars(square.price);
  const [name, letter] = [table.players[owner].name, letterOf(table, owner).toLowerCase()];
  const forms = isMortgaged
    ? [`${name} mortgaged`, `${name} mortg.`, `${letter} mortg.`, `${letter} mort`]
    : [name, `(${letter})`];
  return forms.find((form) => widthOf(form) <= width) ?? letter;
}
