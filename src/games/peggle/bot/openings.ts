import { range } from "../../../base/numbers.ts";
import type { Emit } from "../rules/events.ts";
import { WIDEST_ANGLE } from "../rules/fixtures.ts";
import type { Level } from "../rules/level.ts";
import { type Power, POWER_WORDS } from "../rules/powers.ts";
import { Trial } from "../rules/trial.ts";
import { openingOf } from "./trace.ts";

/** The whole degrees at which the first shot of a game does something that it should not. */
export interface Openings {
  /** With the level's own power, or else with Spooky ball. */
  readonly stuck: readonly number[];
  /** With any power. */
  readonly winning: readonly number[];
}

const ANGLES = range(2 * WIDEST_ANGLE + 1).map((degree) => degree - WIDEST_ANGLE);

/** To a tenth. */
export function percentOfOpenings(angles: readonly number[]): number {
  return Math.round(1000 * angles.length / ANGLES.length) / 10;
}

/** Each is fired at step 0, on the pegs as a seed deals them. */
export function tryOpenings(level: Level, seed: number): Openings {
  const state = openingOf(level, seed);
  const [trial, usual] = [new Trial(state), state.power];
  const fire = (angle: number, power: Power | undefined): Set<string> => {
    const seen = new Set<string>();
    const emit: Emit = ({ type }) => void seen.add(type);
    state.player.power = power;
    for (const shot = trial.begin(angle, emit); !shot.isOver;) shot.step(emit);
    return trial.state.shortfall === 0 ? seen.add("won") : seen;
  };
  const shots = ANGLES.map((angle) => ({ angle, seen: fire(angle, usual) }));
  // A shot that meets no green peg is the same with every power.
  const winning = shots.filter(({ angle, seen }) =>
    seen.has("won") || (seen.has("power used") && POWER_WORDS.some((power) => fire(angle, power).has("won")))
  );
  const stuck = shots.filter(({ seen }) => seen.has("stuck"));
  return { stuck: stuck.map(({ angle }) => angle), winning: winning.map(({ angle }) => angle) };
}
