import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawMeter } from "../../../ui/widgets/meter.ts";
import { attribute, experienceNeeded } from "../rules/attributes.ts";
import type { Hero } from "../rules/state.ts";
import type { RuleTable } from "../rules/rule_table.ts";
import { healthColour } from "./colours.ts";

type Gauge = "health" | "mana" | "experience";

const GAUGE_LETTERS: Readonly<Record<Gauge, string>> = { health: "hp", mana: "mp", experience: "xp" };

/** A bar that says as much as it has room for: "health 54/60", "hp 54/60", "54/60" or "54". */
export function drawGauge(view: View, what: Gauge, value: number, full: number, isBrief = false): void {
  const share = full > 0 ? value / full : 0;
  const colour = { health: healthColour(share), mana: THEME.blue, experience: THEME.violet }[what];
  const words = isBrief ? [""] : [`${what} `, `${GAUGE_LETTERS[what]} `, ""];
  const label = words.map((word) => `${word}${value}/${full}`).find(({ length }) => length <= view.width);
  drawMeter(view, share, colour, label ?? String(value));
}

export function drawHeroGauge(view: View, table: RuleTable, hero: Hero, what: Gauge): void {
  const full = what === "experience" ? experienceNeeded(table, hero.level) : attribute(table, hero, what);
  if (full === undefined) drawMeter(view, 1, THEME.violet, "top level");
  else drawGauge(view, what, hero[what], full);
}
