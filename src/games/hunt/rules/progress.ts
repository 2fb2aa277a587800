import { attribute, experienceNeeded, levelWorth } from "./attributes.ts";
import type { Emit } from "./events.ts";
import type { Place, Quest } from "./land.ts";
import { type Hero, type Hunt, MOST_GOLD } from "./state.ts";
import { HERO_ATTRIBUTES, type HeroAttribute, type RuleTable } from "./rule_table.ts";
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

/** Marks a place as opened, taken, beaten or visited, and moves the quests on. */
export function finishPlace(hunt: Hunt, place: Place, emit: Emit): void {
  if (hunt.done.has(place)) return;
  hunt.done.add(place);
  const { quests, table: { settings } } = hunt.land;
  for (const quest of quests.filter(({ goal }) => goal === place)) {
    emit({ type: "quest-done", quest });
    if (place.type === "boss") continue; // The battle has given its own reward.
    for (const hero of hunt.heroes) {
      gainExperience(hunt, hero, levelWorth(settings.questExperience, hero.level), emit);
    }
  }
  for (const quest of openQuests(hunt)) if (quest.after === place) emit({ type: "quest-opened", quest });
}

/** The quests that have been told of and are not done. Their goals are known, seen or not. */
export function openQuests({ land, done }: Hunt): Quest[] {
  return land.quests.filter(({ goal, after }) => !done.has(goal) && (!after || done.has(after)));
}

export function doneQuests({ land, done }: Hunt): Quest[] {
  return land.quests.filter(({ goal }) => done.has(goal));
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
