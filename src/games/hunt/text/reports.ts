/** The state of a game in sentences, for plain mode and for `quartet show`. */

import { counted, grouped, listed, percent } from "../../../base/words.ts";
import {
  armourOf,
  attackOf,
  attribute,
  damageOf,
  defenceOf,
  evasionOf,
  experienceNeeded,
  phaseOf,
  weaknessOf,
} from "../rules/attributes.ts";
import { lairLevel } from "../rules/encounters.ts";
import { type Place, placeAt, regionAt, stepsBetween } from "../rules/land.ts";
import { hitsToFell } from "../rules/odds.ts";
import { doneQuests, openQuests } from "../rules/progress.ts";
import { knownPlaces } from "../rules/sight.ts";
import { type Battle, type Hero, type Hunt, isStanding, type Monster } from "../rules/state.ts";
import type { Good, RuleTable, Skill } from "../rules/rule_table.ts";
import { describePhase } from "./abilities.ts";
import { placeTitle } from "./events.ts";
import { bearing, describeCondition, describeIntent, describeRange } from "./phrases.ts";

/** Where the party stands. */
export function whereabouts(hunt: Hunt): string {
  const { land, position } = hunt;
  const [place, region] = [placeAt(land, position), regionAt(land, position)];
  const square = place && place.type !== "start" ? placeLabel(hunt, place) : land.tileAt(position.x, position.y).phrase;
  return `You are at ${position.x} ${position.y}${region ? ` in ${region.name}` : ""}: ${square}.`;
}

export function placeLabel(hunt: Hunt, place: Place): string {
  const isDone = hunt.done.has(place);
  if (place.type === "boss") return `${placeTitle(place)}, ${isDone ? "beaten" : `level ${lairLevel(hunt, place)}`}`;
  const isEmptied = isDone && (place.type === "chest" || place.type === "key");
  return isEmptied ? `where ${place.name} was` : placeTitle(place);
}

/** Nearest first. */
export function placesByDistance(hunt: Hunt): Place[] {
  return knownPlaces(hunt).sort((a, b) => stepsBetween(hunt.position, a) - stepsBetween(hunt.position, b));
}

export function placeLine(hunt: Hunt, place: Place): string {
  return `${placeLabel(hunt, place)}, ${bearing(hunt.position, place)}`;
}

export function questLines(hunt: Hunt): string[] {
  const lines = [
    ...openQuests(hunt).map(({ name, text, goal }) => `Quest: ${name}. ${text && `${text} `}${placeLine(hunt, goal)}.`),
    ...doneQuests(hunt).map(({ name }) => `Done: ${name}.`),
  ];
  return lines.length > 0 ? lines : ["This world has no quests and no boss. Roam as you like."];
}

export function purse({ gold, keys }: Hunt): string {
  return `The party has ${listed([`${grouped(gold)} gold`, ...[...keys].map((lock) => `the ${lock} key`)])}.`;
}

export function heroLine(table: RuleTable, hero: Hero): string {
  const states = hero.conditions.map(describeCondition);
  if (hero.potion) states.push(`under ${hero.potion.good.name} for ${counted(hero.potion.rounds, "round")}`);
  if (!isStanding(hero)) states.push("fallen");
  const [health, mana] = (["health", "mana"] as const).map((key) =>
    `${key} ${hero[key]}/${attribute(table, hero, key)}`
  );
  return `${[`${hero.name}, level ${hero.level} ${hero.heroClass.name}: ${health}, ${mana}`, ...states].join("; ")}.`;
}

export function heroSheet(table: RuleTable, hero: Hero): string[] {
  const needed = experienceNeeded(table, hero.level);
  const attributes = (["strength", "dexterity", "agility"] as const).map((key) =>
    `${key} ${attribute(table, hero, key)}`
  );
  return [
    heroLine(table, hero),
    `  Experience ${needed === undefined ? "at the top" : `${hero.experience}/${needed}`}, ${attributes.join(", ")}.`,
    `  Attack ${attackOf(table, hero)}, armour ${armourOf(hero)}, evades ${percent(evasionOf(table, hero))}.`,
    `  Hands: ${names(hero.hands)}. Armour: ${hero.armour?.name ?? "none"}.`,
    `  Pack: ${names(hero.pack)}. Spells: ${names(hero.spells)}.`,
    ...hero.trinket ? [`  Trinket: ${hero.trinket.name}.`] : [],
    ...hero.skills.length > 0 ? [`  Skills: ${names(hero.skills)}.`] : [],
  ];
}

export function battleLines(hunt: Hunt, battle: Battle, detail: "full" | "brief"): string[] {
  const { table } = hunt.land;
  const hero = hunt.heroes[battle.turn];
  return battle.monsters.filter(isStanding).flatMap((monster) => {
    const intent = describeIntent(hunt, monster);
    const phase = phaseOf(monster);
    const clauses = [
      detail === "full" ? monsterFigures(table, monster) : `${monster.name}: ${healthOf(monster)}`,
      ...phase && describePhase(phase) ? [`${phase.name}: ${describePhase(phase)}`] : [],
      ...monster.conditions.map(describeCondition),
      `needs ${counted(hitsToFell(table, monster, hero), "hit")} to fell ${hero.name}`,
    ];
    return [`${clauses.join("; ")}.`, ...intent ? [`  Coming this round: ${intent}`] : []];
  });
}

export function statusLines(hunt: Hunt): string[] {
  return [
    whereabouts(hunt),
    purse(hunt),
    ...hunt.heroes.flatMap((hero) => heroSheet(hunt.land.table, hero)),
    ...hunt.battle ? [`In battle, round ${hunt.battle.round}.`, ...battleLines(hunt, hunt.battle, "full")] : [],
  ];
}

function monsterFigures(table: RuleTable, monster: Monster): string {
  const { name, level, species: { kind } } = monster;
  const weakness = weaknessOf(monster);
  const figures = [
    healthOf(monster),
    `damage ${describeRange(damageOf(table, monster))}`,
    `defence ${defenceOf(table, monster)}`,
    `dodge ${percent(evasionOf(table, monster))}`,
    ...weakness ? [`weak to ${weakness}`] : [],
  ];
  return `${name}, level ${level} ${kind}: ${figures.join(", ")}`;
}

function healthOf({ health, fullHealth }: Monster): string {
  return `health ${health}/${fullHealth}`;
}

function names(goods: readonly (Good | Skill)[]): string {
  const counts = new Map<string, number>();
  for (const { name } of goods) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => count > 1 ? `${name} x${count}` : name).join(", ") || "none";
}
