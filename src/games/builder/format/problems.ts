/** What would not work in a game, each with the item that it is about. */

import { capitalized } from "../../../base/words.ts";
import type { Defaults } from "../../../files/kind.ts";
import { type Reach, registeredKinds } from "../../../world/registry.ts";
import { allMaps } from "../../../world/maps.ts";
import { isEntity, type Item } from "../../../world/schema.ts";
import type { World } from "../../../world/world.ts";
import { itemsOf, type Located } from "../rules/editor/references.ts";
import { placeText } from "../text/editing.ts";

export interface Problem {
  readonly sentence: string;
  readonly about?: Located;
}

/** A check reports by line, and new items have none. So it gets a copy in which each item has a number of its own. */
export function problemsOf(world: World, reach: Reach | undefined, defaults: Defaults): Problem[] {
  const items = itemsOf(world, (kind) => !("isCommon" in kind) || kind.word === "blacksmith");
  const [copy, maps] = [world.clone(), allMaps(world)];
  const [copies, records] = [allMaps(copy), [] as Item[]];
  items.forEach(({ item, map }, index) => {
    const [numbered, home] = [{ ...item, line: index + 1 }, copies[maps.indexOf(map)]];
    if (isEntity(numbered)) home.place(numbered);
    else if (item === map.header) home.header = numbered;
    else records.push(numbered);
  });
  copy.records = records;
  const problems: Problem[] = [];
  const placeOf = (_: string, line: string): string => {
    const { item, map } = items[Number(line) - 1] ?? {};
    return item && isEntity(item) ? ` at ${item.x},${item.y}${inMap(map)}` : "";
  };
  const warn = (line: number, message: string): void => {
    problems.push({ sentence: capitalized(message.replace(/ \(line (\d+)\)/g, placeOf)), about: items[line - 1] });
  };
  for (const { check } of registeredKinds()) check?.(copy, { warn, defaults });
  const [missed, named] = [new Set<Item>(reach?.missed), new Set(problems.map(({ about }) => about))];
  for (const about of items.filter((each) => missed.has(each.item) && !named.has(each))) {
    if (isEntity(about.item)) {
      problems.push({ sentence: `The party cannot reach the ${placeText(about.item)}${inMap(about.map)}.`, about });
    }
  }
  const hasEnd = items.some(({ item }) => ["boss", "goal"].includes(item.kind.word) || item.values.end !== undefined);
  return hasEnd ? problems : [...problems, { sentence: "There is no boss, so the game has no ending." }];
}

function inMap({ name }: World): string {
  return name === "" ? "" : ` in ${name}`;
}
