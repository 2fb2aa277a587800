import type { Point, Size } from "../../../base/geometry.ts";
import { Random } from "../../../base/random.ts";
import type { Effects } from "../art/effects.ts";
import { rainbow } from "../art/palette.ts";

const FIREWORK_SECONDS = 0.45;
/** How long the fireworks go on once the game is won. */
const ENCORE_SECONDS = 4;

/** The fireworks of a fever. */
export class Celebration {
  seconds = 0;
  readonly #random = Random.fromSeed(1);
  #untilFirework = FIREWORK_SECONDS;
  #encoreLeft = ENCORE_SECONDS;

  constructor(private readonly effects: Effects, private readonly board: Size) {}

  get isOver(): boolean {
    return this.#encoreLeft <= 0;
  }

  burst(place: Point): void {
    for (let ring = 0; ring < 3; ring++) {
      this.effects.sparks(place, rainbow(ring / 3), {
        count: 21,
        reach: 16 + 12 * ring,
        seconds: 1.3,
        delay: ring * 0.08,
      });
    }
  }

  tick(seconds: number, isGameOver: boolean): void {
    this.seconds += seconds;
    if (isGameOver) this.#encoreLeft -= seconds;
    if (this.isOver || (this.#untilFirework -= seconds) > 0) return;
    const [random, { width, height }] = [this.#random, this.board];
    const to = { x: width * random.between(0.08, 0.92), y: height * random.between(0.1, 0.6) };
    const from = { x: to.x + width * random.between(-0.1, 0.1), y: height };
    this.effects.firework(from, to, rainbow(random.integer(0, 6) / 6), Math.max(width, height) * 0.13);
    this.#untilFirework = FIREWORK_SECONDS;
  }
}
