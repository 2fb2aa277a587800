import type { Colour } from "../../terminal/colour.ts";
import { chosenBySpelling } from "../stand_in.ts";

/** How an entity shows where there is no room, or no way, to draw its sprite. */
export interface EntityLook {
  readonly letter: string;
  readonly colour: Colour;
}

const SIGN: EntityLook = { letter: "!", colour: 0xf5dcaa };

const LOOKS = new Map<string, EntityLook>(Object.entries({
  "miner": { letter: "M", colour: 0xffe14b },
  "miner-loaded": { letter: "W", colour: 0xffaf2d },
  "vein": { letter: "V", colour: 0xd769ff },
  "ruin": { letter: "v", colour: 0x9678af },
  "ore": { letter: "o", colour: 0x69f5ff },
  "blob": { letter: "b", colour: 0xff4b96 },
  "quake": { letter: "*", colour: 0xffffff },
  "blacksmith": { letter: "B", colour: 0xff692d },
  "obstacle": { letter: "#", colour: 0xa5a5b4 },
  "start": { letter: "S", colour: 0xffffff },
  "market": { letter: "$", colour: 0xff5f5f },
  "camp": { letter: "C", colour: 0xffa03c },
  "sign": SIGN,
  "stone": SIGN,
  "woman": SIGN,
  "man": SIGN,
  "child": SIGN,
  "elder": SIGN,
  "chest": { letter: "&", colour: 0xffd23c },
  "chest-open": { letter: "c", colour: 0xaf875f },
  "key": { letter: "k", colour: 0xfff064 },
  "gate": { letter: "G", colour: 0xd7d7eb },
  "gate-open": { letter: "/", colour: 0x9696aa },
  "boss": { letter: "X", colour: 0xff4664 },
  "region": { letter: "R", colour: 0x87afff },
  "bell": { letter: "Q", colour: 0xffd23c },
  "warrior": { letter: "@", colour: 0xffffff },
  "sorcerer": { letter: "@", colour: 0xffffff },
  "paladin": { letter: "@", colour: 0xffffff },
}));

const STAND_INS: readonly EntityLook[] = [0xe187ff, 0xff87af, 0xffaf5f, 0xafe15f, 0x5fe1c3, 0x87afff, 0xffe187]
  .map((colour) => ({ letter: "?", colour }));

export function entityLook(picture: string): EntityLook {
  return LOOKS.get(picture) ?? chosenBySpelling(picture, STAND_INS);
}
