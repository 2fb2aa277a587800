import { MOST_LEVEL } from "./kind_fields.ts";
import type { Bounds } from "../../../files/field_facts.ts";
import type { Settings } from "../rules/rule_table.ts";

interface SettingRule extends Required<Bounds> {
  readonly about: string;
  /** A whole number, unless this says otherwise. */
  readonly type?: "decimal" | "money";
}

/** The screens have room for no more. */
const MOST_HEROES = 3;

const SHARE = { least: 0, most: 100, type: "decimal" } as const;
const SOME_SHARE = { ...SHARE, least: 1 };
const PERCENT = { ...SHARE, most: 1000 };
const SOME_PERCENT = { ...PERCENT, least: 1 };
export const MERCY = { least: 0, most: 90 };
const AMOUNT = { least: 0, most: 1_000_000 };
const GOLD = { ...AMOUNT, type: "money" } as const;

export const SETTING_RULES: Readonly<Record<keyof Settings, SettingRule>> = {
  topLevel: { least: 2, most: MOST_LEVEL, about: "The highest level that a hero or a monster can have." },
  leastHeroes: { least: 1, most: MOST_HEROES, about: "The fewest heroes that a new party may have." },
  mostHeroes: { least: 1, most: MOST_HEROES, about: "The most heroes that a party may have." },
  startingGold: { ...GOLD, about: "The gold that a new party has for each hero." },
  sight: { least: 1, most: 40, about: "How many squares far the party sees." },
  calmSteps: { least: 0, most: 100, about: "The common squares without a battle, after one." },
  minimumDamage: { ...SHARE, least: 0.1, about: "The least that a blow does, in percent of the target's full health." },
  evadeCap: { ...SHARE, most: 90, about: "The highest chance to evade a blow, in percent." },
  evadePerAgility: { ...SHARE, about: "The chance to evade that each point of agility gives, in percent." },
  spellDodge: { ...SHARE, about: "The percentage of a monster's dodge that counts against a spell." },
  weaknessDamage: {
    ...PERCENT,
    about: "The percentage of its damage that a spell does to a monster that is weak to it.",
  },
  guardDamage: { ...SHARE, about: "The percentage of a blow that a hero who guards takes." },
  fleeChance: { ...SHARE, about: "The percent chance to flee, before the hero's evasion and the monsters' dodge." },
  healthRecovery: { ...SHARE, about: "The percentage of full health that comes back each round." },
  manaRecovery: { ...SHARE, about: "The percentage of full mana that comes back each round." },
  venomDamage: { ...SHARE, about: "The percentage of full health that venom takes each round." },
  levelExperience: {
    ...AMOUNT,
    least: 1,
    about: "The experience that leads from level 1 to 2. Each level adds a fifth.",
  },
  monsterExperience: { ...AMOUNT, about: "The experience for a monster of level 1, shared among the heroes." },
  monsterGold: { ...GOLD, about: "The gold for a monster of level 1. Each level adds a fifth." },
  experienceGap: {
    ...SHARE,
    about: "Percent less experience for each level that a monster is below the hero, and more above.",
  },
  goldGap: { ...SHARE, about: "Percent less gold for each level that a monster is below the hero, and more above." },
  questExperience: { ...AMOUNT, about: "The experience for each hero from a quest whose goal is no boss, at level 1." },
  bossExperience: { ...PERCENT, about: "A boss's experience for each hero, in percent of a monster's." },
  bossGold: { ...PERCENT, about: "A boss's gold, in percent of a monster's." },
  bossHealthPerHero: { ...PERCENT, about: "Percent more health that a boss has for each hero after the first." },
  bossDamagePerHero: { ...PERCENT, about: "Percent more damage that a boss does for each hero after the first." },
  resale: { ...SHARE, about: "The percentage of its price that a market pays for a good." },
  defeatGold: { ...SHARE, about: "The percentage of its gold that a defeated party keeps." },
  risingHealth: { ...SOME_SHARE, about: "The percentage of full health with which a fallen hero rises." },
  mercyGain: {
    ...MERCY,
    about: "The mercy that each defeat adds. Mercy is the percentage taken off all monsters but bosses.",
  },
  mercyLoss: { ...MERCY, about: "The mercy that each victory takes away." },
  mostMercy: { ...MERCY, about: "The most mercy that defeats can add up to." },
  firstSkillLevel: { least: 1, most: MOST_LEVEL, about: "The level at which a hero chooses a first skill." },
  levelsPerSkill: { least: 1, most: MOST_LEVEL, about: "The levels from one choice of a skill to the next." },
  skillsOffered: { least: 1, most: 3, about: "How many skills a hero chooses one from." },
  storyHealth: { ...SOME_PERCENT, about: "The health of monsters at the difficulty story, in percent." },
  storyDamage: { ...SOME_PERCENT, about: "The damage of monsters at the difficulty story, in percent." },
  hardHealth: { ...SOME_PERCENT, about: "The health of monsters at the difficulty hard, in percent." },
  hardDamage: { ...SOME_PERCENT, about: "The damage of monsters at the difficulty hard, in percent." },
};

export const SETTING_NAMES = Object.keys(SETTING_RULES) as (keyof Settings)[];

/** `topLevel` is written `top-level`. */
export function settingKeyword(name: keyof Settings): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
