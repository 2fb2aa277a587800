import { type Point, pointsBetween } from "../../base/geometry.ts";
import { clamp } from "../../base/numbers.ts";
import { type Colour, mix } from "../../base/colour.ts";
import { type Bitmap, opacityOf, TRANSPARENT, withOpacity } from "../../terminal/images/bitmap.ts";

export { TRANSPARENT };

export interface StampOptions {
  /** A whole number. */
  readonly scale?: number;
  readonly mirrored?: boolean;
  readonly opacity?: number;
  /** Changes each pixel on its way, for a flash or a shadow. */
  readonly recolour?: (colour: Colour) => Colour;
}

/** Square pixels to draw on, which may be partly transparent. A sprite is a small canvas. Drawing outside does nothing. */
export class Canvas implements Bitmap {
  readonly pixels: Int32Array;

  constructor(readonly width: number, readonly height: number, colour: Colour = TRANSPARENT) {
    this.pixels = new Int32Array(width * height).fill(colour);
  }

  get(x: number, y: number): Colour {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? this.pixels[y * this.width + x] : TRANSPARENT;
  }

  /** `x` and `y` are whole numbers. */
  set(x: number, y: number, colour: Colour, opacity = 1): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height || opacity <= 0) return;
    const index = y * this.width + x;
    const under = this.pixels[index];
    if (opacity >= 1) this.pixels[index] = colour;
    else if (under >>> 24 === 0) this.pixels[index] = mix(under, colour, opacity);
    else {
      const together = opacity + opacityOf(under) * (1 - opacity);
      this.pixels[index] = withOpacity(mix(under, colour, opacity / together), together);
    }
  }

  rectangle(x: number, y: number, width: number, height: number, colour: Colour, opacity = 1): void {
    const [right, bottom] = [
      Math.min(this.width, Math.round(x + width)),
      Math.min(this.height, Math.round(y + height)),
    ];
    for (let row = Math.max(0, Math.round(y)); row < bottom; row++) {
      for (let column = Math.max(0, Math.round(x)); column < right; column++) this.set(column, row, colour, opacity);
    }
  }

  /** Fills the canvas from top to bottom. Each row has one colour, which costs the terminal few bytes. */
  gradient(top: Colour, bottom: Colour): void {
    for (let y = 0; y < this.height; y++) {
      this.pixels.fill(mix(top, bottom, y / Math.max(1, this.height - 1)), y * this.width, (y + 1) * this.width);
    }
  }

  line(from: Point, to: Point, colour: Colour, opacity = 1): void {
    const whole = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
    for (const { x, y } of pointsBetween(whole(from), whole(to))) this.set(x, y, colour, opacity);
  }

  /** An anti-aliased line with round ends. */
  stroke(from: Point, to: Point, thickness: number, colour: Colour, opacity = 1): void {
    const [dx, dy, reach] = [to.x - from.x, to.y - from.y, thickness / 2 + 0.5];
    const right = Math.min(this.width - 1, Math.max(from.x, to.x) + reach);
    const bottom = Math.min(this.height - 1, Math.max(from.y, to.y) + reach);
    for (let row = Math.max(0, Math.floor(Math.min(from.y, to.y) - reach)); row <= bottom; row++) {
      for (let column = Math.max(0, Math.floor(Math.min(from.x, to.x) - reach)); column <= right; column++) {
        const [x, y] = [column + 0.5 - from.x, row + 0.5 - from.y];
        const along = clamp((x * dx + y * dy) / (dx * dx + dy * dy) || 0, 0, 1);
        const distance = Math.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2);
        this.set(column, row, colour, Math.min(1, reach - distance) * opacity);
      }
    }
  }

  /** An anti-aliased disc. Its centre may lie anywhere; the middle of the first pixel is 0.5, 0.5. */
  disc(x: number, y: number, radius: number, colour: Colour, opacity = 1): void {
    const [right, bottom] = [Math.min(this.width - 1, x + radius), Math.min(this.height - 1, y + radius)];
    for (let row = Math.max(0, Math.floor(y - radius)); row <= bottom; row++) {
      for (let column = Math.max(0, Math.floor(x - radius)); column <= right; column++) {
        const distance = Math.sqrt((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2);
        this.set(column, row, colour, Math.min(1, radius + 0.5 - distance) * opacity);
      }
    }
  }

  /** Draws a sprite with its top left corner at `x`, `y`. */
  stamp(sprite: Canvas, x: number, y: number, { scale = 1, mirrored, opacity = 1, recolour }: StampOptions = {}): void {
    const { pixels, width } = this;
    const left = Math.round(x);
    const top = Math.round(y);
    const isPlain = opacity >= 1 && !recolour;
    const right = Math.min(this.width, left + sprite.width * scale);
    const bottom = Math.min(this.height, top + sprite.height * scale);
    for (let row = Math.max(0, top); row < bottom; row++) {
      const sourceRow = ((row - top) / scale | 0) * sprite.width;
      for (let column = Math.max(0, left); column < right; column++) {
        const across = scale === 1 ? column - left : (column - left) / scale | 0;
        const pixel = sprite.pixels[sourceRow + (mirrored ? sprite.width - 1 - across : across)];
        if (isPlain && pixel >>> 24 === 0) pixels[row * width + column] = pixel;
        else if (pixel !== TRANSPARENT) {
          const colour = pixel & 0xffffff;
          this.set(column, row, recolour ? recolour(colour) : colour, opacity * opacityOf(pixel));
        }
      }
    }
  }

  /** A copy of another size. Each pixel is the average of those that it covers. */
  resized(width: number, height: number): Canvas {
    const copy = new Canvas(width, height);
    const span = (index: number, ratio: number): [number, number] => {
      const first = Math.floor(index * ratio);
      return [first, Math.max(first + 1, Math.floor((index + 1) * ratio))];
    };
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        copy.pixels[y * width + x] = this.#average(span(x, this.width / width), span(y, this.height / height));
      }
    }
    return copy;
  }

  #average([left, right]: [number, number], [top, bottom]: [number, number]): Colour {
    let [average, count] = [TRANSPARENT, 0];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const colour = this.get(x, y);
        if (opacityOf(colour) >= 0.5) average = mix(average, colour, 1 / ++count);
      }
    }
    return count * 2 >= (right - left) * (bottom - top) ? average : TRANSPARENT;
  }
}
