import { type Rect, rect, type Size } from "../../../../base/geometry.ts";
import { clamp, sum } from "../../../../base/numbers.ts";
import { type Colour, lighten, mix } from "../../../../terminal/colour.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { isHero } from "../../rules/attributes.ts";
import type { Fighter } from "../../rules/state.ts";
import { paintBackdrop, showFigures } from "../pictures/art.ts";
import { paintWords } from "../pictures/effects.ts";
import type { Actor, Cast } from "./cast.ts";
import type { Part, Pose } from "./choreography.ts";
import { drawPlate, drawTags } from "./plates.ts";

/** What the tallest boss needs at scale 1. */
const FIGURE_ROWS = 12;
/** Sets the scenery back, so that the fighters stand out. */
const BACKDROP_SHADE = 0.18;
const LEAST_PANEL_ROWS = 8;
/** Figures may stand so close that each has only this share of its width. */
const TIGHTEST = 0.68;
const WIDEST = 1.3;
const HERO_WIDTH = 13;
/** The least room between the two sides and beside them. */
const GAP = 11;

export interface StageSize {
  readonly rows: number;
  readonly plateRows: number;
  readonly scale: number;
}

export interface Frame {
  readonly cast: Cast;
  readonly backdrop: Canvas;
  readonly parts: readonly Part[];
  readonly time: number;
  /** The hero whose turn it is, and the monster that is aimed at. */
  readonly marked: readonly Fighter[];
  choose(fighter: Fighter): void;
}

/** Where an actor stands: its share of the columns, and its sprite's pixels. */
interface Mark {
  readonly actor: Actor;
  readonly left: number;
  readonly width: number;
  readonly box: Rect;
}

/** The largest picture that leaves room for the panels. */
export function stageSize({ width, height }: Size, { opening }: Cast): StageSize {
  const plateRows = height >= 28 ? 3 : 2;
  const needed = Math.max(56, widthOf(opening) * TIGHTEST);
  const scale = Math.max(
    1,
    Math.floor(Math.min(width / needed, (height - plateRows - LEAST_PANEL_ROWS) / FIGURE_ROWS)),
  );
  const rows = clamp(
    Math.round(Math.min(height * 0.7, height - LEAST_PANEL_ROWS - 1)),
    FIGURE_ROWS * scale + plateRows,
    20 * scale + plateRows,
  );
  return { rows, plateRows, scale };
}

/** The picture of the fight, with each fighter's name and health under it. */
export function drawStage(view: View, { plateRows, scale }: StageSize, frame: Frame): void {
  const [picture, plates] = view.splitAtRow(-plateRows);
  const canvas = picture.canvas();
  const marks = marksOf(frame.cast, canvas, scale);
  const partOf = ({ actor }: Mark): Part | undefined => frame.parts.find(({ of }) => of === actor.fighter);
  const isMarked = ({ actor }: Mark): boolean => frame.marked.includes(actor.fighter);
  const depthOf = (mark: Mark): number => (partOf(mark) || isMarked(mark) ? 1000 : 0) + mark.box.y + mark.box.height;
  if (view.showsPixels) paintBackdrop(canvas, frame.backdrop, scale, canvas.height + 2 * scale);
  canvas.rectangle(0, 0, canvas.width, canvas.height, THEME.background, BACKDROP_SHADE);
  for (const mark of marks.toSorted((a, b) => depthOf(a) - depthOf(b))) {
    paintActor(canvas, mark, partOf(mark)?.pose?.(frame.time) ?? {}, scale);
  }
  for (const { box } of marks.filter(isMarked)) paintArrow(canvas, box, scale);
  for (const part of frame.parts) paintPart(canvas, marks, part, frame.time, scale);
  showFigures(picture, canvas);
  for (const mark of marks) {
    const { actor, left, width, box } = mark;
    if (actor.isDown && !isHero(actor.fighter)) continue;
    drawPlate(plates.part(left, 0, width - 1, plateRows), actor, isMarked(mark));
    drawTags(picture.part(left, picture.height - 1, width - 1, 1), actor.tags);
    const says = partOf(mark)?.says;
    if (says) drawFloating(picture, box, says, frame.time, scale);
    view.part(left, 0, width, view.height).onClick(() => frame.choose(actor.fighter));
  }
}

