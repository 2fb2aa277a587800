/** A circle in which bodies of some layers are looked for. */
export class Vicinity {
  x = 0;
  y = 0;
  reach = 0;
  layers = 0;
}

export interface Sides {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The upright rectangle around all that it has been given. It may be endless. */
export class Limits implements Sides {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;

  include({ left, top, right, bottom }: Sides): void {
    this.left = Math.min(this.left, left);
    this.top = Math.min(this.top, top);
    this.right = Math.max(this.right, right);
    this.bottom = Math.max(this.bottom, bottom);
  }

  areNear({ x, y, reach }: Readonly<Vicinity>): boolean {
    return y + reach >= this.top && y - reach <= this.bottom && x + reach >= this.left && x - reach <= this.right;
  }
}
