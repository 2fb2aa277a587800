/** Weighs all that the hero could do, and takes the best. */

import { maxBy, sum } from "../../../base/numbers.ts";
import type { Action } from "../rules/actions.ts";
import { attribute, fullHealth, manaCost, percentOf } from "../rules/attributes.ts";
import { drinkRefusal } from "../rules/belongings.ts";
import { blowElement, type HeroTurn, oddsOf, recoilOf } from "../rules/hero_blows.ts";
import { blowAction, skillAction, usableBlows } from "../rules/legal_actions.ts";
import { presentMoves } from "../rules/monster_turn.ts";
import { fleeChance } from "../rules/odds.ts";
import type { Remedy, Skill, Spell } from "../rules/rule_table.ts";
import { isBlow, needsTarget, skillRefusal, skillTargets } from "../rules/skills.ts";
import { conditionOf, type Hero, isStanding, type Monster } from "../rules/state.ts";
import { Outlook } from "./outlook.ts";
import { ailmentsCost, blowEffectWorth, helpWorth, manaGainWorth } from "./skill_worth.ts";

/** In turns: what using a remedy up costs, before a boss and elsewhere. */
const LAIR_REMEDY_TURNS = 0.2;
const REMEDY_TURNS = 1.2;
/** In turns: the weakening by an element, and the loss of that element as a counter while it lasts. */
const ELEMENT_TURNS = 0.12;
const COUNTER_TURNS = 0.6;
/** A guard only puts the trouble off, unless the blow is worse than usual. */
const GUARD_TURNS = 0.25;

interface Option {
  readonly action: Action;
  readonly worth: number;
}

export function smartAction(turn: HeroTurn): Action {
  const outlook = new Outlook(turn);
  const options = [...blows(outlook), ...helps(outlook), ...remedies(outlook), ...guard(outlook), ...flight(outlook)];
  return (maxBy(options, ({ worth }) => worth) ?? options[0]).action;
}

function blows(outlook: Outlook): Option[] {
  const { turn, monsters } = outlook;
  return usableBlows(turn).flatMap((by) => {
    const worths = monsters.map((monster) => blowWorth(outlook, monster, by));
    const cost = by ? costOf(outlook, by) : 0;
    return (by?.hitsAll ? [sum(worths)] : worths)
      .map((worth, index) => ({ action: blowAction(turn.battle, by, monsters[index]), worth: worth - cost }));
  });
}

function blowWorth(outlook: Outlook, monster: Monster, by: Spell | Skill | undefined): number {
  const { table, turn: { hero } } = outlook;
  const { chance, least, most } = oddsOf(table, hero, monster, by);
  const damage = (least + most) / 2;
  const recoil = percentOf(damage, recoilOf(monster, by));
  const harm = recoil > 0 ? outlook.changeWorth(hero, { health: Math.max(1, hero.health - recoil) }) : 0;
  if (least >= monster.health) {
    const isLast = outlook.monsters.length === 1;
    return chance *
      (outlook.damageWorth(monster, damage) + outlook.stopWorth(monster) + (isLast ? outlook.threat : harm));
  }
  const effect = by?.type === "skill" ? blowEffectWorth(outlook, by, monster, damage) : 0;
  return chance * (outlook.damageWorth(monster, damage) + elementWorth(outlook, monster, by) + effect + harm);
}

function elementWorth(outlook: Outlook, monster: Monster, by: Spell | Skill | undefined): number {
  const element = blowElement(outlook.turn.hero, monster, by);
  if (!element || conditionOf(monster, element)) return 0;
  if (monster.intent?.move.counter === element) return outlook.stopWorth(monster);
  const isWanted = monster.isBoss && presentMoves(monster).some(({ counter }) => counter === element);
  return outlook.turnWorth * (isWanted ? -COUNTER_TURNS : ELEMENT_TURNS) * Math.min(1, outlook.laterRounds());
}

function helps(outlook: Outlook): Option[] {
  const { turn } = outlook;
  return turn.hero.skills.filter((skill) => !isBlow(skill) && !skillRefusal(turn, skill)).flatMap((skill) => {
    const targets = skillTargets(turn, skill) as Hero[];
    const worths = targets.map((target) => helpWorth(outlook, skill, target));
    return (needsTarget(skill) ? worths : [sum(worths)]).map((worth, index) => ({
      action: skillAction(turn.battle, skill, targets[index]),
      worth: worth - costOf(outlook, skill),
    }));
  });
}

function remedies(outlook: Outlook): Option[] {
  const { table, turnWorth, turn: { hunt, battle, hero } } = outlook;
  const cost = turnWorth * (battle.lair ? LAIR_REMEDY_TURNS : REMEDY_TURNS);
  return [...new Set(hero.pack)].flatMap((good) =>
    good.type !== "remedy" ? [] : hunt.heroes
      .filter((taker) => taker.level >= good.level && !drinkRefusal(table, taker, good))
      .map((taker): Option => ({
        action: taker === hero ? { type: "drink", good: good.name } : { type: "give", good: good.name, to: taker.name },
        worth: remedyWorth(outlook, good, taker) - cost,
      }))
  );
}

function remedyWorth(outlook: Outlook, remedy: Remedy, taker: Hero): number {
  const full = fullHealth(outlook.table, taker);
  const health = Math.min(full, taker.health + percentOf(full, remedy.health));
  return (health > taker.health ? outlook.changeWorth(taker, { health }) : 0) +
    manaGainWorth(outlook, taker, percentOf(attribute(outlook.table, taker, "mana"), remedy.mana)) +
    (remedy.also === "cures" ? ailmentsCost(outlook, taker) : 0);
}

/** Only against a move, or while somebody else can still turn the battle. */
function guard(outlook: Outlook): Option[] {
  const { table, monsters, turnWorth, turn: { hunt, hero } } = outlook;
  if (hunt.heroes.filter(isStanding).length === 1 && !monsters.some(({ intent }) => intent)) return [];
  const conditions = [...hero.conditions, { type: "guard", strength: table.settings.guardDamage, rounds: 1 } as const];
  const worth = outlook.changeWorth(hero, { conditions }) * (monsters.some(({ intent }) => intent) ? 1 : 0.5);
  return [{ action: { type: "guard" }, worth: worth - GUARD_TURNS * turnWorth }];
}

/** The last hero standing runs from a battle that is as good as lost. A boss is fought out, unless life is at stake. */
function flight({ table, threat, roundsLeft, danger, turn: { hunt, battle, hero } }: Outlook): Option[] {
  const isLost = hunt.heroes.filter(isStanding).length === 1 && hero.health < 2 * threat && roundsLeft > 2;
  if (!isLost || (battle.lair && !hunt.hasOneLife)) return [];
  return [{ action: { type: "flee" }, worth: fleeChance(table, hero, battle) * Math.min(danger, 2 * threat) }];
}

function costOf(outlook: Outlook, by: Spell | Skill): number {
  const { hero } = outlook.turn;
  return manaCost(hero, by) * outlook.manaWorth(hero);
}
