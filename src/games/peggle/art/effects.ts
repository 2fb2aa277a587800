import type { Point } from "../../../base/geometry.ts";
import { Random } from "../../../base/random.ts";
import { type Colour, lighten, mix } from "../../../terminal/colour.ts";
import type { Piece } from "../rules/level.ts";
import type { BoardRenderer } from "./board_renderer.ts";

/** Something that is shown for a while. `age` runs from 0 to 1, and is negative while it waits. */
interface Effect {
  age: number;
  readonly seconds: number;
  draw(renderer: BoardRenderer, age: number): void;
}

export interface Burst {
  readonly count: number;
  /** How far the fastest spark flies. */
  readonly reach: number;
  readonly seconds: number;
  readonly delay?: number;
}

/** A chain of a thousand explosions must not cost a thousand times one. */
const MOST_EFFECTS = 700;

/** Sparks, flashes and fading pegs. They are decoration, with a random generator of their own. */
export class Effects {
  readonly random = Random.fromSeed(1);
  #effects: Effect[] = [];

  get isIdle(): boolean {
    return this.#effects.length === 0;
  }

  tick(seconds: number): void {
    for (const effect of this.#effects) effect.age += seconds / effect.seconds;
    this.#effects = this.#effects.filter(({ age }) => age < 1);
  }

  draw(renderer: BoardRenderer): void {
    for (const effect of this.#effects) effect.draw(renderer, effect.age);
  }

  sparks({ x, y }: Point, colour: Colour, { count, reach, seconds, delay = 0 }: Burst): void {
    for (let spark = 0; spark < count; spark++) {
      const direction = 2 * Math.PI * (spark + this.random.fraction()) / count;
      const length = reach * this.random.between(0.55, 1);
      const placeAt = (age: number): Point => {
        const flown = length * (1 - (1 - age) ** 3);
        return { x: x + flown * Math.cos(direction), y: y + flown * Math.sin(direction) + 0.45 * reach * age * age };
      };
      this.#add(seconds * this.random.between(0.7, 1), delay, (renderer, age) => {
        const opacity = Math.min(1, 2.2 * (1 - age));
        renderer.dot(placeAt(age * 0.84), 0.3, colour, opacity * 0.4);
        renderer.dot(placeAt(age), 0.4, lighten(colour, 0.8 - 1.6 * age), opacity, count > 20 ? "." : undefined);
      });
    }
  }

  /** A ring that widens from a peg. */
  flash({ x, y }: Point, radius: number, colour: Colour, delay = 0): void {
    this.#add(
      0.3,
      delay,
      (renderer, age) => renderer.ring({ x, y }, radius + 0.5 + 4 * age, 0.7, colour, 0.9 * (1 - age)),
    );
  }

  blast({ x, y }: Point, radius: number, delay: number): void {
    this.#add(0.55, delay, (renderer, age) => {
      const front = radius * (1 - (1 - age) ** 3);
      renderer.glow({ x, y }, radius * 1.5, mix(0xffe070, 0xff4a10, age * 1.5), 3.2 * (1 - age) ** 1.5);
      renderer.ring({ x, y }, front, 2.2, mix(0xffffff, 0xffb030, age * 2), 1.6 * (1 - age));
    });
    this.sparks({ x, y }, 0xffb040, { count: 18, reach: radius * 1.5, seconds: 0.9, delay });
  }

  /** A piece that stays for `delay` seconds, and then swells and fades. */
  fade(piece: Piece, isLit: boolean, delay: number): void {
    const draw = (renderer: BoardRenderer, age: number): void => {
      const gone = Math.max(0, age);
      const swollen = piece.kind === "block" ? piece : { ...piece, radius: piece.radius + gone };
      renderer.piece(swollen, { isLit, opacity: 1 - gone });
    };
    this.#push({ age: -delay / 0.25, seconds: 0.25, draw });
  }

  /** A rocket that climbs from `from` and bursts at `to`. */
  firework(from: Point, to: Point, colour: Colour, reach: number): void {
    const climb = 0.45;
    this.#add(climb, 0, (renderer, age) => {
      for (let tail = 0; tail < 4; tail++) {
        const share = 1 - (1 - Math.max(0, age - tail * 0.03)) ** 2;
        const place = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
        renderer.dot(place, 0.4, 0xffe9b8, 1 - tail / 4);
      }
    });
    this.#add(0.4, climb, (renderer, age) => renderer.glow(to, reach * 0.8, lighten(colour, 0.4), 1 - age));
    this.sparks(to, colour, { count: 30, reach, seconds: 1.3, delay: climb });
  }

  #add(seconds: number, delay: number, draw: Effect["draw"]): void {
    this.#push({ age: -delay / seconds, seconds, draw: (renderer, age) => age >= 0 && draw(renderer, age) });
  }

  #push(effect: Effect): void {
    if (this.#effects.length < MOST_EFFECTS) this.#effects.push(effect);
  }
}
