import type { BoostedAttribute, Element, MonsterKind, MoveEffect, SkillEffect, Trait } from "./words.ts";

/** An attribute at level 1 and at the top level. */
export interface Growth {
  readonly lower: number;
  readonly upper: number;
}

export const HERO_ATTRIBUTES = ["health", "mana", "strength", "dexterity", "agility"] as const;
export const MONSTER_ATTRIBUTES = ["health", "least", "most", "defence", "dodge"] as const;
export const DANGERS = ["easy", "moderate", "hard"] as const;

export type HeroAttribute = typeof HERO_ATTRIBUTES[number];
/** `least` and `most` are the ends of the damage range. */
export type MonsterAttribute = typeof MONSTER_ATTRIBUTES[number];
export type Danger = typeof DANGERS[number];

export interface HeroClass {
  /** In lower case. */
  readonly name: string;
  readonly growth: Readonly<Record<HeroAttribute, Growth>>;
  /** What a new hero of this class carries. */
  readonly kit: readonly string[];
  readonly description: string;
}

/** A named monster. Its figures are percentages of what its kind has. */
export interface Species {
  readonly name: string;
  readonly kind: MonsterKind;
  /** The least level at which it roams where no region names the monsters; 0 for never. */
  readonly level: number;
  readonly health: number;
  readonly damage: number;
  readonly defence: number;
  readonly dodge: number;
  /** Added to `bossDamagePerHero`, since heroes who help one another are more than their sum. */
  readonly outnumbered: number;
  readonly weakness: Element | undefined;
  /** The monster that fights beside it as a boss, and that it summons. */
  readonly escort: string;
  readonly sprite: string;
  readonly moves: readonly SpecialMove[];
  /** In the order in which they come. */
  readonly phases: readonly Phase[];
  /** The good or the loot that it leaves, with a percent `chance`; or "". */
  readonly drops: string;
  readonly chance: number;
}

/** How a monster fights once it is `below` a percentage of its health. The other numbers are percentages too. */
export interface Phase {
  readonly name: string;
  readonly below: number;
  readonly text: string;
  /** In place of the monster's own. */
  readonly weakness: Element | undefined;
  readonly damage: number;
  /** What gets through to it, of the damage of each. */
  readonly weapons: number;
  readonly spells: number;
  /** What comes back to the hero, of the damage of a weapon and of a spell. */
  readonly thorns: number;
  readonly mirror: number;
}

/** One more thing that a hero of a class can learn to do in battle. `skills.ts` has the rule of each effect. */
export interface Skill {
  readonly type: "skill";
  readonly name: string;
  /** In lower case. */
  readonly className: string;
  readonly effect: SkillEffect;
  /** It is not offered below this level. */
  readonly level: number;
  readonly mana: number;
  readonly power: number;
  readonly rounds: number;
  readonly hitsAll: boolean;
  readonly element: Element | undefined;
}

/** Goods of which the party finds one. */
export interface Loot {
  readonly type: "loot";
  readonly name: string;
  readonly goods: readonly Good[];
}

/** What a monster does in place of its attack, in round `first` and `every` so many after, with a round's warning. */
export interface SpecialMove {
  readonly name: string;
  readonly effect: MoveEffect;
  readonly power: number;
  readonly first: number;
  readonly every: number;
  /** Putting the monster under this element during the warning breaks the move off. */
  readonly counter: Element | undefined;
  /** Follows the monster's name: "rears up". */
  readonly warning: string;
  /** The phase that it belongs to, in lower case, and from whose start its rounds count; "" for the opening. */
  readonly phase: string;
}

interface Priced {
  readonly name: string;
  readonly price: number;
  /** The least level of a hero who buys or uses it. */
  readonly level: number;
  /** Found in chests and never in markets. */
  readonly isTreasure: boolean;
}

