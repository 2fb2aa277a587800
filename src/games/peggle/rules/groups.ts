/** Where the pieces of a group are. That follows from the step count alone. */

import type { Point } from "../../../base/geometry.ts";
import { lerp, sum, wrapAround } from "../../../base/numbers.ts";
import { cosine, sine } from "../../../base/trigonometry.ts";
import { Pose, type Track } from "../../../physics/pose.ts";
import { outerRadiusOf } from "../../../physics/shape.ts";
import { Limits } from "../../../physics/vicinity.ts";
import { STEPS_A_SECOND } from "./fixtures.ts";
import { distanceBetween, type Group, isPeg, type Level, type Piece, shapeOf } from "./level.ts";

export const MOST_GROUPS = 50;
export const MOST_MOVING_PIECES = 500;
/** Units a second. In one step a faster piece could get past the middle of a ball. */
export const FASTEST_PIECE = 100;
export const GROUP_SECONDS = { least: 0.5, most: 120 } as const;

const START: Point = { x: 0, y: 0 };
const KNOWN_POSES = new WeakMap<Group, Float64Array>();

/** A piece as it stands at a step, which may be a fraction. A piece of no group is given back as it is. */
export function pieceAt({ groups }: Pick<Level, "groups">, piece: Piece, step: number): Piece {
  const group = piece.group === undefined ? undefined : groups?.find(({ name }) => name === piece.group);
  if (!group) return piece;
  const pose = new Pose();
  exactTrackOf(group)(step, pose);
  const place = { x: pose.xOf(piece.x, piece.y), y: pose.yOf(piece.x, piece.y) };
  return isPeg(piece) ? { ...piece, ...place } : { ...piece, ...place, angle: piece.angle + turnAt(group, step) };
}

/** The steps after which a group is back where it began. */
export function periodOf({ seconds }: Group): number {
  return Math.round(Math.abs(seconds) * STEPS_A_SECOND);
}

/** For whole steps. Each pose is worked out once, since a bot's search goes through the same ones many times. */
export function trackOf(group: Group): Track {
  const [period, exact] = [periodOf(group), exactTrackOf(group)];
  const known = KNOWN_POSES.get(group) ?? new Float64Array(4 * period).fill(NaN);
  KNOWN_POSES.set(group, known);
  return (step, pose) => {
    const at = 4 * ((step + period) % period);
    if (Number.isNaN(known[at])) {
      exact(step, pose);
      known.set([pose.x, pose.y, pose.cos, pose.sin], at);
    }
    pose.x = known[at];
    pose.y = known[at + 1];
    pose.cos = known[at + 2];
    pose.sin = known[at + 3];
  };
}

function exactTrackOf(group: Group): Track {
  if (group.type === "turns") {
    return (step, pose) => {
      const degrees = turnAt(group, step);
      pose.turnAbout(group.x, group.y, cosine(degrees), sine(degrees));
    };
  }
  const [stops, legs] = legsOf(group);
  const length = sum(legs);
  return (step, pose) => {
    const share = shareAt(group, step);
    // A slide slows down at both ends.
    let way = length * (group.type === "loops" ? share : (1 - cosine(360 * share)) / 2);
    let leg = 0;
    for (; leg < legs.length - 1 && way > legs[leg]; leg++) way -= legs[leg];
    const along = legs[leg] > 0 ? way / legs[leg] : 0;
    pose.shiftBy(lerp(stops[leg].x, stops[leg + 1].x, along), lerp(stops[leg].y, stops[leg + 1].y, along));
  };
}

/** No part of the group's pieces ever goes beyond these. */
export function limitsOf(group: Group, pieces: readonly Piece[]): Limits {
  const limits = new Limits();
  const includeCircle = (x: number, y: number, radius: number): void =>
    limits.include({ left: x - radius, top: y - radius, right: x + radius, bottom: y + radius });
  for (const piece of pieces.filter((piece) => piece.group === group.name)) {
    const radius = outerRadiusOf(shapeOf(piece));
    if (group.type === "turns") includeCircle(group.x, group.y, distanceBetween(group, piece) + radius);
    else for (const { x, y } of [START, ...group.stops]) includeCircle(piece.x + x, piece.y + y, radius);
  }
  return limits;
}

/** No part of a piece moves faster than this, in units a second. */
export function topSpeedOf(group: Group, piece: Piece): number {
  const seconds = Math.abs(group.seconds);
  if (group.type !== "turns") return sum(legsOf(group)[1]) * (group.type === "loops" ? 1 : Math.PI) / seconds;
  const radius = distanceBetween(group, piece) + outerRadiusOf(shapeOf(piece));
  return 2 * Math.PI * radius * (group.swing ? group.swing * Math.PI / 180 : 1) / seconds;
}

function legsOf({ type, stops }: Group & { readonly stops: readonly Point[] }): [stops: Point[], lengths: number[]] {
  const all = [START, ...stops, ...type === "loops" ? [START] : []];
  return [all, all.slice(1).map((stop, leg) => distanceBetween(all[leg], stop))];
}

/** Degrees, clockwise. */
function turnAt(group: Group, step: number): number {
  if (group.type !== "turns") return 0;
  const degrees = 360 * shareAt(group, step);
  return group.swing ? group.swing * sine(degrees) : degrees;
}

function shareAt(group: Group, step: number): number {
  const period = periodOf(group);
  return wrapAround(group.seconds < 0 ? -step : step, period) / period;
}
