/** Where a set of bodies has been taken: turned about 0, 0, and then shifted. */
export class Pose {
  x = 0;
  y = 0;
  cos = 1;
  sin = 0;

  xOf(x: number, y: number): number {
    return this.x + x * this.cos - y * this.sin;
  }

  yOf(x: number, y: number): number {
    return this.y + x * this.sin + y * this.cos;
  }

  /** Becomes a shift with no turn. */
  shiftBy(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.cos = 1;
    this.sin = 0;
  }

  /** Becomes a turn about a point. */
  turnAbout(x: number, y: number, cos: number, sin: number): void {
    this.cos = cos;
    this.sin = sin;
    this.x = x - x * cos + y * sin;
    this.y = y - x * sin - y * cos;
  }
}

/** Sets a pose to what it is at a step. */
export type Track = (step: number, pose: Pose) => void;
