import type { Point } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import { type Colour, mix } from "../../../base/colour.ts";
import type { Picture } from "../../../ui/pixels/picture.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawHeading } from "./heading.ts";
import { placeLetters, widthOfLetters } from "./stroke_letters.ts";
import type { Viewport } from "./viewport.ts";

interface Caption {
  readonly text: string;
  readonly colour: Colour;
  secondsLeft: number;
}

const LABEL_SECONDS = 0.8;
const MOST_LABELS = 6;

/** Words over the board: small labels that rise from a place, and one banner in large letters. */
export class Captions {
  #labels: (Caption & Point)[] = [];
  #banner: (Caption & { readonly isLow: boolean }) | undefined;

  get isIdle(): boolean {
    return this.#labels.length === 0 && !this.#banner;
  }

  label({ x, y }: Point, text: string, colour: Colour): void {
    this.#labels = [...this.#labels.slice(1 - MOST_LABELS), { x, y, text, colour, secondsLeft: LABEL_SECONDS }];
  }

  banner(text: string, colour: Colour, isLow: boolean, seconds = 1.1): void {
    this.#banner = { text, colour, isLow, secondsLeft: seconds };
  }

  dropBanner(): void {
    this.#banner = undefined;
  }

  tick(seconds: number): void {
    this.#labels = this.#labels.filter((label) => (label.secondsLeft -= seconds) > 0);
    if (this.#banner && (this.#banner.secondsLeft -= seconds) <= 0) this.dropBanner();
  }

  draw(view: View, viewport: Viewport): void {
    if (view.showsImages) view.picture((picture) => this.#placeLabels(picture, viewport));
    else this.#writeLabels(view, viewport);
    if (!this.#banner) return;
    const { text, colour, isLow } = this.#banner;
    const rows = view.showsPixels ? Math.max(4, Math.floor(view.height / (view.showsImages ? 8 : 4))) : 1;
    drawHeading(view.part(0, view.height * (isLow ? 0.62 : 0.16), view.width, rows), text, colour);
  }

  #placeLabels(picture: Picture, viewport: Viewport): void {
    const height = Math.max(12, picture.height / 42);
    const taken: (Point & { readonly half: number })[] = [];
    for (const label of this.#labels.toReversed()) {
      const { text, colour, secondsLeft } = label;
      const [at, half] = [viewport.pixelOf(label), widthOfLetters(text, height) / 2];
      const x = clamp(at.x, half, picture.width - half);
      // It leaps up and then stands, since a moving label is costly in sixel.
      const y = Math.max(height, at.y - height * (1.2 + Math.min(1, (LABEL_SECONDS - secondsLeft) * 8)));
      if (taken.some((other) => Math.abs(other.y - y) < height && Math.abs(other.x - x) < other.half + half)) continue;
      taken.push({ x, y, half });
      placeLetters(picture, text, { x, y }, { height, colour, opacity: secondsLeft < 0.12 ? 0.5 : 1 });
    }
  }

  #writeLabels(view: View, viewport: Viewport): void {
    const taken: (Point & { readonly width: number })[] = [];
    for (const label of this.#labels.toReversed()) {
      const { text, colour, secondsLeft } = label;
      const cell = viewport.cellOf({ x: label.x, y: label.y - 4 });
      const x = clamp(Math.round(cell.x - text.length / 2 + 0.5), 0, view.width - text.length);
      const y = clamp(cell.y - (secondsLeft < LABEL_SECONDS / 2 ? 1 : 0), 0, view.height - 1);
      // Two figures that ran together would read as one, so the older gives way.
      if (taken.some((other) => other.y === y && x <= other.x + other.width && other.x <= x + text.length)) continue;
      taken.push({ x, y, width: text.length });
      view.text(x, y, text, { ink: secondsLeft < 0.2 ? mix(colour, THEME.border, 0.5) : colour, bold: true });
    }
  }
}
