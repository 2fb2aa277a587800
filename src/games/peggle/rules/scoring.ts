import type { PieceKind } from "./level.ts";

/** What the kinds that light up are worth. */
export const PEG_POINTS: Readonly<Partial<Record<PieceKind, number>>> = { blue: 10, green: 10, orange: 100 };

/** From the highest down: the multiplier holds once this many orange pegs are left. */
export const MULTIPLIERS = [
  { orangeLeft: 3, times: 10 },
  { orangeLeft: 6, times: 5 },
  { orangeLeft: 10, times: 3 },
  { orangeLeft: 15, times: 2 },
] as const;

export const FREE_BALL_SCORES = [25_000, 75_000, 125_000] as const;
export const LONG_SHOT_BONUS = 5_000;
/** A long shot flies this share of the board's width from one peg to an orange one. */
export const LONG_SHOT_SHARE = 1 / 3;
export const SPARE_BALL_BONUS = 10_000;

export function multiplierFor(orangeLeft: number): number {
  return MULTIPLIERS.find((step) => orangeLeft <= step.orangeLeft)?.times ?? 1;
}

export function freeBallsFor(shotScore: number): number {
  return FREE_BALL_SCORES.filter((score) => shotScore >= score).length;
}
