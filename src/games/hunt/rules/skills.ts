/** What each effect of a skill does. A new one is a row here, a word in `words.ts`, and its phrase and worth. */

import { attribute, fullHealth, manaCost, percentOf, traitOf } from "./attributes.ts";
import { afflict, cure, heal, isAilment, raise, renew } from "./blows.ts";
import type { Emit } from "./events.ts";
import { type HeroTurn, stagger, strikeMonster } from "./hero_blows.ts";
import type { RuleTable, Skill, Spell } from "./rule_table.ts";
import {
  type Battle,
  conditionOf,
  type ConditionType,
  type Fighter,
  type Hero,
  isStanding,
  LAST_FULL_ROUND,
  type Monster,
} from "./state.ts";
import type { SkillEffect } from "./words.ts";

/** A stunned monster cannot be stunned again for so long, the present round included. */
const WARY_ROUNDS = 4;
export const EXPOSED_PERCENT = 30;
export const LEECHED_PERCENT = 40;

/** Healing is of use outside a battle too. */
export interface SkillUser extends Omit<HeroTurn, "battle"> {
  readonly battle?: Battle;
}

interface Use extends SkillUser {
  readonly skill: Skill;
  readonly table: RuleTable;
  readonly emit: Emit;
}

/** It strikes monsters at the skill's power. `onHit` follows a blow that lands. */
interface BlowRule {
  readonly aim: "monster";
  onHit?(use: Use, monster: Monster, damage: number): void;
}

interface HelpRule {
  /** Any standing hero, one but the user, a fallen one, or the user. */
  readonly aim: "hero" | "other" | "fallen" | "self";
  helps?(table: RuleTable, hero: Hero): boolean;
  apply(use: Use, hero: Hero): void;
}

const BLOW: BlowRule = { aim: "monster" };

/** `odds.ts` has what is special about the damage of `pierce`, `finish` and `blast`. */
export const SKILL_RULES: Readonly<Record<SkillEffect, BlowRule | HelpRule>> = {
  strike: BLOW,
  pierce: BLOW,
  finish: BLOW,
  blast: BLOW,
  leech: {
    aim: "monster",
    onHit: ({ table, hero, emit }, _, damage) => heal(table, hero, percentOf(damage, LEECHED_PERCENT), emit),
  },
  stun: { aim: "monster", onHit: stun },
  expose: {
    aim: "monster",
    onHit: ({ skill: { rounds }, emit }, monster) =>
      isStanding(monster) && afflict(monster, { type: "exposed", strength: EXPOSED_PERCENT, rounds }, emit),
  },
  dispel: { aim: "monster", onHit: dispel },
  heal: { aim: "hero", helps: isHurt, apply: mend },
  revive: { aim: "fallen", apply: ({ table, skill, emit }, hero) => raise(table, hero, skill.power, emit) },
  cure: {
    aim: "hero",
    helps: (table, hero) => hero.conditions.some(isAilment) || isHurt(table, hero),
    apply(use, hero): void {
      cure(hero, use.emit);
      mend(use, hero);
    },
  },
  refresh: { aim: "hero", helps: (table, hero) => hero.mana < attribute(table, hero, "mana"), apply: refresh },
  strengthen: { aim: "hero", apply: bestow("strong", Infinity) },
  ward: { aim: "hero", apply: bestow("ward", 100) },
  taunt: { aim: "self", apply: bestow("taunt", 100) },
  riposte: { aim: "self", apply: bestow("riposte", Infinity) },
  cover: {
    aim: "other",
    apply: ({ hunt, hero, skill: { power, rounds }, emit }, ally) =>
      renew(hero, { type: "cover", strength: Math.min(100, power), rounds, ally: hunt.heroes.indexOf(ally) }, emit),
  },
};

/** Those on whom the hero could use the skill now. */
export function skillTargets({ hunt, battle, hero }: SkillUser, skill: Skill): Fighter[] {
  const rule = SKILL_RULES[skill.effect];
  if (rule.aim === "monster") return battle?.monsters.filter(isStanding) ?? [];
  if (rule.aim === "self") return [hero];
  return hunt.heroes.filter((each) =>
    isStanding(each) !== (rule.aim === "fallen") && (rule.aim !== "other" || each !== hero) &&
    (rule.helps?.(hunt.land.table, each) ?? true)
  );
}

