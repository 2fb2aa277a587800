import { keyName } from "../../../ui/key_bar.ts";
import type { Command } from "../../../ui/screen.ts";
import { bold, type Text, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";

export interface Tab {
  readonly key?: string;
  readonly label: string;
  readonly isOn?: boolean;
  run(): void;
}

export function tabOf({ keys: [key], label, run }: Command): Tab {
  return { key, label, run: () => run(key) };
}

/** The row above the map: tabs from the left, and from the right as many as fit, the first of them rightmost. */
export function drawTopBar(view: View, leftTabs: readonly Tab[], rightTabs: readonly Tab[]): void {
  drawTabs(view.fill(THEME.panel), leftTabs, rightTabs);
}

/** The same over what is there, such as a panel's edge. */
export function drawTabs(view: View, leftTabs: readonly Tab[], rightTabs: readonly Tab[]): void {
  let [left, right] = [0, view.width];
  for (const tab of leftTabs) left += drawTab(view, left, tab);
  for (const tab of rightTabs) {
    right -= widthOf(textOf(tab));
    if (right < left) break;
    drawTab(view, right, tab);
  }
}

function textOf({ key, label, isOn }: Tab): Text {
  return [" ", ...key ? [bold(`${keyName(key)} `, isOn ? THEME.onColour : THEME.accent)] : [], `${label} `];
}

function drawTab(bar: View, x: number, tab: Tab): number {
  const view = bar.part(x, 0, widthOf(textOf(tab)), 1);
  const paper = tab.isOn ? THEME.accent : view.isHovered ? THEME.hovered : THEME.panel;
  view.text(0, 0, textOf(tab), { paper, ink: tab.isOn ? THEME.onColour : THEME.text, bold: tab.isOn });
  view.onClick(() => tab.run());
  return view.width;
}
