import type { MoveEffect } from "./words.ts";
import { attribute, percentOf } from "./attributes.ts";
import { afflict, strike } from "./blows.ts";
import { escortOf, lettered } from "./encounters.ts";
import type { Emit } from "./events.ts";
import { blowOdds } from "./odds.ts";
import { type Battle, conditionOf, type Hero, type Hunt, isStanding, type Monster, MOST_MONSTERS } from "./state.ts";
import type { SpecialMove } from "./rule_table.ts";

export const MOST_RAGE = 300;

/** Each counts the round of the move, which is over by the time that the heroes act again. */
const VENOM_ROUNDS = 4;
const SHELL_ROUNDS = 3;
const FROZEN_ROUNDS = 2;
const DRAINED_PERCENT = 30;

/** Moves can take away the turns of both sides, so they stop: plain blows are sure to outweigh recovery. */
const LAST_ROUND_WITH_MOVES = 100;

interface Turn {
  readonly hunt: Hunt;
  readonly battle: Battle;
  readonly monster: Monster;
  readonly move: SpecialMove;
  readonly emit: Emit;
}

interface MoveRule {
  /** Whom it strikes, at the move's power. */
  readonly aim: "one" | "all" | "none";
  /** Follows a blow that lands on a hero who is not guarding. */
  onHit?(turn: Turn, hero: Hero): void;
  onUse?(turn: Turn): void;
}

export const MOVE_RULES: Readonly<Record<MoveEffect, MoveRule>> = {
  smash: { aim: "one" },
  sweep: { aim: "all" },
  venom: {
    aim: "one",
    onHit: ({ hunt, emit }, hero) =>
      afflict(hero, { type: "venom", strength: hunt.land.table.settings.venomDamage, rounds: VENOM_ROUNDS }, emit),
  },
  drain: { aim: "all", onHit: drain },
  freeze: {
    aim: "one",
    onHit: ({ emit }, hero) => afflict(hero, { type: "frozen", strength: 100, rounds: FROZEN_ROUNDS }, emit),
  },
  shell: {
    aim: "none",
    onUse: ({ monster, move, emit }) =>
      afflict(monster, { type: "shell", strength: move.power, rounds: SHELL_ROUNDS }, emit),
  },
  summon: { aim: "none", onUse: summon },
  rage: { aim: "none", onUse: ({ monster, move }) => monster.rage = Math.min(MOST_RAGE, monster.rage + move.power) },
};

/** At the start of a round, so that every hero has a turn in which to answer. */
export function announceMoves(hunt: Hunt, battle: Battle, emit: Emit): void {
  if (battle.round > LAST_ROUND_WITH_MOVES) return;
  for (const [index, monster] of battle.monsters.entries()) {
    // Each place in the line keeps its own time, so that a pack does not strike all at once.
    const round = battle.round - index % 2;
    const move = monster.species.moves.find(({ first, every }) => round >= first && (round - first) % every === 0);
    if (!move || !isStanding(monster)) continue;
    const target = randomHero(hunt);
    monster.intent = { move, target: hunt.heroes.indexOf(target) };
    emit({ type: "warned", monster, move, target: MOVE_RULES[move.effect].aim === "one" ? target : undefined });
  }
}

export function takeMonsterTurn(hunt: Hunt, battle: Battle, monster: Monster, emit: Emit): void {
  const { intent, isStaggered } = monster;
  [monster.intent, monster.isStaggered] = [undefined, false];
  if (isStaggered) {
    emit({ type: "skipped", fighter: monster });
  } else if (intent) {
    useMove({ hunt, battle, monster, move: intent.move, emit }, hunt.heroes[intent.target]);
  } else {
    const target = randomHero(hunt);
    strike(hunt, { attacker: monster, target, odds: blowOdds(hunt.land.table, monster, target) }, emit);
  }
}

function useMove(turn: Turn, aimedAt: Hero): void {
  const { hunt, monster, move, emit } = turn;
  const { aim, onHit, onUse } = MOVE_RULES[move.effect];
  emit({ type: "move-used", monster, move });
  onUse?.(turn);
  if (aim === "none") return;
  const targets = aim === "all" ? hunt.heroes.filter(isStanding) : [isStanding(aimedAt) ? aimedAt : randomHero(hunt)];
  for (const target of targets) {
    const odds = blowOdds(hunt.land.table, monster, target, move);
    const hasLanded = strike(hunt, { attacker: monster, target, odds, by: move }, emit);
    if (hasLanded && !conditionOf(target, "guard")) onHit?.(turn, target);
  }
}

function drain({ hunt, emit }: Turn, hero: Hero): void {
  const amount = Math.min(hero.mana, Math.round(percentOf(attribute(hunt.land.table, hero, "mana"), DRAINED_PERCENT)));
  hero.mana -= amount;
  if (amount > 0) emit({ type: "drained", hero, amount, mana: hero.mana });
}

/** The helper comes with `power` percent of its health, unless the monsters already outnumber the heroes. */
function summon({ hunt, battle: { monsters }, monster: leader, move, emit }: Turn): void {
  const escort = escortOf(hunt, leader);
  if (!escort || monsters.filter(isStanding).length >= Math.min(hunt.heroes.length + 1, MOST_MONSTERS)) return;
  const fallen = monsters.findIndex((other) => !isStanding(other) && !other.isBoss);
  const index = fallen < 0 ? monsters.length : fallen;
  if (index === MOST_MONSTERS) return;
  const health = Math.ceil(percentOf(escort.fullHealth, Math.min(100, move.power)));
  monsters[index] = lettered({ ...escort, health }, monsters);
  emit({ type: "summoned", monster: monsters[index], index, health });
}

function randomHero({ heroes, random }: Hunt): Hero {
  return random.pick(heroes.filter(isStanding));
}
