import { sum } from "../../../../base/numbers.ts";
import { grouped } from "../../../../base/words.ts";
import { bold, inked, shortened, widthOf } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import type { HuntEvent } from "../../rules/events.ts";
import type { Hero } from "../../rules/state.ts";
import { HERO_ATTRIBUTES, type RuleTable } from "../../rules/rule_table.ts";
import { drawHeroGauge } from "../../art/gauges.ts";

/** What the gains take in a third of the smallest window. */
export const GAINS_ROWS = 6;

/** The experience and the levels that some events brought a hero. */
export function drawGains(view: View, table: RuleTable, hero: Hero, events: readonly HuntEvent[]): void {
  const own = events.filter((event) => "hero" in event && event.hero === hero);
  const earned = own.find((event) => event.type === "experience");
  const levelUps = own.filter((event) => event.type === "level-up");
  const level = levelUps.length > 0
    ? bold(` is now level ${hero.level}!`, THEME.accent)
    : inked(` level ${hero.level}`, THEME.muted);
  const name = shortened(bold(hero.name), view.width - widthOf(level));
  view.line(0, [...name, level]);
  drawHeroGauge(view.row(1), table, hero, "experience");
  if (earned) view.line(2, inked(`+${grouped(earned.amount)} experience`, THEME.violet));
  if (levelUps.length === 0) return;
  const gains = HERO_ATTRIBUTES.map((name) => `+${sum(levelUps.map(({ gains }) => gains[name]))}\u00a0${name}`);
  view.paragraph(3, gains.join(" "), { ink: THEME.green });
}
