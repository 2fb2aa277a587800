import { clamp } from "../../base/numbers.ts";
import type { Command } from "../screen.ts";
import type { Text } from "../text.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";

const WHEEL_ROWS = 3;

/** Which part of something long is in sight. It scrolls by wheel, by keys and by a click on its bar. */
export class Scroller {
  first = 0;
  #shown = 1;
  #total = 0;

  get isAtEnd(): boolean {
    return this.first >= this.#total - this.#shown;
  }

  /** How many items were in sight when it was last drawn. */
  get shown(): number {
    return this.#shown;
  }

  scrollBy(items: number): void {
    this.first = clamp(this.first + items, 0, Math.max(0, this.#total - this.#shown));
  }

  /** Lays out `total` items of `rows` rows each, keeping `reveal` in sight. Returns the view without the bar. */
  frame(view: View, total: number, rows = 1, reveal?: number): View {
    this.#total = total;
    this.#shown = Math.max(1, Math.floor(view.height / rows));
    if (reveal !== undefined) this.first = clamp(this.first, reveal - this.#shown + 1, reveal);
    this.scrollBy(0);
    if (total <= this.#shown) return view;
    view.onWheel((step) => this.scrollBy(step * Math.ceil(WHEEL_ROWS / rows)));
    const [content, bar] = view.splitAtColumn(-1, 1);
    this.#drawBar(bar);
    return content;
  }

  /** Draws lines that are already wrapped to two columns less than the view. */
  drawLines(view: View, lines: readonly Text[]): void {
    const content = this.frame(view, lines.length);
    lines.slice(this.first, this.first + view.height).forEach((line, y) => content.line(y, line));
  }

  /** None while everything is in sight. */
  commands(): Command[] {
    if (this.#total <= this.#shown) return [];
    const page = Math.max(1, this.#shown - 1);
    const steps: Record<string, number> = { pageup: -page, pagedown: page, home: -Infinity, end: Infinity };
    return [
      { keys: ["down", "up"], keyLabel: "↑↓", label: "Scroll", run: (key) => this.scrollBy(key === "up" ? -1 : 1) },
      { keys: Object.keys(steps), label: "Scroll far", isMinor: true, run: (key) => this.scrollBy(steps[key]) },
    ];
  }

  #drawBar(bar: View): void {
    const length = Math.max(1, Math.round(bar.height * this.#shown / this.#total));
    const start = Math.round((bar.height - length) * this.first / (this.#total - this.#shown));
    for (let y = 0; y < bar.height; y++) {
      const isThumb = y >= start && y < start + length;
      bar.text(0, y, isThumb ? "█" : "│", { ink: isThumb ? THEME.faint : THEME.raised });
    }
    bar.onClick(({ y }) => this.scrollBy(y < start ? -this.#shown : y >= start + length ? this.#shown : 0));
  }
}
