import type { Body } from "./body.ts";
import type { Carrier } from "./carrier.ts";
import type { Duration, Grid } from "./grid.ts";
import { outerRadiusOf, type Shape } from "./shape.ts";
import { Vicinity } from "./vicinity.ts";

/** Finds a body's neighbours: in the grid, and on the carriers as they stand at the present step. */
export class BroadPhase {
  step = 0;
  /** What was gathered last, as far as the count that was given. */
  readonly found: Body[];
  readonly #near = new Vicinity();
  #carriers: readonly Carrier[] = [];
  /** No part of any carrier ever has a smaller y. */
  #top = Infinity;

  constructor(readonly grid: Grid) {
    this.found = grid.found;
  }

  /** Those that take part. */
  get carriers(): readonly Carrier[] {
    return this.#carriers;
  }

  set carriers(carriers: readonly Carrier[]) {
    this.#carriers = carriers;
    this.#top = Math.min(...carriers.map(({ limits }) => limits.top));
  }

  /** The bodies that `mover` might meet within a time. */
  gather(mover: Body, within: Duration): number {
    return this.gatherCarried(mover, within, this.grid.gather(mover, within));
  }

  gatherCarried(mover: Body, { seconds }: Duration, count = 0): number {
    this.#near.reach = mover.outerRadius + (Math.abs(mover.vx) + Math.abs(mover.vy)) * seconds;
    return mover.y + this.#near.reach < this.#top ? count : this.#gatherWithinReach(mover, count);
  }

  #gatherWithinReach(mover: Body, count: number): number {
    const carriers = this.#carriers;
    const near = this.#near;
    near.x = mover.x;
    near.y = mover.y;
    near.layers = mover.layers;
    for (let index = 0; index < carriers.length; index++) {
      const carrier = carriers[index];
      if (carrier.limits.areNear(near)) count = carrier.gather(near, this.step, this.found, count);
    }
    return count;
  }

  /** All the carried bodies of some layers. */
  carried(layers: number): Body[] {
    this.#near.reach = Infinity;
    this.#near.layers = layers;
    return this.#onCarriers(this.#near);
  }

  /** The bodies that a shape might overlap there. */
  around(shape: Shape, x: number, y: number): Body[] {
    const near = Object.assign(this.#near, { x, y, reach: outerRadiusOf(shape), layers: ~0 });
    return [...this.grid.around(shape, x, y), ...this.#onCarriers(near)];
  }

  #onCarriers(near: Vicinity): Body[] {
    const bodies: Body[] = [];
    for (const carrier of this.carriers) {
      if ((carrier.layers & near.layers) === 0 || !carrier.limits.areNear(near)) continue;
      carrier.gather(near, this.step, bodies, bodies.length);
    }
    return bodies;
  }
}
