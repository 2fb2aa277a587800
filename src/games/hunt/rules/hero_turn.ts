import { minBy } from "../../../base/numbers.ts";
import { healthShare, manaCost } from "./attributes.ts";
import { passTurn } from "./battle.ts";
import type { Emit } from "./events.ts";
import { type HeroTurn, strikeMonster } from "./hero_blows.ts";
import { attackOdds, fleeChance, meanDamage } from "./odds.ts";
import { escapeBattle } from "./outcomes.ts";
import { manaRefusal } from "./skills.ts";
import { type Battle, type Hero, type Hunt, isStanding, type Monster } from "./state.ts";
import type { RuleTable, Spell } from "./rule_table.ts";

/** A quick fight hands control back when a hero is down to this share of health, or after so many rounds. */
const QUICK_FIGHT_HEALTH = 1 / 3;
const QUICK_FIGHT_ROUNDS = 20;

export function attack(turn: HeroTurn, target: Monster, emit: Emit): void {
  strikeMonster(turn, target, undefined, emit);
}

export function cast(turn: HeroTurn, spell: Spell, aimedAt: Monster, emit: Emit): void {
  const { battle, hero } = turn;
  hero.mana -= manaCost(hero, spell);
  emit({ type: "cast", hero, spell, mana: hero.mana });
  for (const target of spell.hitsAll ? battle.monsters.filter(isStanding) : [aimedAt]) {
    strikeMonster(turn, target, spell, emit);
  }
}

export function guard({ hunt, hero }: HeroTurn, emit: Emit): void {
  hero.conditions.push({ type: "guard", strength: hunt.land.table.settings.guardDamage, rounds: 1 });
  emit({ type: "guarded", hero });
}

/** One hero's success takes the whole party out. */
export function flee({ hunt, battle, hero }: HeroTurn, emit: Emit): void {
  if (hunt.random.chance(fleeChance(hunt.land.table, hero, battle))) escapeBattle(hunt, emit);
  else emit({ type: "flight-failed", hero });
}

/** Plain attacks for everyone, until the battle is over or has become dangerous. */
export function fightQuickly({ hunt, battle }: HeroTurn, emit: Emit): void {
  const lastRound = battle.round + QUICK_FIGHT_ROUNDS - 1;
  while (hunt.battle && battle.round <= lastRound && !heroInDanger(hunt)) {
    const hero = hunt.heroes[battle.turn];
    attack({ hunt, battle, hero }, easiestTarget(hunt.land.table, hero, battle), emit);
    passTurn(hunt, battle, emit);
  }
}

export function quickRefusal({ hunt, battle }: HeroTurn): string | undefined {
  const hero = heroInDanger(hunt);
  return battle.lair ? "A boss is no quick fight." : hero && `${hero.name} is too badly hurt for a quick fight.`;
}

export function spellRefusal(hero: Hero, spell: Spell): string | undefined {
  return hero.spells.includes(spell) ? manaRefusal(hero, spell) : `${hero.name} does not know ${spell.name}.`;
}

export function heroInDanger({ land, heroes }: Hunt): Hero | undefined {
  return heroes.find((hero) => isStanding(hero) && healthShare(land.table, hero) < QUICK_FIGHT_HEALTH);
}

/** The standing monster that the hero's attacks would fell soonest. */
export function easiestTarget(table: RuleTable, hero: Hero, { monsters }: Battle): Monster {
  const attacksNeeded = (monster: Monster): number => monster.health / meanDamage(attackOdds(table, hero, monster));
  return minBy(monsters.filter(isStanding), attacksNeeded) ?? monsters[0];
}
