import { range } from "../../../base/numbers.ts";
import { type Action, type GoodsAction, refusal } from "./actions.ts";
import { isDrink, isGear, worn } from "./belongings.ts";
import { DIRECTION_WORDS } from "./land.ts";
import { knownPlaces } from "./sight.ts";
import { type Battle, type Hunt, isStanding } from "./state.ts";
import type { Good } from "./rule_table.ts";
import { marketHere, possessions } from "./trade.ts";

/** Everything that can be done now. Of the squares to travel to it lists only the places known. */
export function legalActions(hunt: Hunt): Action[] {
  const candidates = hunt.battle ? battleActions(hunt, hunt.battle) : landActions(hunt);
  return candidates.filter((action) => refusal(hunt, action) === undefined);
}

/** What could be done with a hero's belongings, allowed now or not. */
export function packActions({ heroes }: Hunt, hero: number): GoodsAction[] {
  const pack = [...new Set(heroes[hero].pack)];
  const others = range(heroes.length).filter((other) => other !== hero);
  return [
    ...pack.map((good) => useOf(hero, good)),
    ...[...new Set(worn(heroes[hero]))].map((good): GoodsAction => ({ type: "remove", hero, good })),
    ...pack.flatMap((good) => others.map((to): GoodsAction => ({ type: "give", hero, good, to }))),
  ];
}

/** The one way to use a good from the pack. */
export function useOf(hero: number, good: Good): GoodsAction {
  if (isGear(good)) return { type: "equip", hero, good };
  return isDrink(good) ? { type: "drink", hero, good } : { type: "learn", hero, good };
}

function battleActions(hunt: Hunt, { monsters, turn }: Battle): Action[] {
  const targets = range(monsters.length).filter((index) => isStanding(monsters[index]));
  return [
    ...targets.map((target): Action => ({ type: "attack", target })),
    ...hunt.heroes[turn].spells.flatMap((spell) =>
      targets.slice(0, spell.hitsAll ? 1 : undefined).map((target): Action => ({ type: "cast", spell, target }))
    ),
    ...packActions(hunt, turn),
    { type: "guard" },
    { type: "flee" },
    { type: "quick" },
  ];
}

function landActions(hunt: Hunt): Action[] {
  return [
    ...DIRECTION_WORDS.map((direction): Action => ({ type: "move", direction })),
    { type: "use" },
    { type: "explore" },
    ...knownPlaces(hunt).map(({ x, y }): Action => ({ type: "travel", to: { x, y } })),
    ...range(hunt.heroes.length).flatMap((hero) => [...packActions(hunt, hero), ...tradeActions(hunt, hero)]),
  ];
}

function tradeActions(hunt: Hunt, hero: number): GoodsAction[] {
  const market = marketHere(hunt);
  if (!market) return [];
  return [
    ...market.stock.map((good): GoodsAction => ({ type: "buy", hero, good })),
    ...[...new Set(possessions(hunt.heroes[hero]))].map((good): GoodsAction => ({ type: "sell", hero, good })),
  ];
}
