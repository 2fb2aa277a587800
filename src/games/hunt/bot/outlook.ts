/** How a battle stands. Everything is weighed in the party's health: damage dealt is worth the blows that it spares. */

import { clamp, maxBy, sum } from "../../../base/numbers.ts";
import { attribute, fullHealth, isResistant, manaCost, percentOf } from "../rules/attributes.ts";
import { type HeroTurn, oddsOf } from "../rules/hero_blows.ts";
import { MOVE_RULES, takerOf } from "../rules/monster_turn.ts";
import { blowOdds, meanDamage } from "../rules/odds.ts";
import type { RuleTable, SpecialMove } from "../rules/rule_table.ts";
import { conditionOf, type Hero, isStanding, type Monster } from "../rules/state.ts";
import type { MoveEffect } from "../rules/words.ts";

/** What a point of health is worth to a whole hero, and how much more to one who is nearly down. */
const HEALTH_WORTH = 0.35;
const LAST_HEALTH_WORTH = 1.5;
/** Nothing is counted on further ahead than this. */
const HORIZON = 6;
/**
 * A round is worth at least this share of the party's health, and twice as much after so many rounds. Otherwise the bot
 * would tend small wounds for ever before a weak monster.
 */
const LEAST_PACE = 0.25;
const PATIENCE = 25;
/** A monster's moves, beside its plain blows. */
const MOVES_THREAT = 1.25;
/** What a full pool of mana is worth in turns: between camps, and when a boss has long to go. */
const MANA_TURNS = 3;
const LAIR_MANA_TURNS = 2.5;

/** The turns of a hero that a side effect is as bad as. */
const SIDE_EFFECT_TURNS: Readonly<Partial<Record<MoveEffect, number>>> = {
  venom: 0.7,
  freeze: 1,
  drain: 0.3,
  weaken: 0.9,
  silence: 0.6,
};

export class Outlook {
  readonly table: RuleTable;
  readonly monsters: readonly Monster[];
  /** The damage that the monsters deal in a usual round. */
  readonly threat: number;
  /** What one hero's turn is worth. */
  readonly turnWorth: number;
  readonly roundsLeft: number;
  /** The cost of this round if the hero does nothing about it. */
  readonly danger: number;
  readonly #threats: Map<Monster, number>;
  readonly #damageWorth: number;
  readonly #mostUrgent: number;
  readonly #outputs: Map<Hero, number>;
  readonly #stopWorths = new Map<Monster, number>();

