import type { WorldKinds } from "../../../world/registry.ts";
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

export const COLONY_KINDS: WorldKinds = {
  heading: "Colony",
  entities: [MINER, BLACKSMITH, VEIN, OBSTACLE, ORE, BLOB, QUAKE, BURROW, BARRICADE],
  records: [RUIN, GOAL, BRIEFING],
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
