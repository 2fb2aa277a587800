/** The ways to lay pieces: one at a time, or evenly along a line, an arc or a circle. */

import type { Point } from "../../../../base/geometry.ts";
import { clamp, wrapAround } from "../../../../base/numbers.ts";
import { arctangent, sine } from "../../../../base/trigonometry.ts";
import { distanceBetween, isPeg, type Piece, type Series } from "../../rules/level.ts";
import { piecesOf } from "../../rules/series.ts";
import { movedTo, possible, tenths } from "./piece_edits.ts";

/** For each pattern, what its clicks say. */
export const PATTERNS = {
  one: ["Add"],
  line: ["First end", "Other end"],
  arc: ["First end", "Other end", "Bend"],
  circle: ["Centre", "Radius"],
} as const;
export type Pattern = keyof typeof PATTERNS;
export const PATTERN_WORDS = Object.keys(PATTERNS) as readonly Pattern[];

export const USUAL_GAP = 2.3;
const MOST_IN_A_ROW = 400;
const MOST_ARC = 350;

/** Copies of a piece through the points so far, with at least `gap` between two pegs. Bars join. */
export function laid(model: Piece, pattern: Pattern, points: readonly Point[], gap: number = USUAL_GAP): Piece[] {
  const [start, end, through] = points.map(({ x, y }) => ({ x: tenths(x), y: tenths(y) }));
  const chord = end ? distanceBetween(start, end) : 0;
  const pitch = isPeg(model) ? 2 * model.radius + gap : model.width;
  if (chord < pitch / 2) return [movedTo(model, start)];
  const bend = pattern === "circle" ? 360 : through ? bendThrough(start, through, end) : 0;
  const length = bend === 360 ? 2 * Math.PI * chord : bend ? chord * bend * Math.PI / 360 / sine(bend / 2) : chord;
  const fitting = isPeg(model) ? Math.floor(length / pitch) + Number(bend !== 360) : Math.round(length / pitch);
  const head = { ...materialOf(model), count: clamp(fitting, Math.ceil(Math.abs(bend) / 120) || 1, MOST_IN_A_ROW) };
  const series: Series = bend === 360
    ? { ...head, type: "ring", ...start, radius: tenths(chord), from: 0, to: 360 }
    : { ...head, type: "row", start, end, bend };
  return piecesOf(series).filter(possible);
}

function materialOf(model: Piece): Pick<Series, "of" | "colours" | "size"> {
  if (isPeg(model)) return { of: "pegs", colours: [model.kind], size: model.radius };
  const { kind, height: size } = model;
  return kind === "block" || kind === "wall"
    ? { of: `${kind}s`, colours: [], size }
    : { of: "bricks", colours: [kind], size };
}

/** The whole degrees through which the arc from `start` through a point to `end` turns, which is twice the corner there. */
function bendThrough(start: Point, through: Point, end: Point): number {
  const heading = (from: Point, to: Point): number => arctangent(to.y - from.y, to.x - from.x);
  if (Math.min(distanceBetween(start, through), distanceBetween(through, end)) < 0.5) return 0;
  const corner = wrapAround(heading(through, end) - heading(start, through) + 180, 360) - 180;
  return clamp(Math.round(2 * corner), -MOST_ARC, MOST_ARC) || 0;
}
