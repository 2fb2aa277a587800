import { sum } from "../../../../base/numbers.ts";
import { shortened, unstyled, widthOf } from "../../../../ui/text.ts";
import type { View } from "../../../../ui/view.ts";
import { drawButton } from "../../../../ui/widgets/button.ts";

/** Buttons across a row, each as wide as its label deserves. */
export function drawTabs(
  view: View,
  labels: readonly string[],
  current: number,
  choose: (index: number) => void,
): void {
  const edge = (count: number): number => sum(labels.slice(0, count).map((label) => Math.min(8, widthOf(label)) + 3));
  const column = (count: number): number => Math.round(edge(count) * (view.width + 1) / edge(labels.length));
  labels.forEach((label, index) => {
    const tab = view.part(column(index), 0, column(index + 1) - column(index) - 1, 1);
    const fitting = unstyled(shortened(label, tab.width - 2));
    drawButton(tab, { label: fitting, run: () => choose(index) }, index === current);
  });
}
