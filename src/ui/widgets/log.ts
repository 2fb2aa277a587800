import type { Command } from "../screen.ts";
import { type Span, type Text, wrapped } from "../text.ts";
import type { View } from "../view.ts";
import { Scroller } from "./scroller.ts";

const MOST_ENTRIES = 300;

/** What has happened, newest at the bottom. It forgets its oldest entries, so a long game does not grow it. */
export class Log {
  readonly #entries: { readonly text: Text; width?: number; lines?: Span[][] }[] = [];
  readonly #scroller = new Scroller();
  #hasNews = false;

  add(text: Text): void {
    if (this.#entries.push({ text }) > MOST_ENTRIES) this.#entries.shift();
    this.#hasNews = true;
  }

  commands(): Command[] {
    const scroll = (key: string): void => this.#scroller.scrollBy((key === "pageup" ? -1 : 1) * this.#scroller.shown);
    return [{ keys: ["pageup", "pagedown"], label: "Scroll the log", isMinor: true, run: scroll }];
  }

  draw(view: View): void {
    const width = view.width - 2;
    const lines = this.#entries.flatMap((entry) => {
      if (entry.width !== width) Object.assign(entry, { width, lines: wrapped(entry.text, width) });
      return entry.lines ?? [];
    });
    if (this.#hasNews || this.#scroller.isAtEnd) this.#scroller.first = lines.length;
    this.#hasNews = false;
    this.#scroller.drawLines(view, lines);
  }
}
