import { suggestion } from "../../../base/near_miss.ts";
import { inQuotes, listed } from "../../../base/words.ts";
import { MOST_PROBLEMS_SHOWN } from "../../../files/limits.ts";
import type { Reporter } from "../../../world/registry.ts";
import { type Entity, type Item, type NameField, textOf, valueOf, wholeOf } from "../../../world/schema.ts";
import type { World } from "../../../world/world.ts";
import { HUNT_ENTITY_KINDS } from "./place_kinds.ts";
import { builtInItems, TABLE_KINDS } from "./table_kinds.ts";

/** Pairs of fields of which the first should not exceed the second. */
const ORDERED_FIELDS = [["lowest", "highest"], ["least", "most"]] as const;

/** The field without which a kind of record means nothing. */
const SUBJECT_FIELDS = new Map([["quest", "goal"], ["move", "monster"], ["phase", "monster"], ["skill", "class"]]);

/** Warns of what will not work in Hunt. Never an error: the builder saves half-made campaigns, and they must load. */
export function checkCampaign(world: World, source: Reporter): void {
  const items = [...world.entitiesWhere(mattersToHunt), ...world.records];
  checkItems(items, source);
  const locks = new Set(items.filter((item) => isOf(item, "key", "boss")).map((item) => lockOf(item)));
  for (const gate of items.filter((item) => isOf(item, "gate") && !locks.has(lockOf(item)))) {
    const lock = inQuotes(lockOf(gate));
    source.warn(gate.line ?? 0, `this gate can never open: no key and no boss has the lock ${lock}.`);
  }
}

/** A quest may lead to a blacksmith, which is a market in Hunt. */
function mattersToHunt({ kind }: Entity): boolean {
  return kind.word === "blacksmith" || HUNT_ENTITY_KINDS.includes(kind);
}

/** Reports names that lead nowhere and ranges that are the wrong way round. */
export function checkItems(items: readonly Item[], source: Reporter): void {
  const namesByField = new Map<NameField, Map<string, string>>();
  let all: Item[] | undefined;
  let suggestions = MOST_PROBLEMS_SHOWN;
  const checkName = (item: Item, field: NameField, name: string): void => {
    all ??= [...builtInItems([...TABLE_KINDS.map(({ word }) => word), "class"], source.defaults), ...items];
    const names = namesByField.get(field) ?? knownNames(all, field);
    namesByField.set(field, names);
    if (names.has(name.toLowerCase())) return;
    const hint = suggestions-- > 0 ? suggestion(name, names.values()) : "";
    const kinds = field.of.includes("weapon") ? "good" : field.of.length > 5 ? "place" : listed(field.of, "or");
    source.warn(item.line ?? 0, `there is no ${kinds} named ${inQuotes(name)}.${hint}`);
  };
  for (const item of items) {
    for (const field of item.kind.fields) {
      if (field.type !== "name" && field.type !== "list") continue;
      for (const name of [valueOf(item, field.key)].flat()) if (name !== "") checkName(item, field, String(name));
    }
    checkRanges(item, source);
    checkSubject(item, source);
  }
}

/** Locks match in any letter case. */
export function lockOf(item: Item): string {
  return textOf(item, "lock").toLowerCase();
}

function knownNames(items: readonly Item[], field: NameField): Map<string, string> {
  return new Map(items.filter((item) => isOf(item, ...field.of)).map(({ name }) => [name.toLowerCase(), name]));
}

function checkRanges(item: Item, source: Reporter): void {
  for (const [low, high] of ORDERED_FIELDS) {
    if (item.values[low] === undefined || item.values[high] === undefined) continue;
    const [from, to] = [wholeOf(item, low), wholeOf(item, high)];
    if (from > to) source.warn(item.line ?? 0, `the ${low} is ${from}, but it should be at most the ${high}, ${to}.`);
  }
}

function checkSubject(item: Item, source: Reporter): void {
  const key = SUBJECT_FIELDS.get(item.kind.word);
  if (key && textOf(item, key) === "") source.warn(item.line ?? 0, `this ${item.kind.word} needs a ${key}.`);
}

function isOf({ kind }: Item, ...words: readonly string[]): boolean {
  return words.includes(kind.word);
}