interface Worn extends Priced {
  /** Only those that are not 0. */
  readonly traits: ReadonlyMap<Trait, number>;
  /** Such a move does half its damage, and has no side effect. */
  readonly resists: MoveEffect | undefined;
}

export interface Weapon extends Worn {
  readonly type: "weapon";
  readonly damage: number;
  readonly hands: number;
  /** Counts as armour, as a shield does. */
  readonly block: number;
  /** Percent more damage from spells. */
  readonly focus: number;
  /** Its hits count as that type of spell does. */
  readonly element: Element | undefined;
}

export interface Armour extends Worn {
  readonly type: "armour";
  readonly block: number;
}

export interface Trinket extends Worn {
  readonly type: "trinket";
  readonly block: number;
  readonly focus: number;
}

export interface Potion extends Priced {
  readonly type: "potion";
  readonly attribute: BoostedAttribute;
  readonly amount: number;
  readonly rounds: number;
}

/** Gives back percentages of full health and mana at once. */
export interface Remedy extends Priced {
  readonly type: "remedy";
  readonly health: number;
  readonly mana: number;
  /** What else it does: ends ailments, or raises a fallen hero. */
  readonly also: "cures" | "revives" | undefined;
}

export interface Spell extends Priced {
  readonly type: "spell";
  readonly element: Element;
  readonly mana: number;
  readonly least: number;
  readonly most: number;
  /** The percentage that it takes off defence, damage or dodge. */
  readonly effect: number;
  readonly rounds: number;
  readonly hitsAll: boolean;
}

export type Gear = Weapon | Armour | Trinket;
export type Drink = Potion | Remedy;
export type Good = Gear | Drink | Spell;

export interface DangerRule {
  /** Percent a step. */
  readonly chance: number;
  /** Added to the party's level. */
  readonly levels: number;
  /** Monsters for each hundred heroes. */
  readonly monsters: number;
}

/** Shares and chances are percentages. `worlds/hunt/rules.sav` explains each. */
export interface Settings {
  readonly topLevel: number;
  readonly leastHeroes: number;
  readonly mostHeroes: number;
  readonly startingGold: number;
  readonly sight: number;
  readonly calmSteps: number;
  readonly minimumDamage: number;
  readonly evadeCap: number;
  readonly evadePerAgility: number;
  readonly spellDodge: number;
  readonly weaknessDamage: number;
  readonly guardDamage: number;
  readonly fleeChance: number;
  readonly healthRecovery: number;
  readonly manaRecovery: number;
  readonly venomDamage: number;
  readonly levelExperience: number;
  readonly monsterExperience: number;
  readonly monsterGold: number;
  readonly experienceGap: number;
  readonly goldGap: number;
  readonly questExperience: number;
  readonly bossExperience: number;
  readonly bossGold: number;
  readonly bossHealthPerHero: number;
  readonly bossDamagePerHero: number;
  readonly resale: number;
  readonly defeatGold: number;
  readonly risingHealth: number;
  readonly mercyGain: number;
  readonly mercyLoss: number;
  readonly mostMercy: number;
  readonly firstSkillLevel: number;
  readonly levelsPerSkill: number;
  readonly skillsOffered: number;
  readonly storyHealth: number;
  readonly storyDamage: number;
  readonly hardHealth: number;
  readonly hardDamage: number;
}

export interface RuleTable {
  readonly settings: Settings;
  readonly dangers: Readonly<Record<Danger, DangerRule>>;
  readonly classes: readonly HeroClass[];
  readonly kinds: Readonly<Record<MonsterKind, Readonly<Record<MonsterAttribute, Growth>>>>;
  /** These four go by name in lower case. */
  readonly species: ReadonlyMap<string, Species>;
  readonly goods: ReadonlyMap<string, Good>;
  readonly skills: ReadonlyMap<string, Skill>;
  readonly loot: ReadonlyMap<string, Loot>;
}

export function named<T>(things: ReadonlyMap<string, T>, name: string): T | undefined {
  return things.get(name.toLowerCase());
}
