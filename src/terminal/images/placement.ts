import { intersection, type Point, type Rect, rect, type Size } from "../../base/geometry.ts";
import { type Colour, mix } from "../../base/colour.ts";
import { type Bitmap, type Image, imageOf } from "./bitmap.ts";

/** Few enough that a fading sprite is only a few images to a terminal that stores them. */
export const OPACITY_STEPS = 16;

/** An image on the screen. Its point is the screen's pixel at the image's top left. */
export interface Placement extends Point {
  readonly image: Image;
  /** A whole number. */
  readonly scale: number;
  /** From 1 to `OPACITY_STEPS`. */
  readonly opacity: number;
  readonly mirrored: boolean;
  /** The screen's pixels that it may draw on, all within the image. */
  readonly area: Rect;
  /** One of many that drift about. Where bytes are dear, they may come a few frames late and in fewer colours. */
  readonly isScenery?: boolean;
}

const FILL_SIDE = 256;

/** A rectangle of one colour, as squares of one image whatever its size. */
export function filling(area: Rect, colour: Colour, share: number): Placement[] {
  const image = imageOf({ width: 1, height: 1, pixels: Int32Array.of(colour) });
  const opacity = opacitySteps(share);
  const squares: Placement[] = [];
  for (let y = area.y; y < area.y + area.height && opacity > 0; y += FILL_SIDE) {
    for (let x = area.x; x < area.x + area.width; x += FILL_SIDE) {
      const square = intersection(area, rect(x, y, FILL_SIDE, FILL_SIDE));
      squares.push({ image, x, y, scale: FILL_SIDE, opacity, mirrored: false, area: square });
    }
  }
  return squares;
}

export function opacitySteps(share: number): number {
  return Math.round(Math.min(1, share) * OPACITY_STEPS);
}

export function pixelsOfCells({ x, y, width, height }: Rect, cell: Size): Rect {
  return { x: x * cell.width, y: y * cell.height, width: width * cell.width, height: height * cell.height };
}

/** The cells that some pixels touch. */
export function cellsOfPixels({ x, y, width, height }: Rect, cell: Size): Rect {
  const [column, row] = [Math.floor(x / cell.width), Math.floor(y / cell.height)];
  return rect(column, row, Math.ceil((x + width) / cell.width) - column, Math.ceil((y + height) / cell.height) - row);
}

/** Draws placements in order over an opaque bitmap whose top left lies at the screen's pixel `corner`. */
export function compose(target: Bitmap, corner: Point, placements: readonly Placement[]): void {
  const bounds = rect(corner.x, corner.y, target.width, target.height);
  for (const placement of placements) {
    const area = intersection(placement.area, bounds);
    for (let y = area.y; y < area.y + area.height && area.width > 0; y++) {
      const start = (y - corner.y) * target.width + area.x - corner.x;
      composeRow(target.pixels, start, start + area.width, placement, area.x - placement.x, y - placement.y);
    }
  }
}

function composeRow(out: Int32Array, start: number, end: number, placement: Placement, x: number, y: number): void {
  const { image: { pixels, width, isOpaque }, scale, opacity, mirrored } = placement;
  const row = (y / scale | 0) * width;
  if (isOpaque && opacity === OPACITY_STEPS && scale === 1 && !mirrored) {
    return out.set(pixels.subarray(row + x, row + x + end - start), start);
  }
  for (let at = start, column = x / scale | 0, run = scale - x % scale; at < end; column++, run = scale) {
    const pixel = pixels[row + (mirrored ? width - 1 - column : column)];
    const share = (255 - (pixel >>> 24)) * opacity / (255 * OPACITY_STEPS);
    const stop = Math.min(end, at + run);
    if (share === 0) at = stop;
    else if (share === 1) { while (at < stop) out[at++] = pixel; }
    else for (; at < stop; at++) out[at] = mix(out[at], pixel, share);
  }
}
