/** The records that Hunt's rule table and a world have in common: monsters with their moves and phases, goods, skills. */

import rulesText from "../../../../worlds/hunt/rules.sav" with { type: "text" };
import type { BuiltIn, Defaults } from "../../../files/kind.ts";
import type { Line } from "../../../files/line.ts";
import type { RecordReaders } from "../../../files/records.ts";
import { readName, readValues } from "../../../world/format/item_reader.ts";
import { kindRecords } from "../../../world/format/kind_records.ts";
import { type FieldSpec, type Item, type Kind, labelled, type NameField, NO_VALUES } from "../../../world/schema.ts";
import {
  BOOSTED_ATTRIBUTES,
  ELEMENTS,
  MONSTER_KINDS,
  MOVE_EFFECTS,
  SKILL_EFFECTS,
  type Trait,
  TRAITS,
} from "../rules/words.ts";
import { choice, MOST_LEVEL, text, whole } from "./kind_fields.ts";

export const RULES_SOURCE = { path: "worlds/hunt/rules.sav", text: rulesText } as const;
export const GOODS = ["weapon", "armour", "trinket", "potion", "remedy", "spell"] as const;
export const FINDS = [...GOODS, "loot"];
export const MOST_AMOUNT = 99_999;

export const MOST_PERCENT = 2000;
const MOST_ROUNDS = 99;
const CLASS_NAME: Kind = { word: "class", about: "A class of hero.", fields: [] };

/** A field that names monsters or goods, of the world or of the rule table. */
export function tableNames(type: NameField["type"], key: string, about: string, of: readonly string[]): NameField {
  return { type, key, about, of };
}

/** The rule table's monsters or goods of such kinds. */
export function builtInItems(words: readonly string[], defaults: Defaults): Item[] {
  if (![...TABLE_KINDS, CLASS_NAME].some(({ word }) => words.includes(word))) return [];
  return defaults.builtIn(TABLE_ITEMS).filter(({ kind }) => words.includes(kind.word));
}

function good(word: typeof GOODS[number], about: string, ...fields: readonly FieldSpec[]): Kind {
  return {
    word,
    about,
    fields: labelled(
      { ...whole("price", "in gold", 50, 0, 9_999_999), isMoney: true },
      whole("level", "the least level that may use it", 1, 1, MOST_LEVEL),
      ...fields,
      choice("found", "in markets, or only in chests", ["market", "chest"]),
    ),
  };
}

const TRAIT_MEANINGS: Readonly<Record<Trait, string>> = {
  strength: "added to the wearer's",
  dexterity: "added to the wearer's",
  agility: "added to the wearer's",
  deals: "percent more damage dealt",
  takes: "percent more damage taken",
  critical: "percent chance of double damage",
  splash: "percent of a hit, to each other monster",
  fury: "percent more damage at half health or less",
  leech: "percent of damage dealt that heals",
  thorns: "percent of damage taken that goes back",
  recovery: "percent of full health, each round",
  thrift: "percent off the mana of spells and skills",
  healing: "percent more from remedies and skills",
  gold: "percent more from battles",
};

/** Below 0, a trait is a price to pay. */
const GEAR_FIELDS = [
  ...TRAITS.map((trait) => ({
    ...whole(trait, TRAIT_MEANINGS[trait], 0, -MOST_PERCENT, MOST_PERCENT),
    group: "Traits",
  })),
  choice("resists", "moves that do half, with no side effect", ["none", ...MOVE_EFFECTS]),
];

