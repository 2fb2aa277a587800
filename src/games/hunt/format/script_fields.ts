/** The conditions and effects that end a line, as labelled fields. */

import { type FieldSpec, labelled, type NameField } from "../../../world/schema.ts";
import { choice, MOST_LEVEL, text, whole } from "./kind_fields.ts";
import { FINDS, GOODS } from "./table_kinds.ts";

/** The entities that the party can visit, and that a line can name. */
export const PLACE_WORDS = [
  ...["start", "market", "blacksmith", "camp", "sign", "person", "chest", "key", "gate", "boss"],
  ...["door", "bars", "lever", "trap", "secret", "trigger", "patrol"],
] as const;

/** What can be so, or not. */
export const FACTS = ["flag", "quest", ...PLACE_WORDS] as const;

const THINGS = ["keepsake", ...GOODS];
const MOST_GOLD = 9_999_999;

export function names(key: string, about: string, of: readonly string[]): NameField {
  return { type: "list", key, about, of };
}

export function placeName(key: string, about: string): NameField {
  return { type: "name", key, about, of: PLACE_WORDS };
}

export const CONDITION_FIELDS: readonly FieldSpec[] = inGroup("Conditions", [
  names("if", "each is set, done, visited or pulled", FACTS),
  names("unless", "none is", FACTS),
  names("either", "at least one is", FACTS),
  names("during", "these quests are open", ["quest"]),
  names("has", "the party has each", [...THINGS, "lock", "class"]),
  names("lacks", "the party has none", [...THINGS, "lock", "class"]),
  { ...whole("purse", "the least gold of the party", 0, 0, MOST_GOLD), isMoney: true },
  whole("rank", "the least level of the party", 0, 0, MOST_LEVEL),
]);

export const EFFECT_FIELDS: readonly FieldSpec[] = inGroup("Effects", [
  { ...names("set", "flags, of any name", ["flag"]), defines: "flag" },
  names("clear", "flags, or levers to put back", ["flag", "lever"]),
  names("give", "goods, loot, keepsakes or keys", ["keepsake", ...FINDS, "lock"]),
  names("take", "goods or keepsakes, which the party must have", THINGS),
  { ...whole("pay", "gold, which the party must have", 0, 0, MOST_GOLD), isMoney: true },
  { ...whole("reward", "gold for the party", 0, 0, MOST_GOLD), isMoney: true },
  whole("experience", "for each hero", 0, 0, MOST_GOLD),
  names("open", "gates, bars, secrets or quests", ["gate", "bars", "secret", "quest"]),
  whole("heal", "percent of health and mana", 0, 0, 100),
  whole("hurt", "percent of health; nobody falls", 0, 0, 100),
  placeName("go", "where the party is moved to"),
  { ...text("end", "wins the game, and sets this flag"), defines: "flag" },
]);

export const SCRIPT_FIELDS: readonly FieldSpec[] = [...CONDITION_FIELDS, ...EFFECT_FIELDS];

/** For what may happen more than once, and begin a battle. */
export const FULL_SCRIPT_FIELDS: readonly FieldSpec[] = [
  ...SCRIPT_FIELDS,
  ...inGroup("Effects", [
    names("fight", "monsters; the other effects wait for the victory", ["monster"]),
    whole("level", "of those monsters; 0 for the party's", 0, 0, MOST_LEVEL),
    choice("happens", "usually once if it fights, or gives for nothing", ["usually", "once", "always"]),
  ]),
];

function inGroup(group: string, fields: readonly FieldSpec[]): FieldSpec[] {
  return labelled(...fields).map((field) => ({ ...field, group }));
}
