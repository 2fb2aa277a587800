import { type Line, nameField } from "../../../files/line.ts";
import type { Writer } from "../../../files/writer.ts";
import type { Position } from "../rules/positions.ts";
import type { Hunt } from "../rules/state.ts";
import { positionFields, readPosition } from "./fields.ts";

const MENUS = ["land", "market", "inventory"] as const;

/** Where plain mode's dialogue stands, so that the same lines mean the same after a load. */
export interface Bookmark {
  /** The menu that is open, outside a battle. */
  menu: typeof MENUS[number];
  /** The word of the list that is open within that menu, such as "weapons". */
  list?: string;
  /** The index of the hero whom the market and the inventory are about. */
  hero: number;
  /** Where the last journey was going, until the party gets there. */
  destination?: Position;
}

export function readBookmark(line: Line, hunt: Hunt): Bookmark {
  const bookmark: Bookmark = { menu: line.word("the menu", MENUS), hero: 0 };
  line.labelled({
    list: () => bookmark.list = line.text("the list").toLowerCase(),
    // A number and not a name, so that a hero can be renamed or removed without a look at this line.
    member: () => bookmark.hero = Math.min(hunt.heroes.length, line.whole("the member", { least: 1 })) - 1,
    toward: () => bookmark.destination = readPosition(line, hunt.land),
  });
  return bookmark;
}

export function writeBookmark({ menu, list, hero, destination }: Bookmark, out: Writer): void {
  out.record(
    "bookmark",
    menu,
    ...list === undefined ? [] : ["list", nameField(list)],
    ...hero === 0 ? [] : ["member", hero + 1],
    ...destination ? ["toward", ...positionFields(destination)] : [],
  );
}
