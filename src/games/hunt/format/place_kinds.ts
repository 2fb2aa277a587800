import type { EntityKind, Kind } from "../../../world/schema.ts";
import { MOST_SIDE } from "../../../world/world.ts";
import { choice, MOST_LEVEL, text, whole } from "./kind_fields.ts";
import { FINDS, TABLE_KINDS, tableNames } from "./table_kinds.ts";

/** The entities that the party can stand on and use, whatever their tile. */
export const PLACE_WORDS = ["start", "market", "blacksmith", "camp", "sign", "chest", "key", "gate", "boss"] as const;

const SIGN_LOOKS = ["sign", "stone", "woman", "man", "child", "elder"];
const USUAL_LOCK = "iron";

export const HUNT_ENTITY_KINDS: readonly EntityKind[] = [
  { word: "start", key: "@", about: "Where Hunt's party begins.", fields: [], isSingle: true },
  {
    word: "market",
    key: "M",
    about: "Sells weapons, armour, potions and spells, and buys at half price.",
    fields: [
      whole("lowest", "no weapons or armour below this level", 1, 1, MOST_LEVEL),
      whole("highest", "no goods above this level", 60, 1, MOST_LEVEL),
    ],
  },
  { word: "camp", key: "C", about: "Restores the party.", fields: [] },
  {
    word: "sign",
    key: "!",
    about: "Tells the story or points the way.",
    fields: [
      text("text", "what it says", "The weather has worn the words away."),
      choice("look", "what it looks like", SIGN_LOOKS),
    ],
  },
  {
    word: "chest",
    key: "$",
    about: "Gives its gold and goods, once.",
    fields: [
      { ...whole("gold", "the gold in it", 60, 0, 9_999_999), isMoney: true },
      tableNames("list", "goods", "the goods and loot in it", FINDS),
    ],
  },
  {
    word: "key",
    key: "K",
    about: "Opens every gate with the same lock.",
    fields: [{ ...text("lock", "the lock that it fits", USUAL_LOCK), defines: "lock" }],
  },
  {
    word: "gate",
    key: "G",
    about: "Bars the way until the party has its key.",
    fields: [
      { ...text("lock", "the key that opens it", USUAL_LOCK), refers: ["lock"] },
      text("text", "told while it is shut"),
    ],
  },
  {
    word: "boss",
    key: "B",
    about: "Holds its square. Beating every boss ends the game.",
    fields: [
      tableNames("name", "monster", "empty for the Guardian", ["monster"]),
      whole("level", "0 for the party's own", 0, 0, MOST_LEVEL),
      { ...text("lock", "the key that it leaves, if any"), defines: "lock" },
      text("before", "told before the battle"),
      text("after", "told after the victory"),
    ],
  },
  {
    word: "region",
    key: "R",
    isArea: true,
    about: "A named land with monsters of its own.",
    fields: [
      whole("width", "in squares", 12, 1, MOST_SIDE),
      whole("height", "in squares", 8, 1, MOST_SIDE),
      whole("lowest", "the least level of its monsters", 1, 1, MOST_LEVEL),
      whole("highest", "the greatest level of its monsters", 60, 1, MOST_LEVEL),
      text("text", "told on first entering"),
      tableNames("list", "monsters", "empty for any that fit the level", ["monster"]),
    ],
  },
];

export const HUNT_RECORD_KINDS: readonly Kind[] = [
  { word: "title", about: "The name of the adventure.", fields: [], isText: true, isSingle: true },
  { word: "intro", about: "A paragraph told at the start.", fields: [], isText: true },
  { word: "ending", about: "A paragraph told when the last boss falls.", fields: [], isText: true },
  {
    word: "quest",
    about: "An entry in the quest log. Its goal is marked on the map.",
    fields: [
      { type: "name", key: "goal", about: "the entity to reach, open or beat", of: PLACE_WORDS },
      text("text", "what the log says"),
      { type: "name", key: "after", about: "the quest that opens it", of: ["quest"] },
    ],
  },
  ...TABLE_KINDS,
];
