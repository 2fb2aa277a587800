import type { Point } from "../../../base/geometry.ts";
import { lerp, range } from "../../../base/numbers.ts";
import { type Colour, lighten } from "../../../base/colour.ts";
import { Particles, scatter, sparkAt } from "../../../ui/pixels/particles.ts";
import { isPeg, type Piece } from "../rules/level.ts";
import type { Prize } from "../rules/prizes.ts";
import type { BoardRenderer, PieceStyle } from "./board_renderer.ts";
import { coinFigure, flowerFigure, wheelFigure } from "./tokens.ts";

interface SparkOptions {
  readonly count: number;
  readonly reach: number;
  readonly seconds: number;
  readonly delay?: number;
}

/** Sparks, flashes, fading pegs and the shows of the powers. */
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
    this.add(0.2, (renderer, age) => {
      const stage = Math.floor(age * 4) / 4;
      renderer.ring({ x, y }, radius + 0.7 + 3 * stage, 0.7, colour, 0.9 * (1 - stage));
    });
  }

  blast({ x, y }: Point, radius: number, delay: number): void {
    this.add(0.55, (renderer, age) => renderer.blast({ x, y }, radius, age), delay);
    this.sparks({ x, y }, 0xffb040, { count: 18, reach: radius * 1.5, seconds: 0.9, delay });
  }

  /** A piece that stays for `delay` seconds, and then swells and fades. `placed` tells where it is by now. */
  fade(placed: () => Piece, style: PieceStyle, delay: number): void {
    this.add(delay + 0.24, (renderer, age) => {
      const [piece, gone] = [placed(), Math.max(0, Math.ceil((age * (delay + 0.24) - delay) / 0.08) / 4)];
      renderer.piece(isPeg(piece) ? { ...piece, radius: piece.radius + gone } : piece, { ...style, opacity: 1 - gone });
    });
  }

  /** Rings that widen one after another, as on a pond. */
  ripples({ x, y }: Point, colour: Colour, reach: number): void {
    for (const ring of range(3)) {
      this.add(0.7, (renderer, age) => renderer.ring({ x, y }, 2 + reach * age, 0.6, colour, 1 - age), 0.18 * ring);
    }
  }

  flower({ x, y }: Point, colour: Colour, delay: number): void {
    this.add(
      1.1,
      (renderer, age) => renderer.figure(flowerFigure(age * 4, colour), { x, y }, age < 0.85 ? 1 : 0.5),
      delay,
    );
  }

  /** It spins for `seconds`, and then shows its prize for as long. */
  wheel(place: Point, prize: Prize, seconds: number): void {
    this.add(
      2 * seconds,
      (renderer, age) => renderer.figure(wheelFigure(prize, 720 * Math.max(0, 1 - 2 * age) ** 2), place),
    );
  }

  /** It flies up and lands after `seconds`, and then lies there for as long. */
  coin({ x, y }: Point, isWon: boolean, seconds: number): void {
    this.add(2 * seconds, (renderer, age) => {
      const left = Math.max(0, 1 - 2 * age);
      renderer.figure(coinFigure((isWon ? 0 : 180) + 1080 * left), { x, y: y - 70 * left * (1 - left) + 12 * left });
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
