import { maxBy, range, sum } from "../../../base/numbers.ts";
import type { Emit } from "../rules/events.ts";
import { WIDEST_ANGLE } from "../rules/fixtures.ts";
import type { Goal } from "../rules/level.ts";
import { BOT_TREMORS } from "../rules/player.ts";
import type { Shot } from "../rules/shot.ts";
import type { PeggleState } from "../rules/state.ts";
import type { Trial } from "../rules/trial.ts";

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
  /** The degrees between the shots that it tries. A finer fan than its tremor would tell it little more. */
  readonly stride: number;
}

export const HANDS = {
  best: { tremor: 0, isPunctual: true, stride: 1 },
  hint: { tremor: 0, isPunctual: false, stride: 1 },
  unsteady: { tremor: 2, isPunctual: false, stride: 2 },
  easy: { tremor: BOT_TREMORS.easy, isPunctual: false, stride: 5 },
  normal: { tremor: BOT_TREMORS.normal, isPunctual: false, stride: 1 },
  hard: { tremor: BOT_TREMORS.hard, isPunctual: true, stride: 1 },
} as const satisfies Record<string, Hand>;

export interface AimOptions {
  readonly hand: Hand;
  /** Shifts the fan of angles that are tried, by a share of the hand's stride. */
  readonly offset?: number;
  /** The step at which it will fire, where that is later than now and the board or the bucket moves meanwhile. */
  readonly atStep?: number;
  /** Hears every shot that is tried. */
  readonly emit?: Emit;
  /** Ends the search early with the best angle so far, for a crowded board on which every shot is slow. */
  isOutOfTime?(): boolean;
}

/** Worths, in orange pegs. */
const WORTH = { peg: 0.06, ball: 2.5, charge: 0.3, victory: 20, binPoint: 1e-5 };
/** Of one unit of each goal; for a score, of the whole amount. */
const GOAL_WORTHS: Readonly<Record<Goal["type"], number>> = { orange: 1, all: 0.4, score: 40, styles: 4, chain: 0 };
/** In a duel points decide, and this many are as good as an orange peg. */
const DUEL_POINTS = 2000;
const STEPS_BETWEEN_PAUSES = 256;
/** The fan of angles is gone through in wide strides first, so that a search that is cut short has seen all of it. */
const SEARCH_ORDER = [...new Set([30, 15, 5, 1, 0.5, 0.25, 0.125].flatMap(fanOf))];

/** Degrees from the leftmost angle to the rightmost. */
function fanOf(stride: number): number[] {
  return range(2 * WIDEST_ANGLE / stride + 1).map((index) => index * stride);
}

/** Tries a fan of shots, and gives the angle that is best for a hand. */
export function* aim(state: PeggleState, trial: Trial, options: AimOptions): Computation<number> {
  const { hand, offset = 0, atStep, emit = () => {} } = options;
  const angleOf = (degree: number): number => Math.min(WIDEST_ANGLE, degree - WIDEST_ANGLE + offset * hand.stride);
  const worths = new Map<number, number>();
  let hasGainedGround = false;
  for (const degree of SEARCH_ORDER) {
    // Only a steady hand has any use for fractions of a degree, and only while it has found nothing.
    if (!Number.isInteger(degree) && (hasGainedGround || hand.tremor > 0)) break;
    if (Number.isInteger(degree) && degree % hand.stride !== 0) continue;
    const shot = trial.begin(angleOf(degree), emit, atStep);
    while (!shot.isOver) {
      for (let step = 0; step < STEPS_BETWEEN_PAUSES && !shot.isOver; step++) shot.step(emit);
      yield;
    }
    worths.set(degree, worthOf(shot, state, trial.state, hand));
    hasGainedGround ||= trial.state.shortfall < (state.goal.type === "chain" ? 1 : state.shortfall);
    if (options.isOutOfTime?.()) break;
  }
  return angleOf(maxBy(worths.keys(), (degree) => expectedWorth(worths, degree, hand.tremor)) ?? WIDEST_ANGLE);
}

function worthOf({ score }: Shot, before: PeggleState, after: PeggleState, hand: Hand): number {
  const balls = after.player.balls - before.player.balls - (hand.isPunctual ? 0 : score.caught);
  const charges = sum(Object.values(after.player.charges));
  const lasting = balls * WORTH.ball + charges * WORTH.charge + (after.shortfall === 0 ? WORTH.victory : 0);
  if (before.isDuel) return lasting + (score.total + (hand.isPunctual ? score.bins : 0)) / DUEL_POINTS;
  const { type, amount } = before.goal;
  const progress = (before.shortfall - after.shortfall) * GOAL_WORTHS[type] / (type === "score" ? amount : 1);
  // Where pegs are not the goal, they are what it takes to reach it, and are not to be wasted.
  const pegWorth = type === "orange" || type === "all" ? WORTH.peg : -WORTH.peg;
  return lasting + progress + score.pegs * pegWorth + (hand.isPunctual ? score.bins * WORTH.binPoint : 0);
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
  let power = 1 - z * z / 2048;
  for (let squarings = 0; squarings < 10; squarings++) power *= power;
  return power;
}
