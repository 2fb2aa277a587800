/** What the bot does in a battle. It knows only the odds and warnings that a player is shown. */

import { maxBy, sum } from "../../../base/numbers.ts";
import { refusal } from "../rules/action_rules.ts";
import { type Action, targetOf } from "../rules/actions.ts";
import { attribute, healthShare } from "../rules/attributes.ts";
import { easiestTarget, spellRefusal } from "../rules/hero_turn.ts";
import { MOVE_RULES } from "../rules/monster_turn.ts";
import { attackOdds, blowOdds, meanDamage, type Odds, spellOdds } from "../rules/odds.ts";
import { type Battle, conditionOf, type Hero, type Hunt, isStanding, type Monster } from "../rules/state.ts";
import type { RuleTable, Spell } from "../rules/rule_table.ts";

export type Tactics = "smart" | "attack-only";

/** A move is worth a turn spent guarding if it has this power and could take this share of what health is left. */
const HEAVY_POWER = 170;
const HEAVY_SHARE = 0.2;
const LOW_HEALTH = 0.35;
/** What a full pool of mana is worth outside a boss's lair, in monsters felled. */
const MANA_WORTH = 1.2;
const FINISHING_BONUS = 0.3;
const EFFECT_BONUS = 0.03;

export function battleAction(hunt: Hunt, battle: Battle, tactics: Tactics): Action {
  const hero = hunt.heroes[battle.turn];
  const { table } = hunt.land;
  if (tactics === "attack-only") {
    return { type: "attack", target: targetOf(battle, easiestTarget(table, hero, battle)) };
  }
  return breakMove(hero, battle) ?? defend(hunt, hero, battle) ?? bestBlow(table, hero, battle);
}

/** The remedy in the hero's pack that gives back most of `what`. */
export function remedyAction(hunt: Hunt, seat: number, what: "health" | "mana"): Action | undefined {
  const remedies = hunt.heroes[seat].pack.flatMap((good) => good.type === "remedy" && good[what] > 0 ? good : []);
  const good = maxBy(remedies, (remedy) => remedy[what]);
  const action: Action | undefined = good && { type: "drink", good: good.name };
  return action && !refusal(hunt, seat, action) ? action : undefined;
}

function castable(hero: Hero): Spell[] {
  return hero.spells.filter((spell) => !spellRefusal(hero, spell));
}

function breakMove(hero: Hero, battle: Battle): Action | undefined {
  for (const monster of battle.monsters) {
    const move = monster.intent?.move;
    if (!move?.counter || move.power < HEAVY_POWER || conditionOf(monster, move.counter)) continue;
    const spell = maxBy(castable(hero).filter(({ element }) => element === move.counter), ({ most }) => most);
    if (spell) return { type: "cast", spell: spell.name, target: targetOf(battle, monster) };
  }
  return undefined;
}

function defend(hunt: Hunt, hero: Hero, battle: Battle): Action | undefined {
  const { table } = hunt.land;
  const standing = battle.monsters.filter(isStanding);
  if (standing.length === 1 && attackOdds(table, hero, standing[0]).least >= standing[0].health) return undefined;
  if (standing.some((monster) => isHeavyBlowComing(hunt, monster, hero))) return { type: "guard" };
  const worstRound = sum(standing.map((monster) => blowOdds(table, monster, hero).most));
  if (healthShare(table, hero) < LOW_HEALTH && hero.health <= 2 * worstRound) {
    const isLastHope = !battle.lair && hunt.heroes.filter(isStanding).length === 1;
    return remedyAction(hunt, battle.turn, "health") ?? (isLastHope ? { type: "flee" } : undefined);
  }
  const isSpent = hero.spells.length > 0 && castable(hero).length === 0;
  return battle.lair && isSpent ? remedyAction(hunt, battle.turn, "mana") : undefined;
}

function isHeavyBlowComing({ heroes, land: { table } }: Hunt, monster: Monster, hero: Hero): boolean {
  const { intent } = monster;
  if (!intent || intent.move.power < HEAVY_POWER) return false;
  if (blowOdds(table, monster, hero, intent.move).most < HEAVY_SHARE * hero.health) return false;
  const { aim } = MOVE_RULES[intent.move.effect];
  return aim === "all" || (aim === "one" && heroes[intent.target] === hero);
}

function bestBlow(table: RuleTable, hero: Hero, battle: Battle): Action {
  const standing = battle.monsters.filter(isStanding);
  const manaWorth = battle.lair ? 0 : MANA_WORTH / Math.max(1, attribute(table, hero, "mana"));
  const spellWorth = (spell: Spell, monster: Monster): number =>
    worth(spellOdds(table, hero, spell, monster), monster) + (conditionOf(monster, spell.element) ? 0 : EFFECT_BONUS);
  const options = standing.flatMap((monster) => {
    const target = targetOf(battle, monster);
    const casts = castable(hero).map((spell) => ({
      action: { type: "cast", spell: spell.name, target } satisfies Action,
      score: sum((spell.hitsAll ? standing : [monster]).map((each) => spellWorth(spell, each))) -
        spell.mana * manaWorth,
    }));
    const action: Action = { type: "attack", target };
    return [{ action, score: worth(attackOdds(table, hero, monster), monster) }, ...casts];
  });
  return maxBy(options, ({ score }) => score)?.action ?? { type: "guard" };
}

/** The share of what the monster has left that a blow takes, so that the party finishes one before the next. */
function worth(odds: Odds, { health }: Monster): number {
  return odds.least >= health ? odds.chance * (1 + FINISHING_BONUS) : Math.min(odds.chance, meanDamage(odds) / health);
}
