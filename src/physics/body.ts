import { outerRadiusOf, type Shape } from "./shape.ts";

export interface BodyOptions {
  readonly shape: Shape;
  /** Left out, the body is fixed. */
  readonly mass?: number;
  /** From 0 to 1: the share of the closing speed that a bounce gives back. The lower of two bodies' counts. */
  readonly restitution?: number;
  /** By default every body with a mass does. */
  readonly feelsGravity?: boolean;
  /** The share of its speed that the body loses in a second, as a rate. */
  readonly drag?: number;
  /** Bits. Two bodies collide if they share one. */
  readonly layers?: number;
}

export interface Motion {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

export interface Conveyance {
  /** Gives one of its bodies the velocity that its surface had in the last step, where another body touches it. */
  lendVelocity(body: Body, toucher: Body, stepSeconds: number): void;
}

/** Columns and rows of a grid, with both ends included. */
export class CellRange {
  left = 0;
  top = 0;
  right = -1;
  bottom = -1;
}

/** A shape with a place and a velocity. It slides and does not spin. Only its world changes it. */
export class Body implements Motion {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** Counts the bodies of a world from 0, and settles every tie, so that a run can be repeated. */
  readonly id: number;
  /** A carrier turns it. */
  shape: Shape;
  outerRadius = 0;
  /** Half the sides of an upright rectangle that holds it, however a carrier turns it. */
  reachX = 0;
  reachY = 0;
  /** What takes this fixed body along, if anything does. */
  carrier: Conveyance | undefined = undefined;
  /** Zero for a fixed body. */
  readonly inverseMass: number;
  readonly restitution: number;
  readonly feelsGravity: boolean;
  readonly drag: number;
  readonly layers: number;
  isInWorld = false;
  isAwake = false;
  hasCollided = false;
  /** The most energy that the body may have when the step ends, for each unit of its mass. */
  energyAllowed = 0;
  /** Where the grid lists a body that is not fixed. */
  readonly cells = new CellRange();

  // A parameter property would make every field begin as `undefined`, and V8 allocate for each number stored.
  constructor(id: number, options: BodyOptions) {
    this.id = id;
    this.shape = options.shape;
    this.outerRadius = outerRadiusOf(options.shape);
    this.reachX = options.shape.reachX;
    this.reachY = options.shape.reachY;
    this.inverseMass = 1 / (options.mass ?? Infinity);
    this.restitution = options.restitution ?? 1;
    this.feelsGravity = !this.isFixed && (options.feelsGravity ?? true);
    this.drag = options.drag ?? 0;
    this.layers = options.layers ?? ~0;
  }

  get isFixed(): boolean {
    return this.inverseMass === 0;
  }

  get isResting(): boolean {
    return !this.feelsGravity && this.vx === 0 && this.vy === 0;
  }

  /** For each unit of its mass. */
  get kineticEnergy(): number {
    return (this.vx * this.vx + this.vy * this.vy) / 2;
  }
}
