import { minBy } from "../../../base/numbers.ts";
import type { MoveEffect } from "./words.ts";
import { attribute, healthShare, isResistant, percentOf, phaseOf, strengthOf, traitOf } from "./attributes.ts";
import { afflict, heal, strike, woundInPassing } from "./blows.ts";
import { escortOf, lettered, meet } from "./encounters.ts";
import type { Emit } from "./events.ts";
import { attackOdds, blowOdds } from "./odds.ts";
import {
  type Battle,
  conditionOf,
  type Hero,
  type Hunt,
  isStanding,
  LAST_FULL_ROUND,
  type Monster,
  MOST_MONSTERS,
} from "./state.ts";
import type { SpecialMove } from "./rule_table.ts";

export const MOST_RAGE = 300;

/** Each counts the round of the move, which is over by the time that the heroes act again. */
const VENOM_ROUNDS = 4;
const SHELL_ROUNDS = 3;
const FROZEN_ROUNDS = 2;
const WEAK_ROUNDS = 4;
const SILENT_ROUNDS = 3;
const DRAINED_PERCENT = 30;
const WEAKENED_PERCENT = 40;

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
  /** Follows a blow that lands on a hero who is neither guarding nor resistant. */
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
  pounce: { aim: "one" },
  weaken: {
    aim: "all",
    onHit: ({ emit }, hero) => afflict(hero, { type: "weak", strength: WEAKENED_PERCENT, rounds: WEAK_ROUNDS }, emit),
  },
  silence: {
    aim: "one",
    onHit: ({ emit }, hero) => afflict(hero, { type: "silent", strength: 100, rounds: SILENT_ROUNDS }, emit),
  },
  mend: {
    aim: "none",
    onUse: ({ hunt, monster, move, emit }) =>
      heal(hunt.land.table, monster, percentOf(monster.fullHealth, move.power), emit),
  },
};

/** At the start of a round, so that every hero has a turn in which to answer. */
export function announceMoves(hunt: Hunt, battle: Battle, emit: Emit): void {
  for (const [index, monster] of battle.monsters.entries()) {
    if (!isStanding(monster)) continue;
    enterNextPhase(hunt, battle, monster, emit);
    // Each place in the line keeps its own time, so that a pack does not strike all at once.
    const round = battle.round - monster.roundsBefore - index % 2;
    const move = presentMoves(monster).find(({ first, every }) => round >= first && (round - first) % every === 0);
    if (!move || battle.round > LAST_FULL_ROUND) continue;
    const target = move.effect === "pounce" ? weakestHero(hunt) : randomHero(hunt);
    monster.intent = { move, target: hunt.heroes.indexOf(target) };
    emit({ type: "warned", monster, move, target: MOVE_RULES[move.effect].aim === "one" ? target : undefined });
  }
}

export function takeMonsterTurn(hunt: Hunt, battle: Battle, monster: Monster, emit: Emit): void {
  const { intent, isStaggered } = monster;
  [monster.intent, monster.isStaggered] = [undefined, false];
  if (isStaggered) emit({ type: "skipped", fighter: monster });
  else if (intent) useMove({ hunt, battle, monster, move: intent.move, emit }, hunt.heroes[intent.target]);
  else strikeHero(hunt, monster, redirected(hunt, randomHero(hunt), emit), undefined, emit);
}

/** Who gets a blow that is meant for one hero: whoever taunts, or else whoever covers that hero. */
export function takerOf({ heroes }: Pick<Hunt, "heroes">, meant: Hero): Hero {
  if (conditionOf(meant, "taunt")) return meant;
  return heroes.find((hero) => conditionOf(hero, "taunt")) ??
    heroes.find((hero) => conditionOf(hero, "cover")?.ally === heroes.indexOf(meant)) ?? meant;
}

/** One phase a round, so that no burst of damage skips one. */
function enterNextPhase({ land }: Hunt, battle: Battle, monster: Monster, emit: Emit): void {
  const phase = monster.species.phases.at(monster.phases);
  if (!phase || 100 * healthShare(land.table, monster) > phase.below) return;
  monster.phases++;
  monster.roundsBefore = battle.round - 1;
  emit({ type: "phase-began", monster, phase });
}

/** A phase without moves of its own keeps those of the opening. */
export function presentMoves(monster: Monster): SpecialMove[] {
  const of = (phase: string): SpecialMove[] => monster.species.moves.filter((move) => move.phase === phase);
  const own = of(phaseOf(monster)?.name.toLowerCase() ?? "");
  return own.length > 0 ? own : of("");
}

function useMove(turn: Turn, aimedAt: Hero): void {
  const { hunt, monster, move, emit } = turn;
  const { aim, onHit, onUse } = MOVE_RULES[move.effect];
  emit({ type: "move-used", monster, move });
  onUse?.(turn);
  if (aim === "none") return;
  const targets = aim === "all"
    ? hunt.heroes.filter(isStanding)
    : [redirected(hunt, isStanding(aimedAt) ? aimedAt : randomHero(hunt), emit)];
  for (const target of targets) {
    if (!isStanding(monster)) return;
    if (!strikeHero(hunt, monster, target, move, emit) || !onHit || conditionOf(target, "guard")) continue;
    if (isResistant(target, move.effect)) emit({ type: "resisted", hero: target, move });
    else onHit(turn, target);
  }
}

function redirected(hunt: Hunt, meant: Hero, emit: Emit): Hero {
  const hero = takerOf(hunt, meant);
  if (hero !== meant && !conditionOf(hero, "taunt")) emit({ type: "covered", hero, ally: meant });
  return hero;
}

/** True if it landed and the hero still stands, which is when a side effect can follow. */
function strikeHero(hunt: Hunt, monster: Monster, hero: Hero, move: SpecialMove | undefined, emit: Emit): boolean {
  const { table } = hunt.land;
  const damage = strike(
    hunt,
    { attacker: monster, target: hero, odds: blowOdds(table, monster, hero, move), by: move },
    emit,
  );
  if (!isStanding(hero)) return false;
  const riposte = strengthOf(hero, "riposte");
  const answer = riposte > 0 ? percentOf(attackOdds(table, hero, monster).least, riposte) : 0;
  woundInPassing("recoiled", monster, answer + percentOf(damage, traitOf(hero, "thorns")), emit);
  return damage > 0;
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
  meet(hunt, escort);
  emit({ type: "summoned", monster: monsters[index], index, health });
}

function randomHero({ heroes, random }: Hunt): Hero {
  return random.pick(heroes.filter(isStanding));
}

function weakestHero({ heroes }: Hunt): Hero {
  return minBy(heroes.filter(isStanding), ({ health }) => health) ?? heroes[0];
}
