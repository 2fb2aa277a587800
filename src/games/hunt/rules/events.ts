import type { Point } from "../../../base/geometry.ts";
import type { Lair, Place, PlaceOf, Quest, Region } from "./land.ts";
import type { BattleEvent, PartyEvent } from "./party_events.ts";
import type { Arrival, Lesson } from "./state.ts";
import type { Good } from "./rule_table.ts";

/**
 * What happened, in order. Heroes and monsters are the live objects, which by now hold their state after the whole
 * action; `health` in an event is what was left at that moment, so that a screen can replay it.
 */
export type HuntEvent = LandEvent | PartyEvent | BattleEvent;

type LandEvent =
  | { readonly type: "moved"; readonly from: Point; readonly to: Point }
  | { readonly type: "sighted"; readonly place: Place; readonly from: Point }
  | { readonly type: "lair-near"; readonly lair: Lair; readonly level: number; readonly levelsAbove: number }
  | { readonly type: "region-entered"; readonly region: Region; readonly isFirst: boolean }
  | { readonly type: "looked"; readonly phrase: string; readonly arrival: Arrival; readonly isSafe: boolean }
  | { readonly type: "market-opened"; readonly place: PlaceOf<"market"> }
  | { readonly type: "rested"; readonly place: Place }
  | { readonly type: "story"; readonly title: string; readonly text: string }
  | { readonly type: "chest-opened"; readonly place: PlaceOf<"chest">; readonly goods: readonly Good[] }
  | { readonly type: "key-taken"; readonly lock: string }
  | { readonly type: "gate-opened"; readonly place: PlaceOf<"gate"> }
  | { readonly type: "quest-opened"; readonly quest: Quest }
  | { readonly type: "quest-done"; readonly quest: Quest }
  | { readonly type: "lesson"; readonly lesson: Lesson }
  | { readonly type: "ended" };

export type Emit = (event: HuntEvent) => void;

export const IGNORE: Emit = () => {};

export type EventOf<Type extends HuntEvent["type"]> = Extract<HuntEvent, { readonly type: Type }>;
