import { suggestion } from "../../../base/near_miss.ts";
import { inQuotes, listed } from "../../../base/words.ts";
import { MOST_PROBLEMS_SHOWN } from "../../../files/limits.ts";
import { allMaps } from "../../../world/maps.ts";
import type { RecordList } from "../../../world/record_list.ts";
import type { Reporter } from "../../../world/registry.ts";
import { type Entity, fieldOf, type Item, textOf, wholeOf } from "../../../world/schema.ts";
import type { World } from "../../../world/world.ts";
import { HUNT_ENTITY_KINDS } from "./place_kinds.ts";
import { lockOf } from "./place_makers.ts";
import { namesAsTyped, namesIn, namesInAll } from "./scripts.ts";
import { builtInItems, TABLE_KINDS } from "./table_kinds.ts";

/** Pairs of fields of which the first should not exceed the second. */
const ORDERED_FIELDS = [["lowest", "highest"], ["least", "most"]] as const;

/** The field without which a kind of record means nothing. */
const SUBJECT_FIELDS = new Map([
  ["quest", "goal"],
  ["move", "monster"],
  ["phase", "monster"],
  ["skill", "class"],
  ["change", "to"],
  ["patch", "tile"],
  ["reply", "text"],
]);

/** Warns of what will not work in Hunt. Never an error: the builder saves half-made campaigns, and they must load. */
export function checkCampaign(items: readonly Item[], source: Reporter): void {
  checkItems(items, source);
  checkGates(items, source);
}

function checkGates(items: readonly Item[], source: Reporter): void {
  const gates = items.filter((item) => isOf(item, "gate"));
  if (gates.length === 0) return;
  const locks = new Set([""]);
  for (const item of items) {
    for (const lock of isOf(item, "key", "boss") ? [lockOf(item)] : namesIn(item, "give")) locks.add(lock);
  }
  const opened = namesInAll("open", items);
  for (const gate of gates) {
    if (locks.has(lockOf(gate)) || opened.has(gate.name.toLowerCase())) continue;
    const lock = inQuotes(lockOf(gate));
    source.warn(gate.line ?? 0, `this gate can never open: no key and no boss has the lock ${lock}.`);
  }
}

/** Those of Hunt, on all maps. */
export function itemsOf(world: World): Item[] {
  return ([] as Item[]).concat(...allMaps(world).map((map) => map.entitiesWhere(mattersToHunt)), world.records);
}

/** A quest may lead to a blacksmith, which is a market in Hunt. */
function mattersToHunt({ kind }: Entity): boolean {
  return kind.word === "blacksmith" || HUNT_ENTITY_KINDS.includes(kind);
}

/** Reports names that lead nowhere and ranges that are the wrong way round. */
export function checkItems(items: readonly Item[] | RecordList, source: Reporter): void {
  const namesBySorts = new Map<readonly string[], Map<string, string>>();
  let builtIn: readonly Item[] | undefined;
  let suggestions = MOST_PROBLEMS_SHOWN;
  const checkName = (item: Item, sorts: readonly string[], name: string): void => {
    builtIn ??= builtInItems([...TABLE_KINDS.map(({ word }) => word), "class"], source.defaults);
    const names = namesBySorts.get(sorts) ?? addNames(addNames(new Map(), builtIn, sorts), items, sorts);
    namesBySorts.set(sorts, names);
    if (name === "" || names.has(name.toLowerCase())) return;
    const hint = suggestions-- > 0 ? suggestion(name, names.values()) : "";
    source.warn(item.line ?? 0, `${absenceOf(sorts, inQuotes(name))}.${hint}`);
  };
  for (const item of items) {
    if (item.kind.owner) checkName(item, item.kind.owner, item.name);
    const { values } = item;
    for (const key in values) {
      const field = fieldOf(item.kind, key);
      const sorts = field && "of" in field && !field.defines ? field.of : undefined;
      if (sorts) { for (const name of namesAsTyped(values[key])) checkName(item, sorts, name); }
    }
    checkRanges(item, source);
    checkSubject(item, source);
  }
}

function absenceOf(sorts: readonly string[], name: string): string {
  if (sorts.includes("flag")) {
    return `nothing sets a flag ${name}, and no ${sorts.includes("quest") ? "quest or place" : "lever"} has that name`;
  }
  if (sorts.includes("person") && !sorts.includes("door")) {
    return `there is nobody and nothing named ${name} that can speak`;
  }
  const things = sorts.includes("keepsake") ? "good or keepsake" : "good";
  return `there is no ${
    sorts.includes("weapon") ? things : sorts.length > 5 ? "place" : listed(sorts, "or")
  } named ${name}`;
}

/** Those of items, and those that fields define, such as flags. A key that only an effect gives has its gate's lock. */
function addNames(names: Map<string, string>, items: Iterable<Item>, sorts: readonly string[]): Map<string, string> {
  const add = (name: string) => names.set(name.toLowerCase(), name);
  const [wantsFlags, wantsLocks] = [sorts.includes("flag"), sorts.includes("lock")];
  for (const item of items) {
    if (sorts.includes(item.kind.word)) add(item.name);
    if (wantsFlags) { for (const key of ["set", "end"]) namesAsTyped(item.values[key]).forEach(add); }
    if (wantsLocks && isOf(item, "key", "gate", "boss")) add(textOf(item, "lock"));
  }
  return names;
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
