import { Random } from "../../../base/random.ts";
import type { Emit } from "./events.ts";
import type { Shot } from "./shot.ts";
import type { PeggleState } from "./state.ts";

/** Tries shots in the real engine, on a copy of a game, and leaves the game itself as it is. */
export class Trial {
  /** As the last shot has left it. */
  readonly state: PeggleState;

  constructor(readonly original: PeggleState) {
    this.state = original.copy();
  }

  /**
   * A shot that has just left the cannon, now or at a later step. Its flippers work by themselves, and it has a
   * generator of its own, so that nobody learns from it where the wheel will stop.
   */
  begin(angle: number, emit: Emit, atStep = 0): Shot {
    const { state, original } = this;
    state.copyFrom(original);
    state.random = Random.fromSeed(original.shotsFired);
    if (atStep > state.steps) state.playfield.steps = atStep;
    const shot = state.launch(angle, emit);
    shot.flipsItself = true;
    return shot;
  }
}
