import type { Size } from "../../base/geometry.ts";
import { clamp, wrapAround } from "../../base/numbers.ts";
import type { Colour } from "../../base/colour.ts";
import type { Command, Screen, ScreenStack } from "../screen.ts";
import { type Text, widthOf, wrapped } from "../text.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";
import { type Button, buttonRowWidth, drawButton, drawButtonRow } from "./button.ts";
import { drawPopup } from "./panel.ts";
import { Scroller } from "./scroller.ts";

export interface DialogButton {
  readonly label: string;
  readonly key?: string;
  /** Runs after the dialog has closed. */
  run?(): void;
}

/** A body that draws itself. The buttons stand below it in equal columns. */
export interface DialogPicture extends Size {
  draw(view: View): void;
}

export interface DialogOptions {
  readonly title: string;
  /** Paragraphs, of which an empty one is a blank line, or a picture. */
  readonly body: readonly Text[] | DialogPicture;
  /** By default "OK". `Esc` presses the last. */
  readonly buttons?: readonly DialogButton[];
  /** The button that Enter presses at first; by default the first. */
  readonly focus?: number;
  readonly colour?: Colour;
  /** "running" lets the game behind go on. Space may be that game's key, so it then presses no button. */
  readonly over?: Screen["over"];
  /** Further keys, which leave the dialog open. One for `Esc` takes the place of the usual one. */
  readonly commands?: readonly Command[];
}

/** A message or a question. A click outside its buttons does nothing. */
export class Dialog implements Screen {
  readonly over: Screen["over"];
  readonly #buttons: Button[];
  readonly #scroller = new Scroller();
  #focus: number;

  constructor(app: ScreenStack, private readonly options: DialogOptions) {
    this.over = options.over ?? "paused";
    this.#focus = options.focus ?? 0;
    this.#buttons = (options.buttons ?? [{ label: "OK" }]).map(({ label, key, run }) => ({
      label,
      key,
      run: () => {
        app.close(this);
        run?.();
      },
    }));
  }

  draw(view: View): void {
    const { title, body, colour = THEME.accent } = this.options;
    if ("draw" in body) {
      const [picture, foot] = drawPopup(view, body.width, body.height + 2, { title, colour }).splitAtRow(-1, 1);
      body.draw(picture);
      if (this.#buttons.length === 1) return drawButtonRow(foot, this.#buttons, 0);
      const cells = foot.columns(this.#buttons.length, 2);
      return cells.forEach((cell, index) => drawButton(cell, this.#buttons[index], index === this.#focus));
    }
    const widest = clamp(Math.max(...body.map(widthOf)), 26, Math.min(view.width - 12, 96));
    const width = Math.min(view.width - 6, Math.max(widest + 2, widthOf(title) + 2, buttonRowWidth(this.#buttons)));
    const lines = body.flatMap((paragraph) => wrapped(paragraph, width - 2));
    const [text, buttons] = drawPopup(view, width, lines.length + 2, { title, colour }).splitAtRow(-1, 1);
    this.#scroller.drawLines(text, lines);
    drawButtonRow(buttons, this.#buttons, this.#focus);
  }

  commands(): Command[] {
    const buttons = this.#buttons;
    const { commands = [] } = this.options;
    const [focused, last] = [buttons[this.#focus], buttons[buttons.length - 1]];
    const step = (key: string): void => {
      this.#focus = wrapAround(this.#focus + (key === "left" || key === "shift+tab" ? -1 : 1), buttons.length);
    };
    return [
      { keys: this.over === "running" ? ["enter"] : ["enter", "space"], label: focused.label, run: focused.run },
      ...buttons.length > 1
        ? [{ keys: ["right", "left", "tab", "shift+tab"], keyLabel: "←→", label: "Select", run: step }]
        : [],
      ...this.#scroller.commands(),
      ...buttons.flatMap(({ key, label, run }) => key ? [{ keys: [key], label, isMinor: true, run }] : []),
      ...commands,
      ...commands.some(({ keys }) => keys.includes("escape"))
        ? []
        : [{ keys: ["escape"], label: last.label, isMinor: buttons.length === 1, run: last.run }],
    ];
  }
}

export function showProblem(app: ScreenStack, title: string, sentences: readonly string[]): void {
  app.push(new Dialog(app, { title, body: sentences, colour: THEME.red }));
}

/** Shows a loaded file's warnings, if it had any. */
export function showWarnings(app: ScreenStack, warnings: readonly string[]): void {
  if (warnings.length > 0) app.push(new Dialog(app, { title: "Loaded, with warnings", body: warnings }));
}
