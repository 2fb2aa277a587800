import type { Body, Conveyance } from "./body.ts";
import { Pose, type Track } from "./pose.ts";
import type { Shape } from "./shape.ts";

export interface CarrierOptions {
  readonly track: Track;
  /** No part of it ever has a smaller y. It spares the work of following it while every body is far above. */
  readonly top?: number;
}

/** A body as it lies before any pose. */
class Load {
  x = 0;
  y = 0;
  cos = 1;
  sin = 0;
  reach = 0;
  readonly body: Body;
  readonly shape: { -readonly [Key in keyof Shape]: Shape[Key] };

  constructor(body: Body, x: number, y: number) {
    this.body = body;
    this.x = x;
    this.y = y;
    this.cos = body.shape.cos;
    this.sin = body.shape.sin;
    this.reach = body.outerRadius;
    body.shape = this.shape = { ...body.shape, reachX: this.reach, reachY: this.reach };
  }
}

/**
 * Takes fixed bodies along a track, as one. Nothing hinders it. It looks up where they are only when a moving body
 * is near, so the place that such a body holds is out of date until `gather` has found it.
 */
export class Carrier implements Conveyance {
  isInWorld = true;
  /** The layers of all its bodies. */
  layers = 0;
  readonly #track: Track;
  readonly #loads: Load[] = [];
  readonly #pose = new Pose();
  readonly #poseBefore = new Pose();
  #step = -1;
  #highest = -Infinity;
  /** The rectangle around its bodies, before any pose. */
  #left = Infinity;
  #right = -Infinity;
  #top = Infinity;
  #bottom = -Infinity;

  constructor({ track, top = -Infinity }: CarrierOptions) {
    this.#track = track;
    this.#highest = top;
  }

  add(body: Body, x: number, y: number): Body {
    const load = new Load(body, x, y);
    this.#loads.push(load);
    this.#left = Math.min(this.#left, x - load.reach);
    this.#right = Math.max(this.#right, x + load.reach);
    this.#top = Math.min(this.#top, y - load.reach);
    this.#bottom = Math.max(this.#bottom, y + load.reach);
    this.layers |= body.layers;
    return Object.assign(body, { x, y, carrier: this, isInWorld: true });
  }

  /** For when the track has changed. */
  forgetPose(): void {
    this.#step = -1;
  }

  /** Adds to `found`, after `count` others, its bodies that may reach into a circle. Gives the new count. */
  gather(near: Readonly<Vicinity>, step: number, found: Body[], count: number): number {
    const { reach } = near;
    if (!this.isInWorld || near.y + reach < this.#highest) return count;
    const pose = this.#pose;
    if (step !== this.#step) this.#track(this.#step = step, pose);
    const x = (near.x - pose.x) * pose.cos + (near.y - pose.y) * pose.sin;
    const y = (near.y - pose.y) * pose.cos - (near.x - pose.x) * pose.sin;
    if (x + reach < this.#left || x - reach > this.#right || y + reach < this.#top || y - reach > this.#bottom) {
      return count;
    }
    const loads = this.#loads;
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

/** A circle in which bodies of some layers are looked for. */
export class Vicinity {
  x = 0;
  y = 0;
  reach = 0;
  layers = 0;
}
