import { grouped } from "../../../base/words.ts";
import { percentOf } from "./attributes.ts";
import { isGear, knownRefusal, learn, levelRefusal, roomRefusal, takeOff, takeOut, worn } from "./belongings.ts";
import type { Emit } from "./events.ts";
import { presentAt } from "./ground.ts";
import type { PlaceOf } from "./land.ts";
import type { Good, RuleTable } from "./rule_table.ts";
import { type Hero, type Hunt, MOST_GOLD } from "./state.ts";

const NO_MARKET = "There is no market here.";

/** A screen asks about each good that it shows, and a stock may be thousands long. */
const stockSets = new WeakMap<readonly Good[], ReadonlySet<Good>>();

export function marketHere(hunt: Hunt): PlaceOf<"market"> | undefined {
  const place = presentAt(hunt, hunt.position);
  return place?.type === "market" ? place : undefined;
}

export function resalePrice({ settings }: RuleTable, good: Good): number {
  return Math.floor(percentOf(good.price, settings.resale));
}

/** A market buys what is worn and what has been learned, too. */
export function possessions(hero: Hero): Good[] {
  return [...hero.pack, ...worn(hero), ...hero.spells];
}

export function buyRefusal(hunt: Hunt, hero: Hero, good: Good): string | undefined {
  const market = marketHere(hunt);
  if (!market) return NO_MARKET;
  if (!isAmong(market.stock, good)) return `${market.name} does not sell ${good.name}.`;
  const tooDear = `${good.name} costs ${grouped(good.price)} gold, and the party has ${grouped(hunt.gold)}.`;
  return knownRefusal(hero, good) ?? levelRefusal(hero, good) ?? (good.price > hunt.gold ? tooDear : roomRefusal(hero));
}

export function sellRefusal(hunt: Hunt, hero: Hero, good: Good): string | undefined {
  if (!marketHere(hunt)) return NO_MARKET;
  return possessions(hero).includes(good) ? undefined : `${hero.name} has no ${good.name}.`;
}

/** A spell is learned at once; anything else goes in the pack. */
export function buy(hunt: Hunt, hero: Hero, good: Good, emit: Emit): void {
  hunt.gold -= good.price;
  hero.pack.push(good);
  emit({ type: "bought", hero, good });
  if (good.type === "spell") learn(hero, good, emit);
}

/** One in the pack goes before one in use. */
export function sell(hunt: Hunt, hero: Hero, good: Good, emit: Emit): void {
  if (isGear(good) && !hero.pack.includes(good)) takeOff(hero, good);
  takeOut<Good>(hero.pack.includes(good) ? hero.pack : hero.spells, good);
  const gold = resalePrice(hunt.land.table, good);
  hunt.gold = Math.min(MOST_GOLD, hunt.gold + gold);
  emit({ type: "sold", hero, good, gold });
}

function isAmong(stock: readonly Good[], good: Good): boolean {
  const goods = stockSets.get(stock) ?? new Set(stock);
  stockSets.set(stock, goods);
  return goods.has(good);
}
