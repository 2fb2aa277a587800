import { intersection, type Rect, rect, type Size } from "../../base/geometry.ts";
import type { Colour } from "../../base/colour.ts";
import { imageOf } from "../../terminal/images/bitmap.ts";
import { filling, opacitySteps, type Placement } from "../../terminal/images/placement.ts";
import type { Canvas } from "./canvas.ts";
import { keptCanvas } from "./kept_canvas.ts";
import { smoothed } from "./smoothing.ts";

export interface PlaceOptions {
  /** A whole number. */
  readonly scale?: number;
  readonly mirrored?: boolean;
  readonly opacity?: number;
  /** One of many things that drift about, which need not be as prompt or as fine as what the eye follows. */
  readonly isScenery?: boolean;
}

/**
 * Canvases laid over one another, in square pixels as fine as the terminal has. It is drawn anew for every frame, and
 * costs bytes only for a canvas with new pixels and for what has moved.
 */
export class Picture implements Size {
  readonly width: number;
  readonly height: number;
  readonly placements: Placement[] = [];

  /** `area` and `clip` are in the screen's pixels, and `cell` is the size of one cell in them. */
  constructor(private readonly area: Rect, private readonly clip: Rect, readonly cell: Size) {
    this.width = area.width;
    this.height = area.height;
  }

  /** The side of the largest square that fits into half a cell: how large a half block's pixel is here. */
  get unit(): number {
    return Math.min(this.cell.width, this.cell.height / 2);
  }

  /** Covers the picture with a canvas that is painted once for each key and size. */
  backdrop(key: string, paint: (canvas: Canvas) => void): void {
    this.place(keptCanvas(key, this.width, this.height, paint), 0, 0);
  }

  /** Lays a canvas on top, with its top left corner at `x`, `y`. It must never be drawn on again. */
  place(canvas: Canvas, x: number, y: number, options: PlaceOptions = {}): void {
    const { scale = 1, mirrored = false, opacity = 1, isScenery } = options;
    const image = imageOf(canvas);
    const left = this.area.x + Math.round(x) + (mirrored ? canvas.width - image.width - image.x : image.x) * scale;
    const top = this.area.y + Math.round(y) + image.y * scale;
    const area = intersection(this.clip, rect(left, top, image.width * scale, image.height * scale));
    const steps = opacitySteps(opacity);
    if (area.width > 0 && area.height > 0 && steps > 0) {
      this.placements.push({ image, x: left, y: top, scale, opacity: steps, mirrored, area, isScenery });
    }
  }

  /** As `place`, by the canvas's middle. */
  centre(canvas: Canvas, x: number, y: number, options: PlaceOptions = {}): void {
    const { scale = 1 } = options;
    this.place(canvas, x - canvas.width * scale / 2, y - canvas.height * scale / 2, options);
  }

  /** Places a small sprite much larger: smoothed and by any factor in real pixels, and else by a whole number. */
  enlarge(sprite: Canvas, x: number, y: number, options: PlaceOptions): void {
    const { scale = 1 } = options;
    if (this.unit > 2) this.place(smoothed(sprite, scale), x, y, { ...options, scale: 1 });
    else this.place(sprite, x, y, options);
  }

  rectangle(x: number, y: number, width: number, height: number, colour: Colour, opacity = 1): void {
    const [left, top] = [Math.round(x), Math.round(y)];
    const area = rect(
      this.area.x + left,
      this.area.y + top,
      Math.round(x + width) - left,
      Math.round(y + height) - top,
    );
    this.placements.push(...filling(intersection(this.clip, area), colour, opacity));
  }
}
