/** What each effect of a skill is worth in a battle, and which skill the bot chooses to learn. */

import { maxBy, sum } from "../../../base/numbers.ts";
import { attribute, fullHealth, percentOf } from "../rules/attributes.ts";
import { isAilment } from "../rules/blows.ts";
import type { Skill } from "../rules/rule_table.ts";
import { EXPOSED_PERCENT, healingOf, LEECHED_PERCENT } from "../rules/skills.ts";
import { type Condition, conditionOf, type ConditionType, type Hero, type Hunt, type Monster } from "../rules/state.ts";
import { offeredSkills } from "../rules/training.ts";
import type { SkillEffect } from "../rules/words.ts";
import type { Outlook } from "./outlook.ts";

/** In turns, for each round that an ailment still lasts. */
const AILMENT_TURNS = 0.5;

type BlowWorth = (outlook: Outlook, skill: Skill, monster: Monster, damage: number) => number;
type HelpWorth = (outlook: Outlook, skill: Skill, hero: Hero) => number;

/** Beside the damage. */
const BLOW_WORTHS: Readonly<Partial<Record<SkillEffect, BlowWorth>>> = {
  leech: (outlook, _, __, damage) => healingWorth(outlook, outlook.turn.hero, percentOf(damage, LEECHED_PERCENT)),
  stun(outlook, _, monster): number {
    if (monster.isStaggered || conditionOf(monster, "wary")) return 0;
    // A boss is wary afterwards, so the stun is kept for one of its moves.
    return monster.isBoss && !monster.intent ? 0 : outlook.stopWorth(monster);
  },
  expose(outlook, { rounds }, monster): number {
    if (conditionOf(monster, "exposed")) return 0;
    const share = monster.health / sum(outlook.monsters.map(({ health }) => health));
    return percentOf(outlook.turnWorth * outlook.standing, EXPOSED_PERCENT) * outlook.laterRounds(rounds - 1) * share;
  },
  dispel: (outlook, _, monster) =>
    percentOf(outlook.threatOf(monster), monster.rage) * (1 + outlook.laterRounds()) +
    (conditionOf(monster, "shell") ? outlook.turnWorth / 2 : 0),
};

const HELP_WORTHS: Readonly<Partial<Record<SkillEffect, HelpWorth>>> = {
  heal: mendingWorth,
  cure: (outlook, skill, hero) => mendingWorth(outlook, skill, hero) + ailmentsCost(outlook, hero),
  revive: (outlook, { power }, hero) => healingWorth(outlook, hero, percentOf(fullHealth(outlook.table, hero), power)),
  refresh: (outlook, { power }, hero) =>
    manaGainWorth(outlook, hero, percentOf(attribute(outlook.table, hero, "mana"), power)),
  strengthen(outlook, { power, rounds }, hero): number {
    if (conditionOf(hero, "strong")) return 0;
    const { hunt, battle } = outlook.turn;
    const turns = outlook.laterRounds(rounds - 1) + Number(hunt.heroes.indexOf(hero) > battle.turn);
    return percentOf(outlook.offenceOf(hero), power) * turns * 0.85;
  },
  ward: (outlook, skill, hero) => shelterWorth(outlook, skill, hero, "ward", outlook.threat / outlook.standing),
  taunt: (outlook, skill, hero) => shelterWorth(outlook, skill, hero, "taunt", outlook.threat * 0.7),
  cover(outlook, skill, ally): number {
    const { hunt, hero } = outlook.turn;
    return shelterWorth(
      outlook,
      skill,
      hero,
      "cover",
      outlook.threat / outlook.standing * 1.4,
      hunt.heroes.indexOf(ally),
    );
  },
  riposte(outlook, { power, rounds }, hero): number {
    if (conditionOf(hero, "riposte")) return 0;
    const drawn = conditionOf(hero, "taunt") ? 1 : 1 / outlook.standing;
    const blows = outlook.monsters.length * drawn * (1 + outlook.laterRounds(rounds - 1));
    return percentOf(outlook.offenceOf(hero), power) * blows * 0.8;
  },
};

/** How much the bot wants a first skill of each effect. It wants a second less. */
const WANTS: Readonly<Record<SkillEffect, number>> = {
  heal: 10,
  stun: 9,
  strike: 7,
  blast: 7,
  revive: 7,
  leech: 7,
  strengthen: 6,
  cure: 6,
  ward: 5,
  taunt: 5,
  refresh: 5,
  expose: 4,
  pierce: 4,
  finish: 4,
  riposte: 4,
  cover: 3,
  dispel: 3,
};

export function skillToLearn(hunt: Hunt, hero: Hero): Skill | undefined {
  const known = (effect: SkillEffect): number =>
    sum(
      hunt.heroes.map((each) =>
        each.skills.filter((skill) => skill.effect === effect).length * (each === hero ? 1 : 0.4)
      ),
    );
  return maxBy(offeredSkills(hunt, hero), ({ effect }) => WANTS[effect] / (1 + known(effect)));
}

export function blowEffectWorth(outlook: Outlook, skill: Skill, monster: Monster, damage: number): number {
  return BLOW_WORTHS[skill.effect]?.(outlook, skill, monster, damage) ?? 0;
}

export function helpWorth(outlook: Outlook, skill: Skill, hero: Hero): number {
  return HELP_WORTHS[skill.effect]?.(outlook, skill, hero) ?? 0;
}

export function ailmentsCost(outlook: Outlook, { conditions }: Hero): number {
  const rounds = sum(conditions.filter(isAilment).map(({ rounds }) => 1 + outlook.laterRounds(rounds - 1)));
  return rounds * AILMENT_TURNS * outlook.turnWorth;
}

/** Mana is worth most to a hero who has run short while a boss has long to go. */
export function manaGainWorth(outlook: Outlook, hero: Hero, amount: number): number {
  const full = attribute(outlook.table, hero, "mana");
  const isShort = hero.mana < full / 4 && hero.spells.length + hero.skills.length > 0;
  const turns = isShort && outlook.turn.battle.lair ? outlook.laterRounds() * 0.7 : 0;
  return Math.min(amount, full - hero.mana) * (outlook.manaWorth(hero) + turns * outlook.turnWorth / Math.max(1, full));
}

function mendingWorth(outlook: Outlook, skill: Skill, hero: Hero): number {
  return healingWorth(outlook, hero, healingOf(outlook.table, outlook.turn.hero, skill, hero));
}

function healingWorth(outlook: Outlook, hero: Hero, amount: number): number {
  return outlook.changeWorth(hero, { health: Math.min(fullHealth(outlook.table, hero), hero.health + amount) });
}

/** `exposure` is the damage a round that the condition will lessen after this one. */
function shelterWorth(
  outlook: Outlook,
  { power, rounds }: Skill,
  hero: Hero,
  type: ConditionType,
  exposure: number,
  ally?: number,
): number {
  if (conditionOf(hero, type)) return 0;
  const condition: Condition = { type, strength: Math.min(100, power), rounds, ally };
  return outlook.changeWorth(hero, { conditions: [...hero.conditions, condition] }) +
    percentOf(exposure, condition.strength) * outlook.laterRounds(rounds - 1) * 0.7;
}
