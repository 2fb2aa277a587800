import { rect } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import { brightness, type Colour } from "../../../base/colour.ts";
import type { App } from "../../../ui/app.ts";
import { type Canvas, TRANSPARENT } from "../../../ui/pixels/canvas.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { hopHeight, rising } from "./effects.ts";

/** The pixels that a hero needs at scale 1. */
const HERO_ROOM = { width: 12, height: 18 };
/** Without colour, a pixel is lit if it is brighter than this, and not much darker than one beside it. */
const DARKEST_LIT = 72;
const CREASE_CONTRAST = 70;

/** A figure in a picture. */
export interface GroupMember {
  readonly sprite: Canvas;
  /** The share of the picture's width at which it stands. */
  readonly at: number;
}

const CHEER_SECONDS = 1.2;

/** The time in which a group jumps for joy. */
export class Celebration {
  /** From 0 to 1. */
  #progress = 0;

  constructor(private readonly app: App) {}

  /** As `drawGroup` takes it. With less motion, the group stands still. */
  get cheer(): number {
    return this.app.prefersLessMotion ? 1 : this.#progress;
  }

  get isMoving(): boolean {
    return this.#progress < 1;
  }

  tick(seconds: number): void {
    this.#progress = Math.min(1, this.#progress + seconds / CHEER_SECONDS);
  }
}

/** Figures in a row on a backdrop, as large as they fit. While `cheer` runs from 0 to 1 they jump for joy. */
export function drawGroup(view: View, backdrop: Canvas, members: readonly GroupMember[], cheer = 1): void {
  const canvas = view.canvas();
  const tallest = Math.max(HERO_ROOM.height, ...members.map(({ sprite }) => sprite.height + 1));
  const closest = Math.min(0.7, ...members.slice(1).map(({ at }, index) => at - members[index].at));
  const scale = Math.max(1, Math.floor(Math.min(canvas.height / tallest, canvas.width * closest / HERO_ROOM.width)));
  if (view.showsPixels) paintBackdrop(canvas, backdrop, scale, canvas.height + 3 * scale);
  for (const { sprite, at } of members) {
    const [width, height] = [sprite.width * scale, sprite.height * scale];
    const box = rect(canvas.width * at - width / 2, Math.max(0, canvas.height - height - scale), width, height);
    canvas.stamp(sprite, box.x, box.y - hopHeight(cheer) * scale, { scale });
    if (cheer < 1) rising(THEME.accent)(canvas, box, cheer, scale);
  }
  showFigures(view, canvas);
}

/** A sprite in the middle of a view. */
export function drawPortrait(view: View, sprite: Canvas, scale: number): void {
  const canvas = view.canvas();
  const [x, y] = [canvas.width - sprite.width * scale, canvas.height - sprite.height * scale];
  canvas.stamp(sprite, Math.floor(x / 2), Math.max(0, Math.floor(y / 2)), { scale });
  showFigures(view, canvas);
}

/** Covers the canvas with a backdrop whose last row lies at `bottom`, repeating it sideways and its edges outward. */
export function paintBackdrop(canvas: Canvas, backdrop: Canvas, scale: number, bottom: number): void {
  for (let y = 0; y < canvas.height; y++) {
    const row = clamp(backdrop.height + Math.floor((y - bottom) / scale), 0, backdrop.height - 1);
    for (let x = 0; x < canvas.width; x++) {
      const colour = backdrop.get(Math.floor(x / scale) % backdrop.width, row);
      if (colour !== TRANSPARENT) canvas.set(x, y, colour);
    }
  }
}

/** Shows a canvas. Without colour it becomes white shapes, cut where one colour meets a lighter one. */
export function showFigures(view: View, canvas: Canvas): void {
  if (view.look.colours === "none") canvas.pixels.set(canvas.pixels.map((_, index) => monochromePixel(canvas, index)));
  view.paint(canvas);
}

function monochromePixel({ pixels, width }: Canvas, index: number): Colour {
  const lightAt = (at: number): number => (pixels[at] ?? TRANSPARENT) === TRANSPARENT ? 0 : brightness(pixels[at]);
  const isCrease = Math.max(lightAt(index + 1), lightAt(index - width)) - lightAt(index) > CREASE_CONTRAST;
  return lightAt(index) > DARKEST_LIT && !isCrease ? THEME.white : TRANSPARENT;
}