export function isBlow({ effect }: Skill): boolean {
  return SKILL_RULES[effect].aim === "monster";
}

function isHealing({ effect }: Skill): boolean {
  return effect === "heal" || effect === "cure";
}

/** Whether the action has to say on whom. Nobody can cover two. */
export function needsTarget({ effect, hitsAll }: Skill): boolean {
  const { aim } = SKILL_RULES[effect];
  return aim === "other" || (aim !== "self" && !hitsAll);
}

export function skillRefusal(turn: SkillUser, skill: Skill): string | undefined {
  if (!turn.hero.skills.includes(skill)) return `${turn.hero.name} does not know ${skill.name}.`;
  if (!turn.battle && !isHealing(skill)) return `${skill.name} is of use only in a battle.`;
  if (turn.battle && turn.battle.round > LAST_FULL_ROUND) {
    return `After ${LAST_FULL_ROUND} rounds, nobody has the breath for a skill.`;
  }
  return manaRefusal(turn.hero, skill) ??
    (skillTargets(turn, skill).length > 0 ? undefined : `Nobody has need of ${skill.name} now.`);
}

/** Of a spell or a skill. */
export function manaRefusal(hero: Hero, means: Spell | Skill): string | undefined {
  if (conditionOf(hero, "silent")) return `${hero.name} is silenced, and can use no spell or skill.`;
  const cost = manaCost(hero, means);
  return hero.mana >= cost ? undefined : `${means.name} costs ${cost} mana, and ${hero.name} has ${hero.mana}.`;
}

export function useSkill(turn: SkillUser, skill: Skill, targets: readonly Fighter[], emit: Emit): void {
  const { hunt, hero } = turn;
  const rule = SKILL_RULES[skill.effect];
  const use = { ...turn, skill, table: hunt.land.table, emit };
  hero.mana -= manaCost(hero, skill);
  emit({ type: "skill-used", hero, skill, mana: hero.mana });
  for (const target of targets) {
    if (rule.aim !== "monster") {
      rule.apply(use, target as Hero);
      continue;
    }
    const damage = strikeMonster(turn as HeroTurn, target as Monster, skill, emit);
    if (damage > 0) rule.onHit?.(use, target as Monster, damage);
  }
}

/** The health that a skill of this user gives a hero, if so much is missing. */
export function healingOf(table: RuleTable, user: Hero, { power }: Skill, hero: Hero): number {
  return Math.ceil(percentOf(fullHealth(table, hero), percentOf(power, Math.max(0, 100 + traitOf(user, "healing")))));
}

function isHurt(table: RuleTable, hero: Hero): boolean {
  return hero.health < fullHealth(table, hero);
}

function mend({ table, hero: user, skill, emit }: Use, hero: Hero): void {
  heal(table, hero, healingOf(table, user, skill, hero), emit);
}

function refresh({ table, skill, emit }: Use, hero: Hero): void {
  const full = attribute(table, hero, "mana");
  const amount = Math.min(full - hero.mana, Math.ceil(percentOf(full, skill.power)));
  hero.mana += amount;
  emit({ type: "refreshed", hero, amount, mana: hero.mana });
}

function bestow(type: ConditionType, most: number): HelpRule["apply"] {
  return ({ skill: { power, rounds }, emit }, hero) =>
    renew(hero, { type, strength: Math.min(most, power), rounds }, emit);
}

function stun({ emit }: Use, monster: Monster): void {
  if (!isStanding(monster) || monster.isStaggered || conditionOf(monster, "wary")) return;
  stagger(monster, emit);
  monster.conditions.push({ type: "wary", strength: 100, rounds: WARY_ROUNDS });
}

function dispel({ emit }: Use, monster: Monster): void {
  if (!isStanding(monster) || (monster.rage === 0 && !conditionOf(monster, "shell"))) return;
  monster.rage = 0;
  monster.conditions = monster.conditions.filter(({ type }) => type !== "shell");
  emit({ type: "dispelled", target: monster });
}
