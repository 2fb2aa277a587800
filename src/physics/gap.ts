import { POINT, type Shape, slicesOf } from "./shape.ts";

/** Bodies this close are touching. They stop at half of it, so that rounding never leaves one inside another. */
export const SKIN = 1e-6;
/** Shapes that overlap by less are only touching. */
export const TOUCHING = 1e-9;
/** A slower approach is the rounding error of a body that slides along another. */
export const LEAST_CLOSING_SPEED = 1e-9;
export const MOST_REFINEMENTS = 24;

/** How far apart two shapes are, and in which direction. It is measured in place, to spare an allocation. */
export class Gap {
  /** Negative where the shapes overlap. Between the corners of two boxes it may be too small, never too large. */
  distance = 0;
  /** The unit vector that leads from the second shape to the first. */
  normalX = 0;
  normalY = 0;

  /** `x` and `y` are the centre of `first`, seen from the centre of `second`. */
  measure(first: Shape, second: Shape, x: number, y: number): this {
    if (first.isBox && second.isBox) {
      if (first.curve > 0 || second.curve > 0) this.#betweenSlices(first, second, x, y);
      else this.#betweenBoxes(first, second, x, y);
    } else if (second.curve > 0) {
      this.#fromBentBox(second, x, y);
    } else if (first.curve > 0) {
      this.#fromBentBox(first, -x, -y);
      this.normalX = -this.normalX;
      this.normalY = -this.normalY;
    } else if (first.isBox) {
      // A box looks the same from opposite sides, so the circle may stand in for it.
      this.#fromBox(first, x, y);
    } else if (second.isBox) {
      this.#fromBox(second, x, y);
    } else {
      this.#fromPoint(x, y);
    }
    this.distance -= first.radius + second.radius;
    return this;
  }

  #fromPoint(x: number, y: number): void {
    const distance = this.distance = Math.sqrt(x * x + y * y);
    this.normalX = distance === 0 ? 0 : x / distance;
    this.normalY = distance === 0 ? -1 : y / distance;
  }

  #fromBox({ halfWidth, halfHeight, cos, sin }: Shape, x: number, y: number): void {
    const along = x * cos + y * sin;
    const across = y * cos - x * sin;
    const pastEnd = Math.abs(along) - halfWidth;
    const pastSide = Math.abs(across) - halfHeight;
    let distance = Math.max(pastEnd, pastSide);
    let endShare = pastEnd > pastSide ? 1 : 0;
    let sideShare = 1 - endShare;
    if (pastEnd > 0 && pastSide > 0) {
      // The nearest point is a corner.
      distance = Math.sqrt(pastEnd * pastEnd + pastSide * pastSide);
      endShare = pastEnd / distance;
      sideShare = pastSide / distance;
    }
    if (along < 0) endShare = -endShare;
    if (across < 0) sideShare = -sideShare;
    this.distance = distance;
    this.normalX = endShare * cos - sideShare * sin;
    this.normalY = endShare * sin + sideShare * cos;
  }

  /** Between its ends a bent box is a ring. Beyond one, it is like a straight box that ends there. */
  #fromBentBox({ halfHeight, cos, sin, curve, endCos, endSin }: Shape, x: number, y: number): void {
    const side = x * cos + y * sin < 0 ? -1 : 1;
    const along = side * (x * cos + y * sin);
    const up = curve + x * sin - y * cos;
    const pastEnd = along * endCos - up * endSin;
    const isBeyond = pastEnd > 0;
    const fromCentre = isBeyond ? along * endSin + up * endCos : Math.sqrt(along * along + up * up);
    const pastSide = Math.abs(fromCentre - curve) - halfHeight;
    const isCorner = isBeyond && pastSide > 0;
    const distance = isCorner ? Math.sqrt(pastEnd * pastEnd + pastSide * pastSide) : Math.max(pastEnd, pastSide);
    const endShare = isCorner ? pastEnd / distance : pastEnd > pastSide ? 1 : 0;
    const sideShare = (isCorner ? pastSide / distance : 1 - endShare) * (fromCentre < curve ? -1 : 1);
    const isRadial = !isBeyond && fromCentre > 0;
    const normalAlong = side * (endShare * endCos + sideShare * (isRadial ? along / fromCentre : endSin));
    const normalUp = sideShare * (isRadial ? up / fromCentre : endCos) - endShare * endSin;
    this.distance = distance;
    this.normalX = normalAlong * cos + normalUp * sin;
    this.normalY = normalAlong * sin - normalUp * cos;
  }

  /** No such pair ever collides, so this only tells whether one fits beside the other: trust just the sign. */
  #betweenSlices(first: Shape, second: Shape, x: number, y: number): void {
    if (this.#isOutsideRing(first, second, x, y) || this.#isOutsideRing(second, first, -x, -y)) return;
    const others = slicesOf(second);
    let [distance, normalX, normalY] = [Infinity, 0, 0];
    for (const slice of slicesOf(first)) {
      for (const other of others) {
        this.#betweenBoxes(slice.shape, other.shape, x + slice.x - other.x, y + slice.y - other.y);
        if (this.distance < distance) ({ distance, normalX, normalY } = this);
      }
    }
    Object.assign(this, { distance, normalX, normalY });
  }

  /** Whether a shape is clear of the whole circle that a bent box is a part of. That is quick to find. */
  #isOutsideRing(shape: Shape, { curve, halfHeight, cos, sin }: Shape, x: number, y: number): boolean {
    if (curve === 0) return false;
    this.measure(POINT, shape, -curve * sin - x, curve * cos - y);
    this.distance += shape.radius - curve - halfHeight;
    return this.distance > shape.radius;
  }

  /** Two boxes are apart exactly if the direction of one of their sides separates them. */
  #betweenBoxes(first: Shape, second: Shape, x: number, y: number): void {
    this.distance = -Infinity;
    for (let side = 0; side < 4; side++) {
      const { cos, sin } = side < 2 ? first : second;
      const axisX = side % 2 === 0 ? cos : -sin;
      const axisY = side % 2 === 0 ? sin : cos;
      const offset = x * axisX + y * axisY;
      const distance = Math.abs(offset) - reachAlong(first, axisX, axisY) - reachAlong(second, axisX, axisY);
      if (distance <= this.distance) continue;
      this.distance = distance;
      this.normalX = offset < 0 ? -axisX : axisX;
      this.normalY = offset < 0 ? -axisY : axisY;
    }
  }
}

function reachAlong({ halfWidth, halfHeight, cos, sin }: Shape, axisX: number, axisY: number): number {
  return halfWidth * Math.abs(axisX * cos + axisY * sin) + halfHeight * Math.abs(axisY * cos - axisX * sin);
}
