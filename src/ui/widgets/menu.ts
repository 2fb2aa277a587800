import { clamp, wrapAround } from "../../base/numbers.ts";
import type { Command } from "../screen.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";
import { type Button, buttonWidth, drawButton } from "./button.ts";

export interface MenuItem extends Button {
  /** Shown under the menu while the item is selected. */
  readonly about?: string;
}

/** The column of buttons on a game's first page. An item's `key` runs it at once. */
export class Menu {
  #index = 0;

  constructor(private readonly items: () => readonly MenuItem[]) {}

  commands(): Command[] {
    const items = this.items();
    const index = clamp(this.#index, 0, items.length - 1);
    const step = (key: string): void => void (this.#index = wrapAround(index + (key === "up" ? -1 : 1), items.length));
    return [
      { keys: ["down", "up", "tab"], keyLabel: "↑↓", label: "Select", run: step },
      { keys: ["enter", "space"], label: "Choose", run: () => items[index].run() },
      ...items.flatMap(({ key, label, run }) => key ? [{ keys: [key], label, isMinor: true, run }] : []),
    ];
  }

  /** Takes the top of the view, with a blank row between the buttons if there is room. */
  draw(view: View): void {
    const items = this.items();
    const index = clamp(this.#index, 0, items.length - 1);
    const width = Math.min(view.width, Math.max(24, ...items.map((item) => buttonWidth(item) + 4)));
    const pitch = view.height > items.length * 2 ? 2 : 1;
    items.forEach((item, place) => {
      const row = view.part((view.width - width) / 2, place * pitch, width, 1);
      row.onMouse(({ action }) => {
        if (action === "move") this.#index = place;
      });
      drawButton(row, item, place === index);
    });
    const about = items[index]?.about;
    if (about) {
      view.paragraph(Math.min(view.height - 1, (items.length - 1) * pitch + 2), about, {
        ink: THEME.muted,
        align: "centre",
      });
    }
  }
}
