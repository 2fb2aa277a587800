import type { Shape } from "./shape.ts";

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
      this.#betweenBoxes(first, second, x, y);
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
