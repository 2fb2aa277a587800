import type { Point } from "../../../base/geometry.ts";
import { lerp, range } from "../../../base/numbers.ts";
import { type Colour, lighten } from "../../../base/colour.ts";
import { Particles, scatter, sparkAt } from "../../../ui/pixels/particles.ts";
import { isPeg, type Piece } from "../rules/level.ts";
import type { BoardRenderer } from "./board_renderer.ts";

interface SparkOptions {
  readonly count: number;
  readonly reach: number;
  readonly seconds: number;
  readonly delay?: number;
}

/** Sparks, flashes and fading pegs. */
export class Effects extends Particles<BoardRenderer> {
  sparks({ x, y }: Point, colour: Colour, { count, reach, seconds, delay }: SparkOptions): void {
    const burst = { x, y, count, reach, fall: 0.45 * reach };
    for (const spark of range(count)) {
      this.add(seconds * lerp(0.7, 1, scatter(spark, 2)), (renderer, age) => {
        const [opacity, letter] = [Math.min(1, 2.2 * (1 - age)), count > 20 ? "." : undefined];
        renderer.dot(sparkAt(burst, spark, age * 0.84), 0.3, colour, opacity * 0.4);
        renderer.dot(sparkAt(burst, spark, age), 0.4, lighten(colour, 0.8 - 1.6 * age), opacity, letter);
      }, delay);
    }
  }

  /** A ring that widens from a peg. */
  flash({ x, y }: Point, radius: number, colour: Colour): void {
    this.add(0.3, (renderer, age) => renderer.ring({ x, y }, radius + 0.5 + 4 * age, 0.7, colour, 0.9 * (1 - age)));
  }

  blast({ x, y }: Point, radius: number, delay: number): void {
    this.add(0.55, (renderer, age) => renderer.blast({ x, y }, radius, age), delay);
    this.sparks({ x, y }, 0xffb040, { count: 18, reach: radius * 1.5, seconds: 0.9, delay });
  }

  /** A piece that stays for `delay` seconds, and then swells and fades. */
  fade(piece: Piece, isLit: boolean, delay: number): void {
    this.add(delay + 0.25, (renderer, age) => {
      const gone = Math.max(0, (age * (delay + 0.25) - delay) / 0.25);
      const swollen = !isPeg(piece) ? piece : { ...piece, radius: piece.radius + gone };
      renderer.piece(swollen, { isLit, opacity: 1 - gone });
    });
  }

  /** A rocket that climbs from `from` and bursts at `to`. */
  firework(from: Point, to: Point, colour: Colour, reach: number): void {
    const climb = 0.45;
    this.add(climb, (renderer, age) => {
      for (const tail of range(4)) {
        const share = 1 - (1 - Math.max(0, age - tail * 0.03)) ** 2;
        renderer.dot({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }, 0.4, 0xffe9b8, 1 - tail / 4);
      }
    });
    this.add(0.4, (renderer, age) => renderer.glow(to, reach * 0.5, lighten(colour, 0.4), 1 - age), climb);
    this.sparks(to, colour, { count: 30, reach, seconds: 1.3, delay: climb });
  }
}
