import { inQuotes } from "../../../base/words.ts";
import type { Line } from "../../../files/line.ts";
import type { FieldFacts } from "../../../files/field_facts.ts";
import { record, type RecordReaders, single } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import { GOODS, MOST_AMOUNT } from "./table_kinds.ts";
import { MONSTER_KINDS, type MonsterKind } from "../rules/words.ts";
import {
  type Danger,
  type DangerRule,
  DANGERS,
  type Growth,
  HERO_ATTRIBUTES,
  type HeroAttribute,
  MONSTER_ATTRIBUTES,
  type MonsterAttribute,
  type Settings,
} from "../rules/rule_table.ts";
import { ClassNotes } from "./class_notes.ts";
import { readNames } from "./fields.ts";
import { SETTING_NAMES, SETTING_RULES, settingKeyword } from "./settings.ts";

export const DRAFT_KEYWORDS = [...SETTING_NAMES.map(settingKeyword), "danger", "class", "kind", "about", "kit"];

export const RULE_MEANINGS = {
  danger: "How often, and against what, the party has to fight on a kind of ground.",
  class: "A class of hero, with each attribute at level 1 and at the top level.",
  kind: "A kind of monster, at level 1 and at the top level. `least` and `most` are its damage.",
  about: "How a class is described when a party is made.",
  kit: "The goods that a new hero of a class starts with.",
} as const;

const MOST_CLASSES = 9;
const CLASS = { refers: ["class"] };

/** What a rule table or a save says about the rules, but for monsters and goods, before another table fills its gaps. */
export class RulesDraft {
  readonly settings: Partial<Record<keyof Settings, number>> = {};
  readonly settingLines: Partial<Record<keyof Settings, number>> = {};
  readonly dangers: Partial<Record<Danger, DangerRule>> = {};
  readonly kinds: Partial<Record<MonsterKind, Record<MonsterAttribute, Growth>>> = {};
  readonly classes = new Map<string, Record<HeroAttribute, Growth>>();
  readonly abouts = new ClassNotes<string>();
  readonly kits = new ClassNotes<string[]>();
  readonly records: RecordReaders;

  /** `usual` gives the settings that stand where the file has none. Most worlds never need their table read for it. */
  constructor(private readonly source: Source, private readonly usual: () => Partial<Settings>) {
    const settings = SETTING_NAMES.map((name) => [
      settingKeyword(name),
      single(SETTING_RULES[name].about, (line) => this.#readSetting(name, line)),
    ]);
    this.records = {
      ...Object.fromEntries(settings),
      danger: record(RULE_MEANINGS.danger, (line) => {
        this.#readDanger(line);
      }),
      class: record(RULE_MEANINGS.class, (line) => {
        this.#readClass(line);
      }),
      kind: record(RULE_MEANINGS.kind, (line) => {
        this.#readKind(line);
      }),
      about: record(RULE_MEANINGS.about, (line) => {
        this.abouts.add({ line: line.number, name: className(line, CLASS), value: line.text("the description") });
      }),
      kit: record(RULE_MEANINGS.kit, (line) => {
        this.kits.add({ line: line.number, name: className(line, CLASS), value: readNames(line, "the good", GOODS) });
      }),
    };
  }

  #readSetting(name: keyof Settings, line: Line): void {
    const { type = "whole", least, most } = SETTING_RULES[name];
    this.settings[name] = line[type](line.keyword, { least, most, default: this.usual()[name] });
    this.settingLines[name] = line.number;
  }

  #readDanger(line: Line): void {
    const danger = line.word("the ground", DANGERS);
    this.source.once(line, `the danger of ${danger} ground`);
    this.dangers[danger] = {
      chance: line.whole("the chance of a battle", { least: 0, most: 100 }),
      levels: line.whole("the number of levels above the party", { least: -20, most: 20 }),
      monsters: line.whole("the number of monsters for 100 heroes", { least: 0, most: 500 }),
    };
  }

  #readClass(line: Line): void {
    const name = className(line, { defines: "class" });
    if (!/^[^\s,]+$/.test(name)) line.fail(`the class is ${inQuotes(name)}, but it should be one word.`);
    if (this.classes.size === MOST_CLASSES) line.fail(`this is past the limit of ${MOST_CLASSES} classes.`);
    this.source.once(line, `the class ${inQuotes(name)}`);
    this.classes.set(name, readGrowths(line, HERO_ATTRIBUTES));
  }

  #readKind(line: Line): void {
    const kind = line.word("the kind of monster", MONSTER_KINDS);
    this.source.once(line, `the kind ${inQuotes(kind)}`);
    const growths = readGrowths(line, MONSTER_ATTRIBUTES);
    if (growths.least.lower > growths.most.lower || growths.least.upper > growths.most.upper) {
      line.fail('the "least" damage should be at most the "most" damage, at both bounds.');
    }
    this.kinds[kind] = growths;
  }
}

function className(line: Line, facts: FieldFacts): string {
  return line.text("the class", facts).toLowerCase();
}

function readGrowths<Name extends string>(line: Line, names: readonly Name[]): Record<Name, Growth> {
  const growths: Partial<Record<Name, Growth>> = {};
  line.labelled(Object.fromEntries(names.map((name) => [name, (): void => {
    const lower = line.whole(`the lower bound of ${name}`, { least: name === "health" ? 1 : 0, most: MOST_AMOUNT });
    growths[name] = { lower, upper: line.whole(`the upper bound of ${name}`, { least: lower, most: MOST_AMOUNT }) };
  }])));
  const missing = names.find((name) => !growths[name]);
  if (missing) line.fail(`"${missing}" is missing; give it with its two bounds, as in: ${missing} 10 100`);
  return growths as Record<Name, Growth>;
}
