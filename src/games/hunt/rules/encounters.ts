import { clamp, range } from "../../../base/numbers.ts";
import { partyLevel, percentOf, speciesAttribute } from "./attributes.ts";
import { type Lair, regionAt } from "./land.ts";
import { type Hunt, type Monster, MOST_MONSTERS } from "./state.ts";
import { type Danger, named, type Species } from "./rule_table.ts";

/** Monsters this far below the party mostly keep out of its way. */
const SHY_LEVELS = 2;
const SHY_CHANCE = 1 / 3;
const ESCORT_LEVELS_BELOW = 2;

/** The monsters, if any, that the party meets on entering a common square. */
export function rollEncounter(hunt: Hunt, danger: Danger): Monster[] {
  const { land, random, heroes } = hunt;
  const rule = land.table.dangers[danger];
  const region = regionAt(land, hunt.position);
  const wanted = clamp(partyLevel(hunt) + rule.levels, region?.lowest ?? 1, region?.highest ?? Infinity);
  const level = clamp(wanted, 1, land.table.settings.topLevel);
  const shyness = level <= partyLevel(hunt) - SHY_LEVELS ? SHY_CHANCE : 1;
  if (!random.chance(rule.chance / 100 * shyness)) return [];
  const roaming = region?.species.length ? region.species : roamingAt(hunt, level);
  if (roaming.length === 0) return [];
  const count = clamp(Math.floor(percentOf(heroes.length, rule.monsters) + random.fraction()), 1, MOST_MONSTERS);
  return lineUp(range(count).map(() => newMonster(hunt, random.pick(roaming), level)));
}

/** The boss, with an escort for each hero after the first. */
export function lairMonsters(hunt: Hunt, lair: Lair): Monster[] {
  const boss = newMonster(hunt, lair.species, lairLevel(hunt, lair), true);
  const escorts = range(Math.min(hunt.heroes.length, MOST_MONSTERS) - 1).flatMap(() => escortOf(hunt, boss) ?? []);
  return lineUp([{ ...boss, name: lair.name }, ...escorts]);
}

export function lairLevel(hunt: Hunt, lair: Lair): number {
  return Math.min(lair.level || partyLevel(hunt), hunt.land.table.settings.topLevel);
}

export function escortOf(hunt: Hunt, leader: Monster): Monster | undefined {
  const species = named(hunt.land.table.species, leader.species.escort);
  return species && newMonster(hunt, species, Math.max(1, leader.level - ESCORT_LEVELS_BELOW));
}

export function newMonster(hunt: Hunt, species: Species, level: number, isBoss = false): Monster {
  const { table } = hunt.land;
  const { settings } = table;
  const scale = (what: "Health" | "Damage", perHero: number): number =>
    percentOf(
      isBoss ? 100 + perHero * (hunt.heroes.length - 1) : 100 - hunt.mercy,
      hunt.difficulty === "normal" ? 100 : settings[`${hunt.difficulty}${what}`],
    );
  const size = scale("Health", settings.bossHealthPerHero);
  const might = scale("Damage", settings.bossDamagePerHero + species.outnumbered);
  const health = Math.max(1, Math.round(percentOf(speciesAttribute(table, species, level, "health"), size)));
  const fresh = { rage: 0, conditions: [], intent: undefined, isStaggered: false, phases: 0, roundsBefore: 0 };
  return { name: species.name, species, level, isBoss, might, fullHealth: health, health, ...fresh };
}

/** Enters its species in the bestiary. */
export function meet({ bestiary }: Hunt, { species }: Monster): void {
  bestiary.set(species, bestiary.get(species) ?? 0);
}

/** The monster with the first letter after its name that none of `others` has. */
export function lettered(monster: Monster, others: readonly Monster[]): Monster {
  const names = [..."ABCDEF"].map((letter) => `${monster.name} ${letter}`);
  return { ...monster, name: names.find((name) => others.every((other) => other.name !== name)) ?? monster.name };
}

export function lineUp(monsters: readonly Monster[]): Monster[] {
  const line: Monster[] = [];
  for (const monster of monsters) {
    const hasTwin = monsters.some((other) => other !== monster && other.name === monster.name);
    line.push(hasTwin && !monster.isBoss ? lettered(monster, line) : monster);
  }
  return line;
}

function roamingAt({ land }: Hunt, level: number): Species[] {
  return [...land.table.species.values()].filter((species) => species.level > 0 && species.level <= level);
}
