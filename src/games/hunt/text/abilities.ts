/** Skills, the traits of gear and the phases of monsters, in words made from their figures. */

import { counted, listed } from "../../../base/words.ts";
import type { Gear, Phase, Skill } from "../rules/rule_table.ts";
import { EXPOSED_PERCENT, LEECHED_PERCENT } from "../rules/skills.ts";
import { type MoveEffect, type SkillEffect, type Trait, TRAITS } from "../rules/words.ts";

interface SkillWords {
  /** "120% attack on all, as fire" */
  readonly blow: string;
  readonly whom: string;
  readonly time: string;
  readonly power: number;
}

const SKILL_PHRASES: Readonly<Record<SkillEffect, (words: SkillWords, skill: Skill) => string>> = {
  strike: ({ blow }) => blow,
  pierce: ({ blow }) => `${blow} that never misses, through all defence`,
  finish: ({ blow }) => `${blow}, doubled against a monster with a third of its health or less`,
  leech: ({ blow }) => `${blow} that heals by ${LEECHED_PERCENT}% of its damage`,
  stun: ({ blow }) => `${blow} that stuns for a turn, and breaks off any move`,
  expose: ({ blow, time }) => `${blow}; then all hits on it deal ${EXPOSED_PERCENT}% more ${time}`,
  dispel: ({ blow }) => `${blow} that strips shell and rage`,
  blast: ({ power }, { hitsAll, element = "magic" }) =>
    `${element}${hitsAll ? " on all" : ""} for ${power}% of the spell bonus, through all defence`,
  heal: ({ whom, power }) => `heals ${whom} by ${power}%`,
  revive: ({ power }, { hitsAll }) => `raises ${hitsAll ? "all the fallen" : "a fallen hero"} with ${power}% health`,
  cure: ({ whom, power }) => `ends the ailments of ${whom}, and heals by ${power}%`,
  refresh: ({ whom, power }) => `gives ${whom} ${power}% mana`,
  strengthen: ({ whom, power, time }) => `${whom} deals ${power}% more damage ${time}`,
  ward: ({ whom, power, time }) => `${whom} takes ${power}% less damage ${time}`,
  cover: ({ power, time }) => `takes the blows meant for an ally, and ${power}% less damage, ${time}`,
  taunt: ({ power, time }) => `draws every single blow, and takes ${power}% less damage, ${time}`,
  riposte: ({ power, time }) => `answers every blow with a ${power}% attack ${time}`,
};

const TRAIT_PHRASES: Readonly<Record<Trait, (amount: number) => string>> = {
  strength: (amount) => `strength ${signed(amount)}`,
  dexterity: (amount) => `dexterity ${signed(amount)}`,
  agility: (amount) => `agility ${signed(amount)}`,
  deals: (amount) => `deals ${moreOrLess(amount)} damage`,
  takes: (amount) => `takes ${moreOrLess(amount)} damage`,
  critical: (amount) => `${amount}% of hits deal double`,
  splash: (amount) => `hits catch the other monsters for ${amount}%`,
  fury: (amount) => `deals ${moreOrLess(amount)} at half health`,
  leech: (amount) => `heals by ${amount}% of damage dealt`,
  thorns: (amount) => `returns ${amount}% of damage taken`,
  recovery: (amount) => `${amount > 0 ? "heals" : "costs"} ${Math.abs(amount)}% health a round`,
  thrift: (amount) => `uses ${moreOrLess(-amount)} mana`,
  healing: (amount) => `healing ${signed(amount)}%`,
  gold: (amount) => `gold ${signed(amount)}%`,
};

const MOVE_NOUNS: Readonly<Record<MoveEffect, string>> = {
  smash: "smashes",
  sweep: "sweeps",
  venom: "venom",
  drain: "mana drains",
  freeze: "freezing",
  shell: "shells",
  summon: "summons",
  rage: "rage",
  pounce: "pounces",
  weaken: "weakening",
  silence: "silence",
  mend: "mending",
};

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** Without its cost. */
export function describeSkill(skill: Skill): string {
  const { power, hitsAll, element, rounds } = skill;
  const blow = `a ${power}% ${element ? `${element} ` : ""}attack${hitsAll ? " on all" : ""}`;
  const words = { blow, power, whom: hitsAll ? "the party" : "a hero", time: `for ${counted(rounds, "round")}` };
  return SKILL_PHRASES[skill.effect](words, skill);
}

/** What gear does beyond its plain figures. Its price, if it has one, comes last. */
export function describeTraits(gear: Gear): string {
  const phrases = (isPrice: boolean): string[] =>
    TRAITS.flatMap((trait) => {
      const amount = gear.traits.get(trait);
      return amount && (amount < 0 !== (trait === "takes")) === isPrice ? TRAIT_PHRASES[trait](amount) : [];
    });
  const prices = phrases(true);
  return [
    ...gear.type === "weapon" && gear.element ? [`hits as ${gear.element}`] : [],
    ...gear.resists ? [`resists ${MOVE_NOUNS[gear.resists]}`] : [],
    ...phrases(false),
    ...prices.length > 0 ? [`but ${listed(prices)}`] : [],
  ].join(", ");
}

/** Follows "it": "takes 30% from weapons and fears ice". Empty for a phase that only changes the moves. */
export function describePhase({ weapons, spells, thorns, mirror, weakness, damage }: Phase): string {
  return listed([
    weapons !== 100 && `takes ${weapons}% from weapons`,
    spells !== 100 && `takes ${spells}% from spells`,
    thorns > 0 && `returns ${thorns}% of a weapon's damage`,
    mirror > 0 && `returns ${mirror}% of a spell's damage`,
    damage !== 100 && `deals ${moreOrLess(damage - 100)}`,
    weakness && `fears ${weakness}`,
  ].flatMap((phrase) => phrase || []));
}

function moreOrLess(percent: number): string {
  return `${Math.abs(percent)}% ${percent > 0 ? "more" : "less"}`;
}
