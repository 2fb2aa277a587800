import { type Rect, rect } from "../../../../base/geometry.ts";
import { type Colour, lighten, mix } from "../../../../base/colour.ts";
import type { ColourMode } from "../../../../terminal/look.ts";
import { Canvas } from "../../../../ui/pixels/canvas.ts";
import { keptCanvas } from "../../../../ui/pixels/kept_canvas.ts";
import type { Picture } from "../../../../ui/pixels/picture.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { isHero } from "../../rules/attributes.ts";
import type { Fighter } from "../../rules/state.ts";
import { placeWords } from "../../art/effects.ts";
import { drawFigures, placeBackdrop, placeEffect } from "../../art/figures.ts";
import type { Motion, Pose } from "./animations.ts";
import type { BattleLayout, Slot } from "./layout.ts";
import { drawLabel, drawTags } from "./fighter_labels.ts";
import type { ShownFighter } from "./shown_fighters.ts";

/** Sets the scenery back, so that the fighters stand out. Shade muddies 256 colours, and 16 are too loud to keep. */
const BACKDROP_SHADES: Readonly<Record<ColourMode, number>> = { truecolor: 0.18, 256: 0, 16: 1, none: 0 };

/** In real pixels a figure can be a little smaller, which leaves room over its head. */
const FINE_SHARE = 0.85;

export interface Frame {
  readonly backdrop: Canvas;
  readonly motions: readonly Motion[];
  readonly time: number;
  /** The hero whose turn it is, and the monster that is aimed at. */
  readonly marked: readonly Fighter[];
  choose(fighter: Fighter): void;
}

/** The picture of the fight, with each fighter's name and health under it. */
export function drawBattlefield(view: View, layout: BattleLayout, frame: Frame): void {
  const [picture, labels] = view.splitAtRow(layout.pictureRows);
  drawFigures(picture, (art) => drawPicture(picture, art, layout, frame));
  for (const { shown, left, width, box } of layout.slots) {
    if (!isOnField(shown)) continue;
    drawLabel(labels.part(left, 0, width - 1, labels.height), shown, frame.marked.includes(shown.fighter));
    drawTags(picture.part(left, picture.height - 1, width - 1, 1), shown.tags);
    const says = frame.motions.find(({ of }) => of === shown.fighter)?.says;
    if (says && !view.showsPixels) {
      const row = Math.max(1, box.y - riseAt(frame.time) * layout.scale) / 2;
      picture.part(box.x, row, box.width, 1).line(0, ` ${says[0]} `, { bold: true, align: "centre" });
    }
    view.part(left, 0, width, view.height).onClick(() => frame.choose(shown.fighter));
  }
}

/** A fighter in the picture's pixels. */
interface Figure {
  readonly shown: ShownFighter;
  readonly sprite: Canvas;
  readonly scale: number;
  readonly box: Rect;
}

/** Half blocks show a sprite that was thinned to fit. Real pixels have room for all of it, at any size. */
function figureOf(picture: Picture, { shown, sprite, size, box }: Slot, floor: number): Figure {
  if (picture.unit === 1) return { shown, sprite, scale: 1, box };
  const whole = shown.spriteAt(1);
  const scale = Math.min(size * picture.unit * FINE_SHARE, floor / whole.height);
  const [width, height] = [whole.width * scale, whole.height * scale];
  const left = (box.x + box.width / 2) * picture.cell.width - width / 2;
  return { shown, sprite: whole, scale, box: rect(left, floor - height, width, height) };
}

