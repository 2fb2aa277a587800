import { suggestion } from "../../../base/near_miss.ts";
import { counted, inQuotes } from "../../../base/words.ts";
import type { BuiltIn, FileKind } from "../../../files/kind.ts";
import { embeddedDefaults } from "../../../files/parse.ts";
import type { Source } from "../../../files/source.ts";
import { itemNames } from "../../../world/format/kind_records.ts";
import { checkItems } from "./world_checks.ts";
import { classItem, RULES_SOURCE, TABLE_KINDS, tableItemReaders } from "./table_kinds.ts";
import { RecordKeeper } from "../../../world/format/record_keeper.ts";
import { RecordList } from "../../../world/record_list.ts";
import { type HeroClass, named, type RuleTable, type Settings } from "../rules/rule_table.ts";
import { nothingNamed } from "./fields.ts";
import { RulesDraft } from "./rules_draft.ts";
import { namedThings } from "./table_items.ts";

export interface RuleSet extends RuleTable {
  /** The records of its monsters, moves and goods, in order. A world's own are laid over them. */
  readonly items: RecordList;
}

export const RULES_FILE: FileKind<RuleSet> = {
  word: "rules",
  read: (source) => readRules(source, standardRules()),
  describe: ({ classes, species, goods }) =>
    [
      counted(classes.length, "class", "classes"),
      counted(species.size, "monster"),
      counted(goods.size, "good"),
    ].join(", "),
};

export const BUILT_IN_RULES: BuiltIn<RuleSet> = { ...RULES_SOURCE, kind: RULES_FILE };

/** What the built-in table is laid over. It gives every setting, danger and kind itself. */
const NO_RULES = { settings: {}, dangers: {}, kinds: {}, classes: [], items: new RecordList() } as unknown as RuleSet;

let standard: RuleSet | undefined;

/** The table inside the program, whatever the data folder holds. */
export function standardRules(): RuleSet {
  const kind = { ...RULES_FILE, read: (source: Source): RuleSet => readRules(source, NO_RULES) };
  return standard ??= embeddedDefaults().builtIn({ ...RULES_SOURCE, kind });
}

/** A table changes and adds to another, so that it can be three lines long. */
function readRules(source: Source, base: RuleSet): RuleSet {
  const draft = new RulesDraft(source, () => base.settings);
  const keeper = new RecordKeeper(source);
  source.readRecords({ ...draft.records, ...tableItemReaders((item, line) => keeper.keep(item, line)) });
  const own = keeper.list;
  const items = own.holding([...base.items, ...own.held]);
  const rules = { ...withDraft(base, draft), ...namedThings(items), items };
  source.knows(() => itemNames(items.held));
  checkDraft(draft, rules, source);
  if (!source.hasErrors && base !== NO_RULES) {
    checkItems(own.holding([...own.held, ...[...draft.classes.keys()].map(classItem)]), {
      defaults: embeddedDefaults(),
      warn: source.error.bind(source),
    });
  }
  return rules;
}

export function withDraft<Table extends RuleTable>(base: Table, draft: RulesDraft): Table {
  return {
    ...base,
    settings: { ...base.settings, ...draft.settings },
    dangers: { ...base.dangers, ...draft.dangers },
    kinds: { ...base.kinds, ...draft.kinds },
    classes: classesOf(base.classes, draft),
  };
}

/** The table with the monsters and goods of a world laid over its own. */
export function withRecords(base: RuleSet, records: RecordList): RuleTable {
  return { ...base, ...namedThings(base.items, records.where((kind) => TABLE_KINDS.includes(kind))) };
}

/** Reports what is wrong with a draft in the table that it has led to. */
export function checkDraft(draft: RulesDraft, table: RuleTable, source: Source): void {
  checkSettings(draft, table, source);
  checkClassNotes(table, table.goods, draft, (line, message) => source.error(line, message));
}

export function checkSettings(draft: RulesDraft, table: RuleTable, source: Source): void {
  source.knows(() => table.classes.map(({ name, description }) => ({ sort: "class", name, about: description })));
  for (const { names, message } of settingFaults(table.settings)) {
    source.error(Math.max(source.firstLine, ...names.map((name) => draft.settingLines[name] ?? 0)), message);
  }
}

function classesOf(earlier: readonly HeroClass[], { classes, kits, abouts }: RulesDraft): HeroClass[] {
  const growths = new Map([...earlier.map(({ name, growth }) => [name, growth] as const), ...classes]);
  return [...growths].map(([name, growth]) => {
    const before = earlier.find((each) => each.name === name);
    return {
      name,
      growth,
      kit: kits.of(name) ?? before?.kit ?? [],
      description: abouts.of(name) ?? before?.description ?? "",
    };
  });
}

interface SettingFault {
  readonly names: readonly (keyof Settings)[];
  readonly message: string;
}

/** What is wrong with the settings taken together. */
export function settingFaults(settings: Settings): SettingFault[] {
  const { healthRecovery, minimumDamage, evadeCap, leastHeroes, mostHeroes } = settings;
  const leastLoss = Number((minimumDamage * (100 - evadeCap) / 100).toFixed(6));
  const faults: SettingFault[] = [];
  if (healthRecovery >= leastLoss) {
    const message =
      `a battle could last for ever: health-recovery is ${healthRecovery}, but it should be less than ${leastLoss}, ` +
      `which is the minimum-damage of ${minimumDamage} times the lowest chance to hit, ${100 - evadeCap}%.`;
    faults.push({ names: ["healthRecovery", "minimumDamage", "evadeCap"], message });
  }
  if (leastHeroes > mostHeroes) {
    const message = `least-heroes is ${leastHeroes}, but it should be at most most-heroes, ${mostHeroes}.`;
    faults.push({ names: ["leastHeroes", "mostHeroes"], message });
  }
  return faults;
}

export function checkClassNotes(
  { classes }: RuleTable,
  goods: ReadonlyMap<string, { readonly name: string }>,
  own: RulesDraft,
  report: Source["warn"],
): void {
  const names = classes.map(({ name }) => name);
  for (const { line, name } of [...own.kits.all, ...own.abouts.all].filter(({ name }) => !names.includes(name))) {
    report(line, `there is no class ${inQuotes(name)}.${suggestion(name, names)}`);
  }
  for (const { line, value } of own.kits.all) {
    const missing = value.find((name) => !named(goods, name));
    if (missing !== undefined) report(line, nothingNamed(goods, "good", missing));
  }
}
