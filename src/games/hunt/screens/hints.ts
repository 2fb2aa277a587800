import { mix } from "../../../base/colour.ts";
import { arrowsLabel, keyName } from "../../../ui/key_bar.ts";
import { bold, widthOf, wrapped } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Lesson } from "../rules/state.ts";

/** The rules teach without naming keys, since plain mode has none. */
const KEYS: Readonly<Record<Lesson, () => string>> = {
  market: () => `${keyName("tab")} changes the hero.`,
  battle: () => `${arrowsLabel(["left", "right"])} picks a monster, ${keyName("enter")} acts.`,
  warning: () => `${keyName("g")} guards.`,
  hurt: () => `${keyName("t")} travels to a camp; ${keyName("i")} opens the packs.`,
  gear: () => `${keyName("i")} opens the packs.`,
  boss: () => "",
  patrol: () => "Its next reach is marked.",
  secret: () => "",
};

const PAPER = mix(THEME.panel, THEME.cyan, 0.1);

/** The tip that lies over the picture, until the player has done a few more things. */
export class Hints {
  #text = (): string => "";
  #actionsLeft = 0;

  /** The text is made when it is drawn, so that it names the keys as they are bound then. */
  show(text: () => string, actions: number): void {
    [this.#text, this.#actionsLeft] = [text, actions];
  }

  teach(lesson: Lesson, sentence: string): void {
    this.show(() => `${sentence} ${KEYS[lesson]()}`.trim(), ["hurt", "gear", "patrol"].includes(lesson) ? 4 : 1);
  }

  age(): void {
    this.#actionsLeft--;
  }

  clear(): void {
    this.#actionsLeft = 0;
  }

  /** At the top of the view. Returns the rows that it took. A click takes it away. */
  draw(view: View): number {
    if (this.#actionsLeft <= 0) return 0;
    const lines = wrapped(
      [bold("Hint: ", THEME.cyan), this.#text().replace(/^Hint: /, "")],
      Math.min(view.width, 100) - 2,
    );
    const width = view.width > 100 ? Math.max(...lines.map(widthOf)) + 2 : view.width;
    const box = view.part((view.width - width) / 2, 0, width, lines.length).fill(PAPER);
    lines.forEach((line, y) => box.text(1, y, line));
    box.onClick(() => this.clear());
    return lines.length;
  }
}
