import { minBy } from "../../../base/numbers.ts";
import { healthShare } from "./attributes.ts";
import { passTurn } from "./battle.ts";
import { afflict, strike } from "./blows.ts";
import type { Emit } from "./events.ts";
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
}

export function attack({ hunt, hero }: HeroTurn, target: Monster, emit: Emit): void {
  strike(hunt, { attacker: hero, target, odds: attackOdds(hunt.land.table, hero, target) }, emit);
}

export function cast({ hunt, battle, hero }: HeroTurn, spell: Spell, aimedAt: Monster, emit: Emit): void {
  hero.mana -= spell.mana;
  emit({ type: "cast", hero, spell, mana: hero.mana });
  for (const target of spell.hitsAll ? battle.monsters.filter(isStanding) : [aimedAt]) {
    const odds = spellOdds(hunt.land.table, hero, spell, target);
    if (!strike(hunt, { attacker: hero, target, odds, by: spell }, emit)) continue;
    const isNew = afflict(target, { type: spell.element, strength: spell.effect, rounds: spell.rounds }, emit);
    if (!isNew || target.intent?.move.counter !== spell.element) continue;
    emit({ type: "move-broken", monster: target, move: target.intent.move });
    [target.intent, target.isStaggered] = [undefined, true];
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
  if (!hero.spells.includes(spell)) return `${hero.name} does not know ${spell.name}.`;
  if (hero.mana >= spell.mana) return undefined;
  return `${spell.name} costs ${spell.mana} mana, and ${hero.name} has ${hero.mana}.`;
}

export function heroInDanger({ land, heroes }: Hunt): Hero | undefined {
  return heroes.find((hero) => isStanding(hero) && healthShare(land.table, hero) < QUICK_FIGHT_HEALTH);
}

/** The standing monster that the hero's attacks would fell soonest. */
export function easiestTarget(table: RuleTable, hero: Hero, { monsters }: Battle): Monster {
  const attacksNeeded = (monster: Monster): number => monster.health / meanDamage(attackOdds(table, hero, monster));
  return minBy(monsters.filter(isStanding), attacksNeeded) ?? monsters[0];
}
