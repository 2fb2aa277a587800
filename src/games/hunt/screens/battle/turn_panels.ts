import type { Colour } from "../../../../base/colour.ts";
import { capitalized, percent } from "../../../../base/words.ts";
import { bold, inked, shortened, type Text, widthOf, wrapped } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawListRow } from "../../../../ui/widgets/list.ts";
import { drawPanel, drawRule } from "../../../../ui/widgets/panel.ts";
import { defenceOf, evasionOf, phaseOf, weaknessOf } from "../../rules/attributes.ts";
import { blowOdds, hitsToFell } from "../../rules/odds.ts";
import { type Battle, type Hero, type Hunt, isStanding, type Monster } from "../../rules/state.ts";
import type { Element } from "../../rules/words.ts";
import { describePhase } from "../../text/abilities.ts";
import { describeCondition, describeIntent, describeRange } from "../../text/phrases.ts";
import { CONDITION_COLOURS } from "../../art/colours.ts";
import { type BattleChoice, choicesOf } from "./choices.ts";
import { lastWordsWithin } from "./fighter_labels.ts";

/** All that the panels say about one hero's turn. */
export interface Turn {
  readonly hero: Hero;
  readonly target: Monster;
  readonly choices: readonly BattleChoice[];
  readonly foes: readonly { readonly monster: Monster; readonly hits: number; readonly weakness?: Element }[];
  readonly phases: readonly string[];
  readonly warnings: readonly string[];
  readonly aboutTarget: readonly Text[];
}

const ROW_MARGINS = 4;
/** A red that stays red among 256 colours. */
const WARNING_PAPER = 0x87202a;
const PHASE_PAPER = 0x4a2a80;

/** Another player's turn is shown without its choices. */
export function turnOf(hunt: Hunt, battle: Battle, target: Monster, hasChoices: boolean): Turn {
  const hero = hunt.heroes[battle.turn];
  const standing = battle.monsters.filter(isStanding);
  return {
    hero,
    target,
    choices: hasChoices ? choicesOf({ hunt, battle, hero }, target) : [],
    foes: standing.map((monster) => ({
      monster,
      hits: hitsToFell(hunt.land.table, monster, hero),
      weakness: weaknessOf(monster),
    })),
    phases: standing.flatMap((monster) => {
      const phase = phaseOf(monster);
      // What it fears stands beside its name.
      const ways = phase && describePhase({ ...phase, weakness: undefined });
      return ways ? `${phase.name}: ${ways}.` : [];
    }),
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

/** The monster that is aimed at, in one row. Its name gives way first. */
export function targetNote({ foes, target, hero }: Turn, room: number): Text {
  const { hits = 0, weakness } = foes.find(({ monster }) => monster === target) ?? {};
  const danger = inked(` · fells ${hero.name} in ${hits}`, hits <= 2 ? THEME.red : THEME.muted);
  const facts = [` L${target.level}`, weakness ? inked(` fears ${weakness}`, CONDITION_COLOURS[weakness]) : "", danger];
  return shortened([inked(`▸ ${lastWordsWithin(target.name, room - widthOf(facts) - 2)}`, THEME.text), ...facts], room);
}

/** A row for each monster, and more about the target. */
export function drawFoes(view: View, turn: Turn, choose: (monster: Monster) => void): void {
  const inside = drawPanel(view, { title: "Foes", note: `hits to fell ${turn.hero.name}` });
  turn.foes.forEach(({ monster, hits, weakness }, y) => {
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
  if (hasRule) drawRule(inside.inset(1, 0), turn.foes.length, turn.target.name);
  const [, rest] = inside.splitAtRow(turn.foes.length + Number(hasRule));
  let y = 0;
  for (const line of turn.aboutTarget) y = rest.inset(1, 0).paragraph(y, line, { ink: THEME.muted });
}

/** Their phases and the moves that they have announced, across the top of the picture. Returns the rows taken. */
export function drawWarnings(view: View, { phases, warnings }: Turn): number {
  const linesOf = (texts: readonly string[], paper: Colour): { line: Text; paper: Colour }[] =>
    texts.flatMap((text) => wrapped(text, view.width - 2)).map((line) => ({ line, paper }));
  const lines = [...linesOf(phases, PHASE_PAPER), ...linesOf(warnings, WARNING_PAPER)];
  lines.forEach(({ line, paper }, y) =>
    view.row(y).fill(paper).line(0, line, { ink: THEME.white, bold: true, align: "centre" })
  );
  return lines.length;
}
