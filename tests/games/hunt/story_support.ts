import { serialize } from "../../../src/files/parse.ts";
import { HUNT_FILE } from "../../../src/games/hunt/format/save_file.ts";
import { offeredReplies } from "../../../src/games/hunt/rules/conversation.ts";
import type { HuntEvent } from "../../../src/games/hunt/rules/events.ts";
import { DIRECTION_WORDS } from "../../../src/games/hunt/rules/positions.ts";
import { type Hunt, isStanding } from "../../../src/games/hunt/rules/state.ts";
import { describeEvent } from "../../../src/games/hunt/text/events.ts";
import { read } from "../../support/file_properties.ts";
import { act, game, only, picture, walk } from "./support.ts";

export const ROAD = picture("=".repeat(12));

/** Falls to one blow, and does next to no harm. */
export const GNAT = "monster Gnat dragon level 0 health 1 damage 0 dodge 0";

/** Ada at the west end of a safe road of twelve squares, with 100 gold. */
export function onRoad(...lines: string[]): Hunt {
  return inWorld(ROAD, ...lines);
}

export function inWorld(...lines: string[]): Hunt {
  const usual = ["hero Ada warrior", "gold 100"].filter((line) =>
    !lines.some((own) => own.startsWith(line.slice(0, 5)))
  );
  return game(...usual, GNAT, ...lines);
}

/** A further map, drawn as `picture` is. */
export function room(header: string, ...rows: string[]): string {
  return [`map ${header}`, ...rows.map((row, y) => `row ${y} "${row}"`)].join("\n");
}

/** Steps by their first letters, such as "eew". Any battle on the way is won. */
export function go(hunt: Hunt, steps: string): HuntEvent[] {
  return [...steps].flatMap((
    letter,
  ) => [...walk(hunt, DIRECTION_WORDS.find((word) => word[0] === letter)!), ...win(hunt)]);
}

export function win(hunt: Hunt): HuntEvent[] {
  const events: HuntEvent[] = [];
  while (hunt.battle) {
    events.push(...act(hunt, { type: "attack", target: hunt.battle.monsters.findIndex(isStanding) + 1 }));
  }
  return events;
}

export function flee(hunt: Hunt): void {
  while (hunt.battle) act(hunt, { type: "flee" });
}

export const use = (hunt: Hunt) => act(hunt, { type: "use" });
export const answer = (hunt: Hunt, number: number) => act(hunt, { type: "reply", number });
export const said = (events: readonly HuntEvent[]) => only("story", events).map(({ text }) => text);
export const sentences = (events: readonly HuntEvent[]) => events.flatMap((event) => describeEvent(event) ?? []);
export const offered = (hunt: Hunt) => offeredReplies(hunt).map(({ words }) => words);
export const reloaded = (hunt: Hunt): Hunt => read(HUNT_FILE, serialize(HUNT_FILE, hunt));

export function stages({ journal }: Hunt) {
  return Object.fromEntries([...journal].map(([{ name }, stage]) => [name, stage]));
}
