/** The fields that several records of a saved game have. */

import type { Point } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import type { Line } from "../../../files/line.ts";
import type { Motion } from "../../../physics/body.ts";

export const COUNT = { least: 0, most: 1e15 };
const SPEED = { least: -10_000, most: 10_000, about: "units a second", default: 0 };

/** Play may carry a figure that was typed at its limit past it, and what is saved must load. */
export function bounded(value: number, { least, most }: { readonly least: number; readonly most: number }): number {
  return clamp(value, least, most);
}

export function placeOf({ x, y }: Point): string {
  return `${x} ${y}`;
}

export function readPlace(line: Line, which = ""): Point {
  return { x: line.decimal(`${which}x`), y: line.decimal(`${which}y`) };
}

/** The speeds may be left out, at the end of the line or before one of `labels`. */
export function readMotion(line: Line, which = "", labels: readonly string[] = []): Motion {
  const place = readPlace(line, which);
  if (!line.hasMore || labels.includes(line.peek()?.toLowerCase() ?? "")) return { ...place, vx: 0, vy: 0 };
  return { ...place, vx: line.decimal("the speed across", SPEED), vy: line.decimal("the speed down", SPEED) };
}

export function motionFields({ x, y, vx, vy }: Motion): number[] {
  return vx === 0 && vy === 0 ? [x, y] : [x, y, bounded(vx, SPEED), bounded(vy, SPEED)];
}
