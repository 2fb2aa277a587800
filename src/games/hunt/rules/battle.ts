import { clamp } from "../../../base/numbers.ts";
import { attribute, baseHealth, fullHealth, isHero, percentOf, traitOf } from "./attributes.ts";
import { wound } from "./blows.ts";
import { meet } from "./encounters.ts";
import type { Emit } from "./events.ts";
import type { Lair } from "./land.ts";
import { teach, teachWarning } from "./lessons.ts";
import { announceMoves, takeMonsterTurn } from "./monster_turn.ts";
import { loseBattle, wearPotionsOff, winBattle } from "./outcomes.ts";
import {
  type Battle,
  conditionOf,
  type Fighter,
  type Hero,
  type Hunt,
  isStanding,
  LAST_FULL_ROUND,
  type Monster,
} from "./state.ts";

export function beginBattle(hunt: Hunt, monsters: Monster[], lair: Lair | undefined, emit: Emit): void {
  const battle: Battle = { monsters, lair, round: 0, turn: 0 };
  hunt.battle = battle;
  hunt.deeds.battles++;
  for (const monster of monsters) meet(hunt, monster);
  emit({ type: "battle-began", monsters: [...monsters], lair });
  teach(hunt, "battle", emit);
  beginRound(hunt, battle, emit);
  passTurn(hunt, battle, emit);
  teachWarning(hunt, emit);
}

/** Plays on until a hero has a choice to make or the battle is over. */
export function passTurn(hunt: Hunt, battle: Battle, emit: Emit): void {
  for (;;) {
    if (!battle.monsters.some(isStanding)) return winBattle(hunt, battle, emit);
    if (findNextHero(hunt, battle, emit)) return;
    monstersAct(hunt, battle, emit);
    if (!battle.monsters.some(isStanding)) return winBattle(hunt, battle, emit);
    endRound(hunt, battle, emit);
    if (!hunt.heroes.some(isStanding)) return loseBattle(hunt, emit);
    beginRound(hunt, battle, emit);
  }
}

export function canAct(hero: Hero): boolean {
  return isStanding(hero) && !conditionOf(hero, "frozen");
}

function beginRound(hunt: Hunt, battle: Battle, emit: Emit): void {
  battle.round++;
  battle.turn = -1;
  hunt.deeds.rounds++;
  emit({ type: "round-began", round: battle.round });
  announceMoves(hunt, battle, emit);
}

function findNextHero({ heroes }: Hunt, battle: Battle, emit: Emit): boolean {
  while (++battle.turn < heroes.length) {
    const hero = heroes[battle.turn];
    if (canAct(hero)) return true;
    if (isStanding(hero)) emit({ type: "skipped", fighter: hero });
  }
  return false;
}

function monstersAct(hunt: Hunt, battle: Battle, emit: Emit): void {
  for (const monster of battle.monsters.filter(isStanding)) {
    if (hunt.heroes.some(isStanding)) takeMonsterTurn(hunt, battle, monster, emit);
  }
}

function endRound(hunt: Hunt, battle: Battle, emit: Emit): void {
  for (const hero of hunt.heroes) sufferVenom(hunt, hero, emit);
  if (!hunt.heroes.some(isStanding)) return;
  for (const fighter of [...hunt.heroes, ...battle.monsters].filter(isStanding)) {
    recover(hunt, battle, fighter, emit);
    fighter.conditions = fighter.conditions.filter((condition) => --condition.rounds > 0);
  }
  wearPotionsOff(hunt, emit);
}

function sufferVenom({ land }: Hunt, hero: Hero, emit: Emit): void {
  const venom = conditionOf(hero, "venom");
  if (!venom) return;
  const damage = Math.ceil(percentOf(fullHealth(land.table, hero), venom.strength));
  emit({ type: "sickened", hero, damage, health: Math.max(0, hero.health - damage) });
  wound(hero, damage, emit);
}

/** Recovery rounds down and the minimum damage up, so that rounding never makes a battle endless. */
function recover({ land: { table } }: Hunt, { round }: Battle, fighter: Fighter, emit: Emit): void {
  const { healthRecovery, manaRecovery } = table.settings;
  const fromGear = isHero(fighter) && round <= LAST_FULL_ROUND ? traitOf(fighter, "recovery") : 0;
  const gain = Math.floor(percentOf(baseHealth(table, fighter), healthRecovery + fromGear));
  // Gear that feeds on its wearer leaves the last point of health.
  fighter.health = clamp(fighter.health + gain, 1, fullHealth(table, fighter));
  if (isHero(fighter)) {
    const full = attribute(table, fighter, "mana");
    fighter.mana = Math.min(full, fighter.mana + Math.floor(percentOf(full, manaRecovery)));
  }
  emit({ type: "recovered", fighter, health: fighter.health, mana: isHero(fighter) ? fighter.mana : undefined });
}
