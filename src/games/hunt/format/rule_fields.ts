/** The lines of a rule table that a world keeps as typed, taken apart for the builder's form. */

import { type Item, type VerbatimField, verbatimItem, verbatimKind } from "../../../world/schema.ts";
import { DANGERS, type Growth, type RuleTable } from "../rules/rule_table.ts";
import { RULE_MEANINGS } from "./rules_draft.ts";
import { SETTING_NAMES, SETTING_RULES, settingKeyword } from "./settings.ts";
import { GOODS } from "./table_kinds.ts";

const CLASS = { key: "class", refers: ["class"] };
/** A label, and the bounds at level 1 and at the top level. */
const GROWTH_FIELDS = 3;

export function ruleFields({ kind: { word }, extra = [] }: Item): VerbatimField[] {
  const [first, rest] = [extra.slice(0, 1), extra.slice(1)];
  switch (word) {
    case "class":
      return [{ key: "name", values: first, defines: "class" }, ...growthFields(rest)];
    case "kind":
      return [{ key: "kind", values: first }, ...growthFields(rest)];
    case "danger":
      return ["ground", "chance", "levels", "monsters"].map((key, index) => ({ key, values: [extra[index]] }));
    case "about":
      return [{ ...CLASS, values: first }, { key: "text", values: rest }];
    case "kit":
      return [{ ...CLASS, values: first }, { key: "goods", values: rest, refers: GOODS, isList: true }];
    default:
      return [{ key: word, values: extra }];
  }
}

function growthFields(words: readonly string[]): VerbatimField[] {
  return words.flatMap((key, index) =>
    index % GROWTH_FIELDS === 0
      ? [{ key, values: words.slice(index + 1, index + GROWTH_FIELDS), isLabelled: true }]
      : []
  );
}

/** A table as the lines that would give it. */
export function ruleLines({ classes, dangers, kinds, settings }: RuleTable): Item[] {
  const item = (word: string, about: string, fields: readonly (string | number)[]): Item =>
    verbatimItem(verbatimKind(word, about), fields.map(String));
  const line = (word: keyof typeof RULE_MEANINGS, ...fields: (string | number)[]): Item =>
    item(word, RULE_MEANINGS[word], fields);
  const bounds = (growths: Readonly<Record<string, Growth>>): (string | number)[] =>
    Object.entries(growths).flatMap(([key, { lower, upper }]) => [key, lower, upper]);
  return [
    ...classes.map(({ name, growth }) => line("class", name, ...bounds(growth))),
    ...classes.map(({ name, description }) => line("about", name, description)),
    ...classes.map(({ name, kit }) => line("kit", name, ...kit)),
    ...SETTING_NAMES.map((name) => item(settingKeyword(name), SETTING_RULES[name].about, [settings[name]])),
    ...DANGERS.map((name) => line("danger", name, dangers[name].chance, dangers[name].levels, dangers[name].monsters)),
    ...Object.entries(kinds).map(([name, growths]) => line("kind", name, ...bounds(growths))),
  ];
}
