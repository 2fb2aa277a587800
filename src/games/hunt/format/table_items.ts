/** Turns the records that a rule table and a world have in common into what the rules use. */

import { GOODS } from "./table_kinds.ts";
import { BOOSTED_ATTRIBUTES, ELEMENTS, MONSTER_KINDS, MOVE_EFFECTS, SKILL_EFFECTS, TRAITS } from "../rules/words.ts";
import { type Item, listOf, textOf, wholeOf } from "../../../world/schema.ts";
import {
  type Gear,
  type Good,
  type Loot,
  named,
  type Phase,
  type RuleTable,
  type Skill,
  type SpecialMove,
  type Species,
} from "../rules/rule_table.ts";

const NO_TRAITS: Gear["traits"] = new Map();

/** A later record with the name of an earlier one changes only the fields that it gives. */
export function namedThings(
  ...lists: readonly Iterable<Item>[]
): Pick<RuleTable, "species" | "goods" | "skills" | "loot"> {
  const merged = mergedBySort(lists);
  const all = <T>(sort: string, make: (item: Item) => T): Map<string, T> => {
    const things = new Map<string, T>();
    for (const [key, item] of merged.get(sort) ?? []) things.set(key, make(item));
    return things;
  };
  const [moves, phases] = [byMonster(merged.get("move"), moveOf), byMonster(merged.get("phase"), phaseOf)];
  const goods = all("good", goodOf);
  return {
    species: all("monster", (item) => speciesOf(item, moves.get(keyOf(item)) ?? [], phases.get(keyOf(item)) ?? [])),
    goods,
    skills: all("skill", skillOf),
    loot: all("loot", (item): Loot => ({
      type: "loot",
      name: item.name,
      goods: listOf(item, "goods").flatMap((name) => named(goods, name) ?? []),
    })),
  };
}

/** The goods alone and only as records, for a check of names. */
export function goodItems(...lists: readonly Iterable<Item>[]): ReadonlyMap<string, Item> {
  return mergedBySort(lists).get("good") ?? new Map();
}

function byMonster<T>(items: ReadonlyMap<string, Item> | undefined, make: (item: Item) => T): Map<string, T[]> {
  const lists = new Map<string, T[]>();
  for (const item of items?.values() ?? []) {
    if (!lists.has(ownerOf(item))) lists.set(ownerOf(item), []);
    lists.get(ownerOf(item))?.push(make(item));
  }
  return lists;
}

function keyOf({ name }: Item): string {
  return name.toLowerCase();
}

function ownerOf(item: Item): string {
  return textOf(item, "monster").toLowerCase();
}

/** All goods are of one sort, and so share their names. Those of moves and phases are each monster's own. */
function mergedBySort(lists: readonly Iterable<Item>[]): Map<string, Map<string, Item>> {
  const bySort = new Map<string, Map<string, Item>>();
  for (const list of lists) {
    for (const item of list) {
      const { word } = item.kind;
      const sort = GOODS.some((good) => good === word) ? "good" : word;
      const key = word === "move" || word === "phase" ? `${ownerOf(item)}\n${keyOf(item)}` : keyOf(item);
      const byKey = bySort.get(sort) ?? new Map<string, Item>();
      const earlier = byKey.get(key);
      byKey.set(key, earlier?.kind === item.kind ? { ...item, values: { ...earlier.values, ...item.values } } : item);
      bySort.set(sort, byKey);
    }
  }
  return bySort;
}

function choiceOf<W extends string>(item: Item, key: string, choices: readonly W[]): W | undefined {
  return choices.find((choice) => choice === textOf(item, key));
}

function wholesOf<const K extends string>(item: Item, ...keys: readonly K[]): Record<K, number> {
  return Object.fromEntries(keys.map((key) => [key, wholeOf(item, key)])) as Record<K, number>;
}

function speciesOf(item: Item, moves: readonly SpecialMove[], phases: readonly Phase[]): Species {
  return {
    name: item.name,
    kind: choiceOf(item, "kind", MONSTER_KINDS) ?? MONSTER_KINDS[0],
    ...wholesOf(item, "level", "health", "damage", "defence", "dodge", "outnumbered", "chance"),
    weakness: choiceOf(item, "weakness", ELEMENTS),
    escort: textOf(item, "escort"),
    sprite: (textOf(item, "sprite") || item.name).toLowerCase().replaceAll(" ", "-"),
    moves,
    phases: phases.toSorted((a, b) => b.below - a.below),
    drops: textOf(item, "drops"),
  };
}

function moveOf(item: Item): SpecialMove {
  return {
    name: item.name,
    effect: choiceOf(item, "effect", MOVE_EFFECTS) ?? MOVE_EFFECTS[0],
    ...wholesOf(item, "power", "first", "every"),
    counter: choiceOf(item, "counter", ELEMENTS),
    warning: textOf(item, "warning"),
    phase: textOf(item, "phase").toLowerCase(),
  };
}

function phaseOf(item: Item): Phase {
  return {
    name: item.name,
    ...wholesOf(item, "below", "damage", "weapons", "spells", "thorns", "mirror"),
    weakness: choiceOf(item, "weakness", ELEMENTS),
    text: textOf(item, "text"),
  };
}

function skillOf(item: Item): Skill {
  return {
    type: "skill",
    name: item.name,
    className: textOf(item, "class").toLowerCase(),
    effect: choiceOf(item, "effect", SKILL_EFFECTS) ?? SKILL_EFFECTS[0],
    ...wholesOf(item, "level", "mana", "power", "rounds"),
    hitsAll: textOf(item, "hits") === "all",
    element: choiceOf(item, "element", ELEMENTS),
  };
}

function traitsOf(item: Item): Pick<Gear, "traits" | "resists"> {
  const given = TRAITS.filter((trait) => item.values[trait]);
  return {
    traits: given.length > 0 ? new Map(given.map((trait) => [trait, wholeOf(item, trait)])) : NO_TRAITS,
    resists: choiceOf(item, "resists", MOVE_EFFECTS),
  };
}

function goodOf(item: Item): Good {
  const priced = {
    name: item.name,
    ...wholesOf(item, "price", "level"),
    isTreasure: textOf(item, "found") === "chest",
  };
  switch (item.kind.word) {
    case "weapon":
      return {
        type: "weapon",
        ...priced,
        ...wholesOf(item, "damage", "hands", "block", "focus"),
        ...traitsOf(item),
        element: choiceOf(item, "element", ELEMENTS),
      };
    case "armour":
      return { type: "armour", ...priced, ...wholesOf(item, "block"), ...traitsOf(item) };
    case "trinket":
      return { type: "trinket", ...priced, ...wholesOf(item, "block", "focus"), ...traitsOf(item) };
    case "remedy":
      return {
        type: "remedy",
        ...priced,
        ...wholesOf(item, "health", "mana"),
        also: choiceOf(item, "also", ["cures", "revives"]),
      };
    case "potion": {
      const attribute = choiceOf(item, "raises", BOOSTED_ATTRIBUTES) ?? BOOSTED_ATTRIBUTES[0];
      return { type: "potion", ...priced, attribute, amount: wholeOf(item, "by"), ...wholesOf(item, "rounds") };
    }
    default: {
      const { least, most, ...rest } = wholesOf(item, "least", "most", "mana", "effect", "rounds");
      const element = choiceOf(item, "element", ELEMENTS) ?? ELEMENTS[0];
      const hitsAll = textOf(item, "hits") === "all";
      return { type: "spell", ...priced, ...rest, least, most: Math.max(least, most), element, hitsAll };
    }
  }
}
