/** Lays the pieces of a ring or a row. */

import type { Point } from "../../../base/geometry.ts";
import { lerp, range } from "../../../base/numbers.ts";
import { arctangent, cosine, sine } from "../../../base/trigonometry.ts";
import { distanceBetween, type Piece, type Series } from "./level.ts";

/** Left between two bars, so that rounding never makes them overlap. A ball does not feel it. */
const JOINT = 0.04;
const RADIANS_A_DEGREE = Math.PI / 180;

interface Course {
  readonly length: number;
  /** The degrees through which it turns clockwise. */
  readonly bend: number;
  /** A share of the way along it, and its direction there. */
  at(share: number): Point & { readonly angle: number };
}

/** Pegs stand on both ends of the course, unless that is a whole circle. Bars share its length. */
export function piecesOf(series: Series): Piece[] {
  const { count, of, colours, size, group } = series;
  const course = courseOf(series);
  const gaps = Math.abs(course.bend) > 360 - 1e-9 ? count : count - 1;
  const width = course.length / count - JOINT;
  const bend = rounded(course.bend * width / course.length);
  return range(count).flatMap((index): Piece[] => {
    const colour = colours[index % colours.length] ?? "blue";
    if (colour === "none") return [];
    const { x, y, angle } = course.at(of === "pegs" && gaps > 0 ? index / gaps : (index + 0.5) / count);
    const placed = { x: rounded(x), y: rounded(y), series, ...group === undefined ? {} : { group } };
    if (of === "pegs") return [{ kind: colour, ...placed, radius: size }];
    const kind = of === "walls" ? "wall" : of === "blocks" || colour === "grey" ? "block" : colour;
    return [{ kind, ...placed, width: rounded(width), height: size, angle: rounded(angle), ...bend ? { bend } : {} }];
  });
}

function courseOf(series: Series): Course {
  if (series.type === "ring") return arcAbout(series, series.radius, series.from, series.to - series.from);
  const { start, end, bend } = series;
  const [length, angle] = [distanceBetween(start, end), arctangent(end.y - start.y, end.x - start.x)];
  if (bend === 0) {
    return { length, bend, at: (share) => ({ x: lerp(start.x, end.x, share), y: lerp(start.y, end.y, share), angle }) };
  }
  const radius = length / 2 / sine(Math.abs(bend) / 2);
  const from = angle - bend / 2 + (bend < 0 ? 180 : 0);
  return arcAbout({ x: start.x - radius * sine(from), y: start.y + radius * cosine(from) }, radius, from, bend);
}

function arcAbout({ x, y }: Point, radius: number, from: number, bend: number): Course {
  return {
    length: radius * Math.abs(bend) * RADIANS_A_DEGREE,
    bend,
    at(share) {
      const degrees = from + bend * share;
      return { x: x + radius * sine(degrees), y: y - radius * cosine(degrees), angle: degrees + (bend < 0 ? 180 : 0) };
    },
  };
}

/** To the four decimals that a level file keeps to. */
export function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000 || 0;
}
