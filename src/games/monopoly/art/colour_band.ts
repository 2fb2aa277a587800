import { type Style, widthOf } from "../../../ui/text.ts";
import { inkOn, THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { HOTEL, isProperty, type Square } from "../rules/board.ts";
import { cardColoursFor, DECK_COLOURS, hasFewColours } from "./palette.ts";

const HOUSE: Style = { paper: 0x0a4422, ink: 0x9dffb8, bold: true };
const HOTEL_STYLE: Style = { paper: 0x9c1020, ink: THEME.white, bold: true };

/** What stands on the inner edge of a square that has no colour of its own. */
const EMBLEMS: Readonly<Partial<Record<Square["kind"], { readonly text: string; readonly ink: number }>>> = {
  chance: { text: "?", ink: 0xd06a00 },
  chest: { text: "▣", ink: DECK_COLOURS.chest },
  tax: { text: "$", ink: 0x9c1020 },
  utility: { text: "☼", ink: 0xb07c00 },
  railroad: { text: "┼", ink: 0x3a3f52 },
};

/** The inner edge of a square: a street's colour with its buildings, or an emblem. */
export function drawBand(view: View, square: Square, houses: number): void {
  if (square.kind !== "street" || !isProperty(square)) return drawEmblem(view, square);
  const { colour, name } = square.group;
  const ink = view.look.colours === "none" ? THEME.onColour : inkOn(colour);
  view.fill(view.look.colours === "none" ? THEME.white : colour, ink);
  const isFlat = view.height === 1;
  if (houses > 0 && isFlat) drawRowOfHouses(view, houses);
  else if (houses > 0 && view.width === 1) drawHouseCount(view, houses, { ink, bold: true });
  else if (houses > 0) drawStackOfHouses(view, houses);
  else if (hasFewColours(view)) drawGroupName(view, name, { ink });
}

function drawEmblem(view: View, { kind }: Square): void {
  const emblem = EMBLEMS[kind];
  if (!emblem) return;
  const style = {
    ink: hasFewColours(view) ? cardColoursFor(view).ink : emblem.ink,
    bold: true,
    align: "centre" as const,
  };
  if (kind !== "railroad") return view.line((view.height - 1) / 2, emblem.text, style);
  for (let y = 0; y < view.height; y++) {
    view.line(y, emblem.text.repeat(view.width > 2 ? view.width - 2 : view.width), style);
  }
}

function drawGroupName(view: View, name: string, style: Style): void {
  const initials = name.split(" ").map((word) => [...word][0] ?? "").join("");
  const label = [...widthOf(name) < view.width || initials.length < 2 ? name : initials];
  if (view.height === 1) view.line(0, label.slice(0, view.width).join(""), { ...style, align: "centre" });
  else label.slice(0, view.height).forEach((letter, y) => view.line(y, letter, style));
}

function drawRowOfHouses(view: View, houses: number): void {
  if (houses === HOTEL) return view.line(0, view.width > 8 ? " HOTEL " : "HOTEL", { ...HOTEL_STYLE, align: "centre" });
  const pitch = view.width >= 7 ? 2 : 1;
  const left = (view.width - (houses - 1) * pitch - 1) / 2;
  for (let house = 0; house < houses; house++) view.text(left + house * pitch, 0, "▲", HOUSE);
}

/** On the thinnest band houses would hide its colour, so it shows a roof and a number. */
function drawHouseCount(view: View, houses: number, style: Style): void {
  view.text(0, 0, "▲", style);
  view.text(0, 1, houses === HOTEL ? "H" : String(houses), style);
}

/** In rows of two, or for a hotel one block. */
function drawStackOfHouses(view: View, houses: number): void {
  const isHotel = houses === HOTEL;
  const top = Math.floor((view.height - (isHotel ? 2 : Math.ceil(houses / 2))) / 2);
  if (isHotel) return ["▲▲", "HH"].forEach((row, y) => view.text(0, top + y, row, HOTEL_STYLE));
  for (let house = 0; house < houses; house++) view.text(house % 2, top + Math.floor(house / 2), "▲", HOUSE);
}
