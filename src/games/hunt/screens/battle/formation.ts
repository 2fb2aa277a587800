import { type Rect, rect, type Size } from "../../../../base/geometry.ts";
import { clamp, sum } from "../../../../base/numbers.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import type { Actor, Cast } from "./cast.ts";

/** The rows of the picture at scale 1: what the tallest boss needs, and what the backdrops can fill. */
const LEAST_PICTURE_ROWS = 12;
const MOST_PICTURE_ROWS = 20;
const LEAST_PANEL_ROWS = 8;
const STAGE_SHARE = 0.7;
/** From this height on, a plate has a row for mana. */
const TALL_WINDOW = 28;

/** What a fight of one against one needs at scale 1. */
const LEAST_COLUMNS = 56;

/** A crowd is drawn at the first of these shares of the scale at which nobody hides anybody. */
const SHARES = [1, 0.92, 0.85, 0.75, 0.68, 0.62, 0.5, 0.4, 0.3, 0.2];
/** In pixels: between the two sides, under the narrowest figure, and at most between two figures. */
const NO_MANS_LAND = 4;
const NARROWEST_PLACE = 8;
const MOST_ELBOW_ROOM = 5;

/** Where an actor stands: its share of the columns, and its sprite's pixels. */
export interface Mark {
  readonly actor: Actor;
  readonly sprite: Canvas;
  readonly left: number;
  readonly width: number;
  readonly box: Rect;
}

/** How a battle is set out in a window. */
export interface Formation {
  readonly pictureRows: number;
  readonly plateRows: number;
  readonly scale: number;
  /** Heroes on the left and monsters on the right, each in the order of their turns. */
  readonly marks: readonly Mark[];
}

/** The largest picture that leaves room for the panels. */
export function formationOf({ width, height }: Size, cast: Cast): Formation {
  const plateRows = height >= TALL_WINDOW ? 3 : 2;
  const room = height - plateRows - LEAST_PANEL_ROWS;
  const scale = Math.max(1, Math.floor(Math.min(room / LEAST_PICTURE_ROWS, width / LEAST_COLUMNS)));
  const wanted = Math.min(Math.round(height * STAGE_SHARE) - plateRows, room - 1);
  const pictureRows = clamp(wanted, LEAST_PICTURE_ROWS * scale, MOST_PICTURE_ROWS * scale);
  return { pictureRows, plateRows, scale, marks: marksOf(cast, { width, height: pictureRows * 2 }, scale) };
}

/** They are set out for the largest crowd, so that the heroes stay where they are as the monsters fall. */
function marksOf({ heroes, monsters, opening }: Cast, canvas: Size, scale: number): Mark[] {
  const present = [...heroes, ...monsters];
  const crowd = breadthOf(present, 1) > breadthOf(opening, 1) ? present : opening;
  const size = sizeToFit(crowd, canvas.width - NO_MANS_LAND * scale, scale);
  const spare = Math.max(0, canvas.width - breadthOf(crowd, size) - NO_MANS_LAND * scale);
  const elbowRoom = Math.floor(Math.min(MOST_ELBOW_ROOM * scale, spare * 0.7 / crowd.length));
  const columnsOf = (actors: readonly Actor[]): number => breadthOf(actors, size) + elbowRoom * actors.length;
  const line = (actors: readonly Actor[], start: number): Mark[] =>
    actors.map((actor, index) => {
      const sprite = actor.spriteAt(size);
      const [left, width] = [Math.round(start) + columnsOf(actors.slice(0, index)), columnsOf([actor])];
      const [x, y] = [Math.floor(left + (width - sprite.width) / 2), canvas.height - sprite.height - scale];
      return { actor, sprite, left, width, box: rect(x, Math.max(0, y), sprite.width, sprite.height) };
    });
  const heroesStart = scale + (spare - elbowRoom * crowd.length) / 4;
  const heroesEnd = heroesStart + columnsOf(heroes);
  const field = canvas.width - heroesEnd - columnsOf(monsters);
  return [...line(heroes, heroesStart), ...line(monsters, heroesEnd + field * 0.7)];
}

function sizeToFit(actors: readonly Actor[], pixels: number, scale: number): number {
  return scale * (SHARES.find((share) => breadthOf(actors, scale * share) <= pixels) ?? Math.min(...SHARES));
}

/** Neighbours share one pixel of outline. */
function breadthOf(actors: readonly Actor[], size: number): number {
  return sum(actors.map((actor) => Math.max(NARROWEST_PLACE, actor.spriteAt(size).width - 1)));
}
