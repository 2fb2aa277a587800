import { attribute, experienceNeeded } from "./attributes.ts";
import type { Emit } from "./events.ts";
import { HERO_ATTRIBUTES, type HeroAttribute, type RuleTable } from "./rule_table.ts";
import { type Hero, type Hunt, MOST_GOLD } from "./state.ts";
import { nextSkillLevel, offeredSkills } from "./training.ts";

export function earn(hunt: Hunt, gold: number): void {
  hunt.gold = Math.min(MOST_GOLD, hunt.gold + gold);
  hunt.deeds.earned = Math.min(MOST_GOLD, hunt.deeds.earned + gold);
}

export function restore(table: RuleTable, hero: Hero): void {
  hero.health = attribute(table, hero, "health");
  hero.mana = attribute(table, hero, "mana");
}

export function takeKey(hunt: Hunt, lock: string, emit: Emit): void {
  hunt.keys.add(lock);
  emit({ type: "key-taken", lock });
}

export function gainExperience(hunt: Hunt, hero: Hero, amount: number, emit: Emit): void {
  const { table } = hunt.land;
  if (hero.level >= table.settings.topLevel) return;
  hero.experience += amount;
  emit({ type: "experience", hero, amount });
  const before = { ...hero };
  for (let needed; (needed = experienceNeeded(table, hero.level)) !== undefined && hero.experience >= needed;) {
    hero.experience -= needed;
    hero.level++;
  }
  if (hero.level === before.level) return;
  if (hero.level === table.settings.topLevel) hero.experience = 0;
  restore(table, hero);
  const gains = Object.fromEntries(
    HERO_ATTRIBUTES.map((name) => [name, attribute(table, hero, name) - attribute(table, before, name)]),
  ) as Record<HeroAttribute, number>;
  emit({ type: "level-up", hero, level: hero.level, gains });
  const isNewOffer = before.level < nextSkillLevel(table, hero) && offeredSkills(hunt, hero).length > 0;
  if (isNewOffer) emit({ type: "skill-offered", hero });
}
