/** Goods, odds, monsters and places in a few words, for the screens and plain mode alike. */

import type { Point } from "../../../base/geometry.ts";
import { capitalized, counted, grouped } from "../../../base/words.ts";
import type { Element, MoveEffect } from "../rules/words.ts";
import { armourOf, attackOf, type Range, spellBonusOf } from "../rules/attributes.ts";
import { isGear, withGear } from "../rules/belongings.ts";
import { MOVE_RULES } from "../rules/monster_turn.ts";
import { blowOdds } from "../rules/odds.ts";
import { type Condition, conditionOf, type Deed, type Hero, type Hunt, type Monster } from "../rules/state.ts";
import type { Good, RuleTable, Spell, Weapon } from "../rules/rule_table.ts";

export const LOWERED_BY: Readonly<Record<Element, string>> = { fire: "defence", ice: "damage", lightning: "dodge" };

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
      return `blocks ${good.block}`;
    case "potion":
      return `${good.attribute} +${good.amount} for ${counted(good.rounds, "round")}`;
    case "remedy":
      return parts(good.health > 0 && `${good.health}% health`, good.mana > 0 && `${good.mana}% mana`) || "no effect";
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
    default:
      return `${type}: ${LOWERED_BY[type]} -${strength}%, ${time}`;
  }
}

/** What a move does besides its damage. */
const MOVE_CONSEQUENCES: Readonly<Record<MoveEffect, string>> = {
  smash: "",
  sweep: "",
  venom: "poisons",
  drain: "drains mana",
  freeze: "freezes",
  shell: "raises its defence; spells pass through",
  summon: "calls for help",
  rage: "raises its damage for good",
};

/** The announced move, and how the hero whose turn it is can answer it: "Crush on Ada for 40-52. Guard." */
export function describeIntent(hunt: Hunt, monster: Monster): string | undefined {
  if (!monster.intent) return undefined;
  const { land: { table }, heroes, battle } = hunt;
  const { move, target } = monster.intent;
  const { aim } = MOVE_RULES[move.effect];
  const damage = describeRange(blowOdds(table, monster, heroes[target], move));
  const blows = { none: "", one: `on ${heroes[target].name} for ${damage}`, all: `on all for about ${damage}` };
  const threat = `${move.name}${aim === "none" ? ":" : ""} ${parts(blows[aim], MOVE_CONSEQUENCES[move.effect])}`;
  const canBreak = move.counter && !conditionOf(monster, move.counter);
  const canGuard = aim === "all" || (aim === "one" && target === battle?.turn);
  const answers = [...canGuard ? ["guard"] : [], ...canBreak ? [`break it with ${move.counter}`] : []];
  return answers.length > 0 ? `${threat}. ${capitalized(answers.join(", or "))}.` : `${threat}.`;
}

/** "3 east, 2 north", or "here". */
export function bearing(from: Point, to: Point): string {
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

function describeWeapon({ damage, block, focus, hands }: Weapon): string {
  const grip = hands === 1 ? "one hand" : "both hands";
  return parts(
    damage > 0 && `damage +${damage}`,
    block > 0 && `blocks ${block}`,
    focus > 0 && `spells +${focus}%`,
    grip,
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
