/** Goods, odds, monsters and places in a few words, for the screens and plain mode alike. */

import { capitalized, counted, grouped } from "../../../base/words.ts";
import { armourOf, attackOf, isResistant, type Range, spellBonusOf } from "../rules/attributes.ts";
import { isGear, withGear } from "../rules/belongings.ts";
import { MOVE_RULES, takerOf } from "../rules/monster_turn.ts";
import { blowOdds } from "../rules/odds.ts";
import type { Position } from "../rules/positions.ts";
import type { Good, RuleTable, SpecialMove, Spell, Weapon } from "../rules/rule_table.ts";
import { type Condition, conditionOf, type Deed, type Hero, type Hunt, type Monster } from "../rules/state.ts";
import type { Element, MoveEffect } from "../rules/words.ts";
import { describeTraits } from "./abilities.ts";

export const LOWERED_BY: Readonly<Record<Element, string>> = { fire: "defence", ice: "damage", lightning: "dodge" };

/** A move is heavy at this power, or if it may take this share of the health that a hero has left. */
const HEAVY_POWER = 150;
const HEAVY_SHARE = 0.25;

const REMEDY_PHRASES = { cures: "ends ailments", revives: "raises the fallen" };

export interface Change {
  readonly label: string;
  readonly before: number;
  readonly after: number;
}

export function describeRange({ least, most }: Range): string {
  return least === most ? String(least) : `${least}-${most}`;
}

export function describeGood(good: Good): string {
  switch (good.type) {
    case "weapon":
      return describeWeapon(good);
    case "armour":
      return parts(`blocks ${good.block}`, describeTraits(good));
    case "trinket":
      return parts(
        good.block > 0 && `blocks ${good.block}`,
        good.focus > 0 && `spells +${good.focus}%`,
        describeTraits(good),
      ) || "no effect";
    case "potion":
      return `${good.attribute} +${good.amount} for ${counted(good.rounds, "round")}`;
    case "remedy":
      return parts(
        good.health > 0 && `${good.health}% health`,
        good.mana > 0 && `${good.mana}% mana`,
        good.also ? REMEDY_PHRASES[good.also] : "",
      ) || "no effect";
    case "spell":
      return describeSpell(good);
  }
}

/** The figures that would change if the hero put the good on; none for what is not gear. */
export function compareGood(table: RuleTable, hero: Hero, good: Good): Change[] {
  if (!isGear(good)) return [];
  const measures: Record<string, (each: Hero) => number> = {
    attack: (each) => attackOf(table, each),
    armour: armourOf,
    "spell bonus": (each) => spellBonusOf(table, each),
  };
  return Object.entries(measures)
    .map(([label, measure]) => ({ label, before: measure(hero), after: measure(withGear(hero, good)) }))
    .filter(({ before, after }) => before !== after);
}

export function describeCondition({ type, strength, rounds }: Condition): string {
  const time = counted(rounds, "round");
  switch (type) {
    case "shell":
      return `shell: defence +${strength}%, ${time}`;
    case "venom":
      return `venom: ${strength}% health a round, ${time}`;
    case "frozen":
      return "frozen";
    case "guard":
      return "guarding";
    case "silent":
      return `silent: no spells or skills, ${time}`;
    case "wary":
      return `wary: cannot be stunned, ${time}`;
    case "weak":
    case "strong":
      return `${type}: damage ${type === "weak" ? "-" : "+"}${strength}%, ${time}`;
    case "exposed":
      return `exposed: takes ${strength}% more, ${time}`;
    case "riposte":
      return `riposte: strikes back at ${strength}%, ${time}`;
    case "ward":
    case "cover":
    case "taunt":
      return `${type}: takes ${strength}% less, ${time}`;
    default:
      return `${type}: ${LOWERED_BY[type]} -${strength}%, ${time}`;
  }
}

/** What a move does besides its damage. */
export const MOVE_CONSEQUENCES: Readonly<Record<MoveEffect, string>> = {
  smash: "",
  sweep: "",
  venom: "poisons",
  drain: "drains mana",
  freeze: "freezes",
  shell: "raises its defence; spells pass through",
  summon: "calls for help",
  rage: "raises its damage for good",
  pounce: "past any guard",
  weaken: "weakens",
  silence: "silences",
  mend: "heals it",
};

