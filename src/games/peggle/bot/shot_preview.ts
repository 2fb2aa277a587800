import type { Motion } from "../../../physics/body.ts";
import type { Emit } from "../rules/events.ts";
import { launchOf } from "../rules/fixtures.ts";
import { Playfield } from "../rules/playfield.ts";
import { type Power, POWERS } from "../rules/powers.ts";
import { Shot } from "../rules/shot.ts";

/** Tries shots in the real engine, on a copy of a field, and leaves the field itself as it is. */
export class ShotPreview {
  /** As the last shot has left it. */
  readonly playfield: Playfield;

  constructor(private readonly original: Playfield) {
    this.playfield = new Playfield(original.level);
  }

  /** A shot that has just left the cannon. */
  begin(angle: number, power: Power, emit: Emit): Shot {
    this.playfield.copyFrom(this.original);
    const shot = new Shot(this.playfield, POWERS[power]);
    shot.enter(launchOf(this.playfield.level, angle), emit);
    return shot;
  }

  /** Where the ball is at each step, until it has touched `touches` pieces or `mostSteps` have passed. */
  path(angle: number, power: Power, touches: number, mostSteps: number): Motion[] {
    const touched = new Set<number>();
    const emit: Emit = (event) => event.type === "touched" && touched.add(event.piece);
    const shot = this.begin(angle, power, emit);
    const path: Motion[] = [];
    while (touched.size < touches && shot.steps < mostSteps && this.playfield.ball.y <= this.playfield.level.height) {
      shot.step(emit);
      const { x, y, vx, vy } = this.playfield.ball;
      path.push({ x, y, vx, vy });
    }
    return path;
  }
}
