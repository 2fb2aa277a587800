/** What an author's effects do. The caller has seen to it that the party can pay. */

import { attribute, percentOf } from "./attributes.ts";
import { takeOut } from "./belongings.ts";
import type { Emit } from "./events.ts";
import type { Quest } from "./land.ts";
import { findNamed, goodsFound, handOut } from "./loot.ts";
import { squareOf } from "./positions.ts";
import { earn, gainExperience, takeKey } from "./progress.ts";
import { thingName } from "./requirements.ts";
import type { Consequences, Script } from "./script.ts";
import { carryTo } from "./sight.ts";
import type { Hunt } from "./state.ts";

/** All but the battle, which has been won by now. */
export function bringAbout(hunt: Hunt, script: Script, emit: Emit): void {
  const { does } = script;
  if (script.isOnce && script.key !== "") hunt.told.add(script);
  if (!does) return;
  charge(hunt, does, emit);
  for (const name of does.set) hunt.flags.add(name);
  for (const name of does.clear) clear(hunt, name);
  for (const name of does.give) give(hunt, name, emit);
  reward(hunt, does, emit);
  for (const name of does.open) open(hunt, name, emit);
  if (does.heal > 0) heal(hunt, does.heal, emit);
  if (does.hurt > 0) hurt(hunt, does.hurt, emit);
  const destination = hunt.land.placesByName.get(does.go);
  if (destination) carryTo(hunt, destination, emit);
  if (does.end === "" || hunt.ending !== undefined) return;
  hunt.ending = does.end;
  hunt.flags.add(does.end);
}

export function openQuest({ journal }: Hunt, quest: Quest, emit: Emit): void {
  journal.set(quest, "open");
  emit({ type: "quest-opened", quest });
}

/** A battle in between may have used up some of the price, which is then forgiven. */
function charge(hunt: Hunt, { pay, take }: Consequences, emit: Emit): void {
  const gold = Math.min(pay, hunt.gold);
  hunt.gold -= gold;
  if (gold > 0) emit({ type: "paid", gold });
  for (const name of take) {
    const good = hunt.land.table.goods.get(name);
    const carrier = good && hunt.heroes.find(({ pack }) => pack.includes(good));
    if (hunt.keepsakes.includes(name)) takeOut(hunt.keepsakes, name);
    else if (carrier) takeOut(carrier.pack, good);
    else continue;
    emit({ type: "handed-over", name: thingName(hunt.land, name) });
  }
}

function clear({ land, flags, done }: Hunt, name: string): void {
  const place = land.placesByName.get(name);
  if (place?.type === "lever") done.delete(place);
  flags.delete(name);
}

function give(hunt: Hunt, name: string, emit: Emit): void {
  const [keepsake, find] = [hunt.land.keepsakes.get(name), findNamed(hunt.land.table, name)];
  if (keepsake) {
    hunt.keepsakes.push(name);
    emit({ type: "keepsake-found", keepsake });
  } else if (find) {
    for (const good of goodsFound(hunt, [find], squareOf(hunt.land, hunt.position) + hunt.told.size)) {
      handOut(hunt, good, emit);
    }
  } else if (!hunt.keys.has(name)) takeKey(hunt, name, emit);
}

function reward(hunt: Hunt, { reward: gold, experience }: Consequences, emit: Emit): void {
  earn(hunt, gold);
  if (gold > 0) emit({ type: "rewarded", gold });
  if (experience > 0) hunt.heroes.forEach((hero) => gainExperience(hunt, hero, experience, emit));
}

function open(hunt: Hunt, name: string, emit: Emit): void {
  const [quest, place] = [hunt.land.questsByName.get(name), hunt.land.placesByName.get(name)];
  if (quest) return hunt.journal.has(quest) ? undefined : openQuest(hunt, quest, emit);
  if (!place || hunt.done.has(place) || !["gate", "bars", "secret"].includes(place.type)) return;
  hunt.done.add(place);
  emit({ type: "way-opened", place });
}

function heal({ land: { table }, heroes }: Hunt, percent: number, emit: Emit): void {
  for (const hero of heroes) {
    for (const key of ["health", "mana"] as const) {
      const full = attribute(table, hero, key);
      hero[key] = Math.min(full, hero[key] + Math.ceil(percentOf(full, percent)));
    }
  }
  emit({ type: "party-healed", percent });
}

/** Outside a battle nobody falls. */
function hurt({ land: { table }, heroes }: Hunt, percent: number, emit: Emit): void {
  for (const hero of heroes) {
    const damage = Math.min(hero.health - 1, Math.ceil(percentOf(attribute(table, hero, "health"), percent)));
    hero.health -= damage;
    if (damage > 0) emit({ type: "harmed", hero, damage });
  }
}
