import { wrapAround } from "../../../base/numbers.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import { bold, inked } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawButton } from "../../../ui/widgets/button.ts";
import { drawFramedPopup } from "../art/frame.ts";
import { drawPortrait, MASTER_COLOURS } from "../art/portrait.ts";
import { type Power, POWERS } from "../rules/powers.ts";
import { MASTERS } from "../text/masters.ts";

const MOST_IN_A_ROW = 5;

export interface PowerOffer {
  readonly powers: readonly Power[];
  /** In a duel, who is asked. */
  readonly name?: string;
  /** Further keys, which leave the popup open. */
  readonly commands: readonly Command[];
  choose(power: Power): void;
}

/** The masters side by side, each above the button of its power. The game runs behind it. */
export class PowerDialog implements Screen {
  readonly over = "running";
  #focus = 0;

  constructor(private readonly app: App, private readonly offer: PowerOffer) {}

  draw(view: View): void {
    const { powers, name } = this.offer;
    const [columns, rows] = [this.#columns, Math.ceil(powers.length / this.#columns)];
    const portraitRows = view.showsPixels
      ? Math.min(10, Math.floor((view.height - 9) / rows) - 2, view.height >> 2)
      : 0;
    const width = Math.min(view.width - 6, Math.max(48, columns * Math.max(16, 2 * portraitRows + 2)));
    const title = name ? `Choose a power: ${name}` : "Choose a power";
    const [cards, words] = drawFramedPopup(view, width, rows * (portraitRows + 2) + 2, { title }).splitAtRow(-2);
    powers.forEach((power, index) => {
      const shelf = cards.part(0, Math.floor(index / columns) * (portraitRows + 2), width, portraitRows + 1);
      const card = shelf.columns(columns, 1)[index % columns];
      const [portrait, button] = card.splitAtRow(-1);
      card.onMouse(({ action }) => this.#focus = action === "move" ? index : this.#focus);
      drawPortrait(portrait, power);
      drawButton(
        button,
        { label: POWERS[power].name, key: keyOf(index), run: () => this.#choose(index) },
        index === this.#focus,
      );
    });
    const power = powers[this.#focus];
    const { name: master, title: calling } = MASTERS[power];
    words.line(0, [bold(master, MASTER_COLOURS[power]), inked(`, ${calling}`, THEME.muted)], { align: "centre" });
    words.line(1, POWERS[power].about, { align: "centre" });
  }

  commands(): Command[] {
    const { powers, commands } = this.offer;
    const steps: Record<string, number> = {
      right: 1,
      left: -1,
      down: this.#columns,
      up: -this.#columns,
      tab: 1,
      "shift+tab": -1,
    };
    const step = (key: string): number => this.#focus = wrapAround(this.#focus + steps[key], powers.length);
    return [
      { keys: ["enter"], label: POWERS[powers[this.#focus]].name, run: () => this.#choose(this.#focus) },
      { keys: Object.keys(steps), keyLabel: "←→", label: "Select", run: step },
      ...powers.map((power, index) => ({
        keys: [keyOf(index)],
        label: POWERS[power].name,
        isMinor: true,
        run: () => this.#choose(index),
      })),
      ...commands,
    ];
  }

  get #columns(): number {
    const { length } = this.offer.powers;
    return Math.ceil(length / Math.ceil(length / MOST_IN_A_ROW));
  }

  #choose(index: number): void {
    this.app.close(this);
    this.offer.choose(this.offer.powers[index]);
  }
}

function keyOf(index: number): string {
  return `${(index + 1) % 10}`;
}
