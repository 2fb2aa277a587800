import type { Point } from "../../../base/geometry.ts";
import type { Lair, Place, PlaceOf, Quest, Region } from "./land.ts";
import type { Arrival, ConditionType, Fighter, Hero, Lesson, Monster } from "./state.ts";
import type { Drink, Gear, Good, HeroAttribute, SpecialMove, Spell } from "./rule_table.ts";

/**
 * What happened, in order. Heroes and monsters are the live objects, which by now hold their state after the whole
 * action; `health` in an event is what was left at that moment, so that a screen can replay it.
 */
export type HuntEvent = LandEvent | GoodsEvent | BattleEvent;

type LandEvent =
  | { readonly type: "moved"; readonly from: Point; readonly to: Point }
  | { readonly type: "sighted"; readonly place: Place; readonly from: Point }
  | { readonly type: "lair-near"; readonly lair: Lair; readonly level: number; readonly levelsAbove: number }
  | { readonly type: "region-entered"; readonly region: Region; readonly isFirst: boolean }
  | { readonly type: "looked"; readonly phrase: string; readonly arrival: Arrival; readonly isSafe: boolean }
  | { readonly type: "market-opened"; readonly place: PlaceOf<"market"> }
  | { readonly type: "rested"; readonly place: Place }
  | { readonly type: "story"; readonly title: string; readonly text: string }
  | { readonly type: "chest-opened"; readonly place: PlaceOf<"chest"> }
  | { readonly type: "key-taken"; readonly lock: string }
  | { readonly type: "gate-opened"; readonly place: PlaceOf<"gate"> }
  | { readonly type: "quest-opened"; readonly quest: Quest }
  | { readonly type: "quest-done"; readonly quest: Quest }
  | { readonly type: "lesson"; readonly lesson: Lesson }
  | { readonly type: "ended" };

type GoodsEvent =
  | { readonly type: "bought"; readonly hero: Hero; readonly good: Good }
  | { readonly type: "sold"; readonly hero: Hero; readonly good: Good; readonly gold: number }
  | { readonly type: "received"; readonly hero: Hero; readonly good: Good }
  | { readonly type: "equipped"; readonly hero: Hero; readonly good: Gear }
  | { readonly type: "removed"; readonly hero: Hero; readonly good: Gear }
  | { readonly type: "learned"; readonly hero: Hero; readonly spell: Spell }
  | { readonly type: "drank"; readonly hero: Hero; readonly good: Drink; readonly health: number }
  | { readonly type: "potion-ended"; readonly hero: Hero; readonly good: Drink };

type BattleEvent =
  | { readonly type: "battle-began"; readonly monsters: readonly Monster[]; readonly lair: Lair | undefined }
  | { readonly type: "round-began"; readonly round: number }
  | { readonly type: "cast"; readonly hero: Hero; readonly spell: Spell; readonly mana: number }
  | { readonly type: "guarded"; readonly hero: Hero }
  | Hit
  | { readonly type: "evaded"; readonly attacker: Fighter; readonly target: Fighter; readonly by?: Spell | SpecialMove }
  | { readonly type: "afflicted"; readonly target: Fighter; readonly condition: ConditionType }
  | { readonly type: "sickened"; readonly hero: Hero; readonly damage: number; readonly health: number }
  | { readonly type: "drained"; readonly hero: Hero; readonly amount: number; readonly mana: number }
  | { readonly type: "skipped"; readonly fighter: Fighter }
  | {
    readonly type: "warned";
    readonly monster: Monster;
    readonly move: SpecialMove;
    readonly target: Hero | undefined;
  }
  | { readonly type: "move-used"; readonly monster: Monster; readonly move: SpecialMove }
  | { readonly type: "move-broken"; readonly monster: Monster; readonly move: SpecialMove }
  | { readonly type: "summoned"; readonly monster: Monster; readonly index: number; readonly health: number }
  | { readonly type: "fell"; readonly fighter: Fighter }
  | { readonly type: "recovered"; readonly fighter: Fighter; readonly health: number; readonly mana?: number }
  | { readonly type: "flight-failed"; readonly hero: Hero }
  | { readonly type: "fled" }
  | { readonly type: "victory"; readonly gold: number }
  | { readonly type: "rose"; readonly hero: Hero; readonly health: number }
  | { readonly type: "experience"; readonly hero: Hero; readonly amount: number }
  | LevelUp
  | { readonly type: "defeat"; readonly goldLost: number };

interface Hit {
  readonly type: "hit";
  readonly attacker: Fighter;
  readonly target: Fighter;
  /** Absent for a plain attack. */
  readonly by?: Spell | SpecialMove;
  readonly damage: number;
  readonly health: number;
}

interface LevelUp {
  readonly type: "level-up";
  readonly hero: Hero;
  readonly level: number;
  readonly gains: Readonly<Record<HeroAttribute, number>>;
}

export type Emit = (event: HuntEvent) => void;

export const IGNORE: Emit = () => {};

export type EventOf<Type extends HuntEvent["type"]> = Extract<HuntEvent, { readonly type: Type }>;
