import type { Rect } from "../../../../base/geometry.ts";
import { type Colour, lighten, mix } from "../../../../terminal/colour.ts";
import type { ColourMode } from "../../../../terminal/look.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { isHero } from "../../rules/attributes.ts";
import type { Fighter } from "../../rules/state.ts";
import { paintWords } from "../pictures/effects.ts";
import { paintBackdrop, showFigures } from "../pictures/tableau.ts";
import type { Part, Pose } from "./choreography.ts";
import type { Formation, Mark } from "./formation.ts";
import { drawPlate, drawTags } from "./plates.ts";

/** Sets the scenery back, so that the fighters stand out. Shade muddies 256 colours, and 16 are too loud to keep. */
const BACKDROP_SHADES: Readonly<Record<ColourMode, number>> = { truecolor: 0.18, 256: 0, 16: 1, none: 0 };

export interface Frame {
  readonly backdrop: Canvas;
  readonly parts: readonly Part[];
  readonly time: number;
  /** The hero whose turn it is, and the monster that is aimed at. */
  readonly marked: readonly Fighter[];
  choose(fighter: Fighter): void;
}

/** The picture of the fight, with each fighter's name and health under it. */
export function drawStage(view: View, formation: Formation, frame: Frame): void {
  const [picture, plates] = view.splitAtRow(formation.pictureRows);
  drawPicture(picture, formation, frame);
  for (const { actor, left, width, box } of formation.marks) {
    if (actor.isDown && !isHero(actor.fighter)) continue;
    drawPlate(plates.part(left, 0, width - 1, plates.height), actor, frame.marked.includes(actor.fighter));
    drawTags(picture.part(left, picture.height - 1, width - 1, 1), actor.tags);
    const says = frame.parts.find(({ of }) => of === actor.fighter)?.says;
    if (says) drawFloating(picture, box, says, frame.time, formation.scale);
    view.part(left, 0, width, view.height).onClick(() => frame.choose(actor.fighter));
  }
}

function drawPicture(view: View, { marks, scale }: Formation, { backdrop, parts, time, marked }: Frame): void {
  const canvas = view.canvas();
  const partOf = ({ actor }: Mark): Part | undefined => parts.find(({ of }) => of === actor.fighter);
  if (view.showsPixels) {
    paintBackdrop(canvas, backdrop, scale, canvas.height + 2 * scale);
    canvas.rectangle(0, 0, canvas.width, canvas.height, THEME.background, BACKDROP_SHADES[view.look.colours]);
  }
  const backToFront = [...marks.filter((mark) => !partOf(mark)), ...marks.filter(partOf)];
  for (const mark of backToFront) paintActor(canvas, mark, partOf(mark)?.pose?.(time) ?? {}, scale);
  for (const { actor, box } of marks) if (marked.includes(actor.fighter)) paintArrow(canvas, box, scale);
  for (const part of parts) paintEffect(canvas, marks, part, time, scale);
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

function paintActor(canvas: Canvas, { actor, sprite, box }: Mark, pose: Pose, scale: number): void {
  const { forward = 0, up = 0, flash = 0, opacity = 1 } = pose;
  const facing = isHero(actor.fighter) ? 1 : -1;
  const x = box.x + forward * facing * scale;
  if (actor.isDown) {
    const recolour = (colour: Colour): Colour => mix(colour, THEME.border, 0.7);
    if (isHero(actor.fighter)) canvas.stamp(sprite, x, box.y, { opacity: 0.5, recolour });
    return;
  }
  const shadowTop = box.y + box.height - 2 * scale;
  canvas.rectangle(x + 2 * scale, shadowTop, box.width - 4 * scale, 2 * scale, 0x000000, 0.3 * Math.min(1, opacity));
  const recolour = (colour: Colour): Colour => lighten(colour, flash);
  canvas.stamp(sprite, x, box.y - up * scale, { opacity, recolour });
}

function paintEffect(canvas: Canvas, marks: readonly Mark[], part: Part, time: number, scale: number): void {
  const boxOf = (fighter?: Fighter): Rect | undefined => marks.find(({ actor }) => actor.fighter === fighter)?.box;
  const [box, from] = [boxOf(part.of), boxOf(part.thrown?.by)];
  const effect = from ? part.thrown?.effect(from) : part.effect;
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