export const TABLE_KINDS: readonly Kind[] = [
  {
    word: "monster",
    about: "A monster for regions and bosses. With a built-in name, it changes that one.",
    fields: [
      choice("kind", "dragons hit, exoskeletons block, spirits dodge", MONSTER_KINDS),
      ...labelled(
        whole("level", "roams from this level on; 0 for never", 1, 0, MOST_LEVEL),
        whole("health", "percent of its kind's", 100, 1, MOST_PERCENT),
        whole("damage", "percent of its kind's", 100, 0, MOST_PERCENT),
        whole("defence", "percent of its kind's", 100, 0, MOST_PERCENT),
        whole("dodge", "percent of its kind's", 100, 0, MOST_PERCENT),
        whole("outnumbered", "as a boss, percent more damage for each hero after the first", 0, 0, MOST_PERCENT),
        choice("weakness", "the spells that hurt it most", ["none", ...ELEMENTS]),
        tableNames("name", "escort", "stands by it as a boss, and is summoned", ["monster"]),
        { ...text("sprite", "its picture, such as bog-wyrm"), picture: "monster", fallsBackOnName: true },
        tableNames("name", "drops", "the good or loot that it may leave", FINDS),
        whole("chance", "percent, that it leaves it", 100, 0, 100),
      ),
    ],
  },
  {
    word: "move",
    part: { name: "a move", by: "monster" },
    about: "A monster's tactic: what it does now and then in place of an attack.",
    fields: [
      tableNames("name", "monster", "whose move it is", ["monster"]),
      choice("effect", "what it does", MOVE_EFFECTS),
      ...labelled(
        whole("power", "percent: of an attack, or of the effect", 200, 1, MOST_PERCENT),
        whole("first", "the first round that it comes in", 2, 1, MOST_ROUNDS),
        whole("every", "rounds until it comes again", 3, 2, MOST_ROUNDS),
        choice("counter", "the spells that break it off", ["none", ...ELEMENTS]),
        text("warning", "follows the monster's name", "gathers itself"),
        tableNames("name", "phase", "when it is used; empty for the opening", ["phase"]),
      ),
    ],
  },
  {
    word: "phase",
    part: { name: "a phase", by: "monster" },
    about: "How a monster fights once it is wounded. Moves that name the phase replace its others.",
    fields: [
      tableNames("name", "monster", "whose phase it is", ["monster"]),
      ...labelled(
        whole("below", "percent of its health at which this begins", 50, 1, 100),
        choice("weakness", "the spells that now hurt it most", ["same", ...ELEMENTS]),
        whole("damage", "percent of its usual", 100, 0, MOST_PERCENT),
        whole("weapons", "percent of their damage that it takes", 100, 0, MOST_PERCENT),
        whole("spells", "percent of their damage that it takes", 100, 0, MOST_PERCENT),
        whole("thorns", "percent of a weapon's damage that goes back", 0, 0, MOST_PERCENT),
        whole("mirror", "percent of a spell's damage that goes back", 0, 0, MOST_PERCENT),
        text("text", "told as it begins"),
      ),
    ],
  },
  {
    word: "skill",
    about: "Something that heroes of a class may choose to learn, and then use in battle.",
    fields: [
      tableNames("name", "class", "whose skill it is", ["class"]),
      choice("effect", "what it does", SKILL_EFFECTS),
      ...labelled(
        whole("level", "the least level at which it is offered", 1, 1, MOST_LEVEL),
        whole("mana", "what a use costs", 10, 0, MOST_AMOUNT),
        whole("power", "percent: of an attack, or of the effect", 50, 1, MOST_PERCENT),
        whole("rounds", "how long an effect lasts", 3, 1, MOST_ROUNDS),
        choice("hits", "one monster or hero, or all", ["one", "all"]),
        choice("element", "the type of spell that a blow counts as", ["none", ...ELEMENTS]),
      ),
    ],
  },
  {
    word: "loot",
    about: "Goods of which a chest or a monster gives one. Which one differs from game to game.",
    fields: [tableNames("list", "goods", "what may be found", GOODS)],
  },
  good(
    "weapon",
    "A weapon, staff or shield.",
    whole("damage", "added to strength", 0, 0, MOST_AMOUNT),
    whole("hands", "the hands that it takes", 1, 1, 2),
    whole("block", "taken off each blow, as by armour", 0, 0, MOST_AMOUNT),
    whole("focus", "percent more damage from spells", 0, 0, MOST_PERCENT),
    choice("element", "the type of spell that its hits count as", ["none", ...ELEMENTS]),
    ...GEAR_FIELDS,
  ),
  good("armour", "A suit of armour.", whole("block", "taken off each blow", 2, 0, MOST_AMOUNT), ...GEAR_FIELDS),
  good(
    "trinket",
    "A ring or a charm. A hero wears one.",
    whole("block", "taken off each blow, as by armour", 0, 0, MOST_AMOUNT),
    whole("focus", "percent more damage from spells", 0, 0, MOST_PERCENT),
    ...GEAR_FIELDS,
  ),
  good(
    "potion",
    "Raises an attribute for some rounds of battle.",
    choice("raises", "the attribute", BOOSTED_ATTRIBUTES),
    whole("by", "how much", 15, 1, MOST_AMOUNT),
    whole("rounds", "how long", 10, 1, MOST_ROUNDS),
  ),
  good(
    "remedy",
    "Gives back health or mana at once.",
    whole("health", "percent of full health", 40, 0, 100),
    whole("mana", "percent of full mana", 0, 0, 100),
    choice("also", "ends ailments, or raises the fallen", ["nothing", "cures", "revives"]),
  ),
  good(
    "spell",
    "Fire lowers defence, ice damage and lightning dodge.",
    choice("element", "its type", ELEMENTS),
    whole("mana", "what a cast costs", 10, 0, MOST_AMOUNT),
    whole("least", "damage, before dexterity", 20, 0, MOST_AMOUNT),
    whole("most", "damage, before dexterity", 30, 0, MOST_AMOUNT),
    whole("effect", "percent taken off", 40, 0, 100),
    whole("rounds", "how long the effect lasts", 3, 1, MOST_ROUNDS),
    choice("hits", "one monster or all", ["one", "all"]),
  ),
];

/** Readers that hand each such record to `keep`. */
export function tableItemReaders(keep: (item: Item, line: Line) => void): RecordReaders {
  return kindRecords(TABLE_KINDS, [], (kind, line) => {
    keep({ kind, name: readName(kind, line), values: readValues(kind, line), line: line.number }, line);
  });
}

/** A class as skills refer to it. */
export function classItem(name: string): Item {
  return { kind: CLASS_NAME, name, values: NO_VALUES };
}

/** The rule table's monsters and goods, read without the rest. */
const TABLE_ITEMS: BuiltIn<Item[]> = {
  ...RULES_SOURCE,
  isShared: true,
  kind: {
    word: "rules",
    describe: ({ length }) => `${length} records`,
    read(source): Item[] {
      const items: Item[] = [];
      source.readRecords(tableItemReaders((item) => items.push(item)), (line) => {
        const [name] = line.rest();
        if (line.keyword === "class") items.push(classItem(name));
      });
      return items;
    },
  },
};
