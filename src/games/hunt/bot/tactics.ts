/** What the bot does in a battle. It knows only what a player is shown, there and in the bestiary. */

import { maxBy } from "../../../base/numbers.ts";
import { refusal } from "../rules/action_rules.ts";
import type { Action } from "../rules/actions.ts";
import { healthShare } from "../rules/attributes.ts";
import { type HeroTurn, oddsOf } from "../rules/hero_blows.ts";
import { easiestTarget } from "../rules/hero_turn.ts";
import { blowAction, usableBlows } from "../rules/legal_actions.ts";
import { MOVE_RULES, takerOf } from "../rules/monster_turn.ts";
import type { Battle, Hunt } from "../rules/state.ts";
import { smartAction } from "./smart_tactics.ts";

export const TACTICS = ["smart", "simple", "attack-only"] as const;

export type Tactics = typeof TACTICS[number];

/** The share of full health under which simple tactics take a remedy. */
const LOW_HEALTH = 0.4;

const CHOOSERS: Readonly<Record<Tactics, (turn: HeroTurn) => Action>> = {
  smart: smartAction,
  simple: simpleAction,
  "attack-only": ({ hunt, battle, hero }) =>
    blowAction(battle, undefined, easiestTarget(hunt.land.table, hero, battle)),
};

export function battleAction(hunt: Hunt, battle: Battle, tactics: Tactics): Action {
  return CHOOSERS[tactics]({ hunt, battle, hero: hunt.heroes[battle.turn] });
}

/** The remedy in the hero's pack that gives back most of `what`. */
export function remedyAction(hunt: Hunt, seat: number, what: "health" | "mana"): Action | undefined {
  const remedies = hunt.heroes[seat].pack.flatMap((good) => good.type === "remedy" && good[what] > 0 ? good : []);
  const good = maxBy(remedies, (remedy) => remedy[what]);
  const action: Action | undefined = good && { type: "drink", good: good.name };
  return action && !refusal(hunt, seat, action) ? action : undefined;
}

/** A rule of thumb: a guard against an announced blow, a remedy when low, and else the largest number shown. */
function simpleAction(turn: HeroTurn): Action {
  const { hunt, battle, hero } = turn;
  const { table } = hunt.land;
  const isThreatened = battle.monsters.some(({ intent }) => {
    const aim = intent && MOVE_RULES[intent.move.effect].aim;
    return aim === "all" || (aim === "one" && intent && takerOf(hunt, hunt.heroes[intent.target]) === hero);
  });
  if (isThreatened) return { type: "guard" };
  const remedy = healthShare(table, hero) < LOW_HEALTH ? remedyAction(hunt, battle.turn, "health") : undefined;
  const target = easiestTarget(table, hero, battle);
  return remedy ?? blowAction(battle, maxBy(usableBlows(turn), (by) => oddsOf(table, hero, target, by).most), target);
}
