import type { Body } from "./body.ts";
import type { BroadPhase } from "./broad_phase.ts";
import { Gap, TOUCHING } from "./gap.ts";
import { NOW } from "./grid.ts";

/** Two bodies that touch. The normal leads from `other` to `body`. */
export interface Contact {
  readonly body: Body;
  readonly other: Body;
  readonly normalX: number;
  readonly normalY: number;
}

export interface Separation {
  /** If not, every body is where it was. */
  readonly isFree: boolean;
  readonly contacts: readonly Contact[];
}

const MOST_ROUNDS = 40;
/** A body is shifted this share of its radius too far, so that it gets out of a wedge in a few rounds. */
const SLACK = 0.004;

/** Shifts a body out of whatever has moved into it, and any loose bodies that are then in its way. */
export class Separator {
  readonly #gap = new Gap();

  constructor(private readonly broadPhase: BroadPhase) {}

  isInsideCarried(body: Body): boolean {
    const count = this.broadPhase.gatherCarried(body, NOW);
    return count > 0 && this.#deepestOf(body, count) !== undefined;
  }

  /** The loose bodies that are near a carried one. */
  looseNear(carried: Body): Body[] {
    const { grid } = this.broadPhase;
    return grid.found.slice(0, grid.gather(carried, NOW)).filter(({ isFixed }) => !isFixed);
  }

  separate(first: Body): Separation {
    const { broadPhase } = this;
    const origins = new Map([[first, { x: first.x, y: first.y }]]);
    const contacts = new Map<string, Contact>();
    for (let round = 0; round < MOST_ROUNDS; round++) {
      let isFree = true;
      for (const body of [...origins.keys()]) {
        // With the deepest first, no shift takes a body's centre through a thin wall.
        const other = this.#deepestOf(body, broadPhase.gather(body, NOW));
        if (!other) continue;
        const { distance, normalX, normalY } = this.#measure(body, other);
        const yielding = other.isFixed ? body : other;
        const shift = (SLACK * yielding.outerRadius - distance) * (other.isFixed ? 1 : -1);
        if (!origins.has(yielding)) origins.set(yielding, { x: yielding.x, y: yielding.y });
        this.#put(yielding, yielding.x + shift * normalX, yielding.y + shift * normalY);
        contacts.set(`${body.id} ${other.id}`, { body, other, normalX, normalY });
        isFree = false;
      }
      if (isFree) return { isFree, contacts: [...contacts.values()] };
    }
    for (const [body, { x, y }] of origins) this.#put(body, x, y);
    return { isFree: false, contacts: [...contacts.values()] };
  }

  /** Of the bodies that were just gathered. */
  #deepestOf(body: Body, count: number): Body | undefined {
    let deepest: Body | undefined;
    let least = -TOUCHING;
    for (let index = 0; index < count; index++) {
      const other = this.broadPhase.found[index];
      const { distance } = this.#measure(body, other);
      if (distance > least || (distance === least && deepest && deepest.id < other.id)) continue;
      deepest = other;
      least = distance;
    }
    return deepest;
  }

  #measure(body: Body, other: Body): Gap {
    return this.#gap.measure(body.shape, other.shape, body.x - other.x, body.y - other.y);
  }

  #put(body: Body, x: number, y: number): void {
    this.broadPhase.grid.remove(body);
    body.x = x;
    body.y = y;
    this.broadPhase.grid.add(body);
  }
}
