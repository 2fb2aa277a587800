import type { BrickColour } from "./level.ts";

/** What the kinds that light up are worth. */
export const PEG_POINTS: Readonly<Record<BrickColour, number>> = { blue: 10, green: 10, orange: 100 };

/** From the highest down: the multiplier holds once this many orange pegs are left. */
export const MULTIPLIERS = [
  { orangeLeft: 3, times: 10 },
  { orangeLeft: 6, times: 5 },
  { orangeLeft: 10, times: 3 },
  { orangeLeft: 15, times: 2 },
] as const;

export const FREE_BALL_SCORES = [25_000, 75_000, 125_000] as const;
export const SPARE_BALL_BONUS = 10_000;

export const PURPLE_POINTS = 500;
export const ALL_CLEAR_BONUS = 50_000;
/** From left to right, each a fifth of the floor. */
export const FEVER_BINS = [10_000, 50_000, 100_000, 50_000, 10_000] as const;

export const STYLES = {
  long: { name: "Long shot", points: 5_000, about: "fly a third of the board from a peg to an orange one" },
  wall: { name: "Off the wall", points: 5_000, about: "fly a fifth of the board from its side to an orange peg" },
  slide: { name: "Slide", points: 7_500, about: "light six bricks in one run" },
  rim: { name: "Rim shot", points: 2_500, about: "bounce off the bucket's rim to a peg, or into the bucket" },
  streak: { name: "Orange streak", points: 10_000, about: "hit six orange pegs with one shot" },
  pocket: { name: "Clean pocket", points: 2_500, about: "light just one peg, and land in the bucket" },
} as const;
export type Style = keyof typeof STYLES;

/** The points that the last shot of a game earns besides its own. */
export interface Tally {
  readonly bins: number;
  readonly spareBalls: number;
  readonly allClear: number;
}

export function multiplierFor(orangeLeft: number): number {
  return MULTIPLIERS.find((step) => orangeLeft <= step.orangeLeft)?.times ?? 1;
}

export function freeBallsFor(shotScore: number): number {
  return FREE_BALL_SCORES.filter((score) => shotScore >= score).length;
}
