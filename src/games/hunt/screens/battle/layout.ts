import { type Rect, rect, type Size } from "../../../../base/geometry.ts";
import { clamp, sum } from "../../../../base/numbers.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import type { ShownFighter, ShownFighters } from "./shown_fighters.ts";

/** The rows of the picture at scale 1: what the tallest boss needs, and what the backdrops can fill. */
const LEAST_PICTURE_ROWS = 12;
const MOST_PICTURE_ROWS = 20;
const PICTURE_SHARE = 0.7;
/** From this height on, a label has a row for mana. */
const TALL_WINDOW = 28;

/** What a fight of one against one needs at scale 1. */
const LEAST_COLUMNS = 56;

/** A crowd is drawn at the first of these shares of the scale at which nobody hides anybody. */
const SHARES = [1, 0.92, 0.85, 0.75, 0.68, 0.62, 0.5, 0.4, 0.3, 0.2];
/** In pixels: between the two sides, under the narrowest figure, and at most between two figures. */
const GAP_BETWEEN_SIDES = 4;
const NARROWEST_SLOT = 8;
const MOST_SPACING = 5;

/** Where a fighter stands: its share of the columns, and its sprite's pixels. */
export interface Slot {
  readonly shown: ShownFighter;
  readonly sprite: Canvas;
  /** What the sprite is of its own size. */
  readonly size: number;
  readonly left: number;
  readonly width: number;
  readonly box: Rect;
}

/** How a battle is set out in a window. */
export interface BattleLayout {
  readonly pictureRows: number;
  readonly labelRows: number;
  readonly scale: number;
  /** Heroes on the left and monsters on the right, each in the order of their turns. */
  readonly slots: readonly Slot[];
}

/** The largest picture that leaves the panels their rows. Figures shrink to fit a low one. */
export function layoutOf({ width, height }: Size, fighters: ShownFighters, panelRows: number): BattleLayout {
  const labelRows = height >= TALL_WINDOW ? 3 : 2;
  const room = height - labelRows - panelRows;
  const scale = Math.max(1, Math.floor(Math.min(room / LEAST_PICTURE_ROWS, width / LEAST_COLUMNS)));
  const wanted = Math.min(Math.round(height * PICTURE_SHARE) - labelRows, room);
  const pictureRows = Math.min(room, clamp(wanted, LEAST_PICTURE_ROWS * scale, MOST_PICTURE_ROWS * scale));
  return { pictureRows, labelRows, scale, slots: slotsOf(fighters, { width, height: pictureRows * 2 }, scale) };
}

/** They are set out for the largest crowd, so that the heroes stay where they are as the monsters fall. */
function slotsOf({ heroes, monsters, opening }: ShownFighters, canvas: Size, scale: number): Slot[] {
  const present = [...heroes, ...monsters];
  const crowd = breadthOf(present, 1) > breadthOf(opening, 1) ? present : opening;
  const size = sizeToFit(crowd, { width: canvas.width - GAP_BETWEEN_SIDES * scale, height: canvas.height }, scale);
  const spare = Math.max(0, canvas.width - breadthOf(crowd, size) - GAP_BETWEEN_SIDES * scale);
  const spacing = Math.floor(Math.min(MOST_SPACING * scale, spare * 0.7 / crowd.length));
  const columnsOf = (fighters: readonly ShownFighter[]): number =>
    breadthOf(fighters, size) + spacing * fighters.length;
  const line = (fighters: readonly ShownFighter[], start: number): Slot[] =>
    fighters.map((shown, index) => {
      const sprite = shown.spriteAt(size);
      const [left, width] = [Math.round(start) + columnsOf(fighters.slice(0, index)), columnsOf([shown])];
      const [x, y] = [Math.floor(left + (width - sprite.width) / 2), canvas.height - sprite.height - scale];
      return { shown, sprite, size, left, width, box: rect(x, Math.max(0, y), sprite.width, sprite.height) };
    });
  const heroesStart = scale + (spare - spacing * crowd.length) / 4;
  const heroesEnd = heroesStart + columnsOf(heroes);
  const field = canvas.width - heroesEnd - columnsOf(monsters);
  return [...line(heroes, heroesStart), ...line(monsters, heroesEnd + field * 0.7)];
}

function sizeToFit(fighters: readonly ShownFighter[], room: Size, scale: number): number {
  const fits = (size: number): boolean =>
    breadthOf(fighters, size) <= room.width &&
    fighters.every((shown) => shown.spriteAt(size).height <= room.height + 2 * scale);
  return scale * (SHARES.find((share) => fits(scale * share)) ?? Math.min(...SHARES));
}

/** Neighbours share one pixel of outline. */
function breadthOf(fighters: readonly ShownFighter[], size: number): number {
  return sum(fighters.map((shown) => Math.max(NARROWEST_SLOT, shown.spriteAt(size).width - 1)));
}
