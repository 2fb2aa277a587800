import { refusal } from "./action_rules.ts";
import { type Action, type GoodsAction, targetOf } from "./actions.ts";
import { isHero } from "./attributes.ts";
import { isDrink, isGear, worn } from "./belongings.ts";
import { offeredReplies } from "./conversation.ts";
import type { HeroTurn } from "./hero_blows.ts";
import { DIRECTION_WORDS } from "./positions.ts";
import type { Good, Skill, Spell } from "./rule_table.ts";
import { isBlow, manaRefusal, needsTarget, skillRefusal, skillTargets } from "./skills.ts";
import { type Battle, type Fighter, type Hunt, isStanding, type Monster } from "./state.ts";
import { marketHere, possessions } from "./trade.ts";
import { offeredSkills } from "./training.ts";

/** An action on a good, with the good that it names. */
export interface GoodsOption {
  readonly good: Good;
  readonly action: GoodsAction;
}

/** In a battle, the hero whose turn it is. On the land any hero may lead, trade or change gear. */
export function seatsToAct({ battle, heroes }: Hunt): number[] {
  return battle ? [battle.turn] : [...heroes.keys()];
}

export function legalActions(hunt: Hunt, seat: number): Action[] {
  const goods = [...packOptions(hunt, seat), ...tradeOptions(hunt, seat)].map(({ action }) => action);
  const others = hunt.battle ? battleActions(hunt, hunt.battle) : landActions(hunt);
  const training = offeredSkills(hunt, hunt.heroes[seat]).map(({ name }): Action => ({ type: "train", skill: name }));
  return [...others, ...goods, ...training, ...skillOptions(hunt, seat).map(({ action }) => action)].filter((action) =>
    refusal(hunt, seat, action) === undefined
  );
}

/** What could be done with a hero's belongings, allowed now or not. */
export function packOptions({ heroes }: Hunt, seat: number): GoodsOption[] {
  const pack = [...new Set(heroes[seat].pack)];
  const others = heroes.filter((other) => other !== heroes[seat]);
  return [
    ...pack.map((good) => ({ good, action: useOf(good) })),
    ...optionsOf("remove", worn(heroes[seat])),
    ...pack.flatMap((good) =>
      others.map(({ name }): GoodsOption => ({ good, action: { type: "give", good: good.name, to: name } }))
    ),
  ];
}

/** One for each different good. */
export function optionsOf(type: "buy" | "sell" | "remove", goods: readonly Good[]): GoodsOption[] {
  return [...new Set(goods)].map((good) => ({ good, action: { type, good: good.name } }));
}

/** The one way to use a good from the pack. */
export function useOf(good: Good): GoodsAction {
  if (isGear(good)) return { type: "equip", good: good.name };
  return { type: isDrink(good) ? "drink" : "learn", good: good.name };
}

function landActions(hunt: Hunt): Action[] {
  return [
    ...DIRECTION_WORDS.map((direction): Action => ({ type: "move", direction })),
    { type: "use" },
    ...offeredReplies(hunt).map((_, index): Action => ({ type: "reply", number: index + 1 })),
    { type: "withdraw" },
  ];
}

/** Each skill of the hero, on each fighter on whom it could be used now. */
export function skillOptions(hunt: Hunt, seat: number): { skill: Skill; target: Fighter; action: Action }[] {
  const user = { hunt, battle: hunt.battle, hero: hunt.heroes[seat] };
  return user.hero.skills.filter((skill) => !skillRefusal(user, skill)).flatMap((skill) =>
    skillTargets(user, skill).slice(0, needsTarget(skill) ? undefined : 1)
      .map((target) => ({ skill, target, action: skillAction(hunt.battle, skill, target) }))
  );
}

export function skillAction(battle: Battle | undefined, skill: Skill, target: Fighter | undefined): Action {
  if (!target || !needsTarget(skill)) return { type: "skill", skill: skill.name };
  return {
    type: "skill",
    skill: skill.name,
    target: isHero(target) || !battle ? target.name : targetOf(battle, target),
  };
}

/** Without `by` it is a plain attack. */
export function blowAction(battle: Battle, by: Spell | Skill | undefined, monster: Monster): Action {
  if (by?.type === "skill") return skillAction(battle, by, monster);
  const target = targetOf(battle, monster);
  return by ? { type: "cast", spell: by.name, target } : { type: "attack", target };
}

/** The plain attack, as undefined, and the spells and skills with which the hero could strike now. */
export function usableBlows(turn: HeroTurn): (Spell | Skill | undefined)[] {
  const { hero } = turn;
  return [
    undefined,
    ...hero.spells.filter((spell) => !manaRefusal(hero, spell)),
    ...hero.skills.filter((skill) => isBlow(skill) && !skillRefusal(turn, skill)),
  ];
}

function battleActions(hunt: Hunt, battle: Battle): Action[] {
  const turn: HeroTurn = { hunt, battle, hero: hunt.heroes[battle.turn] };
  const targets = battle.monsters.filter(isStanding).map((monster) => targetOf(battle, monster));
  return [
    ...targets.map((target): Action => ({ type: "attack", target })),
    ...turn.hero.spells.flatMap(({ name, hitsAll }) =>
      targets.slice(0, hitsAll ? 1 : undefined).map((target): Action => ({ type: "cast", spell: name, target }))
    ),
    { type: "guard" },
    { type: "flee" },
    { type: "quick" },
  ];
}

function tradeOptions(hunt: Hunt, seat: number): GoodsOption[] {
  const market = marketHere(hunt);
  return market ? [...optionsOf("buy", market.stock), ...optionsOf("sell", possessions(hunt.heroes[seat]))] : [];
}
