import type { Size } from "../../../base/geometry.ts";
import { wrapAround } from "../../../base/numbers.ts";
import type { Colour } from "../../../terminal/colour.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import type { View } from "../../../ui/view.ts";
import { type Button, drawButton } from "../../../ui/widgets/button.ts";
import { drawPopup } from "../../../ui/widgets/panel.ts";

export interface PopupOptions extends Size {
  readonly title: string;
  readonly colour?: Colour;
  /** In equal columns along the bottom. The first has the focus. */
  readonly buttons: readonly Button[];
  readonly commands: readonly Command[];
  drawBody(view: View): void;
}

/** A question with a picture, behind which the game goes on moving. A click outside its buttons does nothing. */
export class Popup implements Screen {
  readonly over = "running";
  #focus = 0;

  constructor(private readonly options: PopupOptions) {}

  draw(view: View): void {
    const { width, height, title, colour, buttons } = this.options;
    const inside = drawPopup(view, width, height + 2, colour === undefined ? { title } : { title, colour });
    const [body, foot] = inside.splitAtRow(-1, 1);
    this.options.drawBody(body);
    foot.columns(buttons.length, 2).forEach((cell, index) => drawButton(cell, buttons[index], index === this.#focus));
  }

  commands(): Command[] {
    const { buttons, commands } = this.options;
    const step = (key: string): void => {
      this.#focus = wrapAround(this.#focus + (key === "left" || key === "shift+tab" ? -1 : 1), buttons.length);
    };
    return [
      { keys: ["enter"], label: "Choose", run: () => buttons[this.#focus].run() },
      { keys: ["right", "left", "tab", "shift+tab"], keyLabel: "←→", label: "Select", run: step },
      ...buttons.flatMap(({ key, label, run }) => key ? [{ keys: [key], label, isMinor: true, run }] : []),
      ...commands,
    ];
  }
}