  constructor(readonly turn: HeroTurn) {
    const heroes = turn.hunt.heroes.filter(isStanding);
    const table = this.table = turn.hunt.land.table;
    this.monsters = turn.battle.monsters.filter(isStanding);
    this.#threats = new Map(this.monsters.map((monster) => [
      monster,
      sum(heroes.map((hero) => meanDamage(blowOdds(table, monster, hero)))) / heroes.length *
      (monster.species.moves.length > 0 ? MOVES_THREAT : 1),
    ]));
    const toughest = maxBy(this.monsters, ({ health }) => health) ?? this.monsters[0];
    this.#outputs = new Map(heroes.map((hero) => [hero, outputOf(table, hero, toughest)]));
    const output = sum(this.#outputs.values());
    this.threat = sum(this.#threats.values());
    const leastPace = LEAST_PACE * sum(heroes.map((hero) => fullHealth(table, hero)));
    const pace = Math.max(this.threat, leastPace) * (1 + turn.battle.round / PATIENCE);
    this.turnWorth = pace / heroes.length;
    this.roundsLeft = sum(this.monsters.map(({ health }) => health)) / output;
    this.#damageWorth = pace / output;
    this.#mostUrgent = Math.max(...this.monsters.map((monster) => this.#urgencyOf(monster)));
    this.danger = this.dangerTo(turn.hunt.heroes);
  }

  get standing(): number {
    return this.#outputs.size;
  }

  threatOf(monster: Monster): number {
    return this.#threats.get(monster) ?? 0;
  }

  /** What a round of this hero's best blows is worth. */
  offenceOf(hero: Hero): number {
    return (this.#outputs.get(hero) ?? 0) * this.#damageWorth;
  }

  /** Of so many rounds after this one, those that the battle will see. */
  laterRounds(rounds = HORIZON): number {
    return clamp(this.roundsLeft - 1, 0, Math.min(rounds, HORIZON));
  }

  /** Damage counts most on the monster that is the most dangerous for its health. */
  damageWorth(monster: Monster, damage: number): number {
    return damage * this.#damageWorth * (1 + this.#urgencyOf(monster) / this.#mostUrgent) / 2;
  }

  /** Of a point of a hero's mana. */
  manaWorth(hero: Hero): number {
    const full = Math.max(1, attribute(this.table, hero, "mana"));
    const turns = this.turn.battle.lair ? LAIR_MANA_TURNS * this.laterRounds() / HORIZON : MANA_TURNS;
    return turns * this.offenceOf(hero) * (1.25 - hero.mana / full) / full;
  }

  /** Of a monster not acting this round. */
  stopWorth(monster: Monster): number {
    const worth = this.#stopWorths.get(monster) ??
      this.danger - this.dangerTo(this.turn.hunt.heroes, monster) + this.#schemeCost(monster);
    this.#stopWorths.set(monster, worth);
    return worth;
  }

  /** Of one hero being changed so, for this round. */
  changeWorth(hero: Hero, change: Partial<Hero>): number {
    return this.danger -
      this.dangerTo(this.turn.hunt.heroes.map((each) => each === hero ? { ...hero, ...change } : each));
  }

  /** What the state of these heroes is likely to cost once the monsters have acted. */
  dangerTo(heroes: readonly Hero[], stopped?: Monster): number {
    const standing = heroes.filter(isStanding);
    const actors = this.monsters.filter((monster) => monster !== stopped && !monster.isStaggered);
    return sum(heroes.map((hero) => {
      if (!isStanding(hero)) return this.#healthCost(hero, 0, standing.length);
      const drawn = standing.filter((meant) => takerOf({ heroes }, meant) === hero).length / standing.length;
      let [sure, sideEffects, likely, worst] = [0, 0, 0, 0];
      for (const monster of actors) {
        const { intent } = monster;
        if (intent && !isAimedAt(intent.move, takerOf({ heroes }, heroes[intent.target]) === hero)) continue;
        const odds = blowOdds(this.table, monster, hero, intent?.move);
        if (intent) {
          sure += (odds.least + odds.most) / 2;
          sideEffects += odds.chance * this.#sideEffectCost(intent.move, hero);
        } else {
          likely += drawn * meanDamage(odds);
          worst += drawn > 0 ? odds.most : 0;
        }
      }
      // The plain blows come as little, or as the worst that one hero is apt to get, with the right mean.
      const bad = Math.min(worst, likely * 2.5);
      const chance = bad > 0 ? likely / bad : 0;
      const costAfter = (damage: number): number =>
        this.#healthCost(hero, hero.health - sure - damage, standing.length);
      return chance * costAfter(bad) + (1 - chance) * costAfter(0) + sideEffects;
    }));
  }

  #healthCost(hero: Hero, health: number, standing: number): number {
    const full = fullHealth(this.table, hero);
    const lost = Math.min(1, 1 - health / full);
    const wounds = full * lost * (HEALTH_WORTH + LAST_HEALTH_WORTH * lost / 2 * Math.min(1, this.roundsLeft / 3));
    const fall = this.turnWorth * (1 + this.laterRounds()) + (standing === 1 ? 2 * full : 0);
    return health > 0 ? wounds : wounds + fall;
  }

  #sideEffectCost({ effect }: SpecialMove, hero: Hero): number {
    if (conditionOf(hero, "guard") || isResistant(hero, effect)) return 0;
    return (SIDE_EFFECT_TURNS[effect] ?? 0) * this.turnWorth * Math.min(1, this.laterRounds());
  }

  /** Of an announced move that strikes nobody. */
  #schemeCost(monster: Monster): number {
    const move = monster.intent?.move;
    if (!move || MOVE_RULES[move.effect].aim !== "none") return 0;
    if (move.effect === "mend") return percentOf(monster.fullHealth, move.power) * this.#damageWorth;
    return this.threatOf(monster) * this.laterRounds() / HORIZON;
  }

  #urgencyOf(monster: Monster): number {
    return this.threatOf(monster) / monster.health;
  }
}

function isAimedAt({ effect }: SpecialMove, isTaker: boolean): boolean {
  const { aim } = MOVE_RULES[effect];
  return aim === "all" || (aim === "one" && isTaker);
}

function outputOf(table: RuleTable, hero: Hero, monster: Monster): number {
  const spells = hero.spells.filter((spell) => manaCost(hero, spell) <= hero.mana);
  return Math.max(...[undefined, ...spells].map((by) => meanDamage(oddsOf(table, hero, monster, by))));
}
