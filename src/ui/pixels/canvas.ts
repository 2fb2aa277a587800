import { type Point, pointsBetween } from "../../base/geometry.ts";
import { type Colour, mix } from "../../terminal/colour.ts";

export const TRANSPARENT: Colour = -1;

export interface StampOptions {
  /** A whole number. */
  readonly scale?: number;
  readonly mirrored?: boolean;
  readonly opacity?: number;
  /** Changes each pixel on its way, for a flash or a shadow. */
  readonly recolour?: (colour: Colour) => Colour;
}

/** A picture in square pixels, two to a cell. A sprite is a small canvas. Drawing outside it does nothing. */
export class Canvas {
  readonly pixels: Int32Array;

  constructor(readonly width: number, readonly height: number, colour: Colour = TRANSPARENT) {
    this.pixels = new Int32Array(width * height).fill(colour);
  }

  get(x: number, y: number): Colour {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? this.pixels[y * this.width + x] : TRANSPARENT;
  }

  /** `x` and `y` are whole numbers. Over a transparent pixel, an opacity of a half or more counts as full. */
  set(x: number, y: number, colour: Colour, opacity = 1): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height || opacity <= 0) return;
    const index = y * this.width + x;
    const under = this.pixels[index];
    if (opacity < 1 && under !== TRANSPARENT) this.pixels[index] = mix(under, colour, opacity);
    else if (opacity >= 0.5) this.pixels[index] = colour;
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
    const [left, top] = [Math.round(x), Math.round(y)];
    const right = Math.min(this.width, left + sprite.width * scale);
    const bottom = Math.min(this.height, top + sprite.height * scale);
    for (let row = Math.max(0, top); row < bottom; row++) {
      const sourceRow = ((row - top) / scale | 0) * sprite.width;
      for (let column = Math.max(0, left); column < right; column++) {
        const across = (column - left) / scale | 0;
        const colour = sprite.pixels[sourceRow + (mirrored ? sprite.width - 1 - across : across)];
        if (colour !== TRANSPARENT) this.set(column, row, recolour ? recolour(colour) : colour, opacity);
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
        if (colour !== TRANSPARENT) average = ++count === 1 ? colour : mix(average, colour, 1 / count);
      }
    }
    return count * 2 >= (right - left) * (bottom - top) ? average : TRANSPARENT;
  }
}
