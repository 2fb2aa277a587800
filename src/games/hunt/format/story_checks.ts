/** Warns of the slips in a story that no single name shows: lost topics, doors to nowhere, and missing pictures. */

import { suggestion } from "../../../base/near_miss.ts";
import type { SpriteUse } from "../../../base/sprite.ts";
import { inQuotes } from "../../../base/words.ts";
import { Art, artOf, subjectOf } from "../../../world/art.ts";
import { tileTableOf } from "../../../world/format/tiles_file.ts";
import { allMaps, headerOf } from "../../../world/maps.ts";
import { registeredLook, type Reporter } from "../../../world/registry.ts";
import { type Item, textOf } from "../../../world/schema.ts";
import type { TileTable } from "../../../world/tiles.ts";
import type { World } from "../../../world/world.ts";
import { FIRST_TOPIC } from "../rules/script.ts";
import { namesIn } from "./scripts.ts";

const TILE_FIELDS = new Map([["change", ["from", "to"]], ["patch", ["tile"]]]);

export function checkStory(world: World, items: readonly Item[], source: Reporter): void {
  const warn = (item: Item, message: string): void => source.warn(item.line ?? 0, message);
  checkTopics(world.records, warn);
  checkDoors(items, warn);
  let tiles: TileTable | undefined;
  for (const item of items) {
    for (const word of TILE_FIELDS.get(item.kind.word)?.flatMap((key) => namesIn(item, key)) ?? []) {
      tiles ??= tileTableOf(source.defaults, world.art);
      if (!tiles.has(word)) warn(item, `there is no tile named ${inQuotes(word)}.${suggestion(word, tiles.words)}`);
    }
  }
  checkPictures(world, items, source);
}

type Warn = (item: Item, message: string) => void;

function checkTopics(records: readonly Item[], warn: Warn): void {
  const lines = records.filter(({ kind }) => kind.word === "say" || kind.word === "reply");
  const replies = lines.filter(({ kind }) => kind.word === "reply");
  const keyOf = (item: Item, key: string): string => `${item.name} ${textOf(item, key)}`.toLowerCase();
  const [topics, nexts] = [
    new Set(replies.map((item) => keyOf(item, "topic"))),
    new Set(lines.map((item) => keyOf(item, "next"))),
  ];
  const isOwn = (item: Item, key: string): boolean => !["", FIRST_TOPIC].includes(textOf(item, key).toLowerCase());
  for (const item of lines.filter((each) => isOwn(each, "next") && !topics.has(keyOf(each, "next")))) {
    warn(item, `${inQuotes(item.name)} has no reply with the topic ${inQuotes(textOf(item, "next"))}.`);
  }
  for (const item of replies.filter((each) => isOwn(each, "topic") && !nexts.has(keyOf(each, "topic")))) {
    warn(item, `this reply is never offered: no line of ${inQuotes(item.name)} has "next ${textOf(item, "topic")}".`);
  }
}

function checkDoors(items: readonly Item[], warn: Warn): void {
  const doors = items.filter(({ kind }) => kind.word === "door");
  const reached = new Set(doors.flatMap((door) => namesIn(door, "to")));
  for (const door of doors) {
    const [name, [to]] = [door.name.toLowerCase(), namesIn(door, "to")];
    if (to === name) warn(door, "this door leads to itself.");
    if (to === undefined && !reached.has(name)) {
      warn(door, "this door leads nowhere: name the place that it leads to.");
    }
  }
}

function checkPictures(world: World, items: readonly Item[], source: Reporter): void {
  const asked = [
    ...items.filter(({ values }) => values.look).map((item) => ({ item, key: "look", use: "entity" as const })),
    ...items.filter(({ kind, values }) => kind.word === "monster" && values.sprite).map((item) => ({
      item,
      key: "sprite",
      use: "monster" as const,
    })),
    ...allMaps(world).map(headerOf).filter(({ values }) => values.backdrop).map((item) => ({
      item,
      key: "backdrop",
      use: "backdrop" as const,
    })),
  ].filter(({ item, key, use }) => use !== "entity" || !registeredLook(textOf(item, key).toLowerCase()));
  if (asked.length === 0) return;
  const art = artOf(source.defaults, world);
  const namesByUse = new Map<SpriteUse, Set<string>>();
  for (const { item, key, use } of asked) {
    const names = namesByUse.get(use) ?? spriteNames(art, use);
    namesByUse.set(use, names);
    const name = textOf(item, key).toLowerCase();
    if (names.has(name)) continue;
    source.warn(
      item.line ?? 0,
      `there is no ${use} sprite named ${inQuotes(name)}; a stand-in is drawn.${suggestion(name, names)}`,
    );
  }
}

/** An entity's sprite may be drawn for one zoom, as `NAME-8`. */
function spriteNames(art: Art, use: SpriteUse): Set<string> {
  return new Set([...art.sheet(use).keys()].flatMap((name) => use === "entity" ? subjectOf(name) : name));
}
