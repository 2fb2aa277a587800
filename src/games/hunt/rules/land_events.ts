import type { Lair, Patrol, Place, PlaceOf, Quest, Region } from "./land.ts";
import type { Direction, Position } from "./positions.ts";
import type { Good } from "./rule_table.ts";
import type { Keepsake } from "./script.ts";
import type { Arrival, Hero, Lesson } from "./state.ts";

export type LandEvent =
  | { readonly type: "moved"; readonly from: Position; readonly to: Position }
  | { readonly type: "carried"; readonly from: Position; readonly to: Position }
  | { readonly type: "withdrew"; readonly isBack: boolean }
  | { readonly type: "sighted"; readonly place: Place; readonly from: Position }
  | { readonly type: "patrol-sighted"; readonly patrol: Patrol; readonly from: Position; readonly at: Position }
  | { readonly type: "caught"; readonly patrol: Patrol }
  | { readonly type: "trap-noticed"; readonly place: Place; readonly direction: Direction }
  | { readonly type: "secret-sensed"; readonly direction: Direction }
  | { readonly type: "lair-near"; readonly lair: Lair; readonly level: number; readonly levelsAbove: number }
  | { readonly type: "region-entered"; readonly region: Region; readonly isFirst: boolean }
  | { readonly type: "looked"; readonly phrase: string; readonly arrival: Arrival; readonly isSafe: boolean }
  | { readonly type: "market-opened"; readonly place: PlaceOf<"market"> }
  | { readonly type: "rested"; readonly place: Place }
  | { readonly type: "story"; readonly title: string; readonly text: string; readonly place: Place }
  | { readonly type: "asked"; readonly place: Place }
  | { readonly type: "replied"; readonly words: string }
  | { readonly type: "chest-opened"; readonly place: PlaceOf<"chest">; readonly goods: readonly Good[] }
  | { readonly type: "key-taken"; readonly lock: string }
  | { readonly type: "gate-opened"; readonly place: PlaceOf<"gate"> }
  | { readonly type: "lever-pulled"; readonly place: PlaceOf<"lever">; readonly isBack: boolean }
  | { readonly type: "way-opened"; readonly place: Place }
  | { readonly type: "way-shut"; readonly place: Place }
  | { readonly type: "land-changed" }
  | { readonly type: "paid"; readonly gold: number }
  | { readonly type: "rewarded"; readonly gold: number }
  | { readonly type: "handed-over"; readonly name: string }
  | { readonly type: "keepsake-found"; readonly keepsake: Keepsake }
  | { readonly type: "party-healed"; readonly percent: number }
  | { readonly type: "harmed"; readonly hero: Hero; readonly damage: number }
  | { readonly type: "quest-opened"; readonly quest: Quest }
  | { readonly type: "quest-turned"; readonly quest: Quest; readonly giver: Place }
  | { readonly type: "quest-done"; readonly quest: Quest }
  | { readonly type: "lesson"; readonly lesson: Lesson }
  | { readonly type: "ended" };
