import { MOST_LEVEL } from "./kind_fields.ts";
import type { Bounds } from "../../../files/records.ts";
import type { Settings } from "../rules/rule_table.ts";

interface SettingRule extends Required<Bounds> {
  readonly isDecimal?: boolean;
}

/** The screens have room for no more. */
const MOST_HEROES = 3;

const SHARE = { least: 0, most: 100, isDecimal: true };
const SOME_SHARE = { ...SHARE, least: 1 };
const PERCENT = { ...SHARE, most: 1000 };
export const MERCY = { least: 0, most: 90 };
const AMOUNT = { least: 0, most: 1_000_000 };

export const SETTING_RULES: Readonly<Record<keyof Settings, SettingRule>> = {
  topLevel: { least: 2, most: MOST_LEVEL },
  leastHeroes: { least: 1, most: MOST_HEROES },
  mostHeroes: { least: 1, most: MOST_HEROES },
  startingGold: AMOUNT,
  sight: { least: 1, most: 40 },
  calmSteps: { least: 0, most: 100 },
  minimumDamage: { ...SHARE, least: 0.1 },
  evadeCap: { ...SHARE, most: 90 },
  evadePerAgility: SHARE,
  spellDodge: SHARE,
  weaknessDamage: PERCENT,
  guardDamage: SHARE,
  fleeChance: SHARE,
  healthRecovery: SHARE,
  manaRecovery: SHARE,
  venomDamage: SHARE,
  levelExperience: { ...AMOUNT, least: 1 },
  monsterExperience: AMOUNT,
  monsterGold: AMOUNT,
  experienceGap: SHARE,
  goldGap: SHARE,
  questExperience: AMOUNT,
  bossExperience: PERCENT,
  bossGold: PERCENT,
  bossHealthPerHero: PERCENT,
  bossDamagePerHero: PERCENT,
  resale: SHARE,
  defeatGold: SHARE,
  risingHealth: SOME_SHARE,
  mercyGain: MERCY,
  mercyLoss: MERCY,
  mostMercy: MERCY,
};

export const SETTING_NAMES = Object.keys(SETTING_RULES) as (keyof Settings)[];

/** `topLevel` is written `top-level`. */
export function settingKeyword(name: keyof Settings): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
