import { minBy } from "../../../base/numbers.ts";
import { beginBattle } from "./battle.ts";
import { isGear, knownRefusal, learn, levelRefusal } from "./belongings.ts";
import { lairMonsters } from "./encounters.ts";
import type { HuntEvent } from "./events.ts";
import type { Place, PlaceOf } from "./land.ts";
import { teach } from "./lessons.ts";
import { earn, finishPlace, restore, takeKey } from "./progress.ts";
import type { Hunt } from "./state.ts";

interface PlaceRule<P extends Place> {
  /** Otherwise it does nothing once it is done. */
  readonly repeats?: boolean;
  visit(hunt: Hunt, place: P, events: HuntEvent[]): void;
}

const PLACE_RULES: { readonly [Type in Place["type"]]: PlaceRule<PlaceOf<Type>> } = {
  start: { visit: () => {} },
  market: {
    repeats: true,
    visit(hunt, place, events): void {
      teach(hunt, "market", events);
      events.push({ type: "market-opened", place });
    },
  },
  camp: {
    repeats: true,
    visit({ land, heroes }, place, events): void {
      for (const hero of heroes) restore(land.table, hero);
      events.push({ type: "rested", place });
    },
  },
  sign: { repeats: true, visit: (_, { name, text }, events) => events.push({ type: "story", title: name, text }) },
  chest: { visit: openChest },
  key: { visit: (hunt, { lock }, events) => takeKey(hunt, lock, events) },
  gate: { visit: (_, place, events) => events.push({ type: "gate-opened", place }) },
  boss: {
    visit(hunt, lair, events): void {
      if (lair.before) events.push({ type: "story", title: lair.name, text: lair.before });
      beginBattle(hunt, lairMonsters(hunt, lair), lair, events);
    },
  },
};

export function visit(hunt: Hunt, place: Place, events: HuntEvent[]): void {
  const rule: PlaceRule<Place> = PLACE_RULES[place.type];
  if (hunt.done.has(place) && !rule.repeats) return;
  rule.visit(hunt, place, events);
  if (!hunt.battle) finishPlace(hunt, place, events);
}

/** Each good goes to the hero with the lightest pack, and a spell to the most dexterous hero who lacks it. */
function openChest(hunt: Hunt, place: PlaceOf<"chest">, events: HuntEvent[]): void {
  earn(hunt, place.gold);
  hunt.deeds.chests++;
  events.push({ type: "chest-opened", place });
  for (const good of place.goods) {
    const takers = hunt.heroes.filter((hero) => !knownRefusal(hero, good));
    const isSpell = good.type === "spell";
    const hero = minBy(takers, ({ pack, heroClass }) => isSpell ? -heroClass.growth.dexterity.upper : pack.length) ??
      hunt.heroes[0];
    hero.pack.push(good);
    events.push({ type: "received", hero, good });
    if (isSpell && !knownRefusal(hero, good) && !levelRefusal(hero, good)) learn(hero, good, events);
    if (isGear(good)) teach(hunt, "gear", events);
  }
}
