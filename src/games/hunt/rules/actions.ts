import type { Direction } from "./positions.ts";
import type { Battle, Fighter, Monster } from "./state.ts";

/** What the hero in a seat does. Goods, spells and heroes go by their names, in any letter case. */
export type Action =
  | { readonly type: "move"; readonly direction: Direction; readonly isPassing?: boolean }
  | { readonly type: "use" | "withdraw" | "guard" | "flee" | "quick" }
  /** One of the replies that are offered, counted from 1. */
  | { readonly type: "reply"; readonly number: number }
  | { readonly type: "attack"; readonly target: Target }
  | { readonly type: "cast"; readonly spell: string; readonly target: Target }
  /** The target is a monster or a hero, as the skill needs; one for all, or for the hero alone, has none. */
  | { readonly type: "skill"; readonly skill: string; readonly target?: Target }
  | { readonly type: "train"; readonly skill: string }
  | GoodsAction;

export type GoodsAction =
  | { readonly type: "buy" | "sell" | "equip" | "remove" | "drink" | "learn"; readonly good: string }
  | { readonly type: "give"; readonly good: string; readonly to: string };

export type ActionOf<Type extends Action["type"]> = Action & { readonly type: Type };

/** A fighter's name, or its place in its line from 1. */
export type Target = string | number;

export function fighterAt<F extends Fighter>(line: readonly F[], target: Target): F | undefined {
  if (typeof target === "number") return line[target - 1];
  return line.find(({ name }) => name.toLowerCase() === target.toLowerCase());
}

export function monsterAt({ monsters }: Battle, target: Target): Monster | undefined {
  return fighterAt(monsters, target);
}

/** Its name, unless a save that was typed by hand gives that to an earlier monster too. */
export function targetOf(battle: Battle, monster: Monster): Target {
  return monsterAt(battle, monster.name) === monster ? monster.name : battle.monsters.indexOf(monster) + 1;
}
