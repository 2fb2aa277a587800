import { counted } from "../../../base/words.ts";
import type { Reporter, WorldKinds } from "../../../world/registry.ts";
import type { World } from "../../../world/world.ts";
import {
  BARRICADE,
  BLACKSMITH,
  BLOB,
  BRIEFING,
  BURROW,
  GOAL,
  MINER,
  OBSTACLE,
  ORE,
  QUAKE,
  RUIN,
  VEIN,
} from "../rules/kinds.ts";
import { termsOf } from "../rules/terms.ts";

export const COLONY_KINDS: WorldKinds = {
  heading: "Colony",
  entities: [MINER, BLACKSMITH, VEIN, OBSTACLE, ORE, BLOB, QUAKE, BURROW, BARRICADE],
  records: [RUIN, GOAL, BRIEFING],
  check: checkGoal,
  looks: {
    "miner": { letter: "M", colour: 0xffe14b },
    "miner-loaded": { letter: "W", colour: 0xffaf2d },
    "vein": { letter: "V", colour: 0xd769ff },
    "ruin": { letter: "v", colour: 0x9678af },
    "ore": { letter: "o", colour: 0x69f5ff },
    "blob": { letter: "b", colour: 0xff4b96 },
    "quake": { letter: "*", colour: 0xffffff },
    "blacksmith": { letter: "B", colour: 0xff692d },
    "burrow": { letter: "U", colour: 0xc81e64 },
    "barricade": { letter: "3", colour: 0xebe1c8 },
    "barricade-cracked": { letter: "2", colour: 0xebb478 },
    "barricade-failing": { letter: "1", colour: 0xeb7850 },
    "obstacle": { letter: "#", colour: 0xa5a5b4 },
  },
};

function checkGoal(world: World, reporter: Reporter): void {
  const terms = termsOf(world);
  if (!terms) return;
  const [line, veins] = [
    world.recordList.lastOf(GOAL.word)?.line ?? 0,
    world.entitiesOf(VEIN.word).length,
  ];
  if (terms.stock >= terms.ore) reporter.warn(line, "the stock meets the goal, so the game is won at once.");
  if (terms.veins > Math.max(1, veins)) {
    reporter.warn(line, `the goal asks for ${counted(terms.veins, "vein")} to stay open, and the map has ${veins}.`);
  }
}
