import { maxBy, range } from "../../../base/numbers.ts";
import { BOT_TREMOR } from "../rules/actions.ts";
import type { Emit } from "../rules/events.ts";
import { isOverBucket, WIDEST_ANGLE } from "../rules/fixtures.ts";
import { freeBallsFor } from "../rules/scoring.ts";
import type { Shot } from "../rules/shot.ts";
import type { PeggleState } from "../rules/state.ts";
import type { ShotPreview } from "./shot_preview.ts";

/** Work that pauses often, so that a screen can do a little of it in each frame. */
export type Computation<T> = Generator<void, T, void>;

export function runToEnd<T>(computation: Computation<T>): T {
  for (;;) {
    const { done, value } = computation.next();
    if (done) return value;
  }
}

/** How well a player shoots. */
export interface Hand {
  /** The standard deviation of its error, in degrees. */
  readonly tremor: number;
  /** Whether it fires at the very moment for which it planned, and so can count on the bucket. */
  readonly isPunctual: boolean;
}

export const HANDS = {
  best: { tremor: 0, isPunctual: true },
  hint: { tremor: 0, isPunctual: false },
  rival: { tremor: BOT_TREMOR, isPunctual: false },
  unsteady: { tremor: 2, isPunctual: false },
} as const satisfies Record<string, Hand>;

export interface AimOptions {
  readonly hand: Hand;
  /** Shifts the fan of angles that are tried, by less than a degree. */
  readonly offset?: number;
  /** Hears every shot that is tried. */
  readonly emit?: Emit;
  /** Ends the search early with the best angle so far, for a crowded board on which every shot is slow. */
  isOutOfTime?(): boolean;
}

/** Worths, in orange pegs. */
const WORTH = { peg: 0.06, ball: 2.5, victory: 20 };
/** In a duel points decide, and this many are as good as an orange peg. */
const DUEL_POINTS = 2000;
const STEPS_BETWEEN_PAUSES = 256;
/** The fan of angles is gone through in wide strides first, so that a search that is cut short has seen all of it. */
const SEARCH_ORDER = [...new Set([30, 15, 5, 1, 0.5, 0.25, 0.125].flatMap(fanOf))];

/** Degrees from the leftmost angle to the rightmost. */
function fanOf(stride: number): number[] {
  return range(2 * WIDEST_ANGLE / stride + 1).map((index) => index * stride);
}

/** Tries a shot at every degree, or more finely, and gives the angle that is best for a hand. */
export function* aim(state: PeggleState, preview: ShotPreview, options: AimOptions): Computation<number> {
  const { hand, offset = 0, emit = () => {} } = options;
  const angleOf = (degree: number): number => Math.min(WIDEST_ANGLE, degree - WIDEST_ANGLE + offset);
  const worths = new Map<number, number>();
  let hasReachedOrange = false;
  for (const degree of SEARCH_ORDER) {
    // Only a steady hand has any use for fractions of a degree, and only while it has found nothing.
    if (!Number.isInteger(degree) && (hasReachedOrange || hand.tremor > 0)) break;
    const shot = preview.begin(angleOf(degree), state.power ?? "spooky", emit);
    while (!shot.isOver) {
      for (let step = 0; step < STEPS_BETWEEN_PAUSES && !shot.isOver; step++) shot.step(emit);
      yield;
    }
    worths.set(degree, worthOf(shot, state, preview, hand));
    hasReachedOrange ||= preview.playfield.orangeLeft < state.playfield.orangeLeft;
    if (options.isOutOfTime?.()) break;
  }
  return angleOf(maxBy(worths.keys(), (degree) => expectedWorth(worths, degree, hand.tremor)) ?? WIDEST_ANGLE);
}

function worthOf(shot: Shot, state: PeggleState, { playfield }: ShotPreview, hand: Hand): number {
  const isCaught = hand.isPunctual && isOverBucket(state.level, state.bucketStep + shot.steps, playfield.ball.x);
  const balls = (Number(isCaught) + freeBallsFor(shot.score)) * WORTH.ball;
  const victory = playfield.orangeLeft === 0 ? WORTH.victory : 0;
  if (state.isDuel) return (shot.score + shot.bonus) / DUEL_POINTS + balls + victory;
  return state.playfield.orangeLeft - playfield.orangeLeft + shot.pegs * WORTH.peg + balls + victory;
}

/** A hand that trembles may fire any of the neighbouring shots, so it prefers a good stretch to one lucky angle. */
function expectedWorth(worths: ReadonlyMap<number, number>, degree: number, tremor: number): number {
  const reach = Math.ceil(3 * tremor);
  let [total, weights] = [0, 0];
  for (let error = -reach; error <= reach; error++) {
    const worth = worths.get(degree + error);
    if (worth === undefined) continue;
    const weight = error === 0 ? 1 : bellCurve(error / tremor);
    total += weight * worth;
    weights += weight;
  }
  return total / weights;
}

/** exp(-z * z / 2) by ten squarings, since engines differ in their own exponential. */
function bellCurve(z: number): number {
  return range(10).reduce((power) => power * power, 1 - z * z / 2048);
}
