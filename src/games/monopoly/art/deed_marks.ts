/** Who owns a property, and what stands on it, in as few cells as there are. */
import { type Colour, darken, lighten } from "../../../base/colour.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { keptCanvas } from "../../../ui/pixels/kept_canvas.ts";
import type { Picture } from "../../../ui/pixels/picture.ts";
import { bold, inked, type Span, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { HOTEL } from "../rules/board.ts";
import type { Deed, PublicState } from "../rules/state.ts";
import { colourOf, letterOf } from "./tokens.ts";

const HOUSE_INK = 0x5cf08a;
const HOTEL_PAPER = 0xd61f2c;

/** Ever shorter. Tokens are capitals, so an owner's single letter is a small one. */
function ownerForms(state: PublicState, seat: number): Span[] {
  const { name } = state.players[seat];
  const isOwn = (start: string): boolean => state.players.filter((other) => other.name.startsWith(start)).length === 1;
  const starts = [3, 2].map((length) => [...name].slice(0, length).join("")).filter(isOwn);
  const forms = [name, ...starts].filter((form) => form.length > 1);
  return [...forms, letterOf(state, seat).toLowerCase()].map((form) => bold(form, colourOf(seat)));
}

/** Ever shorter, down to two cells. A bare property has one empty form. */
export function conditionForms({ houses, isMortgaged }: Deed): Span[] {
  if (isMortgaged) return ["mortgaged", "mortg.", "-M"].map((text) => inked(text, THEME.muted));
  if (houses === 0) return [{ text: "" }];
  if (houses === HOTEL) {
    return [" HOTEL ", "▲H"].map((text) => ({ text, paper: HOTEL_PAPER, ink: THEME.white, bold: true }));
  }
  return [...houses > 1 ? ["▲ ".repeat(houses).trim()] : [], `▲${houses}`].map((text) => bold(text, HOUSE_INK));
}

/** The fullest pair that fits, with a gap if there is room for one. */
function fittingMarks(state: PublicState, index: number, width: number): [owner: Span, condition: Span] {
  const deed = state.deeds[index];
  const [owners, conditions] = [ownerForms(state, deed.owner), conditionForms(deed)];
  const shortest = conditions[conditions.length - 1];
  const gap = shortest.text === "" ? 0 : 1;
  const owner = owners.find((form) => widthOf([form, shortest]) + gap <= width) ?? owners[owners.length - 1];
  return [owner, (width >= 10 ? conditions : []).find((form) => widthOf([owner, form]) < width) ?? shortest];
}

/** The owner at the left of one row, and the buildings or the mortgage at its right. */
export function drawDeedMarks(row: View, state: PublicState, index: number): void {
  const [owner, condition] = fittingMarks(state, index, row.width);
  const { houses } = state.deeds[index];
  row.text(0, 0, owner);
  const cells = houses === HOTEL ? 5 : 2 * houses;
  if (row.showsImages && houses > 0 && widthOf(owner) + cells <= row.width && row.width >= 10) {
    row.splitAtColumn(-cells)[1].picture((picture) => paintBuildings(picture, houses));
  } else {
    row.line(0, condition, { align: "right" });
  }
}

function paintBuildings(picture: Picture, houses: number): void {
  const count = houses === HOTEL ? 1 : houses;
  const colour = houses === HOTEL ? lighten(HOTEL_PAPER, 0.1) : darken(HOUSE_INK, 0.15);
  const width = Math.floor(picture.width / count);
  const building = keptCanvas(
    `monopoly building ${colour}`,
    width,
    picture.height,
    (canvas) => paintBuilding(canvas, colour),
  );
  for (let place = 0; place < count; place++) picture.place(building, place * width, 0);
}

function paintBuilding(canvas: Canvas, colour: Colour): void {
  const { width, height } = canvas;
  const [eaves, ground, side] = [Math.round(height * 0.48), height - 1, Math.max(2, Math.round(height / 7))];
  for (let y = 1; y <= eaves; y++) {
    const inset = 1 + (eaves - y) / (eaves - 1) * (Math.min(width, height) / 2 - 1.5);
    canvas.rectangle(Math.round(inset), y, width - 2 * Math.round(inset), 1, lighten(colour, 0.25));
  }
  canvas.rectangle(side, eaves + 1, width - 2 * side, ground - eaves - 1, darken(colour, 0.12));
  const windows = Math.max(1, Math.floor(width / height * 2) - 1);
  for (let place = 1; place <= windows; place++) {
    canvas.rectangle(Math.round(width * place / (windows + 1) - side / 2), eaves + side, side, side, 0xffe9a8);
  }
}
