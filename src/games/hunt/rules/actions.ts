import type { Direction } from "./land.ts";
import type { Battle, Monster } from "./state.ts";

/** What the hero in a seat does. Goods, spells and heroes go by their names, in any letter case. */
export type Action =
  | { readonly type: "move"; readonly direction: Direction; readonly isPassing?: boolean }
  | { readonly type: "use" | "guard" | "flee" | "quick" }
  | { readonly type: "attack"; readonly target: Target }
  | { readonly type: "cast"; readonly spell: string; readonly target: Target }
  | GoodsAction;

export type GoodsAction =
  | { readonly type: "buy" | "sell" | "equip" | "remove" | "drink" | "learn"; readonly good: string }
  | { readonly type: "give"; readonly good: string; readonly to: string };

export type ActionOf<Type extends Action["type"]> = Action & { readonly type: Type };

/** A monster's name, or its place in the line from 1. */
export type Target = string | number;

export function monsterAt({ monsters }: Battle, target: Target): Monster | undefined {
  if (typeof target === "number") return monsters[target - 1];
  return monsters.find(({ name }) => name.toLowerCase() === target.toLowerCase());
}

/** Its name, unless a save that was typed by hand gives that to an earlier monster too. */
export function targetOf(battle: Battle, monster: Monster): Target {
  return monsterAt(battle, monster.name) === monster ? monster.name : battle.monsters.indexOf(monster) + 1;
}
