import { range } from "../../../base/numbers.ts";
import type { Random } from "../../../base/random.ts";
import type { Trial } from "../../../world/registry.ts";
import { isDrink } from "../rules/belongings.ts";
import { IGNORE } from "../rules/events.ts";
import { HUNT_RULES } from "../rules/hunt_rules.ts";
import type { Land } from "../rules/land.ts";
import { freeName, newHunt, type Recruit } from "../rules/new_game.ts";
import { restore } from "../rules/progress.ts";
import type { Hunt } from "../rules/state.ts";
import { EquipmentPlanner } from "./equipment.ts";

/** Far more than it takes to dress a party, in case a world's goods should set the planner going round. */
const MOST_STEPS = 500;

/** A game for trying out a part of a world: one hero of each class, as the bot would equip them at that level. */
export function readyHunt(land: Land, { level, ...start }: Trial, random: Random): Hunt {
  const { table, table: { classes, settings } } = land;
  const party: Recruit[] = [];
  for (const index of range(settings.mostHeroes)) {
    party.push({ name: freeName(party.map(({ name }) => name)), heroClass: classes[index % classes.length] });
  }
  const hunt: Hunt = { ...newHunt({ ...land, start }, party, random), land };
  for (const hero of hunt.heroes) hero.level = Math.min(level, settings.topLevel);
  equipAll(hunt);
  for (const hero of hunt.heroes) restore(table, hero);
  return hunt;
}

/** For nothing, from all that markets sell. What is outgrown is left behind. */
function equipAll(hunt: Hunt): void {
  const [planner, { gold }] = [new EquipmentPlanner(hunt, "smart"), hunt];
  const stock = [...hunt.land.table.goods.values()].filter(({ isTreasure }) => !isTreasure);
  hunt.gold = Infinity;
  for (let step = 0; step < MOST_STEPS; step++) {
    const move = planner.dress();
    const offer = move ? undefined : planner.purchase(stock, true);
    if (move) HUNT_RULES.apply(hunt, move.seat, move.action, IGNORE);
    else if (offer) hunt.heroes[offer.seat].pack.push(offer.good);
    else break;
  }
  for (const { pack } of hunt.heroes) pack.splice(0, Infinity, ...pack.filter(isDrink));
  hunt.gold = gold;
}