/** The announced move, and how the hero whose turn it is can answer it: "Crush on Ada for 40-52. Guard." */
export function describeIntent(hunt: Hunt, monster: Monster): string | undefined {
  if (!monster.intent) return undefined;
  const { land: { table }, heroes, battle } = hunt;
  const { move } = monster.intent;
  const { aim } = MOVE_RULES[move.effect];
  const meant = heroes[monster.intent.target];
  const target = aim === "one" ? takerOf(hunt, meant) : meant;
  const hero = heroes[battle?.turn ?? 0];
  const damage = describeRange(blowOdds(table, monster, target, move));
  const blows = { none: "", one: `on ${target.name} for ${damage}`, all: `on all for about ${damage}` };
  const threat = `${move.name}${aim === "none" ? ":" : ""} ${parts(blows[aim], MOVE_CONSEQUENCES[move.effect])}`;
  const canBreak = move.counter && !conditionOf(monster, move.counter);
  const canGuard = aim === "all" || (aim === "one" && target === hero);
  const answers = [
    ...canGuard && guardHelps(table, monster, hero, move) ? ["guard"] : [],
    ...canBreak ? [`break it with ${move.counter}`] : [],
    ...!conditionOf(monster, "wary") && hero.skills.some(({ effect }) => effect === "stun") ? ["stun it"] : [],
  ];
  return answers.length > 0 ? `${threat}. ${capitalized(answers.join(", or "))}.` : `${threat}.`;
}

/** Guarding costs the turn, so it has to spare the hero a side effect that matters, or much health. */
function guardHelps(table: RuleTable, monster: Monster, hero: Hero, move: SpecialMove): boolean {
  if (move.effect === "pounce") return false;
  const usesMana = hero.spells.length + hero.skills.length > 0;
  const isImmune = isResistant(hero, move.effect) || (!usesMana && ["drain", "silence"].includes(move.effect));
  const isHeavy = blowOdds(table, monster, hero, move).most >= hero.health * HEAVY_SHARE;
  return isHeavy || move.power >= HEAVY_POWER || (MOVE_RULES[move.effect].onHit !== undefined && !isImmune);
}

/** "3 east, 2 north", "here", or for another map "in the Crypt". */
export function bearing(from: Position, to: Position): string {
  if (from.map !== to.map) return to.map === undefined ? "outside" : `in ${to.map}`;
  const [east, south] = [to.x - from.x, to.y - from.y];
  const across = `${Math.abs(east)} ${east > 0 ? "east" : "west"}`;
  return parts(east !== 0 && across, south !== 0 && `${Math.abs(south)} ${south > 0 ? "south" : "north"}`) || "here";
}

const DEED_LABELS: Readonly<Record<Deed, string>> = {
  steps: "Steps taken",
  battles: "Battles",
  rounds: "Rounds fought",
  slain: "Monsters slain",
  defeats: "Defeats",
  escapes: "Escapes",
  chests: "Chests opened",
  earned: "Gold won",
};

/** The party's record, as labels and values. */
export function recordOf({ deeds, land, done }: Hunt): [label: string, value: string][] {
  const chests = [...land.places.values()].filter(({ type }) => type === "chest").length;
  const bosses = land.lairs.filter((lair) => done.has(lair)).length;
  return [
    ["Bosses beaten", `${bosses} of ${land.lairs.length}`],
    ...(Object.keys(DEED_LABELS) as Deed[]).map((deed): [string, string] => [
      DEED_LABELS[deed],
      grouped(deeds[deed]) + (deed === "chests" ? ` of ${chests}` : ""),
    ]),
  ];
}

function describeWeapon(weapon: Weapon): string {
  const { damage, block, focus, hands } = weapon;
  const grip = hands === 1 ? "one hand" : "both hands";
  return parts(
    damage > 0 && `damage +${damage}`,
    block > 0 && `blocks ${block}`,
    focus > 0 && `spells +${focus}%`,
    grip,
    describeTraits(weapon),
  );
}

function describeSpell(spell: Spell): string {
  const { element, hitsAll, mana, effect } = spell;
  const damage = `${describeRange(spell)} ${element}${hitsAll ? " to all" : ""}`;
  return parts(damage, `${LOWERED_BY[element]} -${effect}%`, `${mana} mana`);
}

function parts(...phrases: readonly (string | false)[]): string {
  return phrases.filter(Boolean).join(", ");
}
