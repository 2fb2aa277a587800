import { type Colour, mix } from "../../../base/colour.ts";
import type { Point } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import { widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawHeading } from "./heading.ts";
import { hasLetters, placeLetters, widthOfLetters } from "./stroke_letters.ts";
import type { Viewport } from "./viewport.ts";

interface Label extends Point {
  readonly text: string;
  readonly colour: Colour;
  /** News is larger, stays longer, and moves aside where points would give way. */
  readonly isNews: boolean;
  /** Below zero it has yet to appear. */
  age: number;
}

/** Where a label lies, in cells or in pixels. */
interface Span extends Point {
  readonly half: number;
  readonly height: number;
}

const SECONDS = { points: 0.8, news: 1.6 };
const MOST_LABELS = 5;

/** Words over the board: labels that rise from a place, and one banner in large letters. */
export class Captions {
  #labels: Label[] = [];
  #banner: { readonly text: string; readonly colour: Colour; readonly isLow: boolean; secondsLeft: number } | undefined;

  get isIdle(): boolean {
    return this.#labels.length === 0 && !this.#banner;
  }

  points({ x, y }: Point, text: string, colour: Colour): void {
    this.#add({ x, y, text, colour, isNews: false, age: 0 });
  }

  news({ x, y }: Point, text: string, colour: Colour, delay = 0): void {
    this.#add({ x, y: y - 3, text, colour, isNews: true, age: -delay });
  }

  banner(text: string, colour: Colour, isLow: boolean, seconds = 1.1): void {
    this.#banner = { text, colour, isLow, secondsLeft: seconds };
  }

  dropBanner(): void {
    this.#banner = undefined;
  }

  tick(seconds: number): void {
    this.#labels = this.#labels.filter((label) => (label.age += seconds) < lifeOf(label));
    if (this.#banner && (this.#banner.secondsLeft -= seconds) <= 0) this.dropBanner();
  }

  draw(view: View, viewport: Viewport): void {
    const shown = this.#labels.filter(({ age }) => age >= 0);
    const taken: Span[] = this.#banner ? [spanOfBanner(view, viewport, this.#banner.isLow)] : [];
    for (const label of [...shown.filter(({ isNews }) => isNews), ...shown.filter(({ isNews }) => !isNews).reverse()]) {
      const { text, colour, isNews, age } = label;
      let span = spanOf(view, viewport, label, text, isNews ? 1.4 : 1, age < 0.1 ? 1.6 : 2);
      const isTaken = (): boolean => taken.some((other) => overlap(span, other));
      const step = span.y < view.height * viewport.cell.height / 2 ? span.height : -span.height;
      while (isNews && isTaken()) span = { ...span, y: span.y + step };
      // Two figures that ran together would read as one, so the older gives way.
      if (isTaken()) continue;
      taken.push(span);
      write(view, span, text, colour, lifeOf(label) - age < 0.15);
    }
    if (!this.#banner) return;
    const { text, colour, isLow } = this.#banner;
    const { top, rows } = rowsOfBanner(view, isLow);
    drawHeading(view.part(0, top, view.width, rows), text, colour);
  }

  #add(label: Label): void {
    const peers = this.#labels.filter(({ isNews }) => isNews === label.isNews);
    this.#labels = [...this.#labels.filter((other) => peers.length < MOST_LABELS || other !== peers[0]), label];
  }
}

/** Words that stand still at a place of the board. */
export function drawSign(view: View, viewport: Viewport, place: Point, text: string, colour: Colour): void {
  write(view, spanOf(view, viewport, place, text, 1.2, 0), text, colour, false);
}

function rowsOfBanner(view: View, isLow: boolean): { top: number; rows: number } {
  const rows = view.showsPixels ? Math.max(4, Math.floor(view.height / (view.showsImages ? 8 : 4))) : 1;
  return { top: Math.floor(view.height * (isLow ? 0.62 : 0.16)), rows };
}

function spanOfBanner(view: View, { cell }: Viewport, isLow: boolean): Span {
  const [{ top, rows }, half] = [rowsOfBanner(view, isLow), view.width * cell.width / 2];
  return { x: half, y: (top + rows / 2) * cell.height, half, height: rows * cell.height };
}

function lifeOf({ isNews }: Label): number {
  return isNews ? SECONDS.news : SECONDS.points;
}

function overlap(a: Span, b: Span): boolean {
  return Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 0.01 && Math.abs(a.x - b.x) < a.half + b.half;
}

/** In pixels, and within the view. `rise` is how far above its place it stands. */
function spanOf(view: View, viewport: Viewport, place: Point, text: string, size: number, rise: number): Span {
  const { cell } = viewport;
  const [across, down] = [view.width * cell.width, view.height * cell.height];
  const isDrawn = view.showsImages && hasLetters(text);
  const height = isDrawn ? Math.min(Math.max(12, down / 42) * size, across / widthOfLetters(text, 1)) : cell.height;
  const half = (isDrawn ? widthOfLetters(text, height) : (widthOf(text) + 1) * cell.width) / 2;
  const { x, y } = viewport.pixelOf(place);
  const lift = isDrawn ? height * rise : viewport.pixels(2 * rise);
  const top = clamp(y - lift, height / 2, down - height / 2);
  const row = (Math.floor(top / height) + 0.5) * height;
  return { x: clamp(x, half, across - half), y: isDrawn ? top : row, half, height: isDrawn ? height * 1.15 : height };
}

function write(view: View, { x, y, height }: Span, text: string, colour: Colour, isFading: boolean): void {
  if (view.showsImages && hasLetters(text)) {
    const style = { height: height / 1.15, colour, opacity: isFading ? 0.5 : 1 };
    return view.picture((picture) => placeLetters(picture, text, { x, y }, style));
  }
  const ink = isFading ? mix(colour, THEME.border, 0.5) : colour;
  view.text(Math.round(x / view.cell.width - widthOf(text) / 2), y / view.cell.height, text, { ink, bold: true });
}
