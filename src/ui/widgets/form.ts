import { clamp, wrapAround } from "../../base/numbers.ts";
import type { Command, ScreenEvent } from "../screen.ts";
import { widthOf } from "../text.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";
import { type Button, drawButtonRow } from "./button.ts";
import { Scroller } from "./scroller.ts";
import { TextField } from "./text_field.ts";

/** A value that the left and right keys step through. */
export interface Stepper {
  readonly shown: string;
  step(by: -1 | 1): void;
}

/** Opens something else, such as a list to pick from. */
export interface Link {
  readonly shown: string;
  open(): void;
}

export type Control = TextField | Stepper | Link;

export interface FormRow {
  readonly label: string;
  /** Side by side: a name and a class, say. */
  readonly controls: readonly Control[];
  /** Shown under the form while the row has the focus. */
  readonly about?: string;
  /** Shown in its text field while that is empty. */
  readonly placeholder?: string;
}

/** A stepper round a ring of options. */
export function choice<T>(
  options: readonly T[],
  value: T,
  set: (value: T) => void,
  name: (value: T) => string = String,
): Stepper {
  return { shown: name(value), step: (by) => set(options[wrapAround(options.indexOf(value) + by, options.length)]) };
}

export function toggle(isOn: boolean, set: (isOn: boolean) => void): Stepper {
  return choice([false, true], isOn, set, (on) => on ? "on" : "off");
}

/** Two rows for the focused row's `about`, and one for the buttons. */
const FOOT_ROWS = 4;

/** Labelled controls above a row of buttons. Enter presses the first button unless another, or a link, has the focus. */
export class Form {
  /** Shown in red in place of the `about`, until the next key. */
  problem: string | undefined;
  #row = 0;
  #column = 0;
  #shouldReveal = true;
  readonly #scroller = new Scroller();

  /** The rows are asked for anew each time, so one may add or hide others. */
  constructor(private readonly rows: () => readonly FormRow[], private readonly buttons: readonly Button[]) {
    this.focus(0, 0);
  }

  /** The rows that it needs to show everything at once. */
  get height(): number {
    return this.rows().length + FOOT_ROWS;
  }

  /** The one that has the focus. */
  get row(): number {
    return this.#row;
  }

  get isTyping(): boolean {
    return this.#focused instanceof TextField;
  }

  handle(event: ScreenEvent): boolean {
    if (event.type !== "focus") this.problem = undefined;
    const control = this.#focused;
    return control instanceof TextField && control.handle(event);
  }

