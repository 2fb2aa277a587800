import { sum } from "../../base/numbers.ts";
import { keyName } from "../key_bar.ts";
import type { Command } from "../screen.ts";
import { bold, type Span, widthOf } from "../text.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";

export interface Button {
  readonly label: string;
  /** Shown before the label. Binding it is up to the screen's commands. */
  readonly key?: string;
  /** Drawn dim. It can still be clicked, so that `run` can say why not. */
  readonly isDim?: boolean;
  run(): void;
}

export function buttonOf({ keys: [key], label, run }: Command): Button {
  return { key, label, run: () => run(key) };
}

export function buttonWidth({ label, key }: Button): number {
  return widthOf(label) + (key ? widthOf(keyName(key)) + 1 : 0) + 4;
}

/** Fills the view with a button. Where its own ground would not show, brackets mark it. */
export function drawButton(view: View, button: Button, isFocused = false): void {
  const paper = isFocused ? THEME.accent : view.isHovered ? THEME.hovered : THEME.raised;
  const ink = isFocused ? THEME.onColour : button.isDim ? THEME.faint : THEME.text;
  const key: Span[] = button.key
    ? [bold(`${keyName(button.key)} `, isFocused || button.isDim ? ink : THEME.accent)]
    : [];
  const middle = (view.height - 1) / 2;
  view.fill(paper, ink).line(middle, [...key, button.label], { ink, bold: isFocused, align: "centre" });
  if (view.look.colours === "16" || view.look.colours === "none") {
    view.text(0, middle, "[", { ink });
    view.text(view.width - 1, middle, "]", { ink });
  }
  view.onClick(() => button.run());
}

const GAP = 2;

export function buttonRowWidth(buttons: readonly Button[]): number {
  return sum(buttons.map(buttonWidth)) + GAP * (buttons.length - 1);
}

/** Buttons side by side in the middle of the view's first row. They close up if room is short. */
export function drawButtonRow(view: View, buttons: readonly Button[], focused?: number): void {
  const isTight = buttonRowWidth(buttons) > view.width;
  const widths = buttons.map((button) => buttonWidth(button) - (isTight ? 2 : 0));
  const gap = isTight ? 1 : GAP;
  let x = Math.max(0, (view.width - sum(widths) - gap * (buttons.length - 1)) / 2);
  buttons.forEach((button, index) => {
    drawButton(view.part(x, 0, widths[index], 1), button, index === focused);
    x += widths[index] + gap;
  });
}
