import { clamp } from "../../../base/numbers.ts";
import type { Controls } from "../../../play/controls.ts";
import type { ColonyAction } from "../rules/actions.ts";
import type { ColonyEvent } from "../rules/events.ts";
import type { Colony } from "../rules/state.ts";
import { STEP_TIME } from "../rules/outcome.ts";

export type ColonyControls = Controls<Colony, ColonyAction, ColonyEvent>;

export const SPEEDS = [1, 2, 4, 8, 16, 64];
const GAME_SPEED = 2;
const BEATS_A_SECOND = 4;
/** A colony that needs longer than this for a frame falls behind, so that keys are still answered. */
const FRAME_BUDGET_MS = 12;

/** Turns the viewer's time into the colony's steps. */
export class Presenter {
  speed = 4;
  isPaused = false;
  /** Milliseconds of the colony's time that did not make a whole step. */
  #spare = 0;
  #hasEnded = false;
  #shownSeconds = 0;

  constructor(private readonly controls: ColonyControls) {
    if (controls.state.terms && !controls.isReplay) [this.speed, this.isPaused] = [GAME_SPEED, true];
  }

  get isRunning(): boolean {
    const { actors, terms } = this.controls.state;
    return !this.isPaused && !this.#hasEnded && (actors.size > 0 || terms !== undefined);
  }

  /** Changes a few times a second while the colony runs, for what is too costly to paint in every frame. */
  get beat(): number {
    return Math.floor(this.#shownSeconds * BEATS_A_SECOND);
  }

  changeSpeed(by: -1 | 1): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)];
  }

  tick(seconds: number): void {
    if (this.isPaused) return;
    this.#shownSeconds += seconds;
    const due = this.#spare + seconds * 1000 * this.speed;
    const deadline = performance.now() + FRAME_BUDGET_MS;
    this.#spare = due % STEP_TIME;
    for (let steps = Math.floor(due / STEP_TIME); steps > 0 && !this.#hasEnded && !this.isPaused; steps--) {
      this.#hasEnded = !this.controls.step();
      if (performance.now() >= deadline) break;
    }
  }
}
