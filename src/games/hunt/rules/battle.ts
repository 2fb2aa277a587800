import { attribute, fullHealth, isHero, percentOf } from "./attributes.ts";
import { wound } from "./blows.ts";
import type { HuntEvent } from "./events.ts";
import type { Lair } from "./land.ts";
import { teach, teachWarning } from "./lessons.ts";
import { announceMoves, takeMonsterTurn } from "./monster_turn.ts";
import { loseBattle, wearPotionsOff, winBattle } from "./outcomes.ts";
import { type Battle, conditionOf, type Fighter, type Hero, type Hunt, isStanding, type Monster } from "./state.ts";

export function beginBattle(hunt: Hunt, monsters: Monster[], lair: Lair | undefined, events: HuntEvent[]): void {
  const battle: Battle = { monsters, lair, round: 0, turn: 0 };
  hunt.battle = battle;
  hunt.deeds.battles++;
  events.push({ type: "battle-began", monsters: [...monsters], lair });
  teach(hunt, "battle", events);
  beginRound(hunt, battle, events);
  passTurn(hunt, battle, events);
  teachWarning(hunt, events);
}

/** Plays on until a hero has a choice to make or the battle is over. */
export function passTurn(hunt: Hunt, battle: Battle, events: HuntEvent[]): void {
  for (;;) {
    if (!battle.monsters.some(isStanding)) return winBattle(hunt, battle, events);
    if (findNextHero(hunt, battle, events)) return;
    monstersAct(hunt, battle, events);
    endRound(hunt, battle, events);
    if (!hunt.heroes.some(isStanding)) return loseBattle(hunt, events);
    beginRound(hunt, battle, events);
  }
}

export function canAct(hero: Hero): boolean {
  return isStanding(hero) && !conditionOf(hero, "frozen");
}

function beginRound(hunt: Hunt, battle: Battle, events: HuntEvent[]): void {
  battle.round++;
  battle.turn = -1;
  hunt.deeds.rounds++;
  events.push({ type: "round-began", round: battle.round });
  announceMoves(hunt, battle, events);
}

function findNextHero({ heroes }: Hunt, battle: Battle, events: HuntEvent[]): boolean {
  while (++battle.turn < heroes.length) {
    const hero = heroes[battle.turn];
    if (canAct(hero)) return true;
    if (isStanding(hero)) events.push({ type: "skipped", fighter: hero });
  }
  return false;
}

function monstersAct(hunt: Hunt, battle: Battle, events: HuntEvent[]): void {
  for (const monster of battle.monsters.filter(isStanding)) {
    if (hunt.heroes.some(isStanding)) takeMonsterTurn(hunt, battle, monster, events);
  }
}

function endRound(hunt: Hunt, battle: Battle, events: HuntEvent[]): void {
  for (const hero of hunt.heroes) sufferVenom(hunt, hero, events);
  if (!hunt.heroes.some(isStanding)) return;
  for (const fighter of [...hunt.heroes, ...battle.monsters].filter(isStanding)) {
    recover(hunt, fighter, events);
    fighter.conditions = fighter.conditions.filter((condition) => --condition.rounds > 0);
  }
  wearPotionsOff(hunt, events);
}

function sufferVenom({ land }: Hunt, hero: Hero, events: HuntEvent[]): void {
  const venom = conditionOf(hero, "venom");
  if (!venom) return;
  const damage = Math.ceil(percentOf(fullHealth(land.table, hero), venom.strength));
  events.push({ type: "sickened", hero, damage, health: Math.max(0, hero.health - damage) });
  wound(hero, damage, events);
}

/** Recovery rounds down and the minimum damage up, so that rounding never makes a battle endless. */
function recover({ land: { table } }: Hunt, fighter: Fighter, events: HuntEvent[]): void {
  const raised = (value: number, full: number, percent: number): number =>
    Math.min(full, value + Math.floor(percentOf(full, percent)));
  fighter.health = raised(fighter.health, fullHealth(table, fighter), table.settings.healthRecovery);
  if (isHero(fighter)) {
    fighter.mana = raised(fighter.mana, attribute(table, fighter, "mana"), table.settings.manaRecovery);
  }
  events.push({ type: "recovered", fighter, health: fighter.health, mana: isHero(fighter) ? fighter.mana : undefined });
}
