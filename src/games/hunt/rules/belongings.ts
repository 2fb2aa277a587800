import { minBy, sum } from "../../../base/numbers.ts";
import { attribute, percentOf, traitOf } from "./attributes.ts";
import { cure, isAilment, raise } from "./blows.ts";
import type { Emit } from "./events.ts";
import { type Hero, isStanding, MOST_IN_PACK } from "./state.ts";
import type { Drink, Gear, Good, RuleTable, Spell, Weapon } from "./rule_table.ts";

export const HANDS = 2;

export function isGear(good: Good): good is Gear {
  return good.type === "weapon" || good.type === "armour" || good.type === "trinket";
}

export function isDrink(good: Good): good is Drink {
  return good.type === "potion" || good.type === "remedy";
}

export function worn({ hands, armour, trinket }: Hero): Gear[] {
  return [...hands, ...armour ? [armour] : [], ...trinket ? [trinket] : []];
}

/** The hero as they would be with `gear` on, for comparing. With both hands full, the cheaper weapon makes way. */
export function withGear(hero: Hero, gear: Gear): Hero {
  if (gear.type !== "weapon") return { ...hero, [gear.type]: gear };
  const hands = [...hero.hands];
  while (handsTaken(hands) + gear.hands > HANDS) {
    hands.splice(hands.indexOf(minBy(hands, ({ price }) => price) ?? hands[0]), 1);
  }
  return { ...hero, hands: [...hands, gear] };
}

export function handsTaken(weapons: readonly Weapon[]): number {
  return sum(weapons.map(({ hands }) => hands));
}

/** What would go back in the pack. */
export function displacedBy(hero: Hero, gear: Gear): Gear[] {
  const displaced = worn(hero);
  const kept = worn(withGear(hero, gear));
  takeOut(kept, gear);
  for (const good of kept) takeOut(displaced, good);
  return displaced;
}

export function equip(hero: Hero, gear: Gear, emit: Emit): void {
  takeOut(hero.pack, gear);
  hero.pack.push(...displacedBy(hero, gear));
  ({ hands: hero.hands, armour: hero.armour, trinket: hero.trinket } = withGear(hero, gear));
  emit({ type: "equipped", hero, good: gear });
}

export function remove(hero: Hero, gear: Gear, emit: Emit): void {
  takeOff(hero, gear);
  emit({ type: "removed", hero, good: gear });
}

export function give(giver: Hero, taker: Hero, good: Good, emit: Emit): void {
  takeOut(giver.pack, good);
  taker.pack.push(good);
  emit({ type: "received", hero: taker, good });
}

export function takeOff(hero: Hero, gear: Gear): void {
  if (gear.type === "weapon") takeOut(hero.hands, gear);
  else hero[gear.type] = undefined;
  hero.pack.push(gear);
}

export function learn(hero: Hero, spell: Spell, emit: Emit): void {
  takeOut(hero.pack, spell);
  hero.spells.push(spell);
  emit({ type: "learned", hero, spell });
}

/** In a battle it may come from the pack of another hero. */
export function drink(table: RuleTable, hero: Hero, good: Drink, emit: Emit, giver = hero): void {
  takeOut(giver.pack, good);
  if (giver !== hero) emit({ type: "handed", hero: giver, to: hero, good });
  if (!isStanding(hero) && good.type === "remedy") return raise(table, hero, Math.max(1, good.health), emit);
  if (good.type === "potion") {
    hero.potion = { good, rounds: good.rounds };
  } else {
    const potency = Math.max(0, 100 + traitOf(giver, "healing"));
    for (const name of ["health", "mana"] as const) {
      const full = attribute(table, hero, name);
      hero[name] = Math.min(full, hero[name] + Math.ceil(percentOf(percentOf(full, good[name]), potency)));
    }
  }
  emit({ type: "drank", hero, good, health: hero.health });
  if (good.type === "remedy" && good.also === "cures") cure(hero, emit);
}

export function takeOut<T>(items: T[], item: T): void {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
}

export function packRefusal(hero: Hero, good: Good): string | undefined {
  return hero.pack.includes(good) ? undefined : `There is no ${good.name} in ${hero.name}'s pack.`;
}

export function roomRefusal(hero: Hero): string | undefined {
  return hero.pack.length < MOST_IN_PACK ? undefined : `${hero.name}'s pack is full.`;
}

export function levelRefusal(hero: Hero, good: Good): string | undefined {
  if (hero.level >= good.level) return undefined;
  return `${good.name} needs level ${good.level}, and ${hero.name} is level ${hero.level}.`;
}

export function knownRefusal(hero: Hero, good: Good): string | undefined {
  return good.type === "spell" && hero.spells.includes(good) ? `${hero.name} knows ${good.name} already.` : undefined;
}

export function drinkRefusal(table: RuleTable, hero: Hero, good: Drink): string | undefined {
  const also = good.type === "remedy" ? good.also : undefined;
  if (!isStanding(hero)) return also === "revives" ? undefined : `${good.name} cannot raise the fallen.`;
  if (also === "cures" && hero.conditions.some(isAilment)) return undefined;
  if (good.type === "potion") {
    return hero.potion && `${hero.name} is still under ${hero.potion.good.name}: one potion at a time.`;
  }
  const helps = (name: "health" | "mana"): boolean => good[name] > 0 && hero[name] < attribute(table, hero, name);
  return helps("health") || helps("mana") ? undefined : `${hero.name} has no need of ${good.name} now.`;
}
