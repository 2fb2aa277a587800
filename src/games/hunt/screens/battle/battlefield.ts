import type { Rect } from "../../../../base/geometry.ts";
import { type Colour, lighten, mix } from "../../../../base/colour.ts";
import type { ColourMode } from "../../../../terminal/look.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { isHero } from "../../rules/attributes.ts";
import type { Fighter } from "../../rules/state.ts";
import { paintWords } from "../../art/effects.ts";
import { paintBackdrop, showFigures } from "../../art/figures.ts";
import type { Motion, Pose } from "./animations.ts";
import type { BattleLayout, Slot } from "./layout.ts";
import { drawLabel, drawTags } from "./fighter_labels.ts";

/** Sets the scenery back, so that the fighters stand out. Shade muddies 256 colours, and 16 are too loud to keep. */
const BACKDROP_SHADES: Readonly<Record<ColourMode, number>> = { truecolor: 0.18, 256: 0, 16: 1, none: 0 };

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
  drawPicture(picture, layout, frame);
  for (const { shown, left, width, box } of layout.slots) {
    if (shown.isDown && !isHero(shown.fighter)) continue;
    drawLabel(labels.part(left, 0, width - 1, labels.height), shown, frame.marked.includes(shown.fighter));
    drawTags(picture.part(left, picture.height - 1, width - 1, 1), shown.tags);
    const says = frame.motions.find(({ of }) => of === shown.fighter)?.says;
    if (says) drawFloating(picture, box, says, frame.time, layout.scale);
    view.part(left, 0, width, view.height).onClick(() => frame.choose(shown.fighter));
  }
}

function drawPicture(view: View, { slots, scale }: BattleLayout, { backdrop, motions, time, marked }: Frame): void {
  const canvas = view.canvas();
  const motionOf = ({ shown }: Slot): Motion | undefined => motions.find(({ of }) => of === shown.fighter);
  if (view.showsPixels) {
    paintBackdrop(canvas, backdrop, scale, canvas.height + 2 * scale);
    canvas.rectangle(0, 0, canvas.width, canvas.height, THEME.background, BACKDROP_SHADES[view.look.colours]);
  }
  const backToFront = [...slots.filter((slot) => !motionOf(slot)), ...slots.filter(motionOf)];
  for (const slot of backToFront) paintFighter(canvas, slot, motionOf(slot)?.pose?.(time) ?? {}, scale);
  for (const { shown, box } of slots) if (marked.includes(shown.fighter)) paintArrow(canvas, box, scale);
  for (const motion of motions) paintEffect(canvas, slots, motion, time, scale);
  showFigures(view, canvas);
}

function paintArrow(canvas: Canvas, box: Rect, scale: number): void {
  const size = 2 + scale;
  const [middle, top] = [Math.floor(box.x + box.width / 2), Math.max(0, box.y - size - 1)];
  for (let row = 0; row < size; row++) {
    const half = size - row;
    canvas.rectangle(middle - half, top + row + 1, 2 * half - 1, 1, THEME.background);
    canvas.rectangle(middle - half, top + row, 2 * half - 1, 1, THEME.accent);
  }
}

function paintFighter(canvas: Canvas, { shown, sprite, box }: Slot, pose: Pose, scale: number): void {
  const { forward = 0, up = 0, flash = 0, opacity = 1 } = pose;
  const facing = isHero(shown.fighter) ? 1 : -1;
  const x = box.x + forward * facing * scale;
  if (shown.isDown) {
    const recolour = (colour: Colour): Colour => mix(colour, THEME.border, 0.7);
    if (isHero(shown.fighter)) canvas.stamp(sprite, x, box.y, { opacity: 0.5, recolour });
    return;
  }
  const shadowTop = box.y + box.height - 2 * scale;
  canvas.rectangle(x + 2 * scale, shadowTop, box.width - 4 * scale, 2 * scale, 0x000000, 0.3 * Math.min(1, opacity));
  const recolour = (colour: Colour): Colour => lighten(colour, flash);
  canvas.stamp(sprite, x, box.y - up * scale, { opacity, recolour });
}

function paintEffect(
  canvas: Canvas,
  slots: readonly Slot[],
  motion: Motion,
  time: number,
  scale: number,
): void {
  const boxOf = (fighter?: Fighter): Rect | undefined => slots.find(({ shown }) => shown.fighter === fighter)?.box;
  const [box, from] = [boxOf(motion.of), boxOf(motion.thrown?.by)];
  const effect = from ? motion.thrown?.effect(from) : motion.effect;
  if (box) effect?.(canvas, box, time, scale);
}

function drawFloating(view: View, box: Rect, says: readonly [string, Colour], time: number, scale: number): void {
  const [text, colour] = says;
  const y = Math.max(1, box.y - (1 + 5 * Math.sqrt(time)) * scale);
  if (!view.showsPixels) {
    return view.part(box.x, y / 2, box.width, 1).line(0, ` ${text} `, { bold: true, align: "centre" });
  }
  const canvas = view.canvas();
  paintWords(canvas, { x: box.x + box.width / 2, y }, text, colour, Math.ceil(scale / 2));
  view.paint(canvas);
}
