import type { Body } from "./body.ts";
import { LEAST_CLOSING_SPEED, MOST_REFINEMENTS, SKIN } from "./gap.ts";
import { quantize } from "./quantize.ts";

/** The hollow side goes on past each end by this share of the circle's radius, which bridges the joint to the next. */
const OVERHANG = 0.02;

/**
 * When a circle on a straight path first meets a bent box. That is not convex, so its four sides are taken one by one.
 * All is reckoned from the centre of its curve, with `along` toward one end and `up` toward its middle.
 */
export class CurveSweep {
  /** Infinity if they do not meet. */
  seconds = 0;
  normalX = 0;
  normalY = 0;
  /** If they meet on the hollow side, the radius of the way that the circle's centre can take there. Otherwise 0. */
  hollow = 0;
  #along = 0;
  #up = 0;
  #speedAlong = 0;
  #speedUp = 0;
  #normalAlong = 0;
  #normalUp = 0;

  measure(mover: Body, other: Body): this {
    const { cos, sin, curve } = other.shape;
    const x = quantize(mover.x - other.x);
    const y = mover.y - other.y;
    this.#along = x * cos + y * sin;
    this.#up = curve + x * sin - y * cos;
    this.#speedAlong = mover.vx * cos + mover.vy * sin;
    this.#speedUp = mover.vx * sin - mover.vy * cos;
    this.seconds = Infinity;
    this.hollow = 0;
    this.#meetSide(mover, other, -1);
    this.#meetSide(mover, other, 1);
    this.#meetEnd(mover, other, -1);
    this.#meetEnd(mover, other, 1);
    this.normalX = this.#normalAlong * cos + this.#normalUp * sin;
    this.normalY = this.#normalAlong * sin - this.#normalUp * cos;
    return this;
  }

  /** `side` is 1 for the outer one and -1 for the hollow one. */
  #meetSide({ shape: { radius } }: Body, { shape }: Body, side: 1 | -1): void {
    const way = shape.curve + side * (shape.halfHeight + radius + SKIN / 2);
    const square = this.#speedAlong * this.#speedAlong + this.#speedUp * this.#speedUp;
    const outward = this.#along * this.#speedAlong + this.#up * this.#speedUp;
    const distance = Math.sqrt(this.#along * this.#along + this.#up * this.#up);
    const discriminant = outward * outward - square * (distance - way) * (distance + way);
    const isTouching = Math.abs(distance - way) <= SKIN;
    if (way <= 0 || square === 0 || (discriminant < 0 && !isTouching)) return;
    if (side > 0 && outward > -LEAST_CLOSING_SPEED * way) return;
    const root = (-outward - side * Math.sqrt(Math.max(0, discriminant))) / square;
    // A circle that is a little inside, through rounding, must get no deeper.
    if (root < 0 && Math.abs(distance - way) > radius / 2) return;
    const seconds = Math.max(0, root);
    const along = this.#along + this.#speedAlong * seconds;
    const up = this.#up + this.#speedUp * seconds;
    const pastEnd = Math.abs(along) * shape.endCos - up * shape.endSin;
    if (seconds >= this.seconds || pastEnd > (side < 0 && distance <= way + SKIN ? OVERHANG * radius : 0)) return;
    const length = side * Math.sqrt(along * along + up * up);
    this.seconds = seconds;
    this.#normalAlong = along / length;
    this.#normalUp = up / length;
    this.hollow = side < 0 ? way : 0;
  }

  /** An end is a line, and so convex: it is met by conservative advancement, as in the detector. */
  #meetEnd({ shape: { radius } }: Body, { shape: { curve, halfHeight, endCos, endSin } }: Body, end: 1 | -1): void {
    let seconds = 0;
    for (let refinement = 1;; refinement++) {
      const along = end * (this.#along + this.#speedAlong * seconds);
      const up = this.#up + this.#speedUp * seconds;
      const nearest = Math.max(curve - halfHeight, Math.min(curve + halfHeight, along * endSin + up * endCos));
      const awayAlong = end * (along - nearest * endSin);
      const awayUp = up - nearest * endCos;
      const distance = Math.sqrt(awayAlong * awayAlong + awayUp * awayUp);
      const closingSpeed = -(this.#speedAlong * awayAlong + this.#speedUp * awayUp) / distance;
      if (!(closingSpeed >= LEAST_CLOSING_SPEED) || seconds >= this.seconds) return;
      if (distance - radius <= SKIN || refinement === MOST_REFINEMENTS) {
        this.seconds = seconds;
        this.#normalAlong = awayAlong / distance;
        this.#normalUp = awayUp / distance;
        this.hollow = 0;
        return;
      }
      seconds += (distance - radius - SKIN / 2) / closingSpeed;
    }
  }
}
