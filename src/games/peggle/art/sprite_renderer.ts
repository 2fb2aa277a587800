import { type Colour, lighten } from "../../../base/colour.ts";
import type { Point, Size } from "../../../base/geometry.ts";
import { range } from "../../../base/numbers.ts";
import { cosine, sine } from "../../../base/trigonometry.ts";
import { keptCanvas } from "../../../ui/pixels/kept_canvas.ts";
import { scatter } from "../../../ui/pixels/particles.ts";
import type { Picture, PlaceOptions } from "../../../ui/pixels/picture.ts";
import { BALL_RADIUS, type Bucket, cannonOf } from "../rules/fixtures.ts";
import type { Stick } from "../rules/floor.ts";
import { isPeg, type Piece } from "../rules/level.ts";
import { barFigure, partsOf } from "./bars.ts";
import { type BoardRenderer, type Figure, paintOf, type PieceStyle } from "./board_renderer.ts";
import { Brush } from "./brush.ts";
import { paintBall, paintPeg, PEG_REACH } from "./glass.ts";
import {
  BARREL_MIDDLE,
  BARREL_REACH,
  MOUNT_REACH,
  paintBarrel,
  paintBucket,
  paintMount,
  paintPyramid,
  stickFigure,
} from "./machines.ts";
import { disc, hoop } from "./outline.ts";
import { rainbow, type Tones } from "./palette.ts";
import type { Viewport } from "./viewport.ts";

/** In pixels. A larger ring is a string of dots, since each of its sizes would be a large image to send. */
const LARGEST_RING = 64;
const LEAST_BALL = 3;
const FLAMES = [0xfff0a0, 0xffb030, 0xff6a18, 0xb02810];

/**
 * The board in real pixels. Each thing is a sprite that is painted once. Sizes, colours and opacities that change all
 * the time are rounded, so that the sprites are few.
 */
export class SpriteRenderer implements BoardRenderer {
  constructor(private readonly picture: Pick<Picture, "place">, readonly viewport: Viewport) {}

  piece(piece: Piece, style: PieceStyle = {}): void {
    const [paint, { isLit = false, opacity }] = [paintOf(piece, style), style];
    const options = { opacity, isScenery: piece.group !== undefined };
    if (!isPeg(piece)) {
      return partsOf(piece).forEach((part) => {
        const figure = barFigure(part, paint, isLit);
        this.#place(figure.key, part, this.viewport.scale, figure.reach, figure.paint, options);
      });
    }
    const radius = Math.round(this.viewport.pixels(piece.radius, 1) * 2) / 2;
    const reach = isLit ? PEG_REACH.lit : PEG_REACH.unlit;
    const key = `peg ${paint.letter} ${isLit}`;
    this.#place(key, piece, radius, reach, (brush) => paintPeg(brush, paint, isLit), options);
  }

  ball(place: Point, tones: Tones): void {
    const radius = this.viewport.pixels(BALL_RADIUS, LEAST_BALL);
    this.#place(`ball ${tones.dark}`, place, radius, 1.5, (brush) => paintBall(brush, tones));
  }

  cannon(exactAngle: number, tones: Tones, isLoaded: boolean): void {
    const { area, scale, board } = this.viewport;
    const unit = Math.min(area.width / 100, Math.max(scale, 3));
    const [pivot, angle] = [cannonOf(board), Math.round(exactAngle * 2) / 2];
    const [x, y] = [sine(angle), cosine(angle)].map((share) => Math.round(share * BARREL_MIDDLE * unit) / unit);
    const middle = { x: pivot.x + x * unit / scale, y: pivot.y + y * unit / scale };
    const paint = (brush: Brush): void => paintBarrel(brush.at(-x, -y, 1, -angle), tones, isLoaded);
    this.#place("mount", pivot, unit, MOUNT_REACH, paintMount);
    this.#place(`barrel ${angle} ${tones.base} ${isLoaded}`, middle, unit, BARREL_REACH + 0.5, paint);
  }

  bucket({ left, right, top }: Bucket, tones: Tones, isWide: boolean): void {
    const { scale, board } = this.viewport;
    const unit = Math.max(scale, 3);
    const [width, depth] = [Math.round((right - left) * scale) / unit, Math.max(1.5, board.height - top - 0.8)];
    const mouth = { x: (left + right) / 2, y: board.height - depth * unit / scale };
    const paint = (brush: Brush): void => (isWide ? paintPyramid : paintBucket)(brush, width, depth, tones);
    const reach = { width: width / 2 + 1, height: depth };
    this.#place(`bucket ${width} ${tones.base} ${isWide}`, mouth, unit, reach, paint);
  }

  stick(stick: Stick, tones: Tones): void {
    this.figure(...stickFigure(stick, tones));
  }

  figure({ key, reach, paint }: Figure, place: Point, opacity = 1): void {
    this.#place(key, place, this.viewport.scale, reach, paint, { opacity });
  }

