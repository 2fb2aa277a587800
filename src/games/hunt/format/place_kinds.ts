import { type EntityKind, type Kind, labelled } from "../../../world/schema.ts";
import { MOST_SIDE } from "../../../world/world.ts";
import { DUNGEON_KINDS, LOOK } from "./dungeon_kinds.ts";
import { choice, MOST_LEVEL, text, whole } from "./kind_fields.ts";
import { SCRIPT_FIELDS } from "./script_fields.ts";
import { STORY_KINDS } from "./story_kinds.ts";
import { FINDS, TABLE_KINDS, tableNames } from "./table_kinds.ts";

const SIGN_LOOKS = ["sign", "stone", "woman", "man", "child", "elder"];
const USUAL_LOCK = "iron";
const PLACE_FIELDS = [LOOK, ...SCRIPT_FIELDS];

export const HUNT_ENTITY_KINDS: readonly EntityKind[] = [
  { word: "start", key: "@", about: "Where Hunt's party begins.", fields: [], isSingle: true },
  {
    word: "market",
    key: "M",
    about: "Sells weapons, armour, potions and spells, and buys at half price.",
    fields: [
      whole("lowest", "no weapons or armour below this level", 1, 1, MOST_LEVEL),
      whole("highest", "no goods above this level", 60, 1, MOST_LEVEL),
      ...PLACE_FIELDS,
    ],
  },
  { word: "camp", key: "C", about: "Restores the party.", fields: PLACE_FIELDS },
  {
    word: "sign",
    key: "!",
    about: "Tells the story or points the way.",
    fields: [
      text("text", "what it says", "The weather has worn the words away."),
      choice("look", "what it looks like", SIGN_LOOKS),
      ...SCRIPT_FIELDS,
    ],
  },
  {
    word: "person",
    key: "I",
    about: "Somebody to talk to, who may have lines, replies and errands.",
    fields: [
      text("text", "what they say, if no other line holds", "Good day."),
      { ...text("look", "man, woman, child, elder or any sprite", "man"), refers: ["sprite"] },
      ...SCRIPT_FIELDS,
    ],
  },
  {
    word: "chest",
    key: "$",
    about: "Gives its gold and goods, once.",
    fields: [
      { ...whole("gold", "the gold in it", 60, 0, 9_999_999), isMoney: true },
      tableNames("list", "goods", "the goods and loot in it", FINDS),
      ...PLACE_FIELDS,
    ],
  },
  {
    word: "key",
    key: "K",
    about: "Opens every gate with the same lock.",
    fields: [
      { ...text("lock", "the lock that it fits", USUAL_LOCK), defines: "lock", isNeeded: true },
      ...PLACE_FIELDS,
    ],
  },
  {
    word: "gate",
    key: "G",
    about: "Bars the way until the party has its key.",
    fields: [
      { ...text("lock", "the key that opens it", USUAL_LOCK), refers: ["lock"], isNeeded: true },
      text("text", "told while it is shut"),
      ...PLACE_FIELDS,
    ],
  },
  {
    word: "boss",
    key: "B",
    about: "Holds its square. Beating every boss that is needed ends the game.",
    fields: [
      { ...tableNames("name", "monster", "empty for the Guardian", ["monster"]), fallsBackOnName: true },
      whole("level", "0 for the party's own", 0, 0, MOST_LEVEL),
      { ...text("lock", "the key that it leaves, if any"), defines: "lock" },
      text("before", "told before the battle"),
      text("after", "told after the victory"),
      ...labelled(choice("role", "whether the game can be won without it", ["needed", "optional"])),
      ...SCRIPT_FIELDS,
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
  ...DUNGEON_KINDS,
];

export const HUNT_RECORD_KINDS: readonly Kind[] = [...STORY_KINDS, ...TABLE_KINDS];
