import { type Colour, darken, lighten, mix } from "../../../base/colour.ts";
import type { Point } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { disc, lengthOf, type Outline, RADIANS } from "./outline.ts";
import { toneAt, type Tones, tonesOf } from "./palette.ts";

/** The colour of a place in an outline, `distance` from its edge. */
export type Shade = (x: number, y: number, distance: number) => Colour;

export interface Finish {
  /** How far in from the edge it is rounded. Left out, all the way, like a balloon. */
  readonly bevel?: number;
  /** The strength of the highlight, from 0 to 1. */
  readonly gloss?: number;
}

/** With fewer pixels from its edge to its middle, a thing has no room for a dark line around it. */
const LEAST_EDGED_DEPTH = 2.5;

/** Paints outlines on a canvas, anti-aliased and at any size. The light is at the upper left however it is turned. */
export class Brush {
  readonly #cos: number;
  readonly #sin: number;

  /** `origin` is in the canvas's pixels, and `scale` is pixels to a unit of the outlines. */
  constructor(
    readonly canvas: Canvas,
    readonly origin: Point,
    readonly scale: number,
    private readonly opacity = 1,
    private readonly angle = 0,
  ) {
    [this.#cos, this.#sin] = [Math.cos(angle * RADIANS), Math.sin(angle * RADIANS)];
  }

  /** A brush with its origin at a place of this one. */
  at(x: number, y: number, scale = 1, angle = 0): Brush {
    return new Brush(this.canvas, this.#pixelOf(x, y), this.scale * scale, this.opacity, this.angle + angle);
  }

  flat(outline: Outline, colour: Colour | Shade, opacity = 1): void {
    const { canvas, scale } = this;
    const strength = opacity * this.opacity * Math.min(1, 2 * outline.depth * scale);
    this.#visit(outline, 0, (column, row, x, y, distance) => {
      const shade = typeof colour === "number" ? colour : colour(x, y, distance);
      canvas.set(column, row, shade, Math.min(1, 0.5 - distance * scale) * strength);
    });
  }

  /** Fades out over `blur` to either side of the edge: a shadow, or a halo. */
  soft(outline: Outline, colour: Colour, blur: number, opacity = 1): void {
    this.#visit(outline, blur, (column, row, _x, _y, distance) => {
      const share = clamp(0.5 - distance / (2 * blur), 0, 1);
      this.canvas.set(column, row, colour, share * share * (3 - 2 * share) * opacity * this.opacity);
    });
  }

  glow(x: number, y: number, radius: number, colour: Colour, strength: number): void {
    this.#visit(disc(x, y, radius), 0, (column, row, _x, _y, distance) => {
      this.canvas.set(column, row, colour, Math.min(1, (distance / radius) ** 2 * strength) * this.opacity);
    });
  }

  /** Rounded, lit and with a dark edge. */
  solid(outline: Outline, colour: Colour | Tones, { bevel = outline.depth, gloss = 0.25 }: Finish = {}): void {
    const tones = typeof colour === "number" ? tonesOf(colour) : colour;
    const { scale } = this;
    const [cos, sin, nudge] = [this.#cos, this.#sin, 0.25 / scale];
    const edge = outline.depth * scale < LEAST_EDGED_DEPTH ? -1 : Math.min(1.6, 0.7 + outline.depth * scale / 30);
    const edgeColour = darken(tones.dark, 0.6);
    this.flat(outline, (x, y, distance) => {
      const tilt = Math.min(1, 1 + distance / bevel);
      if (tilt <= 0) return tones.base;
      const u = outline.distance(x + nudge, y) - distance;
      const v = outline.distance(x, y + nudge) - distance;
      const toLight = (-0.42 * (u * cos - v * sin) - 0.58 * (u * sin + v * cos)) / (lengthOf(u, v) || 1);
      const light = toLight * tilt + 0.7 * Math.sqrt(1 - tilt * tilt);
      const shaded = toneAt(tones, 0.5 + (light - 0.7) * (light > 0.7 ? 0.8 : 0.42));
      const lit = light > 0.93 ? lighten(shaded, gloss * (light - 0.93) * 14) : shaded;
      return mix(lit, edgeColour, edge + 0.5 + distance * scale);
    });
  }

  #pixelOf(x: number, y: number): Point {
    const { origin, scale } = this;
    return {
      x: origin.x + (x * this.#cos - y * this.#sin) * scale,
      y: origin.y + (x * this.#sin + y * this.#cos) * scale,
    };
  }

  /** Visits the pixels that are within `margin` of an outline, and leaps over those that are far from it. */
  #visit(
    outline: Outline,
    margin: number,
    visit: (column: number, row: number, x: number, y: number, distance: number) => void,
  ): void {
    const { canvas, origin, scale } = this;
    const [cos, sin] = [this.#cos, this.#sin];
    const middle = this.#pixelOf(outline.x, outline.y);
    const across = (outline.reachX * Math.abs(cos) + outline.reachY * Math.abs(sin) + margin) * scale + 1;
    const down = (outline.reachX * Math.abs(sin) + outline.reachY * Math.abs(cos) + margin) * scale + 1;
    const [right, bottom] = [Math.min(canvas.width, middle.x + across), Math.min(canvas.height, middle.y + down)];
    for (let row = Math.max(0, Math.floor(middle.y - down)); row < bottom; row++) {
      const v = (row + 0.5 - origin.y) / scale;
      for (let column = Math.max(0, Math.floor(middle.x - across)); column < right; column++) {
        const u = (column + 0.5 - origin.x) / scale;
        const x = u * cos + v * sin;
        const y = v * cos - u * sin;
        const distance = outline.distance(x, y);
        const pixelsAway = (distance - margin) * scale;
        if (pixelsAway < 0.5) visit(column, row, x, y, distance);
        else if (pixelsAway > 3) column += pixelsAway * 0.7 - 1 | 0;
      }
    }
  }
}
