/** The state of a game in sentences, for plain mode and for `quartet show`. */

import { counted, grouped, listed } from "../../../base/words.ts";
import {
  armourOf,
  attackOf,
  attribute,
  damageOf,
  defenceOf,
  evasionOf,
  experienceNeeded,
} from "../rules/attributes.ts";
import { lairLevel } from "../rules/encounters.ts";
import { beside, type Direction, groundAt, type Place, placeAt, regionAt, stepsBetween } from "../rules/land.ts";
import { hitsToFell } from "../rules/odds.ts";
import { doneQuests, openQuests } from "../rules/progress.ts";
import { knownPlaces } from "../rules/sight.ts";
import { type Battle, type Hero, type Hunt, isStanding, type Monster } from "../rules/state.ts";
import type { Good, RuleTable } from "../rules/table.ts";
import { stepRefusal } from "../rules/walking.ts";
import { placeTitle } from "./events.ts";
import { bearing, describeCondition, describeIntent, describeRange, percent } from "./things.ts";

/** Where the party stands. */
export function whereabouts({ land, position }: Hunt): string {
  const [place, region] = [placeAt(land, position), regionAt(land, position)];
  const square = place && place.type !== "start" ? placeTitle(place) : land.tileAt(position.x, position.y).phrase;
  return `You are at ${position.x} ${position.y}${region ? ` in ${region.name}` : ""}: ${square}.`;
}

/** What lies one step away. */
export function neighbour(hunt: Hunt, direction: Direction): string {
  const { land } = hunt;
  const to = beside(hunt.position, direction);
  const [place, ground] = [placeAt(land, to), groundAt(land, to)];
  if (place && place.type !== "start" && !stepRefusal(hunt, to)) return placeLabel(hunt, place);
  return stepRefusal(hunt, to) ?? `${land.tileAt(to.x, to.y).phrase}, ${ground === "plain" ? "safe" : ground}`;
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
  ];
}

export function battleLines(hunt: Hunt, { monsters }: Battle): string[] {
  return monsters.filter(isStanding).flatMap((monster) => {
    const intent = describeIntent(hunt, monster);
    return [monsterLine(hunt, monster), ...intent ? [`  Coming this round: ${intent}.`] : []];
  });
}

export function statusLines(hunt: Hunt): string[] {
  return [
    whereabouts(hunt),
    purse(hunt),
    ...hunt.heroes.flatMap((hero) => heroSheet(hunt.land.table, hero)),
    ...hunt.battle ? [`In battle, round ${hunt.battle.round}.`, ...battleLines(hunt, hunt.battle)] : [],
  ];
}

function monsterLine({ land: { table }, heroes, battle }: Hunt, monster: Monster): string {
  const { name, level, species: { kind, weakness }, health, fullHealth, conditions } = monster;
  const hero = battle ? heroes[battle.turn] : heroes[0];
  const figures = [
    `health ${health}/${fullHealth}`,
    `damage ${describeRange(damageOf(table, monster))}`,
    `defence ${defenceOf(table, monster)}`,
    `dodge ${percent(evasionOf(table, monster))}`,
    ...weakness ? [`weak to ${weakness}`] : [],
  ];
  const threat = `needs ${counted(hitsToFell(table, monster, hero), "hit")} to fell ${hero.name}`;
  return `${
    [`${name}, level ${level} ${kind}: ${figures.join(", ")}`, ...conditions.map(describeCondition), threat].join("; ")
  }.`;
}

function names(goods: readonly Good[]): string {
  const counts = new Map<string, number>();
  for (const { name } of goods) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => count > 1 ? `${name} x${count}` : name).join(", ") || "none";
}
