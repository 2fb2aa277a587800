/** Turns the monster, move and goods records of a rule table or a world into what the rules use. */

import { GOODS } from "./table_kinds.ts";
import { BOOSTED_ATTRIBUTES, ELEMENTS, MONSTER_KINDS, MOVE_EFFECTS } from "../rules/words.ts";
import { type Item, textOf, wholeOf } from "../../../world/schema.ts";
import type { Good, RuleTable, SpecialMove, Species } from "../rules/rule_table.ts";

/** A later record with the name of an earlier one changes only the fields that it gives. */
export function speciesAndGoods(items: readonly Item[]): Pick<RuleTable, "species" | "goods"> {
  const movesByMonster = new Map<string, SpecialMove[]>();
  const ownerOf = (move: Item): string => textOf(move, "monster").toLowerCase();
  for (const item of merged(items, ["move"], (move) => `${ownerOf(move)}\n${keyOf(move)}`)) {
    if (!movesByMonster.has(ownerOf(item))) movesByMonster.set(ownerOf(item), []);
    movesByMonster.get(ownerOf(item))?.push(moveOf(item));
  }
  const monsters = merged(items, ["monster"], keyOf);
  return {
    species: new Map(monsters.map((item) => [keyOf(item), speciesOf(item, movesByMonster.get(keyOf(item)) ?? [])])),
    goods: new Map(merged(items, GOODS, keyOf).map((item) => [keyOf(item), goodOf(item)])),
  };
}

function keyOf({ name }: Item): string {
  return name.toLowerCase();
}

function merged(items: readonly Item[], words: readonly string[], key: (item: Item) => string): Item[] {
  const byKey = new Map<string, Item>();
  for (const item of items.filter(({ kind }) => words.includes(kind.word))) {
    const earlier = byKey.get(key(item));
    byKey.set(
      key(item),
      earlier?.kind === item.kind ? { ...item, values: { ...earlier.values, ...item.values } } : item,
    );
  }
  return [...byKey.values()];
}

function choiceOf<W extends string>(item: Item, key: string, choices: readonly W[]): W | undefined {
  return choices.find((choice) => choice === textOf(item, key));
}

function wholesOf<const K extends string>(item: Item, ...keys: readonly K[]): Record<K, number> {
  return Object.fromEntries(keys.map((key) => [key, wholeOf(item, key)])) as Record<K, number>;
}

function speciesOf(item: Item, moves: readonly SpecialMove[]): Species {
  return {
    name: item.name,
    kind: choiceOf(item, "kind", MONSTER_KINDS) ?? MONSTER_KINDS[0],
    ...wholesOf(item, "level", "health", "damage", "defence", "dodge"),
    weakness: choiceOf(item, "weakness", ELEMENTS),
    escort: textOf(item, "escort"),
    sprite: (textOf(item, "sprite") || item.name).toLowerCase().replaceAll(" ", "-"),
    moves,
  };
}

function moveOf(item: Item): SpecialMove {
  return {
    name: item.name,
    effect: choiceOf(item, "effect", MOVE_EFFECTS) ?? MOVE_EFFECTS[0],
    ...wholesOf(item, "power", "first", "every"),
    counter: choiceOf(item, "counter", ELEMENTS),
    warning: textOf(item, "warning"),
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
      return { type: "weapon", ...priced, ...wholesOf(item, "damage", "hands", "block", "focus") };
    case "armour":
      return { type: "armour", ...priced, ...wholesOf(item, "block") };
    case "remedy":
      return { type: "remedy", ...priced, ...wholesOf(item, "health", "mana") };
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
