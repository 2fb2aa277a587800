/** The entities that join maps, bar the way or lie in wait. */

import { type EntityKind, type FieldSpec, labelled } from "../../../world/schema.ts";
import { MOST_SIDE } from "../../../world/world.ts";
import { MOST_LEVEL, text, whole } from "./kind_fields.ts";
import { CONDITION_FIELDS, FULL_SCRIPT_FIELDS, names, placeName, SCRIPT_FIELDS } from "./script_fields.ts";
import { tileWord } from "./story_kinds.ts";

const MOST_BEAT = 99;
const MOST_TRIGGER_SIDE = 64;

export const LOOK: FieldSpec = {
  ...text("look", "its sprite, if not the usual"),
  refers: ["sprite"],
  isLabelled: true,
};

export const DUNGEON_KINDS: readonly EntityKind[] = [
  {
    word: "door",
    key: "D",
    joins: "to",
    about: "Leads to another place, on any map. It may look like stairs-down, stairs-up or a cave.",
    fields: [
      placeName("to", "empty for the door that leads here"),
      text("text", "told while its conditions fail; with none it is gone"),
      LOOK,
      ...SCRIPT_FIELDS.filter(({ key }) => key !== "go"),
    ],
  },
  {
    word: "bars",
    about: "Bar the way, except while their conditions hold or once an effect has opened them.",
    fields: [text("text", "told while they are shut"), LOOK, ...CONDITION_FIELDS],
  },
  {
    word: "lever",
    about: "Each visit pulls it or puts it back. A condition that names it holds while it is pulled.",
    fields: [text("text", "told when it is moved"), LOOK, ...FULL_SCRIPT_FIELDS],
  },
  {
    word: "trap",
    about: "Unseen until it is sprung or noticed. Without effects it hurts.",
    fields: [text("text", "told when it is sprung"), LOOK, ...FULL_SCRIPT_FIELDS],
  },
  {
    word: "secret",
    about: "Looks like its tile, even a wall, until the party walks into it.",
    fields: [text("text", "told when it is found"), LOOK, ...FULL_SCRIPT_FIELDS],
  },
  {
    word: "trigger",
    about: "An unseen rectangle, where something happens to the party once.",
    fields: [
      text("text", "what is told"),
      LOOK,
      ...labelled(
        whole("width", "in squares", 1, 1, MOST_TRIGGER_SIDE),
        whole("height", "in squares", 1, 1, MOST_TRIGGER_SIDE),
      ),
      ...FULL_SCRIPT_FIELDS,
    ],
  },
  {
    word: "patrol",
    about: "Monsters that walk their beat in sight, and attack within one step.",
    fields: [
      names("monsters", "who they are", ["monster"]),
      ...labelled(
        whole("level", "0 for the party's, within the region's", 0, 0, MOST_LEVEL),
        whole("across", "squares east; west if negative", 0, -MOST_BEAT, MOST_BEAT),
        whole("down", "squares south; north if negative", 0, -MOST_BEAT, MOST_BEAT),
      ),
      ...SCRIPT_FIELDS,
    ],
  },
  {
    word: "patch",
    isArea: true,
    about: "A rectangle that is all of one tile while its conditions hold.",
    fields: [
      tileWord("tile", "what it becomes"),
      whole("width", "in squares", 1, 1, MOST_SIDE),
      whole("height", "in squares", 1, 1, MOST_SIDE),
      ...CONDITION_FIELDS,
    ],
  },
];
