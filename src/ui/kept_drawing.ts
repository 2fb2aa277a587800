import type { CellBuffer } from "../terminal/cell_buffer.ts";
import type { Look } from "../terminal/look.ts";
import { View } from "./view.ts";

/** A part of a screen that changes far less often than what moves beside it, and so is drawn once and then copied. */
export class KeptDrawing<T> {
  #kept: { readonly key: string; readonly look: Look; readonly cells: CellBuffer } | undefined;

  /** `paint` covers its whole view, takes no mouse and names no key. */
  constructor(private readonly paint: (view: View, data: T) => void) {}

  /** `data` is plain, as JSON holds it. */
  draw(view: View, data: T): void {
    // Images lie in no cells, and are kept anyway.
    if (view.showsImages) return this.paint(view, data);
    const { width, height, look } = view;
    const key = JSON.stringify([width, height, data]);
    if (this.#kept?.key !== key || this.#kept.look !== look) {
      this.#kept = { key, look, cells: View.render(width, height, look, (own) => this.paint(own, data)) };
    }
    view.copy(this.#kept.cells);
  }
}
