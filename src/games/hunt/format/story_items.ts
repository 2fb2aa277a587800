/** Turns a world's quests, lines and changes into what the rules know. A line that refers to nothing is left out. */

import { type Item, textOf } from "../../../world/schema.ts";
import type { TileTable } from "../../../world/tiles.ts";
import type { Area, Lair, Place, Quest, TileChange } from "../rules/land.ts";
import { named } from "../rules/rule_table.ts";
import { type Conversation, NO_SCRIPT, type Reply, type Speech } from "../rules/script.ts";
import { namesIn, type ScriptMaker } from "./scripts.ts";

type Places = ReadonlyMap<string, Place>;

/** `opened` are the names in all `open` effects. */
export function questsOf(
  items: Iterable<Item>,
  places: Places,
  opened: ReadonlySet<string>,
  scripts: ScriptMaker,
): Quest[] {
  const sound: { item: Item; goal: Place }[] = [];
  for (const item of items) {
    const goal = named(places, textOf(item, "goal"));
    if (goal) sound.push({ item, goal });
  }
  const names = new Set(sound.map(({ item }) => item.name.toLowerCase()));
  return sound.map(({ item, goal }) => ({
    name: item.name,
    goal,
    text: textOf(item, "text"),
    after: namesIn(item, "after").find((name) => names.has(name)) ?? "",
    giver: named(places, textOf(item, "from")),
    thanks: textOf(item, "thanks"),
    until: namesIn(item, "until"),
    isMarked: textOf(item, "marked") === "yes",
    waits: opened.has(item.name.toLowerCase()),
    script: scripts.of(item),
  }));
}

/** For a world that has no quests of its own. */
export function questFor(lair: Lair): Quest {
  const plain = { text: "", after: "", giver: undefined, thanks: "", until: [], isMarked: true, waits: false };
  return { name: `Defeat ${lair.name}`, goal: lair, ...plain, script: NO_SCRIPT };
}

/** Of `say` and `reply` records. */
export function conversationsOf(
  items: Iterable<Item>,
  places: Places,
  scripts: ScriptMaker,
): Map<Place, Conversation> {
  const conversations = new Map<Place, { speeches: Speech[]; replies: Reply[] }>();
  for (const item of items) {
    const place = named(places, item.name);
    if (!place || place.type === "door") continue;
    const conversation = conversations.get(place) ?? { speeches: [], replies: [] };
    conversations.set(place, conversation);
    const speech = { text: textOf(item, "text"), next: textOf(item, "next").toLowerCase(), script: scripts.of(item) };
    if (item.kind.word === "say") conversation.speeches.push(speech);
    else {
      const topic = textOf(item, "topic").toLowerCase();
      conversation.replies.push({ ...speech, words: speech.text, text: textOf(item, "answer"), topic });
    }
  }
  return conversations;
}

/** Of a `change` in each of its region's rectangles, or of a `patch` in its own. */
export function changesOf(item: Item, areas: readonly Area[], tiles: TileTable, scripts: ScriptMaker): TileChange[] {
  const isPatch = item.kind.word === "patch";
  const [to] = namesIn(item, isPatch ? "tile" : "to");
  const [from] = namesIn(item, "from");
  const script = scripts.of(item);
  return to === undefined ? [] : areas.map((area) => ({ area, from, to: tiles.get(to), script }));
}

/** A door without a `to` leads back to the first door that leads to it. */
export function exitsOf(doors: ReadonlyMap<Place, Item>, places: Places): Map<Place, Place> {
  const exits = new Map<Place, Place>();
  for (const [door, item] of doors) {
    const exit = named(places, textOf(item, "to"));
    if (exit && exit !== door) exits.set(door, exit);
  }
  for (const [door, exit] of [...exits]) {
    const item = doors.get(exit);
    if (item && textOf(item, "to") === "" && !exits.has(exit)) exits.set(exit, door);
  }
  return exits;
}
