/** What would not work in a game, each with the item that it is about. */

import { capitalized } from "../../../base/words.ts";
import type { Defaults } from "../../../files/kind.ts";
import type { WorldKinds } from "../../../world/registry.ts";
import { allMaps } from "../../../world/maps.ts";
import { isEntity, type Item } from "../../../world/schema.ts";
import type { World } from "../../../world/world.ts";
import { itemsOf, type Located } from "../rules/editor/references.ts";

export interface Problem {
  readonly sentence: string;
  readonly about?: Located;
}

/** A check reports by line, and new items have none. So it gets a copy in which each item has a number of its own. */
export function problemsOf(world: World, games: readonly WorldKinds[], defaults: Defaults): Problem[] {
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
  const warn = (line: number, message: string): void =>
    void problems.push({ sentence: capitalized(message), about: items[line - 1] });
  for (const { check } of games) check?.(copy, { warn, defaults });
  const hasEnd = items.some(({ item }) => item.kind.word === "boss" || item.values.end !== undefined);
  return hasEnd ? problems : [...problems, { sentence: "There is no boss, so the game has no ending." }];
}
