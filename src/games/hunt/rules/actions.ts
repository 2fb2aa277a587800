import type { Point } from "../../../base/geometry.ts";
import { passTurn } from "./battle.ts";
import * as belongings from "./belongings.ts";
import type { HuntEvent } from "./events.ts";
import { attack, cast, fightQuickly, flee, guard, heroInDanger, type HeroTurn } from "./hero_turn.ts";
import { Journey } from "./journey.ts";
import { beside, type Direction, isInside } from "./land.ts";
import { teachWarning } from "./lessons.ts";
import { type Hero, type Hunt, isStanding, type Monster } from "./state.ts";
import type { Drink, Gear, Good, Spell } from "./rule_table.ts";
import { buy, buyRefusal, sell, sellRefusal } from "./trade.ts";
import { step, stepRefusal, useSquare } from "./walking.ts";

/** `hero` and `to` are indexes into the party, and `target` one into the battle's monsters. */
export type Action =
  | { readonly type: "move"; readonly direction: Direction }
  | { readonly type: "travel"; readonly to: Point }
  | { readonly type: "explore" }
  | { readonly type: "use" }
  | { readonly type: "buy"; readonly hero: number; readonly good: Good }
  | { readonly type: "sell"; readonly hero: number; readonly good: Good }
  | { readonly type: "give"; readonly hero: number; readonly good: Good; readonly to: number }
  | { readonly type: "learn"; readonly hero: number; readonly good: Spell }
  | { readonly type: "remove"; readonly hero: number; readonly good: Gear }
  | { readonly type: "equip"; readonly hero: number; readonly good: Gear }
  | { readonly type: "drink"; readonly hero: number; readonly good: Drink }
  | { readonly type: "attack"; readonly target: number }
  | { readonly type: "cast"; readonly spell: Spell; readonly target: number }
  | { readonly type: "guard" }
  | { readonly type: "flee" }
  | { readonly type: "quick" };

export type GoodsAction = Extract<Action, { readonly good: Good }>;

type ActionOf<Type extends Action["type"]> = Extract<Action, { readonly type: Type }>;

/** The hero is the one that the action names, or else the one whose turn it is. */
interface Doing {
  readonly hunt: Hunt;
  readonly hero: Hero;
  readonly events: HuntEvent[];
}

type ActionRule<A extends Action> =
  | { readonly when: "peace" | "always"; refusal?: Check<Doing, A>; perform(doing: Doing, action: A): void }
  | { readonly when: "battle"; refusal?: Check<HeroTurn, A>; perform(turn: HeroTurn, action: A): void };

type Check<D, A> = (doing: D, action: A) => string | undefined;

const { drinkRefusal, knownRefusal, levelRefusal, packRefusal, roomRefusal } = belongings;

