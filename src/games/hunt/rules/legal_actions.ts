import { refusal } from "./action_rules.ts";
import { type Action, type GoodsAction, targetOf } from "./actions.ts";
import { isDrink, isGear, worn } from "./belongings.ts";
import { DIRECTION_WORDS } from "./land.ts";
import type { Good } from "./rule_table.ts";
import { type Battle, type Hunt, isStanding } from "./state.ts";
import { marketHere, possessions } from "./trade.ts";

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
  const others = hunt.battle ? battleActions(hunt, hunt.battle) : LAND_ACTIONS;
  return [...others, ...goods].filter((action) => refusal(hunt, seat, action) === undefined);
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

const LAND_ACTIONS: readonly Action[] = [
  ...DIRECTION_WORDS.map((direction): Action => ({ type: "move", direction })),
  { type: "use" },
];

function battleActions({ heroes }: Hunt, battle: Battle): Action[] {
  const targets = battle.monsters.filter(isStanding).map((monster) => targetOf(battle, monster));
  return [
    ...targets.map((target): Action => ({ type: "attack", target })),
    ...heroes[battle.turn].spells.flatMap(({ name, hitsAll }) =>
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
