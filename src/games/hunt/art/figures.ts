import { type Rect, rect } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import { brightness, type Colour, mix } from "../../../base/colour.ts";
import { compose } from "../../../terminal/images/placement.ts";
import type { App } from "../../../ui/app.ts";
import { Canvas, TRANSPARENT } from "../../../ui/pixels/canvas.ts";
import { Picture } from "../../../ui/pixels/picture.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { type Effect, hopHeight, rising } from "./effects.ts";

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
  drawFigures(view, (picture) => {
    const tallest = Math.max(HERO_ROOM.height, ...members.map(({ sprite }) => sprite.height + 1));
    const closest = Math.min(0.7, ...members.slice(1).map(({ at }, index) => at - members[index].at));
    const scale = Math.max(
      1,
      Math.floor(Math.min(picture.height / tallest, picture.width * closest / HERO_ROOM.width)),
    );
    if (view.showsPixels) placeBackdrop(picture, backdrop, scale, picture.height + 3 * scale);
    for (const { sprite, at } of members) {
      const [width, height] = [sprite.width * scale, sprite.height * scale];
      const box = rect(picture.width * at - width / 2, Math.max(0, picture.height - height - scale), width, height);
      picture.enlarge(sprite, box.x, box.y - hopHeight(cheer) * scale, { scale });
      if (cheer < 1) placeEffect(picture, () => rising(THEME.accent), [box], cheer, scale);
    }
  });
}

/** A sprite in the middle of a view, at `size` half blocks a pixel. */
export function drawPortrait(view: View, sprite: Canvas, size: number): void {
  drawFigures(view, (picture) => {
    const scale = size * picture.unit;
    const [x, y] = [picture.width - sprite.width * scale, picture.height - sprite.height * scale];
    picture.enlarge(sprite, Math.floor(x / 2), Math.max(0, Math.floor(y / 2)), { scale });
  });
}

/** Covers the picture with a backdrop whose last row lies at `bottom`, repeating it sideways and its edges outward. */
export function placeBackdrop(picture: Picture, backdrop: Canvas, scale: number, bottom: number, shade = 0): void {
  const rows = Math.ceil(bottom / scale);
  const canvas = new Canvas(Math.ceil(picture.width / scale), rows);
  for (let y = 0; y < rows; y++) {
    const row = clamp(backdrop.height + y - rows, 0, backdrop.height - 1);
    for (let x = 0; x < canvas.width; x++) {
      const colour = backdrop.get(x % backdrop.width, row);
      if (colour !== TRANSPARENT) canvas.set(x, y, mix(colour, THEME.background, shade));
    }
  }
  picture.enlarge(canvas, 0, bottom - rows * scale, { scale });
}

/** One frame of an effect on the first box. It may be aimed by the others, and is painted at a third of a half block. */
export function placeEffect(
  picture: Picture,
  effectFor: (...others: Rect[]) => Effect,
  boxes: readonly Rect[],
  time: number,
  scale: number,
): void {
  const grain = Math.ceil(picture.unit / 3);
  const canvas = new Canvas(Math.ceil(picture.width / grain), Math.ceil(picture.height / grain));
  const [box, ...others] = boxes.map(({ x, y, width, height }) =>
    rect(x / grain, y / grain, width / grain, height / grain)
  );
  effectFor(...others)(canvas, box, time, Math.max(1, Math.round(scale / grain)));
  picture.place(canvas, 0, 0, { scale: grain });
}

/** Without colour the picture becomes white shapes, cut where one colour meets a lighter one. */
export function drawFigures(view: View, draw: (picture: Picture) => void): void {
  if (view.look.colours !== "none") return view.pixelArt(draw);
  const canvas = view.canvas(0x000000);
  const whole = rect(0, 0, canvas.width, canvas.height);
  const picture = new Picture(whole, whole, view.cell);
  draw(picture);
  compose(canvas, whole, picture.placements);
  canvas.pixels.set(canvas.pixels.map((_, index) => monochromePixel(canvas, index)));
  view.paint(canvas);
}

function monochromePixel({ pixels, width }: Canvas, index: number): Colour {
  const lightAt = (at: number): number => brightness(pixels[at] ?? 0);
  const isCrease = Math.max(lightAt(index + 1), lightAt(index - width)) - lightAt(index) > CREASE_CONTRAST;
  return lightAt(index) > DARKEST_LIT && !isCrease ? THEME.white : TRANSPARENT;
}