function widthOf(actors: readonly Actor[]): number {
  return sum(actors.map(({ fighter, sprite }) => isHero(fighter) ? HERO_WIDTH : clamp(sprite.width, 14, 32)));
}

/** Heroes stand on the left and monsters on the right, each in the order of their turns. */
function marksOf({ heroes, monsters }: Cast, canvas: Size, scale: number): Mark[] {
  const total = widthOf([...heroes, ...monsters]);
  const unit = Math.min(WIDEST * scale, (canvas.width - GAP * scale) / total);
  const spare = canvas.width - total * unit;
  const isCrowded = unit < scale;
  const line = (actors: readonly Actor[], start: number): Mark[] =>
    actors.map((actor, index) => {
      const left = Math.round(start + widthOf(actors.slice(0, index)) * unit);
      const width = Math.round(start + widthOf(actors.slice(0, index + 1)) * unit) - left;
      const [across, tall] = [actor.sprite.width * scale, actor.sprite.height * scale];
      const x = clamp(Math.round(left + (width - 1 - across) / 2), 0, Math.max(0, canvas.width - across));
      const lift = Math.min(Math.max(0, canvas.height - tall), (isCrowded && index % 2 ? 3 : 1) * scale);
      return { actor, left, width, box: rect(x, canvas.height - tall - lift, across, tall) };
    });
  return [
    ...line(heroes, spare * (isCrowded ? 0.1 : 0.25)),
    ...line(monsters, spare * (isCrowded ? 0.95 : 0.8) + widthOf(heroes) * unit),
  ];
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

function paintActor(canvas: Canvas, { actor, box }: Mark, pose: Pose, scale: number): void {
  const { forward = 0, up = 0, flash = 0, opacity = 1 } = pose;
  const facing = isHero(actor.fighter) ? 1 : -1;
  const x = box.x + forward * facing * scale;
  if (actor.isDown) {
    const recolour = (colour: Colour): Colour => mix(colour, THEME.border, 0.7);
    if (facing > 0) canvas.stamp(actor.sprite, x, box.y, { scale, opacity: 0.45, recolour });
    return;
  }
  const feet = box.y + box.height - scale;
  canvas.rectangle(x + 2 * scale, feet - scale, box.width - 4 * scale, 2 * scale, 0, 0.3 * Math.min(1, opacity));
  const recolour = (colour: Colour): Colour => lighten(colour, flash);
  canvas.stamp(actor.sprite, x, box.y - up * scale, { scale, opacity, recolour });
}

function paintPart(canvas: Canvas, marks: readonly Mark[], part: Part, time: number, scale: number): void {
  const boxOf = (fighter?: Fighter): Rect | undefined => marks.find(({ actor }) => actor.fighter === fighter)?.box;
  const [box, from] = [boxOf(part.of), boxOf(part.thrown?.by)];
  const effect = from ? part.thrown?.effect(from) : part.effect;
  if (box) effect?.(canvas, box, time, scale);
}

function drawFloating(view: View, box: Rect, says: readonly [string, Colour], time: number, scale: number): void {
  const y = Math.max(1, box.y - (1 + 5 * Math.sqrt(time)) * scale);
  if (!view.showsPixels) {
    return view.part(box.x, y / 2, box.width, 1).line(0, ` ${says[0]} `, { bold: true, align: "centre" });
  }
  const canvas = view.canvas();
  paintWords(canvas, { x: box.x + box.width / 2, y }, says[0], says[1], Math.ceil(scale / 2));
  view.paint(canvas);
}
