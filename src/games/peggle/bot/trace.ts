import type { Emit } from "../rules/events.ts";
import { launchOf, STEPS_A_SECOND } from "../rules/fixtures.ts";
import type { Level } from "../rules/level.ts";
import { Playfield } from "../rules/playfield.ts";
import { POWERS } from "../rules/powers.ts";
import { Shot } from "../rules/shot.ts";

/** One shot, written down. Times are in seconds. */
export interface Trace {
  /** The ball at the cannon, and after each step. */
  readonly path: readonly (readonly [t: number, x: number, y: number, vx: number, vy: number])[];
  /** Each object that was taken away while the ball was in play, by the place where it then was. */
  readonly removed: readonly (readonly [t: number, x: number, y: number])[];
  readonly lit: ReadonlySet<number>;
  readonly score: number;
}

/** The first shot of a game with Spooky ball. */
export function traceShot(level: Level, angle: number): Trace {
  const playfield = new Playfield(level);
  const path: Trace["path"][number][] = [];
  const removed: Trace["removed"][number][] = [];
  const shot = new Shot(playfield, POWERS.spooky);
  const emit: Emit = (event) => {
    if (event.type !== "removed") return;
    const { x, y } = playfield.bodies[event.piece];
    removed.push([shot.steps / STEPS_A_SECOND, x, y]);
  };
  for (shot.enter(launchOf(level, angle), emit);; shot.step(emit)) {
    const { x, y, vx, vy } = playfield.ball;
    path.push([shot.steps / STEPS_A_SECOND, x, y, vx, vy]);
    if (shot.isOver) return { path, removed, lit: new Set(shot.lit), score: shot.score + shot.bonus };
  }
}
