import { type Point, pointsBetween } from "../../../base/geometry.ts";
import { cosine, sine } from "../../../base/trigonometry.ts";
import { Gap } from "../../../physics/gap.ts";
import { box } from "../../../physics/shape.ts";
import type { Colour } from "../../../base/colour.ts";
import type { Style } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { isPeg, type Piece, shapeOf } from "../rules/level.ts";
import { type Bucket, cannonOf } from "../rules/fixtures.ts";
import type { Stick } from "../rules/floor.ts";
import { type BoardRenderer, paintOf, type PieceStyle } from "./board_renderer.ts";
import { LIT_LETTER, type Tones } from "./palette.ts";
import type { Viewport } from "./viewport.ts";

/** A piece that is less opaque is only a dot. */
const FADED = 0.6;

/** The board for a terminal without colour or without half blocks. It leaves out what is only decoration. */
export class LetterRenderer implements BoardRenderer {
  constructor(private readonly view: View, readonly viewport: Viewport) {}

  /** A piece takes the cell of its centre, and every other cell whose middle it comes close to. */
  piece(piece: Piece, pieceStyle: PieceStyle = {}): void {
    const { viewport } = this;
    const { letter, ...style } = lookOf(piece, pieceStyle);
    this.#put(piece, letter, style);
    if (isPeg(piece) && viewport.pixels(piece.radius) < 1.5) return;
    const [shape, gap] = [shapeOf(piece), new Gap()];
    const probe = !isPeg(piece) ? box(0.5 / viewport.scale, 1.6 / viewport.scale) : box(0, 0);
    const first = viewport.cellOf({ x: piece.x - shape.reachX, y: piece.y - shape.reachY });
    const last = viewport.cellOf({ x: piece.x + shape.reachX, y: piece.y + shape.reachY });
    for (let y = first.y; y <= last.y; y++) {
      for (let x = first.x; x <= last.x; x++) {
        const place = viewport.placeOf({ x, y });
        const isCovered = gap.measure(probe, shape, place.x - piece.x, place.y - piece.y).distance <= 0;
        if (isCovered) this.view.text(x, y, letter, style);
      }
    }
  }

  ball(place: Point, { base }: Tones): void {
    this.#put(place, "O", { ink: THEME.onColour, paper: base, bold: true });
  }

  cannon(angle: number, { base }: Tones): void {
    const pivot = cannonOf(this.viewport.board);
    const letter = barrelLetter(angle);
    const [sin, cos] = [sine(angle), cosine(angle)];
    for (let pixels = 1; pixels <= 4; pixels++) {
      const length = pixels / this.viewport.scale;
      this.#put({ x: pivot.x + sin * length, y: pivot.y + cos * length }, letter, { ink: base, bold: true });
    }
    const { x, y } = this.viewport.cellOf(pivot);
    this.view.text(x - 1, y, "(_)", { ink: base, bold: true });
  }

  bucket({ left, right }: Bucket, { base }: Tones): void {
    const { area } = this.viewport;
    const width = Math.max(2, Math.round(this.viewport.pixels(right - left)));
    const x = Math.round(area.x + this.viewport.pixels(left));
    this.view.text(x, (area.y + area.height - 1) / 2, `\\${"_".repeat(width - 2)}/`, { ink: base, bold: true });
  }

  stick({ from, to }: Stick, { base }: Tones, letter: string): void {
    for (const { x, y } of pointsBetween(this.viewport.cellOf(from), this.viewport.cellOf(to))) {
      this.view.text(x, y, letter, { ink: base, bold: true });
    }
  }

  dot(place: Point, _radius: number, colour: Colour, _opacity: number, letter?: string): void {
    if (letter) this.#put(place, letter, { ink: colour });
  }

  marker(place: Point, radius: number, colour: Colour, [opening, closing]: string): void {
    const { x, y } = this.viewport.cellOf(place);
    const reach = Math.max(1, Math.round(this.viewport.pixels(radius)));
    this.view.text(x - reach, y, opening, { ink: colour, bold: true });
    this.view.text(x + reach, y, closing, { ink: colour, bold: true });
  }

  blast(place: Point, radius: number, age: number): void {
    const front = radius * (1 - (1 - age) ** 3);
    for (let degrees = 0; degrees < 360; degrees += 30) {
      const [x, y] = [place.x + front * cosine(degrees), place.y + front * sine(degrees)];
      this.#put({ x, y }, "^", { ink: THEME.orange });
    }
  }

  figure(): void {}

  ring(): void {}

  glow(): void {}

  rainbow(): void {}

  #put(place: Point, letter: string, style: Style): void {
    const { x, y } = this.viewport.cellOf(place);
    this.view.text(x, y, letter, style);
  }
}

function lookOf(piece: Piece, style: PieceStyle): Style & { readonly letter: string } {
  const [{ letter, base, light }, { isLit, opacity = 1, isMisfit }] = [paintOf(piece, style), style];
  if (isMisfit) return { letter, ink: base };
  if (opacity < FADED) return { letter: ".", ink: base };
  return isLit ? { letter: LIT_LETTER, ink: light, bold: true } : { letter, ink: base, bold: piece.kind === "orange" };
}

function barrelLetter(angle: number): string {
  if (Math.abs(angle) < 15) return "|";
  if (Math.abs(angle) > 70) return "-";
  return angle > 0 ? "\\" : "/";
}
