import { clamp, wrapAround } from "../../base/numbers.ts";
import type { Command } from "../screen.ts";
import { spansOf, type Text, unstyled, widthOf } from "../text.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";
import { Scroller } from "./scroller.ts";

export interface ListRow {
  readonly label: Text;
  /** At the right end of the row. */
  readonly note?: Text;
  readonly isDim?: boolean;
}

export interface ListOptions<T> {
  /** Asked anew each time, so the list may change. */
  items(): readonly T[];
  row(item: T): ListRow;
  /** For Enter, and for a click. */
  choose(item: T): void;
  /** What the bottom line calls Enter. */
  readonly verb?: string;
  /** A first click only selects, for a list whose choice cannot be taken back. */
  readonly selectsFirst?: boolean;
}

/** A scrolling list with one selected item. The pointer selects by hovering, so a preview can follow it. */
export class List<T> {
  #index = 0;
  #shouldReveal = true;
  readonly #scroller = new Scroller();

  constructor(private readonly options: ListOptions<T>) {}

  get index(): number {
    return clamp(this.#index, 0, Math.max(0, this.options.items().length - 1));
  }

  set index(index: number) {
    this.#index = index;
    this.#shouldReveal = true;
  }

  get selected(): T | undefined {
    return this.options.items()[this.index];
  }

  commands(): Command[] {
    const count = this.options.items().length;
    if (count === 0) return [];
    const page = this.#scroller.shown;
    const jumps: Record<string, number> = { pageup: -page, pagedown: page, home: -count, end: count };
    const step = (key: string): void => void (this.index = wrapAround(this.index + (key === "up" ? -1 : 1), count));
    const jump = (key: string): void => void (this.index = clamp(this.index + jumps[key], 0, count - 1));
    return [
      { keys: ["down", "up"], keyLabel: "↑↓", label: "Select", run: step },
      { keys: ["enter"], label: this.options.verb ?? "Choose", run: () => this.#choose() },
      { keys: Object.keys(jumps), label: "Select far", isMinor: true, run: jump },
    ];
  }

  draw(view: View, isFocused = true): void {
    const items = this.options.items();
    const selected = this.index;
    const content = this.#scroller.frame(view, items.length, 1, this.#shouldReveal ? selected : undefined);
    const { first, shown } = this.#scroller;
    this.#shouldReveal = false;
    items.slice(first, first + shown).forEach((item, y) => {
      drawListRow(content.row(y), this.options.row(item), isFocused && first + y === selected);
    });
    const rows = content.part(0, 0, content.width, Math.min(shown, items.length - first));
    rows.onMouse(({ action, y }) => {
      if (action === "move" && !this.options.selectsFirst) this.#index = first + y;
    });
    view.onWheel((step) => this.index = clamp(this.index + step, 0, items.length - 1));
    rows.onClick(({ y }) => {
      const onlySelects = this.options.selectsFirst && first + y !== this.index;
      this.#index = first + y;
      if (!onlySelects) this.#choose();
    });
  }

  #choose(): void {
    const item = this.selected;
    if (item !== undefined) this.options.choose(item);
  }
}

/** One row as every list draws it. */
export function drawListRow(view: View, { label, note = "", isDim }: ListRow, isSelected: boolean): void {
  const ink = isSelected ? THEME.onColour : isDim ? THEME.faint : THEME.text;
  const styled = (text: Text): Text => isSelected || isDim ? unstyled(text) : spansOf(text);
  if (isSelected) view.fill(THEME.accent, ink).text(0, 0, "▸", { ink });
  else if (view.isHovered) view.fill(THEME.raised);
  const inner = view.part(2, 0, view.width - 3, 1);
  const noteWidth = widthOf(note);
  inner.part(0, 0, inner.width - (noteWidth && noteWidth + 1), 1).line(0, styled(label), { ink, bold: isSelected });
  inner.line(0, styled(note), { ink: isSelected || isDim ? ink : THEME.muted, align: "right" });
}
