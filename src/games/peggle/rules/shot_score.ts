import type { Point } from "../../../base/geometry.ts";
import type { Emit } from "./events.ts";
import type { Player } from "./player.ts";
import { freeBallsFor, type Style, STYLES } from "./scoring.ts";

/** What a shot has earned so far. Its player gets free balls at once, and the points when it ends. */
export class ShotScore {
  /** The pegs that have scored, and the sum of their points. */
  pegs = 0;
  points = 0;
  /** The orange ones among them that a ball hit. */
  oranges = 0;
  /** The wheel can raise it. */
  times = 1;
  /** For style shots and from the wheel. */
  bonus = 0;
  /** From the bins of a fever. */
  bins = 0;
  /** The balls that landed in the bucket. */
  caught = 0;

  constructor(private readonly player: Player) {}

  /** Of the pegs alone. This is what earns free balls. */
  get ofPegs(): number {
    return this.points * this.pegs * this.times;
  }

  /** Without the bins, which belong to the tally. */
  get total(): number {
    return this.ofPegs + this.bonus;
  }

  addPeg(points: number, emit: Emit): void {
    const before = this.ofPegs;
    this.pegs++;
    this.points += points;
    this.player.chain = Math.max(this.player.chain, this.pegs);
    this.#giveFreeBalls(before, emit);
  }

  triple(emit: Emit): void {
    const before = this.ofPegs;
    this.times = 3;
    this.#giveFreeBalls(before, emit);
  }

  addStyle(style: Style, { x, y }: Point, emit: Emit): void {
    const { points } = STYLES[style];
    this.bonus += points;
    this.player.styles++;
    emit({ type: "style", style, points, x, y });
  }

  giveFreeBall(emit: Emit): void {
    this.player.balls++;
    emit({ type: "free ball" });
  }

  #giveFreeBalls(before: number, emit: Emit): void {
    for (let given = freeBallsFor(before); given < freeBallsFor(this.ofPegs); given++) this.giveFreeBall(emit);
  }
}
