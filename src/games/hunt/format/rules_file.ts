import { suggestion } from "../../../base/near_miss.ts";
import { counted, inQuotes } from "../../../base/words.ts";
import type { BuiltIn, FileKind } from "../../../files/kind.ts";
import { embeddedDefaults } from "../../../files/parse.ts";
import type { Source } from "../../../files/source.ts";
import { checkItems } from "../../../world/hunt_checks.ts";
import { RULES_SOURCE } from "../../../world/hunt_table_kinds.ts";
import type { Item } from "../../../world/schema.ts";
import { type HeroClass, type RuleTable, type Settings } from "../rules/table.ts";
import { lookUp } from "./names.ts";
import { RulesDraft } from "./rules_draft.ts";
import { speciesAndGoods } from "./table_items.ts";

/** A rule table, with the records that a world's own are laid over. */
export interface Rules extends RuleTable {
  readonly items: readonly Item[];
}

export const RULES_FILE: FileKind<Rules> = {
  word: "rules",
  read: readRules,
  describe: ({ classes, species, goods }) =>
    `${counted(classes.length, "class", "classes")}, ${counted(species.size, "monster")}, ${
      counted(goods.size, "good")
    }`,
};

export const BUILT_IN_RULES: BuiltIn<Rules> = { ...RULES_SOURCE, kind: RULES_FILE };

const BUILT_IN_DRAFT: BuiltIn<RulesDraft> = {
  ...RULES_SOURCE,
  kind: { word: "rules", read: (source) => new RulesDraft(source), describe: () => "a draft" },
};

let builtInDraft: RulesDraft | undefined;

/** A table changes and adds to the built-in one, so that it can be three lines long. */
function readRules(source: Source): Rules {
  const base = builtInDraft ??= embeddedDefaults().builtIn(BUILT_IN_DRAFT);
  const own = new RulesDraft(source);
  const items = [...base.items, ...own.items];
  const rules = {
    settings: { ...base.settings, ...own.settings } as Settings,
    dangers: { ...base.dangers, ...own.dangers } as RuleTable["dangers"],
    kinds: { ...base.kinds, ...own.kinds } as RuleTable["kinds"],
    classes: classesOf(base, own),
    ...speciesAndGoods(items),
    items,
  };
  checkSettings(rules.settings, own, source);
  checkClassNotes(rules, own, source);
  if (!source.hasErrors) checkItems(own.items, { defaults: embeddedDefaults(), warn: source.error.bind(source) });
  return rules;
}

function classesOf(base: RulesDraft, own: RulesDraft): HeroClass[] {
  return [...new Map([...base.classes, ...own.classes])].map(([name, growth]) => ({
    name,
    growth,
    kit: [...base.kits, ...own.kits].findLast((note) => note.name === name)?.value ?? [],
    description: [...base.abouts, ...own.abouts].findLast((note) => note.name === name)?.value ?? "",
  }));
}

function checkSettings(settings: Settings, { settingLines }: RulesDraft, source: Source): void {
  const lastLineOf = (...names: readonly (keyof Settings)[]): number =>
    Math.max(source.firstLine, ...names.map((name) => settingLines[name] ?? 0));
  const { healthRecovery, minimumDamage, evadeCap, leastHeroes, mostHeroes } = settings;
  const leastLoss = Number((minimumDamage * (100 - evadeCap) / 100).toFixed(6));
  if (healthRecovery >= leastLoss) {
    source.error(
      lastLineOf("healthRecovery", "minimumDamage", "evadeCap"),
      `a battle could last for ever: health-recovery is ${healthRecovery}, but it should be less than ${leastLoss}, ` +
        `which is the minimum-damage of ${minimumDamage} times the lowest chance to hit, ${100 - evadeCap}%.`,
    );
  }
  if (leastHeroes > mostHeroes) {
    const message = `least-heroes is ${leastHeroes}, but it should be at most most-heroes, ${mostHeroes}.`;
    source.error(lastLineOf("leastHeroes", "mostHeroes"), message);
  }
}

function checkClassNotes({ classes, goods }: RuleTable, own: RulesDraft, source: Source): void {
  const names = classes.map(({ name }) => name);
  for (const { line, name } of [...own.kits, ...own.abouts].filter(({ name }) => !names.includes(name))) {
    source.error(line.number, `there is no class ${inQuotes(name)}.${suggestion(name, names)}`);
  }
  for (const { line, value } of own.kits) {
    source.attempt(line, () => value.map((name) => lookUp(line, goods, "good", name)));
  }
}
