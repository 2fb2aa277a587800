import type { Body, Conveyance } from "./body.ts";
import { Load, Loads } from "./loads.ts";
import { Pose, type Track } from "./pose.ts";
import { Limits, type Sides, Vicinity } from "./vicinity.ts";

export interface CarrierOptions {
  readonly track: Track;
  /** No part of it is ever beyond these. It spares the work of following it while every body is far away. */
  readonly limits?: Partial<Sides>;
}

/**
 * Takes fixed bodies along a track, as one. Nothing hinders it. It looks up where they are only when a moving body
 * is near, so the place that such a body holds is out of date until `gather` has found it.
 */
export class Carrier implements Conveyance {
  readonly limits = new Limits();
  /** The layers of all its bodies. */
  layers = 0;
  readonly #track: Track;
  readonly #loads: Loads;
  /** The circle that is looked in, as it lies before the pose. */
  readonly #unposed = new Vicinity();
  readonly #pose = new Pose();
  readonly #poseBefore = new Pose();
  #step = -1;

  constructor({ track, limits }: CarrierOptions, cellSize: number) {
    this.#track = track;
    this.limits.include({ left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity, ...limits });
    this.#loads = new Loads(cellSize);
  }

  add(body: Body, x: number, y: number): Body {
    this.#loads.add(new Load(body, x, y));
    this.layers |= body.layers;
    return Object.assign(body, { x, y, carrier: this, isInWorld: true });
  }

  /** For when the track has changed. */
  forgetPose(): void {
    this.#step = -1;
  }

  /** Adds to `found`, after `count` others, its bodies that may reach into a circle. Gives the new count. */
  gather(near: Readonly<Vicinity>, step: number, found: Body[], count: number): number {
    const pose = this.#pose;
    const unposed = this.#unposed;
    if (step !== this.#step) this.#track(this.#step = step, pose);
    const x = unposed.x = (near.x - pose.x) * pose.cos + (near.y - pose.y) * pose.sin;
    const y = unposed.y = (near.y - pose.y) * pose.cos - (near.x - pose.x) * pose.sin;
    const reach = unposed.reach = near.reach;
    const loads = this.#loads.near(unposed);
    for (let index = 0; index < loads.length; index++) {
      const load = loads[index];
      const across = load.x - x;
      const down = load.y - y;
      const apart = load.reach + reach;
      if (across * across + down * down > apart * apart) continue;
      if (load.body.isInWorld && (load.body.layers & near.layers) !== 0) found[count++] = this.#posed(load);
    }
    return count;
  }

  lendVelocity(body: Body, toucher: Body, stepSeconds: number): void {
    const [pose, before] = [this.#pose, this.#poseBefore];
    this.#track(this.#step - 1, before);
    const x = (toucher.x - pose.x) * pose.cos + (toucher.y - pose.y) * pose.sin;
    const y = (toucher.y - pose.y) * pose.cos - (toucher.x - pose.x) * pose.sin;
    body.vx = (pose.xOf(x, y) - before.xOf(x, y)) / stepSeconds;
    body.vy = (pose.yOf(x, y) - before.yOf(x, y)) / stepSeconds;
  }

  #posed({ body, shape, x, y, cos, sin }: Load): Body {
    const pose = this.#pose;
    body.x = pose.xOf(x, y);
    body.y = pose.yOf(x, y);
    shape.cos = cos * pose.cos - sin * pose.sin;
    shape.sin = sin * pose.cos + cos * pose.sin;
    return body;
  }
}
