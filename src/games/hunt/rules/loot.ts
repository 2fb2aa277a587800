/** What chests hold and monsters leave. It follows from the game's seed and rolls none of its dice. */

import { minBy } from "../../../base/numbers.ts";
import { Random } from "../../../base/random.ts";
import { isGear, knownRefusal, learn, levelRefusal, worn } from "./belongings.ts";
import type { Emit } from "./events.ts";
import { teach } from "./lessons.ts";
import { type Good, type Loot, named, type RuleTable } from "./rule_table.ts";
import type { Hunt, Monster } from "./state.ts";

export type Find = Good | Loot;

export function findNamed({ goods, loot }: RuleTable, name: string): Find | undefined {
  return named(goods, name) ?? named(loot, name);
}

/** Each loot becomes one of its goods. `stream` tells the places and the times of finding apart. */
export function goodsFound(hunt: Hunt, finds: readonly Find[], stream: number): Good[] {
  const random = Random.fromSeed(hunt.seed + 1, stream);
  const owned = new Set(hunt.heroes.flatMap((hero) => [...hero.pack, ...worn(hero), ...hero.spells]));
  return finds.flatMap((find) => {
    const goods = find.type === "loot" ? random.shuffled(find.goods) : [find];
    // A second of the same gear or spell would be a poor find.
    const good = goods.find((each) => !owned.has(each) || (!isGear(each) && each.type !== "spell")) ?? goods.at(0);
    if (good) owned.add(good);
    return good ?? [];
  });
}

/** It goes to the hero with the lightest pack, and a spell to the most dexterous hero who lacks it. */
export function handOut(hunt: Hunt, good: Good, emit: Emit): void {
  const takers = hunt.heroes.filter((hero) => !knownRefusal(hero, good));
  const isSpell = good.type === "spell";
  const hero = minBy(takers, ({ pack, heroClass }) => isSpell ? -heroClass.growth.dexterity.upper : pack.length) ??
    hunt.heroes[0];
  hero.pack.push(good);
  emit({ type: "received", hero, good });
  if (isSpell && !knownRefusal(hero, good) && !levelRefusal(hero, good)) learn(hero, good, emit);
  if (isGear(good)) teach(hunt, "gear", emit);
}

/** Of one battle's monsters, the first whose luck it is leaves something, and so does each boss. */
export function collectDrops(hunt: Hunt, monsters: readonly Monster[], emit: Emit): void {
  const random = Random.fromSeed(hunt.seed + 2, hunt.deeds.battles);
  const lucky = monsters.filter(({ species }) => random.chance(species.chance / 100) && species.drops !== "");
  for (const monster of lucky.filter(({ isBoss }, index) => isBoss || index === 0)) {
    const find = findNamed(hunt.land.table, monster.species.drops);
    for (const good of goodsFound(hunt, find ? [find] : [], -hunt.deeds.battles)) {
      emit({ type: "dropped", monster, good });
      handOut(hunt, good, emit);
    }
  }
}
