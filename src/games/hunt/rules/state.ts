import type { Random } from "../../../base/random.ts";
import type { Lair, Land, Place } from "./land.ts";
import type { Position } from "./positions.ts";
import type {
  Armour,
  Good,
  HeroClass,
  Potion,
  Skill,
  SpecialMove,
  Species,
  Spell,
  Trinket,
  Weapon,
} from "./rule_table.ts";
import { hasEnding, type StoryState } from "./story_state.ts";
import type { Difficulty, Element } from "./words.ts";

export const MOST_MONSTERS = 5;
export const MOST_GOLD = 999_999_999;
export const MOST_IN_PACK = 99;

/** After this round no monster makes a move, no hero uses a skill and no gear heals, so plain blows end the battle. */
export const LAST_FULL_ROUND = 100;

export const AILMENTS = ["venom", "frozen", "weak", "silent"] as const;
export const HERO_CONDITIONS = [...AILMENTS, "guard", "strong", "ward", "cover", "taunt", "riposte"] as const;
export const MONSTER_CONDITIONS = ["shell", "exposed", "wary"] as const;

/** Elements lie on monsters too. All end with the battle. */
export type ConditionType = Element | typeof HERO_CONDITIONS[number] | typeof MONSTER_CONDITIONS[number];

export interface Condition {
  readonly type: ConditionType;
  /** A percentage. */
  readonly strength: number;
  /** The present round included. */
  rounds: number;
  /** Of `cover`: the seat of the hero whose blows this one takes. */
  readonly ally?: number;
}

/** Full health, full mana and the other attributes follow from class and level: see `attributes.ts`. */
export interface Hero {
  readonly name: string;
  readonly heroClass: HeroClass;
  level: number;
  /** Gathered toward the next level. */
  experience: number;
  health: number;
  mana: number;
  /** One weapon for both hands, or up to two for one hand each. */
  hands: Weapon[];
  armour: Armour | undefined;
  trinket: Trinket | undefined;
  /** A spell in the pack is one that the hero cannot learn yet, or knows already. */
  readonly pack: Good[];
  readonly spells: Spell[];
  readonly skills: Skill[];
  /** It wears off only in rounds of battle. */
  potion: { readonly good: Potion; rounds: number } | undefined;
  conditions: Condition[];
}

export interface Monster {
  /** Unlike any other in the battle: "Wisp B". */
  readonly name: string;
  readonly species: Species;
  readonly level: number;
  readonly isBoss: boolean;
  readonly fullHealth: number;
  /** Percent of its damage. A boss has more against a larger party, and others less by mercy. */
  readonly might: number;
  health: number;
  /** Percent more damage. */
  rage: number;
  conditions: Condition[];
  /** The move announced for this round, and the index of the hero that it is aimed at. */
  intent: { readonly move: SpecialMove; readonly target: number } | undefined;
  /** Its move was broken off, so it loses this round. */
  isStaggered: boolean;
  /** How many of its phases have begun, and the rounds that went before the last. */
  phases: number;
  roundsBefore: number;
}

export interface Battle {
  /** The fallen stay in their places, with no health. */
  readonly monsters: Monster[];
  readonly lair: Lair | undefined;
  round: number;
  /** The index of the hero whose turn it is. */
  turn: number;
}

/** The party's record, for the ending. */
export const DEEDS = ["steps", "battles", "rounds", "slain", "defeats", "escapes", "chests", "earned"] as const;

/** What happened when the party came to the square that it stands on. */
export const ARRIVALS = ["calm", "victory", "escape", "defeat"] as const;

export const LESSONS = ["market", "battle", "warning", "hurt", "gear", "boss", "patrol", "secret"] as const;

export type Deed = typeof DEEDS[number];
export type Arrival = typeof ARRIVALS[number];
export type Lesson = typeof LESSONS[number];

/** A game in progress. Only the rules change it. A seat is an index into `heroes`. */
export interface Hunt extends StoryState {
  readonly land: Land;
  readonly random: Random;
  /** Decides the skills offered and the loot found. It is apart from the dice, so that loading again changes neither. */
  seed: number;
  difficulty: Difficulty;
  hasOneLife: boolean;
  readonly heroes: readonly Hero[];
  gold: number;
  position: Position;
  cameFrom: Position;
  arrival: Arrival;
  /** Steps left in which no battle begins. */
  calm: number;
  /** Percent off the health and damage of all monsters but bosses. Defeats raise it, and victories wear it off. */
  mercy: number;
  battle: Battle | undefined;
  /** 1 for each square that has been in sight. */
  readonly seen: Uint8Array;
  /** Chests and gates opened, keys taken, monsters beaten, levers pulled, traps known, and other places visited. */
  readonly done: Set<Place>;
  /** The locks that the party can open. */
  readonly keys: Set<string>;
  /** The names of the regions that it has entered. */
  readonly entered: Set<string>;
  readonly taught: Set<Lesson>;
  readonly deeds: Record<Deed, number>;
  /** The species that the party has met, and how many of each it has slain. */
  readonly bestiary: Map<Species, number>;
}

export type Fighter = Hero | Monster;

export function isStanding({ health }: Fighter): boolean {
  return health > 0;
}

export function conditionOf({ conditions }: Fighter, type: ConditionType): Condition | undefined {
  return conditions.find((condition) => condition.type === type);
}

/** With one life, the first defeat ends the game. */
export function isLost({ hasOneLife, deeds }: Hunt): boolean {
  return hasOneLife && deeds.defeats > 0;
}

/** The ending comes by an effect, or in a land without such when every boss is beaten that is not optional. */
export function isWon({ land, done, ending }: Hunt): boolean {
  if (land.hasEndEffect) return ending !== undefined;
  return hasEnding(land) && land.lairs.every((lair) => lair.isOptional || done.has(lair));
}