  dot(place: Point, radius: number, exactColour: Colour, opacity: number): void {
    const [pixels, colour] = [roundedSize(this.viewport.pixels(radius, 1.2)), roundedColour(exactColour)];
    this.#place(`dot ${colour}`, place, pixels, 1.2, (brush) => brush.soft(disc(0, 0, 0.9), colour, 0.3), { opacity });
  }

  marker(place: Point, radius: number, colour: Colour): void {
    const pixels = Math.round(this.viewport.pixels(radius, 3)) + 4;
    this.#place(`marker ${colour}`, place, 1, pixels + 3, (brush) => {
      brush.flat(hoop(0, 0, pixels, 4), 0, 0.5);
      brush.flat(hoop(0, 0, pixels, 2), colour);
    });
  }

  ring(place: Point, radius: number, width: number, colour: Colour, opacity: number): void {
    const pixels = roundedSize(this.viewport.pixels(radius, 1));
    if (pixels <= LARGEST_RING) {
      const outline = hoop(0, 0, pixels, this.viewport.pixels(width * 0.6, 1.2));
      const paint = (brush: Brush): void => brush.flat(outline, colour);
      return this.#place(`ring ${outline.depth} ${colour}`, place, 1, outline.reachX, paint, { opacity });
    }
    for (let degrees = 0; degrees < 360; degrees += 15) {
      const bead = { x: place.x + radius * cosine(degrees), y: place.y + radius * sine(degrees) };
      this.dot(bead, width * 0.8, colour, opacity);
    }
  }

  glow(place: Point, radius: number, exactColour: Colour, strength: number): void {
    const [pixels, colour] = [roundedSize(this.viewport.pixels(radius, 1)), roundedColour(exactColour)];
    this.#place(`glow ${colour}`, place, pixels, 1, (brush) => brush.glow(0, 0, 1, colour, 1.4), {
      opacity: strength / 1.4,
    });
  }

  blast(place: Point, radius: number, age: number): void {
    const front = radius * (1 - (1 - age) ** 3);
    for (const puff of range(18)) {
      const isOuter = puff < 12;
      const [degrees, out] = [
        puff * (isOuter ? 30 : 60),
        front * (isOuter ? 0.78 : 0.2) + front * 0.2 * scatter(puff, 1),
      ];
      const stage = Math.min(3, Math.floor(age * 3.5 + (isOuter ? 0.8 : 0)));
      const at = { x: place.x + out * cosine(degrees), y: place.y + out * sine(degrees) };
      const paint = (brush: Brush): void => {
        brush.soft(disc(0, 0, 0.62), FLAMES[stage], 0.38, 0.85);
        brush.glow(0, 0, 0.7, lighten(FLAMES[stage], 0.7 - 0.2 * stage), 1.2);
      };
      const pixels = Math.min(LARGEST_RING, Math.round(this.viewport.pixels(radius * 0.4, 1)));
      this.#place(`flame ${stage}`, at, pixels, 1, paint, { opacity: stage < 3 ? 1 : 2.5 * (1 - age) });
    }
  }

  rainbow(): void {
    const { width, height } = this.viewport.board;
    const radius = Math.min(width * 0.47, height * 0.7);
    const paint = (brush: Brush): void => {
      for (const band of range(6)) brush.flat(hoop(0, 0.52, 1 - band * 0.045, 0.045), rainbow(band * 0.15), 0.36);
    };
    const middle = { x: width / 2, y: height - radius * 0.52 };
    this.#place("rainbow", middle, this.viewport.pixels(radius), { width: 1.03, height: 0.52 }, paint);
  }

  /** `unit` is the brush's, in pixels, and `reach` is counted in it. */
  #place(
    key: string,
    place: Point,
    unit: number,
    reach: number | Size,
    paint: Figure["paint"],
    { opacity = 1, isScenery }: PlaceOptions = {},
  ): void {
    const shown = Math.ceil(Math.min(1, opacity) * 6 - 0.3) / 6;
    if (shown <= 0) return;
    const left = Math.ceil((typeof reach === "number" ? reach : reach.width) * unit);
    const top = Math.ceil((typeof reach === "number" ? reach : reach.height) * unit);
    // The designer can hold up an object far larger than the board, which would take gigabytes to paint.
    if (left * top > 2 * Math.max(this.viewport.area.width, this.viewport.area.height) ** 2) return;
    const sprite = keptCanvas(
      `${key} ${unit}`,
      2 * left,
      2 * top,
      (canvas) => paint(new Brush(canvas, { x: left, y: top }, unit)),
    );
    const { x, y } = this.viewport.pixelOf(place);
    this.picture.place(sprite, x - left, y - top, { opacity: shown, isScenery });
  }
}

/** To steps of a seventh or so. */
function roundedSize(pixels: number): number {
  return 2 ** (Math.round(Math.log2(pixels) * 5) / 5);
}

function roundedColour(colour: Colour): Colour {
  const high = colour & 0xe0e0e0;
  return high | high >> 3 | high >> 6 & 0x030303;
}
