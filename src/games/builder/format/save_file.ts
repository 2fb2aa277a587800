/** A running colony: its world as it stands, and all else that it needs to go on exactly. */

import { Random } from "../../../base/random.ts";
import { counted } from "../../../base/words.ts";
import type { Defaults, SavedKind } from "../../../files/kind.ts";
import { randomRecord, writeRandom } from "../../../files/random_record.ts";
import { single } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import { WorldReader } from "../../../world/format/reader.ts";
import { tileTableOf } from "../../../world/format/tiles_file.ts";
import { writeWorld } from "../../../world/format/writer.ts";
import type { Item } from "../../../world/schema.ts";
import type { World } from "../../../world/world.ts";
import { withOre } from "../rules/actor.ts";
import { withRuins } from "../rules/ruins.ts";
import { Colony } from "../rules/state.ts";
import { clock } from "../text/clock.ts";
import { ProgressReader, writeProgress } from "./progress_records.ts";

const KEYWORDS = ["time", "delivered", "random", "impassable", "turn", "search", "mapped", "store", "scenario"];
/** Thirty thousand years, and far from where whole numbers stop being exact. */
const MOST_TIME = 1e15;

export const COLONY_FILE: SavedKind<Colony> = {
  word: "colony",
  read: readColony,

  write(colony, out): void {
    out.record("time", colony.time);
    out.record("delivered", Math.min(colony.delivered, Number.MAX_SAFE_INTEGER));
    if (colony.terms) out.record("store", Math.min(colony.store, Number.MAX_SAFE_INTEGER));
    if (colony.scenario !== undefined) out.record("scenario", colony.scenario);
    writeRandom(colony.random, out);
    out.record("impassable", ...colony.impassable);
    writeWorld(savedWorld(colony), out, { form: "rows", reserved: KEYWORDS });
    writeProgress(colony, out);
  },

  describe: ({ time, terms, store, counts: { miners, delivered } }) =>
    terms
      ? `${terms.title}: ${store} of ${terms.ore} ore by ${clock(time)}`
      : `${counted(miners, "miner")}, ${counted(delivered, "ore", "ore")} delivered by ${clock(time)}`,
};

export function newColony(world: World, defaults: Defaults): Colony {
  return new Colony(world, tileTableOf(defaults, world.art).impassable, Random.fromSeed(defaults.seed));
}

function readColony(source: Source): Colony {
  const reader = new WorldReader(source, KEYWORDS);
  const head = { time: 0, delivered: 0, random: Random.fromSeed(source.defaults.seed) };
  let impassable: string[] | undefined;
  let store: number | undefined;
  let scenario: string | undefined;
  const progress = new ProgressReader(source);
  source.readRecords({
    ...reader.records,
    ...progress.records,
    time: single("For how many milliseconds the colony has run.", (line) => {
      head.time = line.whole("the time", { least: 0, most: MOST_TIME, default: 0 });
    }),
    delivered: single("How much ore has reached a blacksmith so far.", (line) => {
      head.delivered = line.whole("the ore delivered", { least: 0, default: 0 });
    }),
    store: single("The ore that a game has to spend. Without it, the stock of its goal.", (line) => {
      store = line.whole("the ore in store", { least: 0 });
    }),
    scenario: single("The built-in scenario for whose best score the game counts.", (line) => {
      scenario = line.text("the scenario");
    }),
    random: randomRecord((random) => head.random = random),
    impassable: single("The tiles that nobody can cross. Without it, the table of tiles says.", (line) => {
      for (impassable = []; line.hasMore;) impassable.push(line.text("the tile").toLowerCase());
    }),
  }, reader.other);
  const world = reader.finish();
  impassable ??= tileTableOf(source.defaults, world.art).impassable;
  const colony = new Colony(world, impassable, head.random);
  [colony.time, colony.delivered] = [head.time, head.delivered];
  [colony.store, colony.scenario] = [store ?? colony.store, scenario];
  if (!source.hasErrors) progress.finish(colony);
  return colony;
}

/**
 * A colony gives one text, however often it has been saved and loaded on the way: entities go by place, ruins in the
 * order in which they fell, and every holder of ore says how much.
 */
function savedWorld(colony: Colony): World {
  const unordered = <T extends Item>(item: T): T => ({ ...item, line: undefined });
  const world = colony.snapshot();
  world.records = withRuins(colony.world.records.map(unordered), colony.ruins.map(unordered));
  for (const entity of world.entities()) {
    world.place(unordered(withOre(entity, colony.actorAt(entity.x, entity.y)?.ore ?? 0)));
  }
  return world;
}
