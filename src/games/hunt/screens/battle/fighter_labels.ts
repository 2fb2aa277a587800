import { sum } from "../../../../base/numbers.ts";
import { widthOf } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawGauge } from "../../art/gauges.ts";
import type { ShownFighter, Tag } from "./shown_fighters.ts";

const WIDEST_GAUGE = 22;

/** A fighter's name and health, and a hero's mana if there is a third row. */
export function drawLabel(view: View, shown: ShownFighter, isMarked: boolean): void {
  const marker = isMarked ? "▸" : "";
  const ink = isMarked ? THEME.onColour : shown.isDown ? THEME.faint : THEME.text;
  const name = lastWordsWithin(shown.fighter.name, view.width - marker.length);
  const gauges = view.centred(WIDEST_GAUGE, view.height);
  view.line(0, marker + name, { ink, paper: isMarked ? THEME.accent : undefined, bold: isMarked, align: "centre" });
  drawGauge(gauges.row(1), "health", shown.health, shown.fullHealth, true);
  if (shown.fullMana > 0) drawGauge(gauges.row(2), "mana", shown.mana, shown.fullMana, true);
}

/** "Hedge Drake B" becomes "Drake B", since its end is what tells it from the others. */
export function lastWordsWithin(name: string, width: number): string {
  const space = name.indexOf(" ");
  return widthOf(name) <= width || space < 0 ? name : lastWordsWithin(name.slice(space + 1), width);
}

/** What a fighter is under, in one row. The words are cut short until they fit. */
export function drawTags(view: View, tags: readonly Tag[]): void {
  const lengthAt = (most: number): number => sum(tags.map(({ word }) => Math.min(most, word.length) + 1)) - 1;
  const most = [9, 4, 3].find((letters) => lengthAt(letters) <= view.width) ?? 1;
  let x = Math.max(0, (view.width - lengthAt(most)) / 2);
  for (const { word, colour } of tags) {
    x = view.text(x, 0, word.slice(0, most), { paper: colour, ink: THEME.onColour, bold: true }) + 1;
  }
}
