import { clamp } from "../../../../base/numbers.ts";
import { type Colour, mix } from "../../../../terminal/colour.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import type { List } from "../../../../ui/widgets/list.ts";
import type { Art } from "../pictures/art.ts";
import type { Ware } from "./counter.ts";

/** At scale 1. */
export const SHELF_ROWS = 7;
const SLOT = 11;

const WALL = 0x2b2233;
const PLANK = 0x9a6638;
const PLANK_EDGE = 0x5c3a20;

/** The goods of a list as things on a shelf, with the selected one lit. A click selects one. */
export function drawShelf(view: View, art: Art, wares: readonly Ware[], list: List<Ware>): void {
  const scale = Math.floor(view.height / SHELF_ROWS);
  const slot = SLOT * scale;
  const count = Math.min(wares.length, Math.floor(view.width / slot));
  const first = clamp(list.index - Math.floor(count / 2), 0, wares.length - count);
  const canvas = view.canvas();
  const top = canvas.height - 2 * scale;
  canvas.gradient(THEME.panel, WALL);
  canvas.rectangle(0, top, canvas.width, scale, PLANK);
  canvas.rectangle(0, top + scale, canvas.width, scale, PLANK_EDGE);
  wares.slice(first, first + count).forEach(({ good }, place) => {
    const [left, sprite] = [(view.width - count * slot) / 2 + place * slot, art.good(good)];
    const isSelected = first + place === list.index;
    const recolour = (colour: Colour): Colour => isSelected ? colour : mix(colour, WALL, 0.5);
    if (isSelected) canvas.rectangle(left, top, slot, scale, THEME.accent);
    canvas.stamp(sprite, left + (slot - sprite.width * scale) / 2, top - (sprite.height + 1) * scale, {
      scale,
      recolour,
    });
    view.part(left, 0, slot, view.height).onClick(() => list.index = first + place);
  });
  view.paint(canvas);
}