const ACTION_RULES: { readonly [Type in Action["type"]]: ActionRule<ActionOf<Type>> } = {
  move: {
    when: "peace",
    refusal: ({ hunt }, { direction }) => stepRefusal(hunt, beside(hunt.position, direction)),
    perform: ({ hunt, events }, { direction }) => step(hunt, beside(hunt.position, direction), events),
  },
  travel: {
    when: "peace",
    refusal: ({ hunt }, { to }) => isInside(hunt.land, to) ? undefined : "That is outside the world.",
    perform: ({ hunt, events }, { to }) => finish(new Journey(hunt, to), events),
  },
  explore: { when: "peace", perform: ({ hunt, events }) => finish(new Journey(hunt), events) },
  use: { when: "peace", perform: ({ hunt, events }) => useSquare(hunt, events) },
  buy: {
    when: "peace",
    refusal: ({ hunt, hero }, { good }) => buyRefusal(hunt, hero, good),
    perform: ({ hunt, hero, events }, { good }) => buy(hunt, hero, good, events),
  },
  sell: {
    when: "peace",
    refusal: ({ hunt, hero }, { good }) => sellRefusal(hunt, hero, good),
    perform: ({ hunt, hero, events }, { good }) => sell(hunt, hero, good, events),
  },
  give: {
    when: "peace",
    refusal: ({ hunt: { heroes }, hero }, { good, to }) =>
      heroes[to] && heroes[to] !== hero
        ? packRefusal(hero, good) ?? roomRefusal(heroes[to])
        : "Give it to another hero.",
    perform({ hunt, hero, events }, { good, to }): void {
      belongings.takeOut(hero.pack, good);
      hunt.heroes[to].pack.push(good);
      events.push({ type: "received", hero: hunt.heroes[to], good });
    },
  },
  learn: {
    when: "peace",
    refusal: ({ hero }, { good }) => packRefusal(hero, good) ?? knownRefusal(hero, good) ?? levelRefusal(hero, good),
    perform: ({ hero, events }, { good }) => belongings.learn(hero, good, events),
  },
  remove: {
    when: "always",
    refusal: ({ hero }, { good }) =>
      belongings.worn(hero).includes(good) ? undefined : `${hero.name} is not using ${good.name}.`,
    perform({ hero, events }, { good }): void {
      belongings.takeOff(hero, good);
      events.push({ type: "removed", hero, good });
    },
  },
  equip: {
    when: "always",
    refusal: ({ hero }, { good }) => packRefusal(hero, good) ?? levelRefusal(hero, good),
    perform: ({ hero, events }, { good }) => belongings.equip(hero, good, events),
  },
  drink: {
    when: "always",
    refusal: ({ hunt, hero }, { good }) =>
      packRefusal(hero, good) ?? levelRefusal(hero, good) ?? drinkRefusal(hunt.land.table, hero, good),
    perform: ({ hunt, hero, events }, { good }) => belongings.drink(hunt.land.table, hero, good, events),
  },
  attack: {
    when: "battle",
    refusal: ({ battle }, { target }) => targetRefusal(battle.monsters[target]),
    perform: (turn, { target }) => attack(turn, turn.battle.monsters[target]),
  },
  cast: {
    when: "battle",
    refusal: ({ battle, hero }, { spell, target }) =>
      spellRefusal(hero, spell) ?? targetRefusal(battle.monsters[target]),
    perform: (turn, { spell, target }) => cast(turn, spell, turn.battle.monsters[target]),
  },
  guard: { when: "battle", perform: guard },
  flee: { when: "battle", perform: flee },
  quick: {
    when: "battle",
    refusal({ hunt, battle }): string | undefined {
      const hero = heroInDanger(hunt);
      return battle.lair ? "A boss is no quick fight." : hero && `${hero.name} is too badly hurt for a quick fight.`;
    },
    perform: ({ hunt, battle, events }) => fightQuickly(hunt, battle, events),
  },
};

/** Why the action is not allowed now, as a sentence; undefined if it is. */
export function refusal(hunt: Hunt, action: Action): string | undefined {
  const rule = ACTION_RULES[action.type] as ActionRule<Action>;
  const { battle } = hunt;
  const doing = doingOf(hunt, action);
  if (!doing.hero) return "There is no such hero.";
  if (rule.when === "battle") return battle ? rule.refusal?.({ ...doing, battle }, action) : "There is no battle.";
  if (battle && rule.when === "peace") return "Not in the middle of a battle.";
  if (battle && doing.hero !== hunt.heroes[battle.turn]) return `It is ${hunt.heroes[battle.turn].name}'s turn.`;
  return rule.refusal?.(doing, action);
}

/** Changes the game and tells what happened. An action that is not allowed costs nothing and gives `refused`. */
export function apply(hunt: Hunt, action: Action): HuntEvent[] {
  const reason = refusal(hunt, action);
  if (reason !== undefined) return [{ type: "refused", reason }];
  const rule = ACTION_RULES[action.type] as ActionRule<Action>;
  const { battle } = hunt;
  const doing = doingOf(hunt, action);
  if (rule.when !== "battle") rule.perform(doing, action);
  else if (battle) rule.perform({ ...doing, battle }, action);
  if (battle && hunt.battle && action.type !== "quick") passTurn(hunt, battle, doing.events);
  teachWarning(hunt, doing.events);
  return doing.events;
}

function doingOf(hunt: Hunt, action: Action): Doing {
  return { hunt, hero: hunt.heroes["hero" in action ? action.hero : hunt.battle?.turn ?? 0], events: [] };
}

function finish(journey: Journey, events: HuntEvent[]): void {
  while (!journey.isOver) events.push(...journey.advance());
}

function targetRefusal(monster: Monster | undefined): string | undefined {
  if (!monster) return "There is no such monster.";
  return isStanding(monster) ? undefined : `${monster.name} has fallen already.`;
}

function spellRefusal(hero: Hero, spell: Spell): string | undefined {
  if (!hero.spells.includes(spell)) return `${hero.name} does not know ${spell.name}.`;
  return hero.mana < spell.mana
    ? `${spell.name} costs ${spell.mana} mana, and ${hero.name} has ${hero.mana}.`
    : undefined;
}
