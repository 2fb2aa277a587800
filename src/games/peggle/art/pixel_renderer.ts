import type { Point } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import { cosine, sine } from "../../../base/trigonometry.ts";
import { box } from "../../../physics/shape.ts";
import { type Colour, darken, lighten, mix } from "../../../base/colour.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { type Bar, isPeg, type Peg, type Piece } from "../rules/level.ts";
import { BALL_RADIUS, type Bucket, cannonOf } from "../rules/fixtures.ts";
import type { Stick } from "../rules/floor.ts";
import { drawSmallLitPeg, drawSmallPeg, isSmallPeg } from "./small_pegs.ts";
import { paintCoarseBar } from "./bars.ts";
import { type BoardRenderer, type Figure, paintOf, type PieceStyle } from "./board_renderer.ts";
import { Brush } from "./brush.ts";
import { BALL, type MarkedTones, rainbow, SANDSTONE, STEEL, toneAt, type Tones } from "./palette.ts";
import { drawGlow, drawRing, drawSlab, drawSphere, snapped } from "./shading.ts";
import type { Viewport } from "./viewport.ts";

/** The least radius in pixels, so that nothing vanishes on a large board. */
const [LEAST_PEG, LEAST_BALL] = [0.55, 1.05];
/** Pixels to a unit for the cannon and the bucket, which keep their size on a large board. */
const LEAST_FIXTURE_SCALE = 0.45;
const RAINBOW_BANDS = 6;

/** A bright rim, a shadow under it if there is room, and a body that darkens toward the floor. */
function bucketLight(row: number, rows: number): number {
  if (row === 0) return 0.85;
  return row === 1 && rows > 3 ? 0.1 : 0.62 - 0.5 * row / rows;
}

/** The board in pixels so few that each one counts: half blocks or sextants. */
export class PixelRenderer implements BoardRenderer {
  /** `isSoft` allows glows and shadows, which 16 colours would turn into blots. */
  constructor(private readonly canvas: Canvas, readonly viewport: Viewport, private readonly isSoft: boolean) {}

  piece(piece: Piece, style: PieceStyle = {}): void {
    const [own, { isLit = false, opacity = 1 }] = [paintOf(piece, style), style];
    const paint = isLit ? { dark: lighten(own.base, 0.3), base: own.light, light: 0xffffff } : own;
    if (!isPeg(piece)) return this.#bar(piece, own, isLit, opacity);
    if (isLit) this.glow(piece, piece.radius + 4.2, own.base, 1.5 * opacity);
    if (isLit && isSmallPeg(this.viewport.pixels(piece.radius), true)) {
      drawSmallLitPeg(this.canvas, this.viewport.pixelOf(piece), own, opacity);
    } else this.#peg(piece, paint, opacity, !isLit);
  }

  ball(place: Point, tones: Tones): void {
    const [centre, radius] = [this.viewport.pixelOf(place), this.viewport.pixels(BALL_RADIUS, LEAST_BALL)];
    // A dark rim keeps it in sight among lit pegs.
    if (this.isSoft && radius > 1.2) this.canvas.disc(centre.x, centre.y, radius + 0.7, 0x000000, 0.4);
    drawSphere(this.canvas, centre, radius, tones);
  }

