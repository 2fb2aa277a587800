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
import { isShut, tileAt, visibleAt } from "../rules/ground.ts";
import { aimOf, doneQuests, markOf, openQuests } from "../rules/journal.ts";
import { type Place, type Quest, regionAt } from "../rules/land.ts";
import { hitsToFell } from "../rules/odds.ts";
import { stepsBetween } from "../rules/positions.ts";
import { costRefusal, countIn, thingName } from "../rules/requirements.ts";
import type { RuleTable } from "../rules/rule_table.ts";
import type { Reply } from "../rules/script.ts";
import { setLevel } from "../rules/set_battles.ts";
import { knownPlaces } from "../rules/sight.ts";
import { type Battle, type Hero, type Hunt, isStanding, type Monster } from "../rules/state.ts";
import { nextSkillLevel, unlearnedSkills } from "../rules/training.ts";
import { describePhase } from "./abilities.ts";
import { placeTitle } from "./events.ts";
import { bearing, describeCondition, describeIntent, describeRange } from "./phrases.ts";

/** Where the party stands. */
export function whereabouts(hunt: Hunt): string {
  const { land, position } = hunt;
  const [place, area] = [visibleAt(hunt, position), regionAt(land, position)?.name ?? position.map];
  const square = place && place.type !== "start" ? placeLabel(hunt, place) : tileAt(hunt, position).phrase;
  return `You are at ${position.x} ${position.y}${area ? ` in ${area}` : ""}: ${square}.`;
}

export function placeLabel(hunt: Hunt, place: Place): string {
  const isDone = hunt.done.has(place);
  if (place.type === "boss") return `${placeTitle(place)}, ${isDone ? "beaten" : `level ${lairLevel(hunt, place)}`}`;
  if (place.type === "patrol") return `${placeTitle(place)}, level ${setLevel(hunt, place, place.level)}`;
  if (place.type === "lever" && isDone) return `${placeTitle(place)}, pulled`;
  if (place.type === "bars" || place.type === "door") return placeTitle(place) + (isShut(hunt, place) ? ", shut" : "");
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
    ...openQuests(hunt).map((quest) => {
      const mark = markOf(hunt, quest);
      return [`Quest: ${quest.name}.`, taskOf(hunt, quest), mark && `${placeLine(hunt, mark)}.`].filter(Boolean).join(
        " ",
      );
    }),
    ...doneQuests(hunt).map(({ name }) => `Done: ${name}.`),
  ];
  if (lines.length > 0) return lines;
  return [
    hunt.land.quests.length > 0
      ? "No quest has been told of."
      : "This world has no quests and no boss. Roam as you like.",
  ];
}

/** What is left to do. */
export function taskOf(hunt: Hunt, quest: Quest): string {
  if (hunt.journal.get(quest) !== "returning") return quest.text;
  return [`Go back to ${aimOf(hunt, quest).name}.`, costRefusal(hunt, quest.script)].filter(Boolean).join(" ");
}

/** What a reply takes, or begins. */
export function replyNote({ land }: Hunt, { script: { does } }: Reply): string {
  if (!does) return "";
  const gold = does.pay > 0 ? [`${grouped(does.pay)} gold`] : [];
  return [
    ...gold,
    ...countedNames(does.take.map((name) => thingName(land, name))),
    ...does.fight.length > 0 ? ["battle"] : [],
  ].join(", ");
}

export function keepsakeNames({ land, keepsakes }: Hunt): string[] {
  return countedNames(keepsakes.map((name) => thingName(land, name)));
}

export function withdrawalLabel(isBack: boolean): string {
  return isBack ? "to where the party was shut in" : "to the start, since no way leads back";
}

export function purse(hunt: Hunt): string {
  const keys = [...hunt.keys].map((lock) => `the ${lock} key`);
  return `The party has ${listed([`${grouped(hunt.gold)} gold`, ...keys, ...keepsakeNames(hunt)])}.`;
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

export function nextSkillLine(hunt: Hunt, hero: Hero): string {
  const { table } = hunt.land;
  const level = Math.max(
    nextSkillLevel(table, hero),
    Math.min(...unlearnedSkills(hunt, hero).map((skill) => skill.level)),
  );
  if (level > table.settings.topLevel) return `${hero.name} has no more skills to learn.`;
  return level > hero.level ? `${hero.name} chooses a skill at level ${level}.` : `${hero.name} has a skill to choose.`;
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

function names(goods: readonly { readonly name: string }[]): string {
  return countedNames(goods.map(({ name }) => name)).join(", ") || "none";
}

function countedNames(names: readonly string[]): string[] {
  return [...new Set(names)].map((name) => countIn(names, name) > 1 ? `${name} x${countIn(names, name)}` : name);
}
