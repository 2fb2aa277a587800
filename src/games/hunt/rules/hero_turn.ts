import { minBy } from "../../../base/numbers.ts";
import { healthShare } from "./attributes.ts";
import { passTurn } from "./battle.ts";
import { afflict, strike } from "./blows.ts";
import type { HuntEvent } from "./events.ts";
import { attackOdds, fleeChance, meanDamage, spellOdds } from "./odds.ts";
import { escapeBattle } from "./outcomes.ts";
import { type Battle, type Hero, type Hunt, isStanding, type Monster } from "./state.ts";
import type { RuleTable, Spell } from "./rule_table.ts";

/** A quick fight hands control back when a hero is down to this share of health, or after so many rounds. */
const QUICK_FIGHT_HEALTH = 1 / 3;
const QUICK_FIGHT_ROUNDS = 20;

export interface HeroTurn {
  readonly hunt: Hunt;
  readonly battle: Battle;
  readonly hero: Hero;
  readonly events: HuntEvent[];
}

export function attack({ hunt, hero, events }: HeroTurn, target: Monster): void {
  strike(hunt, { attacker: hero, target, odds: attackOdds(hunt.land.table, hero, target) }, events);
}

export function cast({ hunt, battle, hero, events }: HeroTurn, spell: Spell, aimedAt: Monster): void {
  hero.mana -= spell.mana;
  events.push({ type: "cast", hero, spell, mana: hero.mana });
  for (const target of spell.hitsAll ? battle.monsters.filter(isStanding) : [aimedAt]) {
    const odds = spellOdds(hunt.land.table, hero, spell, target);
    if (!strike(hunt, { attacker: hero, target, odds, by: spell }, events)) continue;
    const isNew = afflict(target, { type: spell.element, strength: spell.effect, rounds: spell.rounds }, events);
    if (!isNew || target.intent?.move.counter !== spell.element) continue;
    events.push({ type: "move-broken", monster: target, move: target.intent.move });
    [target.intent, target.isStaggered] = [undefined, true];
  }
}

export function guard({ hunt, hero, events }: HeroTurn): void {
  hero.conditions.push({ type: "guard", strength: hunt.land.table.settings.guardDamage, rounds: 1 });
  events.push({ type: "guarded", hero });
}

/** One hero's success takes the whole party out. */
export function flee({ hunt, battle, hero, events }: HeroTurn): void {
  if (hunt.random.chance(fleeChance(hunt.land.table, hero, battle))) escapeBattle(hunt, events);
  else events.push({ type: "flight-failed", hero });
}

/** Plain attacks for everyone, until the battle is over or has become dangerous. */
export function fightQuickly(hunt: Hunt, battle: Battle, events: HuntEvent[]): void {
  const lastRound = battle.round + QUICK_FIGHT_ROUNDS - 1;
  while (hunt.battle && battle.round <= lastRound && !heroInDanger(hunt)) {
    const hero = hunt.heroes[battle.turn];
    attack({ hunt, battle, hero, events }, battle.monsters[easiestTarget(hunt.land.table, hero, battle)]);
    passTurn(hunt, battle, events);
  }
}

export function heroInDanger({ land, heroes }: Hunt): Hero | undefined {
  return heroes.find((hero) => isStanding(hero) && healthShare(land.table, hero) < QUICK_FIGHT_HEALTH);
}

/** The index of the standing monster that the hero's attacks would fell soonest. */
export function easiestTarget(table: RuleTable, hero: Hero, { monsters }: Battle): number {
  const attacksNeeded = (monster: Monster): number => monster.health / meanDamage(attackOdds(table, hero, monster));
  return monsters.indexOf(minBy(monsters.filter(isStanding), attacksNeeded) ?? monsters[0]);
}
