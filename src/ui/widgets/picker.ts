import type { App } from "../app.ts";
import type { Command, Screen } from "../screen.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";
import { List, type ListRow } from "./list.ts";
import { drawPopup } from "./panel.ts";

export interface PickerItem extends ListRow {
  /** Runs after the picker has closed. */
  run(): void;
}

export interface PickerOptions {
  readonly title: string;
  readonly items: readonly PickerItem[];
  readonly verb?: string;
  readonly width?: number;
  /** Shown if there are no items. */
  readonly empty?: string;
}

/** A popup list to choose one thing from. */
export class Picker implements Screen {
  readonly over = "paused";
  readonly #list: List<PickerItem>;

  constructor(app: App, private readonly options: PickerOptions) {
    this.#list = new List({
      items: () => options.items,
      row: (item) => item,
      verb: options.verb,
      choose: (item) => {
        app.close(this);
        item.run();
      },
    });
  }

  draw(view: View): void {
    const { title, items, width = 60, empty = "" } = this.options;
    const inside = drawPopup(view, width, Math.max(1, items.length), { title });
    if (items.length === 0) inside.line(0, empty, { ink: THEME.muted });
    this.#list.draw(inside);
  }

  commands(): Command[] {
    return this.#list.commands();
  }
}
