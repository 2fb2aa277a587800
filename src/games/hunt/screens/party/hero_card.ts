import type { Size } from "../../../../base/geometry.ts";
import { capitalized, percent } from "../../../../base/words.ts";
import { bold, inked } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { armourOf, attackOf, attribute, evasionOf, spellBonusOf } from "../../rules/attributes.ts";
import type { Hero } from "../../rules/state.ts";
import type { RuleTable } from "../../rules/rule_table.ts";
import { drawHeroGauge } from "../../art/gauges.ts";
import { drawPortrait } from "../../art/figures.ts";
import type { Presenter } from "../presenter.ts";

const PORTRAIT: Size = { width: 14, height: 9 };

type Statistic = readonly [label: string, value: string | number];

function portraitScale(room: Size): number {
  return room.width >= 46 && room.height >= 36 ? 2 : 1;
}

/** The rows that a summary takes at the top of a column of this size. */
export function summaryRows(column: Size): number {
  return PORTRAIT.height * portraitScale(column);
}

/** A hero's portrait, and beside it the bars and the figures that count in battle. */
export function drawHeroSummary(view: View, { sprites, table }: Presenter, hero: Hero): void {
  const scale = Math.max(1, Math.floor(view.height / PORTRAIT.height));
  const [portrait, right] = view.splitAtColumn(PORTRAIT.width * scale, 1);
  const text = right.part(0, 0, right.width - 1, right.height).centred(32, PORTRAIT.height);
  drawPortrait(portrait, sprites.hero(hero.heroClass.name), scale);
  text.line(0, bold(`${capitalized(hero.heroClass.name)} ${hero.level}`));
  drawHeroGauge(text.row(1), table, hero, "health");
  drawHeroGauge(text.row(2), table, hero, "mana");
  drawStatistics(text.splitAtRow(4)[1], battleStatistics(table, hero));
  if (hero.potion) text.line(8, inked(hero.potion.good.name, THEME.violet));
}

export function battleStatistics(table: RuleTable, hero: Hero): Statistic[] {
  return [
    ["Attack", attackOf(table, hero)],
    ["Armour", armourOf(hero)],
    ["Spells", `+${spellBonusOf(table, hero)}%`],
    ["Evades", percent(evasionOf(table, hero))],
  ];
}

export function attributeStatistics(table: RuleTable, hero: Hero): Statistic[] {
  const names = ["strength", "dexterity", "agility"] as const;
  return names.map((name) => [capitalized(name), attribute(table, hero, name)]);
}

export function drawStatistics(view: View, figures: readonly Statistic[]): void {
  figures.forEach(([label, value], y) => {
    view.line(y, label, { ink: THEME.muted });
    view.line(y, String(value), { align: "right" });
  });
}
