import { beginBattle } from "./battle.ts";
import { lairMonsters } from "./encounters.ts";
import type { Emit } from "./events.ts";
import type { Place, PlaceOf } from "./land.ts";
import { teach } from "./lessons.ts";
import { goodsFound, handOut } from "./loot.ts";
import { earn, finishPlace, restore, takeKey } from "./progress.ts";
import type { Hunt } from "./state.ts";

interface PlaceRule<P extends Place> {
  /** Otherwise it does nothing once it is done. */
  readonly repeats?: boolean;
  visit(hunt: Hunt, place: P, emit: Emit): void;
}

const PLACE_RULES: { readonly [Type in Place["type"]]: PlaceRule<PlaceOf<Type>> } = {
  start: { visit: () => {} },
  market: {
    repeats: true,
    visit(hunt, place, emit): void {
      teach(hunt, "market", emit);
      emit({ type: "market-opened", place });
    },
  },
  camp: {
    repeats: true,
    visit({ land, heroes }, place, emit): void {
      for (const hero of heroes) restore(land.table, hero);
      emit({ type: "rested", place });
    },
  },
  sign: { repeats: true, visit: (_, { name, text }, emit) => emit({ type: "story", title: name, text }) },
  chest: { visit: openChest },
  key: { visit: (hunt, { lock }, emit) => takeKey(hunt, lock, emit) },
  gate: { visit: (_, place, emit) => emit({ type: "gate-opened", place }) },
  boss: {
    visit(hunt, lair, emit): void {
      if (lair.before) emit({ type: "story", title: lair.name, text: lair.before });
      beginBattle(hunt, lairMonsters(hunt, lair), lair, emit);
    },
  },
};

export function visit(hunt: Hunt, place: Place, emit: Emit): void {
  const rule: PlaceRule<Place> = PLACE_RULES[place.type];
  if (hunt.done.has(place) && !rule.repeats) return;
  rule.visit(hunt, place, emit);
  if (!hunt.battle) finishPlace(hunt, place, emit);
}

function openChest(hunt: Hunt, place: PlaceOf<"chest">, emit: Emit): void {
  const goods = goodsFound(hunt, place.goods, place.y * 2 ** 16 + place.x);
  earn(hunt, place.gold);
  hunt.deeds.chests++;
  emit({ type: "chest-opened", place, goods });
  for (const good of goods) handOut(hunt, good, emit);
}
