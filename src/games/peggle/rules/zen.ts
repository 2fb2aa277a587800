import { range } from "../../../base/numbers.ts";
import { reachableAngle, STEPS_A_SECOND } from "./fixtures.ts";
import type { PeggleState } from "./state.ts";
import { Trial } from "./trial.ts";

/** Degrees, the least first, so that of two shots that are as good the nearer is taken. */
const NUDGES = [0, ...range(16).flatMap((index) => [(index + 1) / 4, -(index + 1) / 4])];
/** How far each shot is followed. A board on which every step is slow gets fewer. */
const LOOK_AHEAD = { steps: 15 * STEPS_A_SECOND, greyPegSteps: 100_000 };
/** Worths, in points. */
const WORTH = { orange: 10_000, ball: 15_000, goal: 1_000_000 };

/** The best angle within four degrees, found by trying them. */
export function improvedAngle(state: PeggleState, angle: number): number {
  const trial = new Trial(state);
  const mostSteps = Math.min(LOOK_AHEAD.steps, LOOK_AHEAD.greyPegSteps / state.playfield.standing("grey").length);
  let best = { angle, worth: -Infinity };
  for (const nudged of NUDGES.map((nudge) => reachableAngle(angle + nudge))) {
    const shot = trial.begin(nudged, () => {});
    while (!shot.isOver && shot.steps < mostSteps) shot.step(() => {});
    const { playfield, player, shortfall } = trial.state;
    const worth = shot.score.total + shot.score.bins - playfield.orangeLeft * WORTH.orange + player.balls * WORTH.ball +
      (shortfall === 0 ? WORTH.goal : 0);
    if (worth > best.worth) best = { angle: nudged, worth };
  }
  return best.angle;
}
