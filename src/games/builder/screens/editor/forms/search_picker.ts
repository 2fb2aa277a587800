import type { App } from "../../../../../ui/app.ts";
import type { Command, Screen, ScreenEvent } from "../../../../../ui/screen.ts";
import { unstyled } from "../../../../../ui/text.ts";
import { THEME } from "../../../../../ui/theme.ts";
import type { View } from "../../../../../ui/view.ts";
import { List } from "../../../../../ui/widgets/list.ts";
import { drawPopup } from "../../../../../ui/widgets/panel.ts";
import type { PickerItem, PickerOptions } from "../../../../../ui/widgets/picker.ts";
import { TextField } from "../../../../../ui/widgets/text_field.ts";

/** A popup list that typing narrows down. */
export class SearchPicker implements Screen {
  readonly over = "paused";
  readonly #search = new TextField("", 60);
  readonly #list: List<PickerItem>;
  #found: readonly PickerItem[];

  constructor(app: App, private readonly options: PickerOptions) {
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
    const [search, list] = drawPopup(view, width, Math.max(1, items.length) + 2, { title }).splitAtRow(1, 1);
    this.#search.draw(search, true, " Type to search");
    if (this.#found.length === 0) list.line(0, items.length > 0 ? "Nothing matches." : empty, { ink: THEME.muted });
    this.#list.draw(list);
  }

  commands(): Command[] {
    return this.#list.commands();
  }

  isTyping(): boolean {
    return true;
  }

  /** What begins with the typed words comes before what only holds them. */
  handle(event: ScreenEvent): boolean {
    if ((event.type === "key" && ["home", "end"].includes(event.key)) || !this.#search.handle(event)) return false;
    const wanted = this.#search.text.trim().toLowerCase();
    const placeIn = ({ label, note = "" }: PickerItem): number =>
      `${unstyled(label)} ${unstyled(note)}`.toLowerCase().indexOf(wanted);
    this.#found = this.options.items.filter((item) => placeIn(item) >= 0)
      .sort((a, b) => Math.sign(placeIn(a)) - Math.sign(placeIn(b)));
    this.#list.index = 0;
    return true;
  }
}
