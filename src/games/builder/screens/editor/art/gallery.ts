import { ARROW_STEPS, type Size } from "../../../../../base/geometry.ts";
import { clamp } from "../../../../../base/numbers.ts";
import type { Canvas } from "../../../../../ui/pixels/canvas.ts";
import type { Command } from "../../../../../ui/screen.ts";
import { THEME } from "../../../../../ui/theme.ts";
import type { View } from "../../../../../ui/view.ts";
import { Scroller } from "../../../../../ui/widgets/scroller.ts";

export interface GalleryEntry {
  readonly name: string;
  /** Without one, the entry is a button with a sign on it. */
  picture?(): Canvas;
  readonly sign?: string;
  /** Its name stands out. */
  readonly isOwn?: boolean;
  run(): void;
}

const LEAST_COLUMNS = 12;

/** Named pictures in rows, of which one is marked. */
export class Gallery<Entry extends GalleryEntry> {
  index = 0;
  #columns = 1;
  #shouldReveal = true;
  readonly #scroller = new Scroller();

  constructor(private readonly entries: () => readonly Entry[]) {}

  get marked(): Entry {
    const entries = this.entries();
    return entries[clamp(this.index, 0, entries.length - 1)];
  }

  commands(verb: string): Command[] {
    const move = (key: string): void => {
      const { x, y } = ARROW_STEPS[key];
      this.index = clamp(this.index + x + y * this.#columns, 0, this.entries().length - 1);
      this.#shouldReveal = true;
    };
    return [
      { keys: Object.keys(ARROW_STEPS), label: "Move", run: move },
      { keys: ["enter", "space"], label: verb, run: () => this.marked.run() },
    ];
  }

  /** `size` is the room for each picture, in half-block pixels. */
  draw(view: View, size: Size): void {
    const [entries, marked] = [this.entries(), this.marked];
    const [width, pitch] = [Math.max(LEAST_COLUMNS, size.width + 2), size.height / 2 + 1];
    const columns = this.#columns = Math.max(1, Math.floor((view.width - 2) / width));
    const reveal = this.#shouldReveal ? Math.floor(entries.indexOf(marked) / columns) : undefined;
    const content = this.#scroller.frame(view, Math.ceil(entries.length / columns), pitch, reveal);
    const first = this.#scroller.first * columns;
    this.#shouldReveal = false;
    entries.slice(first, first + this.#scroller.shown * columns).forEach((entry, index) => {
      const cell = content.part(1 + index % columns * width, Math.floor(index / columns) * pitch, width, pitch);
      const box = cell.part((width - size.width) / 2, 0, size.width, pitch - 1);
      if (entry.picture) drawFitted(box, entry.picture());
      else box.fill(THEME.raised).line((box.height - 1) / 2, entry.sign ?? "", { align: "centre", bold: true });
      const label = cell.part(0, pitch - 1, width - 1, 1);
      if (entry === marked) label.fill(THEME.accent, THEME.onColour);
      const ink = entry === marked ? THEME.onColour : entry.isOwn ? THEME.cyan : THEME.muted;
      label.line(0, entry.name, { ink, bold: entry === marked || entry.isOwn, align: "centre" });
      cell.onMouse(({ action }) => {
        if (action === "move") this.index = first + index;
      });
      cell.onClick(() => {
        this.index = first + index;
        entry.run();
      });
    });
  }
}

/** As large as fits, standing on the middle of the bottom edge. */
export function drawFitted(view: View, sprite: Canvas): void {
  view.pixelArt((picture) => {
    const room = Math.min(picture.width / sprite.width, picture.height / sprite.height);
    const shrunk = (side: number): number => Math.max(1, Math.floor(side * room));
    const [shown, scale] = room < 1
      ? [sprite.resized(shrunk(sprite.width), shrunk(sprite.height)), 1]
      : [sprite, Math.floor(room)];
    picture.place(shown, Math.floor((picture.width - shown.width * scale) / 2), picture.height - shown.height * scale, {
      scale,
    });
  });
}