  cannon(angle: number, tones: Tones, isLoaded: boolean): void {
    const { canvas } = this;
    const unit = this.#fixtureScale;
    const pivot = this.viewport.pixelOf(cannonOf(this.viewport.board));
    const [sin, cos] = [sine(angle), cosine(angle)];
    const along = (length: number): Point => ({ x: pivot.x + sin * length * unit, y: pivot.y + cos * length * unit });
    const part = (length: number, width: number) => box(width * unit, length * unit, -angle);
    const mount = { x: pivot.x, y: pivot.y - 5 * unit };
    drawSphere(canvas, mount, 7.5 * unit, { dark: 0x171c30, base: STEEL.dark, light: STEEL.base });
    if (isLoaded) this.ball(this.#placeOf(along(9)), BALL);
    drawSlab(canvas, along(4), part(8, 3.8), tones);
    drawSlab(canvas, along(7.6), part(1.6, 5), { ...tones, base: toneAt(tones, 0.7) });
    drawSphere(canvas, pivot, 3.3 * unit, tones);
  }

  bucket({ left, right }: Bucket, tones: Tones, isWide: boolean): void {
    const { canvas, viewport } = this;
    const floor = viewport.area.y + viewport.area.height;
    const rows = Math.round(clamp(4.5 * this.#fixtureScale, 3, 8));
    // In half pixels: smooth enough, and a quarter of the frames need send anything.
    const middle = Math.round(2 * viewport.pixelOf({ x: (left + right) / 2, y: 0 }).x) / 2;
    for (let row = 0; row < rows; row++) {
      const half = viewport.pixels(right - left) / 2 - (row === 0 ? 0 : isWide ? -0.4 * row : 0.25 + row * 0.2);
      const tone = toneAt(isWide ? SANDSTONE : tones, bucketLight(row, rows));
      for (let x = Math.floor(middle - half); x < middle + half; x++) {
        const inset = half - Math.abs(x + 0.5 - middle);
        const isMouth = row === 0 && inset > 1.5;
        canvas.set(x, floor - rows + row, isMouth ? darken(tones.dark, 0.45) : tone, clamp(inset + 0.5, 0, 1));
      }
    }
  }

  stick({ from, to, radius }: Stick, { base }: Tones): void {
    const { canvas, viewport } = this;
    canvas.stroke(viewport.pixelOf(from), viewport.pixelOf(to), viewport.pixels(2 * radius, 1), base);
  }

  figure({ paint }: Figure, place: Point, opacity = 1): void {
    paint(new Brush(this.canvas, this.viewport.pixelOf(place), this.viewport.scale, opacity));
  }

  dot(place: Point, radius: number, colour: Colour, opacity: number): void {
    const { x, y } = this.viewport.pixelOf(place);
    const pixels = this.viewport.pixels(radius);
    if (pixels < 0.8) this.canvas.set(Math.floor(x), Math.floor(y), colour, opacity);
    else this.canvas.disc(x, y, pixels, colour, opacity);
  }

  marker(place: Point, radius: number, colour: Colour): void {
    const pixels = this.viewport.pixels(radius, LEAST_PEG);
    drawRing(this.canvas, snapped(this.viewport.pixelOf(place), pixels), pixels + 1.1, 0.7, colour, 0.95);
  }

  ring(place: Point, radius: number, width: number, colour: Colour, opacity: number): void {
    const { canvas, viewport } = this;
    drawRing(canvas, viewport.pixelOf(place), viewport.pixels(radius), viewport.pixels(width), colour, opacity);
  }

  glow(place: Point, radius: number, colour: Colour, strength: number): void {
    if (this.isSoft) {
      drawGlow(this.canvas, this.viewport.pixelOf(place), this.viewport.pixels(radius), colour, strength);
    }
  }

  blast(place: Point, radius: number, age: number): void {
    this.glow(place, radius * 1.5, mix(0xffe070, 0xff4a10, age * 1.5), 3.2 * (1 - age) ** 1.5);
    this.ring(place, radius * (1 - (1 - age) ** 3), 2.2, mix(0xffffff, 0xffb030, age * 2), 1.6 * (1 - age));
  }

  rainbow(strength: number): void {
    const { x, y, width, height } = this.viewport.area;
    const [centre, radius] = [{ x: x + width / 2, y: this.canvas.height }, Math.min(width * 0.47, (y + height) * 0.7)];
    for (let band = 0; band < RAINBOW_BANDS; band++) {
      drawRing(this.canvas, centre, radius * (1 - band * 0.05), radius * 0.05, rainbow(band * 0.15), strength * 0.42);
    }
  }

  get #fixtureScale(): number {
    return clamp(this.viewport.scale, LEAST_FIXTURE_SCALE, this.viewport.area.width / 100);
  }

  #placeOf({ x, y }: Point): Point {
    const { area, scale } = this.viewport;
    return { x: (x - area.x) / scale, y: (y - area.y) / scale };
  }

  #peg(peg: Peg, tones: MarkedTones, opacity: number, castsShadow: boolean): void {
    const exact = this.viewport.pixels(peg.radius, LEAST_PEG);
    // Four pixels that are only partly covered would be too dim.
    const radius = exact > 0.7 ? Math.max(1, exact) : exact;
    if (isSmallPeg(radius)) return drawSmallPeg(this.canvas, this.viewport.pixelOf(peg), radius, tones, opacity);
    const centre = snapped(this.viewport.pixelOf(peg), radius, tones.mark);
    if (castsShadow && this.isSoft && radius > 1.5) {
      this.canvas.disc(centre.x + 0.5, centre.y + 0.9, radius, 0x000000, 0.3 * opacity);
    }
    drawSphere(this.canvas, centre, radius, tones, opacity);
  }

  #bar(bar: Bar, tones: MarkedTones, isLit: boolean, opacity: number): void {
    const { viewport, canvas } = this;
    if (isLit) this.glow(bar, Math.min(bar.width, 3 * bar.height) / 2 + 3, tones.base, opacity);
    paintCoarseBar(new Brush(canvas, viewport.pixelOf(bar), viewport.scale, opacity), bar, tones, isLit);
  }
}
