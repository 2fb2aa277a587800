import { suggestion } from "../../../base/near_miss.ts";
import { inQuotes, listed } from "../../../base/words.ts";
import { MOST_PROBLEMS_SHOWN } from "../../../files/limits.ts";
import { allMaps } from "../../../world/maps.ts";
import type { Reporter } from "../../../world/registry.ts";
import { type Entity, type Item, textOf, valueOf, wholeOf } from "../../../world/schema.ts";
import type { World } from "../../../world/world.ts";
import { HUNT_ENTITY_KINDS } from "./place_kinds.ts";
import { lockOf } from "./place_makers.ts";
import { namesIn } from "./scripts.ts";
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
export function checkCampaign(world: World, source: Reporter): void {
  const items = itemsOf(world);
  checkItems(items, source);
  const locks = new Set([
    "",
    ...items.flatMap((item) => isOf(item, "key", "boss") ? lockOf(item) : namesIn(item, "give")),
  ]);
  const opened = new Set(items.flatMap((item) => namesIn(item, "open")));
  for (const gate of items.filter((item) => isOf(item, "gate") && !locks.has(lockOf(item)))) {
    if (opened.has(gate.name.toLowerCase())) continue;
    const lock = inQuotes(lockOf(gate));
    source.warn(gate.line ?? 0, `this gate can never open: no key and no boss has the lock ${lock}.`);
  }
}

/** Those of Hunt, on all maps. */
export function itemsOf(world: World): Item[] {
  return [...allMaps(world).flatMap((map) => map.entitiesWhere(mattersToHunt)), ...world.records];
}

/** A quest may lead to a blacksmith, which is a market in Hunt. */
function mattersToHunt({ kind }: Entity): boolean {
  return kind.word === "blacksmith" || HUNT_ENTITY_KINDS.includes(kind);
}

/** Reports names that lead nowhere and ranges that are the wrong way round. */
export function checkItems(items: readonly Item[], source: Reporter): void {
  const namesBySorts = new Map<readonly string[], Map<string, string>>();
  let all: Item[] | undefined;
  let suggestions = MOST_PROBLEMS_SHOWN;
  const checkName = (item: Item, sorts: readonly string[], name: string): void => {
    all ??= [...builtInItems([...TABLE_KINDS.map(({ word }) => word), "class"], source.defaults), ...items];
    const names = namesBySorts.get(sorts) ?? knownNames(all, sorts);
    namesBySorts.set(sorts, names);
    if (name === "" || names.has(name.toLowerCase())) return;
    const hint = suggestions-- > 0 ? suggestion(name, names.values()) : "";
    source.warn(item.line ?? 0, `${absenceOf(sorts, inQuotes(name))}.${hint}`);
  };
  for (const item of items) {
    if (item.kind.owner) checkName(item, item.kind.owner, item.name);
    for (const key in item.values) {
      const field = item.kind.fields.find((each) => each.key === key);
      const sorts = field && "of" in field && !field.defines ? field.of : undefined;
      if (sorts) [valueOf(item, key)].flat().forEach((name) => checkName(item, sorts, String(name)));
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
function knownNames(items: readonly Item[], sorts: readonly string[]): Map<string, string> {
  const names = new Map<string, string>();
  const add = (name: string) => names.set(name.toLowerCase(), name);
  const [wantsFlags, wantsLocks] = [sorts.includes("flag"), sorts.includes("lock")];
  for (const item of items) {
    const { set, end } = item.values;
    if (sorts.includes(item.kind.word)) add(item.name);
    if (wantsFlags && (set ?? end) !== undefined) [set ?? [], end ?? []].flat().map(String).forEach(add);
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
