import type { Motion } from "../../../physics/body.ts";
import type { Emit } from "../rules/events.ts";
import { Trial } from "../rules/trial.ts";

/** A trial that can also tell the way of its ball. */
export class ShotPreview extends Trial {
  /** Where the first ball is at each step, until it has touched `touches` pieces or `mostSteps` have passed. */
  path(angle: number, touches: number, mostSteps: number, atStep = 0): Motion[] {
    const touched = new Set<number>();
    const emit: Emit = (event) => event.type === "touched" && touched.add(event.piece);
    const shot = this.begin(angle, emit, atStep);
    const { ball, level } = this.state.playfield;
    const path: Motion[] = [];
    while (touched.size < touches && shot.steps < mostSteps && ball.isInWorld && ball.y <= level.height) {
      shot.step(emit);
      const { x, y, vx, vy } = ball;
      path.push({ x, y, vx, vy });
    }
    return path;
  }
}
