import { clamp, range } from "../../../../base/numbers.ts";
import { type Colour, darken, mix } from "../../../../base/colour.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import type { Sprites } from "../../art/sprites.ts";
import type { Good } from "../../rules/rule_table.ts";

/** At scale 1. */
const PLANK_ROWS = 7;
const AWNING_ROWS = 3;
const SLOT = 11;
const STRIPE = 6;

const LEAST_LIST_ROWS = 8;

const WALL = 0x2b2233;
const PLANK = 0x9a6638;
const PLANK_EDGE = 0x5c3a20;
const STRIPES = [0xc4323a, 0xf2e6cf];

export interface Display {
  readonly sprites: Sprites;
  readonly rows: readonly { readonly good: Good }[];
  readonly list: { index: number };
  readonly hasAwning: boolean;
}

/** Shows the goods of a list as things on a shelf, at the foot of the view. Returns the room above it. */
export function drawShelf(view: View, display: Display): View {
  if (!view.showsPixels) return view;
  const rowsAtDoubleSize = 2 * (PLANK_ROWS + AWNING_ROWS) + Math.max(LEAST_LIST_ROWS, display.rows.length);
  const scale = view.height >= rowsAtDoubleSize && view.width >= 6 * SLOT ? 2 : 1;
  const [above, plank] = view.splitAtRow(-PLANK_ROWS * scale);
  drawPlank(plank, display, scale);
  const hasRoom = above.height >= display.rows.length + AWNING_ROWS * scale + 1;
  if (!display.hasAwning || !hasRoom) return above;
  const [rest, awning] = above.splitAtRow(-AWNING_ROWS * scale);
  drawAwning(awning, scale);
  return rest;
}

/** The selected good is lit, and a click selects one. */
function drawPlank(view: View, { sprites, rows, list }: Display, scale: number): void {
  const slot = SLOT * scale;
  const count = Math.min(rows.length, Math.floor(view.width / slot));
  const first = clamp(list.index - Math.floor(count / 2), 0, rows.length - count);
  const canvas = view.canvas(WALL);
  const top = canvas.height - 2 * scale;
  canvas.rectangle(0, top, canvas.width, scale, PLANK);
  canvas.rectangle(0, top + scale, canvas.width, scale, PLANK_EDGE);
  rows.slice(first, first + count).forEach(({ good }, place) => {
    const left = (view.width - count * slot) / 2 + place * slot;
    const isSelected = first + place === list.index;
    if (isSelected) canvas.rectangle(left, top, slot, scale, THEME.accent);
    paintGood(canvas, sprites.good(good), left + slot / 2, top - scale, scale, isSelected);
    view.part(left, 0, slot, view.height).onClick(() => list.index = first + place);
  });
  view.paint(canvas);
}

function paintGood(canvas: Canvas, sprite: Canvas, middle: number, foot: number, scale: number, isLit: boolean): void {
  const recolour = (colour: Colour): Colour => isLit ? colour : mix(colour, WALL, 0.4);
  canvas.stamp(sprite, middle - sprite.width * scale / 2, foot - sprite.height * scale, { scale, recolour });
}

function drawAwning(view: View, scale: number): void {
  const canvas = view.canvas(WALL);
  const stripe = STRIPE * scale;
  for (const index of range(Math.ceil(canvas.width / stripe))) {
    const colour = STRIPES[index % STRIPES.length];
    canvas.rectangle(index * stripe, 0, stripe, 3 * scale, colour);
    canvas.rectangle(index * stripe, 3 * scale, stripe, scale, darken(colour, 0.25));
    canvas.rectangle(index * stripe + scale, 4 * scale, stripe - 2 * scale, scale, darken(colour, 0.25));
  }
  view.paint(canvas);
}
