import type { Lair } from "./land.ts";
import type { Drink, Gear, Good, HeroAttribute, Phase, Skill, SpecialMove, Spell } from "./rule_table.ts";
import type { ConditionType, Fighter, Hero, Monster } from "./state.ts";

/** What a blow is struck with, where it is no plain attack. */
export type Means = Spell | Skill | SpecialMove;

export type PartyEvent =
  | { readonly type: "bought"; readonly hero: Hero; readonly good: Good }
  | { readonly type: "sold"; readonly hero: Hero; readonly good: Good; readonly gold: number }
  | { readonly type: "received"; readonly hero: Hero; readonly good: Good }
  | { readonly type: "equipped"; readonly hero: Hero; readonly good: Gear }
  | { readonly type: "removed"; readonly hero: Hero; readonly good: Gear }
  | { readonly type: "learned"; readonly hero: Hero; readonly spell: Spell }
  | { readonly type: "skill-offered"; readonly hero: Hero }
  | { readonly type: "trained"; readonly hero: Hero; readonly skill: Skill }
  | { readonly type: "handed"; readonly hero: Hero; readonly to: Hero; readonly good: Drink }
  | { readonly type: "drank"; readonly hero: Hero; readonly good: Drink; readonly health: number }
  | { readonly type: "potion-ended"; readonly hero: Hero; readonly good: Drink };

export type BattleEvent =
  | { readonly type: "battle-began"; readonly monsters: readonly Monster[]; readonly lair: Lair | undefined }
  | { readonly type: "round-began"; readonly round: number }
  | { readonly type: "cast"; readonly hero: Hero; readonly spell: Spell; readonly mana: number }
  | { readonly type: "guarded"; readonly hero: Hero }
  | { readonly type: "skill-used"; readonly hero: Hero; readonly skill: Skill; readonly mana: number }
  | { readonly type: "healed"; readonly fighter: Fighter; readonly amount: number; readonly health: number }
  | { readonly type: "refreshed"; readonly hero: Hero; readonly amount: number; readonly mana: number }
  | { readonly type: "cured"; readonly target: Hero }
  | { readonly type: "dispelled"; readonly target: Monster }
  | { readonly type: "stunned"; readonly monster: Monster }
  | { readonly type: "covered"; readonly hero: Hero; readonly ally: Hero }
  | { readonly type: "resisted"; readonly hero: Hero; readonly move: SpecialMove }
  | { readonly type: "recoiled"; readonly target: Fighter; readonly damage: number; readonly health: number }
  | { readonly type: "splashed"; readonly target: Fighter; readonly damage: number; readonly health: number }
  | { readonly type: "phase-began"; readonly monster: Monster; readonly phase: Phase }
  | Hit
  | { readonly type: "evaded"; readonly attacker: Fighter; readonly target: Fighter; readonly by?: Means }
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
  | { readonly type: "lost" }
  | { readonly type: "victory"; readonly gold: number }
  | { readonly type: "rose"; readonly hero: Hero; readonly health: number }
  | { readonly type: "experience"; readonly hero: Hero; readonly amount: number }
  | { readonly type: "dropped"; readonly monster: Monster; readonly good: Good }
  | LevelUp
  | { readonly type: "defeat"; readonly goldLost: number; readonly isFinal: boolean };

interface Hit {
  readonly type: "hit";
  readonly attacker: Fighter;
  readonly target: Fighter;
  /** Absent for a plain attack. */
  readonly by?: Means;
  readonly isCritical?: boolean;
  readonly damage: number;
  readonly health: number;
}

interface LevelUp {
  readonly type: "level-up";
  readonly hero: Hero;
  readonly level: number;
  readonly gains: Readonly<Record<HeroAttribute, number>>;
}
