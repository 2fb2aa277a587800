/** Which skills a hero may choose. An offer follows from the game's seed, so it needs no state and waits for ever. */

import { Random } from "../../../base/random.ts";
import type { Emit } from "./events.ts";
import type { RuleTable, Skill } from "./rule_table.ts";
import { SKILL_RULES } from "./skills.ts";
import type { Hero, Hunt } from "./state.ts";

/** Keeps the offers of different heroes apart. */
const STREAMS_A_SEAT = 1000;

/** The level at which the hero chooses a skill after knowing so many. */
export function nextSkillLevel({ settings }: RuleTable, { skills }: Hero): number {
  return settings.firstSkillLevel + skills.length * settings.levelsPerSkill;
}

/** The skills of the hero's class that are still to learn. A lone hero has nobody to cover or revive. */
export function unlearnedSkills({ land, heroes }: Hunt, hero: Hero): Skill[] {
  const needsAlly = ({ effect }: Skill): boolean => ["other", "fallen"].includes(SKILL_RULES[effect].aim);
  return [...land.table.skills.values()].filter((skill) =>
    skill.className === hero.heroClass.name && !hero.skills.includes(skill) && (heroes.length > 1 || !needsAlly(skill))
  );
}

/** Empty if the hero has no choice to make. */
export function offeredSkills(hunt: Hunt, hero: Hero): Skill[] {
  const { table } = hunt.land;
  const level = nextSkillLevel(table, hero);
  if (hero.level < level) return [];
  const random = Random.fromSeed(hunt.seed, hunt.heroes.indexOf(hero) * STREAMS_A_SEAT + hero.skills.length);
  // By the level of the choice, so that putting it off gains nothing. Later skills only fill a gap.
  return random.shuffled(unlearnedSkills(hunt, hero)).filter((skill) => skill.level <= hero.level)
    .sort((a, b) => Math.max(level, a.level) - Math.max(level, b.level))
    .slice(0, table.settings.skillsOffered);
}

export function trainingRefusal(hunt: Hunt, hero: Hero, skill: Skill): string | undefined {
  const offered = offeredSkills(hunt, hero);
  if (offered.includes(skill)) return undefined;
  return offered.length > 0 ? `${hero.name} is not offered ${skill.name}.` : `${hero.name} has no skill to choose now.`;
}

export function train(hero: Hero, skill: Skill, emit: Emit): void {
  hero.skills.push(skill);
  emit({ type: "trained", hero, skill });
}
