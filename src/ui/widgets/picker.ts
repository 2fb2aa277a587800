import type { App } from "../app.ts";
import type { Command, Screen, ScreenEvent } from "../screen.ts";
import { unstyled } from "../text.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";
import { List, type ListRow } from "./list.ts";
import { drawPopup } from "./panel.ts";
import { TextField } from "./text_field.ts";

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
  /** Typing narrows the list down. */
  readonly isSearched?: boolean;
}

/** A popup list to choose one thing from. */
export class Picker implements Screen {
  readonly over = "paused";
  readonly #search: TextField | undefined;
  readonly #list: List<PickerItem>;
  #found: readonly PickerItem[];

  constructor(app: App, private readonly options: PickerOptions) {
    this.#search = options.isSearched ? new TextField("", 60) : undefined;
    this.#found = options.items;
    this.#list = new List({
      items: () => this.#found,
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
    const above = this.#search ? 2 : 0;
    const [search, list] = drawPopup(view, width, Math.max(1, items.length) + above, { title }).splitAtRow(above);
    this.#search?.draw(search.row(0), true, " Type to search");
    if (this.#found.length === 0) list.line(0, items.length > 0 ? "Nothing matches." : empty, { ink: THEME.muted });
    this.#list.draw(list);
  }

  commands(): Command[] {
    return this.#list.commands();
  }

  isTyping(): boolean {
    return this.#search !== undefined;
  }

  /** What begins with the typed words comes before what only holds them. */
  handle(event: ScreenEvent): boolean {
    if ((event.type === "key" && ["home", "end"].includes(event.key)) || !this.#search?.handle(event)) return false;
    const wanted = this.#search.text.trim().toLowerCase();
    const placeIn = ({ label, note = "" }: PickerItem): number =>
      `${unstyled(label)} ${unstyled(note)}`.toLowerCase().indexOf(wanted);
    this.#found = this.options.items.filter((item) => placeIn(item) >= 0)
      .sort((a, b) => Math.sign(placeIn(a)) - Math.sign(placeIn(b)));
    this.#list.index = 0;
    return true;
  }
}