function drawPicture(view: View, picture: Picture, layout: BattleLayout, frame: Frame): void {
  const { backdrop, motions, time, marked } = frame;
  const scale = layout.scale * picture.unit;
  const figures = layout.slots.map((slot) => figureOf(picture, slot, picture.height - scale));
  const motionOf = ({ shown }: Figure): Motion | undefined => motions.find(({ of }) => of === shown.fighter);
  const boxOf = (fighter?: Fighter): Rect[] =>
    figures.flatMap(({ shown, box }) => shown.fighter === fighter ? box : []);
  const shade = BACKDROP_SHADES[view.showsImages ? "truecolor" : view.look.colours];
  if (view.showsPixels) placeBackdrop(picture, backdrop, scale, picture.height + 2 * scale, shade);
  const backToFront = [...figures.filter((figure) => !motionOf(figure)), ...figures.filter(motionOf)];
  for (const figure of backToFront) placeFighter(picture, figure, motionOf(figure)?.pose?.(time) ?? {}, scale);
  for (const box of marked.flatMap(boxOf)) placeArrow(picture, box, layout.scale);
  for (const { of, effect, thrown } of motions) {
    const [box, from] = [boxOf(of), boxOf(thrown?.by)];
    const effectFor = thrown && from.length > 0 ? thrown.effect : effect && (() => effect);
    if (effectFor && box.length > 0) placeEffect(picture, effectFor, [...box, ...from], time, scale);
  }
  for (const figure of view.showsPixels ? figures.filter(({ shown }) => isOnField(shown)) : []) {
    const [{ box }, says] = [figure, motionOf(figure)?.says];
    const at = { x: box.x + box.width / 2, y: Math.max(picture.unit, box.y - riseAt(time) * scale) };
    if (says) placeWords(picture, at, ...says, Math.ceil(layout.scale / 2));
  }
}

function isOnField({ isDown, fighter }: ShownFighter): boolean {
  return !isDown || isHero(fighter);
}

/** How far words have floated up from a fighter, in pixels at scale 1. */
function riseAt(time: number): number {
  return 1 + 5 * Math.sqrt(time);
}

function placeArrow(picture: Picture, box: Rect, scale: number): void {
  const size = picture.unit === 1 ? 2 + scale : Math.round((1 + scale) * picture.unit * 0.8);
  const shadow = Math.ceil(picture.unit / 3);
  const arrow = keptCanvas(`arrow ${shadow}`, 2 * size, size + shadow, (canvas) => {
    for (let row = 0; row < size; row++) {
      canvas.rectangle(row, row + shadow, 2 * (size - row) - 1, 1, THEME.background);
      canvas.rectangle(row, row, 2 * (size - row) - 1, 1, THEME.accent);
    }
  });
  picture.place(arrow, Math.floor(box.x + box.width / 2) - size, Math.max(0, box.y - size - picture.unit));
}

/** `step` is a pixel of the scenery. */
function placeFighter(picture: Picture, { shown, sprite, scale, box }: Figure, pose: Pose, step: number): void {
  const { forward = 0, up = 0, flash = 0, opacity = 1 } = pose;
  const x = box.x + forward * (isHero(shown.fighter) ? 1 : -1) * step;
  const place = (y: number, opacity: number, recolour?: (colour: Colour) => Colour): void => {
    const canvas = new Canvas(sprite.width, sprite.height);
    canvas.stamp(sprite, 0, 0, { recolour });
    picture.enlarge(canvas, x, y, { scale, opacity });
  };
  if (shown.isDown) {
    if (isHero(shown.fighter)) place(box.y, 0.5, (colour) => mix(colour, THEME.border, 0.7));
    return;
  }
  const shadow = shadowOf(picture, box.width - 4 * step, 2 * step);
  picture.place(shadow, x + 2 * step, box.y + box.height - 2 * step, { opacity: 0.3 * Math.min(1, opacity) });
  // In quarters, since each shade is another image to enlarge and to send.
  place(box.y - up * step, opacity, (colour) => lighten(colour, Math.round(flash * 4) / 4));
}

/** An ellipse, where there are pixels enough for one. */
function shadowOf({ unit }: Picture, width: number, height: number): Canvas {
  return keptCanvas(`shadow ${unit}`, Math.max(0, width), height * (unit === 1 ? 1 : 1.3), (canvas) => {
    for (let y = 0; y < canvas.height; y++) {
      const share = unit === 1 ? 1 : Math.sqrt(1 - (2 * (y + 0.5) / canvas.height - 1) ** 2);
      canvas.rectangle(canvas.width * (1 - share) / 2, y, canvas.width * share, 1, 0x000000);
    }
  });
}
