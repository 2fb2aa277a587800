import type { Playthrough } from "../../../play/playthrough.ts";
import { type PeggleAction, RULES } from "../rules/actions.ts";
import type { PeggleEvent } from "../rules/events.ts";
import { STEPS_A_SECOND } from "../rules/fixtures.ts";
import type { Level } from "../rules/level.ts";
import type { Power } from "../rules/powers.ts";
import { newState, type PeggleState, SEATS } from "../rules/state.ts";

export type PegglePlaythrough = Playthrough<PeggleState, PeggleAction, PeggleEvent>;

/** One shot, written down. Times are in seconds. */
export interface Trace {
  /** With its pegs as they were dealt. */
  readonly level: Level;
  /** The first ball at the cannon, and after each step until it has left. */
  readonly path: readonly (readonly [t: number, x: number, y: number, vx: number, vy: number])[];
  /** Each object that was taken away while a ball was in play, by the place where it then was. */
  readonly removed: readonly (readonly [t: number, x: number, y: number])[];
  readonly lit: ReadonlySet<number>;
  /** All that the player has afterwards, with the tally if the shot wins. */
  readonly score: number;
}

/** A game for one that is ready for its first shot: with a power, or else the level's own, or else Spooky ball. */
export function openingOf(level: Level, seed: number, power: Power = level.power ?? "spooky"): PeggleState {
  return newState(level, [{ ...SEATS.solo[0], power }], seed);
}

/** Fires one shot, whether or not the game has been won without it, and follows it to its end. */
export function traceShot(state: PeggleState, angle: number): Trace {
  const path: Trace["path"][number][] = [];
  const removed: Trace["removed"][number][] = [];
  const { playfield, level } = state;
  const emit = (event: PeggleEvent): void => {
    if (event.type !== "removed") return;
    const { x, y } = playfield.pieceAt(event.piece);
    removed.push([(state.shot?.steps ?? 0) / STEPS_A_SECOND, x, y]);
  };
  const [shot, { ball }] = [state.launch(angle, emit), playfield];
  const note = (): number => path.push([shot.steps / STEPS_A_SECOND, ball.x, ball.y, ball.vx, ball.vy]);
  for (note(); state.shot;) {
    const wasInPlay = playfield.balls.includes(ball);
    RULES.step(state, emit);
    if (wasInPlay) note();
  }
  return { level, path, removed, lit: new Set(shot.lit), score: state.player.score };
}