  commands(): Command[] {
    const isOnButtons = this.#row >= this.rows().length;
    const button = this.buttons[isOnButtons ? this.#column : 0];
    const control = this.#focused;
    const change = (key: string): void => {
      const by = key === "left" ? -1 : 1;
      const column = this.#column + by;
      const goesAlong = key !== "space" && control && "open" in control &&
        (by < 0 || column < this.#columnsIn(this.#row));
      if (goesAlong) this.focus(this.#row, column);
      else this.#change(by);
    };
    return [
      control && "open" in control
        ? { keys: ["enter"], label: "Open", run: () => this.#change(1) }
        : { keys: ["enter"], label: button.label, run: () => button.run() },
      {
        keys: ["down", "up"],
        keyLabel: "↑↓",
        label: "Row",
        run: (key) => this.focus(this.#row + (key === "up" ? -1 : 1), 0),
      },
      ...this.isTyping ? [] : [{ keys: ["right", "left", "space"], keyLabel: "←→", label: "Change", run: change }],
      { keys: ["tab", "shift+tab"], label: "Next", run: (key) => this.#tab(key === "tab" ? 1 : -1) },
    ];
  }

  draw(view: View): void {
    const rows = this.rows();
    const [body, foot] = view.splitAtRow(-FOOT_ROWS);
    const pitch = body.height >= rows.length * 2 ? 2 : 1;
    const reveal = this.#shouldReveal ? Math.min(this.#row, rows.length - 1) : undefined;
    const content = this.#scroller.frame(body, rows.length, pitch, reveal);
    const labelWidth = Math.max(0, ...rows.map(({ label }) => widthOf(label))) + 4;
    const { first, shown } = this.#scroller;
    this.#shouldReveal = false;
    rows.slice(first, first + shown).forEach((row, y) =>
      this.#drawRow(content.row(y * pitch), row, first + y, labelWidth)
    );
    const note = this.problem ?? rows[this.#row]?.about ?? "";
    const fitsOneRow = widthOf(note) <= foot.width;
    foot.part(0, fitsOneRow ? 1 : 0, foot.width, 3).paragraph(0, note, { ink: this.problem ? THEME.red : THEME.muted });
    drawButtonRow(foot.row(FOOT_ROWS - 1), this.buttons, this.#row >= rows.length ? this.#column : undefined);
  }

  get #focused(): Control | undefined {
    return this.rows()[this.#row]?.controls[this.#column];
  }

  #columnsIn(row: number): number {
    return this.rows()[row]?.controls.length ?? this.buttons.length;
  }

  focus(row: number, column: number): void {
    this.#row = wrapAround(row, this.rows().length + 1);
    this.#column = clamp(column, 0, this.#columnsIn(this.#row) - 1);
    this.#shouldReveal = true;
    const control = this.#focused;
    if (control instanceof TextField) control.selectAll();
  }

  #tab(by: -1 | 1): void {
    const column = this.#column + by;
    if (column >= 0 && column < this.#columnsIn(this.#row)) this.focus(this.#row, column);
    else this.focus(this.#row + by, by > 0 ? 0 : Infinity);
  }

  #change(by: -1 | 1): void {
    const control = this.#focused;
    if (!control) this.focus(this.#row, this.#column + by);
    else if ("step" in control) control.step(by);
    else if ("open" in control) this.#open(control);
  }

  /** From a link that is all of its row, the focus goes on to the first button, or Enter would only open it again. */
  #open(link: Link): void {
    if (this.#columnsIn(this.#row) === 1) this.focus(-1, 0);
    link.open();
  }

  #drawRow(view: View, { label, controls, placeholder }: FormRow, row: number, labelWidth: number): void {
    const [labelView, rest] = view.splitAtColumn(labelWidth);
    const isCurrent = row === this.#row;
    labelView.line(0, `${isCurrent ? "▸" : " "} ${label}`, {
      ink: isCurrent ? THEME.accent : THEME.muted,
      bold: isCurrent,
    });
    labelView.onClick(() => this.focus(row, 0));
    const [first, last] = controls;
    const isFieldWithLink = first instanceof TextField && controls.length === 2 && "open" in last;
    const cells = isFieldWithLink ? rest.splitAtColumn(-widthOf(last.shown) - 4, 1) : rest.columns(controls.length, 1);
    cells.forEach((cell, column) => {
      const control = controls[column];
      const isFocused = isCurrent && column === this.#column;
      if (control instanceof TextField) {
        control.draw(cell, isFocused, placeholder && `${isFocused ? " " : ""}${placeholder}`);
      } else if ("open" in control) drawLink(cell, control, isFocused);
      else drawStepper(cell, control, isFocused);
      cell.onClick(({ x }) => {
        this.focus(row, column);
        this.#change(x < 3 ? -1 : 1);
      });
    });
  }
}

function drawLink(view: View, { shown }: Link, isFocused: boolean): void {
  const ink = isFocused ? THEME.onColour : THEME.cyan;
  view.fill(isFocused ? THEME.accent : view.isHovered ? THEME.hovered : THEME.raised, ink);
  view.part(1, 0, view.width - 4, 1).line(0, shown, { ink, bold: isFocused });
  view.text(view.width - 2, 0, "▸", { ink: isFocused ? ink : THEME.faint });
}

export function drawStepper(view: View, { shown }: Stepper, isFocused: boolean): void {
  const ink = isFocused ? THEME.onColour : THEME.text;
  view.fill(isFocused ? THEME.accent : view.isHovered ? THEME.hovered : THEME.raised, ink);
  view.inset(2, 0).line(0, shown, { ink, bold: isFocused, align: "centre" });
  view.text(1, 0, "◂", { ink: isFocused ? ink : THEME.faint });
  view.text(view.width - 2, 0, "▸", { ink: isFocused ? ink : THEME.faint });
}
