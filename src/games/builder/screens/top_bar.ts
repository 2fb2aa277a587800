import { keyName } from "../../../ui/key_bar.ts";
import { bold, type Text, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Button } from "../../../ui/widgets/button.ts";

export interface Tab extends Button {
  readonly isOn?: boolean;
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
