import { capitalized, percent } from "../../../../base/words.ts";
import { bold, inked, type Text, widthOf, wrapped } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawListRow } from "../../../../ui/widgets/list.ts";
import { drawPanel, drawRule } from "../../../../ui/widgets/panel.ts";
import { defenceOf, evasionOf } from "../../rules/attributes.ts";
import { blowOdds, hitsToFell } from "../../rules/odds.ts";
import { type Battle, type Hero, type Hunt, isStanding, type Monster } from "../../rules/state.ts";
import { describeCondition, describeIntent, describeRange } from "../../text/phrases.ts";
import { CONDITION_COLOURS } from "../../art/colours.ts";
import { type BattleChoice, choicesOf } from "./choices.ts";
import { lastWordsWithin } from "./fighter_labels.ts";

/** All that the panels say about one hero's turn. */
export interface Turn {
  readonly hero: Hero;
  readonly target: Monster;
  readonly choices: readonly BattleChoice[];
  readonly foes: readonly { readonly monster: Monster; readonly hits: number }[];
  readonly warnings: readonly string[];
  readonly aboutTarget: readonly Text[];
}

const ROW_MARGINS = 4;
/** A red that stays red among 256 colours. */
const WARNING_PAPER = 0x87202a;

export function turnOf(hunt: Hunt, battle: Battle, target: Monster): Turn {
  const hero = hunt.heroes[battle.turn];
  const standing = battle.monsters.filter(isStanding);
  return {
    hero,
    target,
    choices: choicesOf(hunt, battle, target),
    foes: standing.map((monster) => ({ monster, hits: hitsToFell(hunt.land.table, monster, hero) })),
    warnings: standing.filter(({ intent }) => intent).map((monster) =>
      `${monster.name} will use ${describeIntent(hunt, monster)}`
    ),
    aboutTarget: about(hunt, target, hero),
  };
}

function about({ land: { table } }: Hunt, monster: Monster, hero: Hero): Text[] {
  const odds = blowOdds(table, monster, hero);
  const dodge = percent(evasionOf(table, monster));
  return [
    `${capitalized(monster.species.kind)}: defence ${defenceOf(table, monster)}, dodge ${dodge}`,
    `Hits ${hero.name} for ${describeRange(odds)}, ${percent(odds.chance)} of the time`,
    ...monster.conditions.map((condition) => inked(describeCondition(condition), CONDITION_COLOURS[condition.type])),
  ];
}

/** A row for each monster, and with `isDetailed` more about the target. Returns the room that is left. */
export function drawFoes(view: View, turn: Turn, choose: (monster: Monster) => void, isDetailed: boolean): View {
  const inside = drawPanel(view, { title: "Foes", note: `hits to fell ${turn.hero.name}` });
  turn.foes.forEach(({ monster, hits }, y) => {
    const { weakness } = monster.species;
    const fear = weakness ? inked(`fears ${weakness} `, CONDITION_COLOURS[weakness]) : "";
    const danger = bold(String(hits).padStart(2), hits <= 2 ? THEME.red : THEME.text);
    const level = inked(` L${monster.level}`, THEME.faint);
    const room = inside.width - widthOf([fear, danger]) - ROW_MARGINS;
    const label = widthOf([monster.name, level]) <= room ? [monster.name, level] : lastWordsWithin(monster.name, room);
    drawListRow(inside.row(y), { label, note: [fear, danger] }, false);
    if (monster === turn.target) inside.text(0, y, bold("▸", THEME.accent));
    inside.row(y).onClick(() => choose(monster));
  });
  const hasRule = inside.height - turn.foes.length > 4;
  if (hasRule) drawRule(inside.inset(1, 0), turn.foes.length, isDetailed ? turn.target.name : undefined);
  const [, rest] = inside.splitAtRow(turn.foes.length + Number(hasRule));
  let y = 0;
  for (const line of isDetailed ? turn.aboutTarget : []) y = rest.inset(1, 0).paragraph(y, line, { ink: THEME.muted });
  return rest;
}

/** The moves that the monsters have announced, across the top of the picture. Returns the rows that they took. */
export function drawWarnings(view: View, { warnings }: Turn): number {
  const lines = warnings.flatMap((warning) => wrapped(warning, view.width - 2));
  lines.forEach((line, y) =>
    view.row(y).fill(WARNING_PAPER).line(0, line, { ink: THEME.white, bold: true, align: "centre" })
  );
  return lines.length;
}
