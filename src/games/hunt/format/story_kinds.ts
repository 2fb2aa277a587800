/** The records of a world that have no place: its words, its quests and its conversations. */

import { type FieldSpec, type Kind, labelled } from "../../../world/schema.ts";
import { FIRST_TOPIC } from "../rules/script.ts";
import { choice, text, whole } from "./kind_fields.ts";
import {
  CONDITION_FIELDS,
  FACTS,
  FULL_SCRIPT_FIELDS,
  names,
  PLACE_WORDS,
  placeName,
  SCRIPT_FIELDS,
} from "./script_fields.ts";

const MOST_LIGHT = 30;
/** A door has carried the party off before it could answer. */
const SPEAKERS = PLACE_WORDS.filter((word) => word !== "door");

export const MAP_FIELDS: readonly FieldSpec[] = [
  whole("light", "the squares that the party sees; 0 for daylight", 0, 0, MOST_LIGHT),
  { ...text("backdrop", "the picture behind its battles"), refers: ["sprite"], picture: "backdrop" },
];

export function tileWord(key: string, about: string): FieldSpec {
  return { ...text(key, about), refers: ["tile"], isNeeded: true };
}

export const STORY_KINDS: readonly Kind[] = [
  { word: "title", about: "The name of the adventure.", fields: [], isText: true, isSingle: true },
  { word: "intro", about: "A paragraph told at the start.", fields: [], isText: true },
  {
    word: "ending",
    about: "A paragraph told when the game is won, if its conditions hold.",
    fields: CONDITION_FIELDS,
    isText: true,
  },
  {
    word: "quest",
    part: { name: "an errand", by: "from", shows: ["reward"] },
    about: "An entry in the quest log. It opens when its conditions hold, and has its effects when it is done.",
    fields: [
      { ...placeName("goal", "the entity to reach, open or beat"), isNeeded: true },
      text("text", "what the log says"),
      { type: "name", key: "after", about: "the quest that opens it", of: ["quest"] },
      ...labelled(
        placeName("from", "who gives it, and whom it leads back to"),
        text("thanks", "told at its end"),
        names("until", "what counts in place of the goal", FACTS),
        choice("marked", "whether a star shows its goal", ["yes", "no"]),
      ),
      ...SCRIPT_FIELDS,
    ],
  },
  {
    word: "say",
    part: { name: "a line" },
    about: "A line that a place says. Of those whose conditions hold, the last in the file is said.",
    owner: SPEAKERS,
    fields: [
      { ...text("text", "what is said"), isNeeded: true },
      ...labelled({ ...text("next", "the topic of the replies to it", FIRST_TOPIC), refers: ["topic"] }),
      ...FULL_SCRIPT_FIELDS,
    ],
  },
  {
    word: "reply",
    part: { name: "a reply" },
    about: "A choice that the party has at a place, while its conditions hold.",
    owner: SPEAKERS,
    fields: [
      { ...text("text", "what the party says"), isNeeded: true },
      text("answer", "what it is told"),
      ...labelled(
        { ...text("topic", "the group of replies that it is in", FIRST_TOPIC), defines: "topic" },
        { ...text("next", "the topic that follows; none ends the talk"), refers: ["topic"] },
      ),
      ...FULL_SCRIPT_FIELDS,
    ],
  },
  {
    word: "keepsake",
    about: "A thing for the story, which can be given, taken and asked for, but not sold.",
    fields: [text("text", "what it is like")],
  },
  {
    word: "change",
    part: { name: "a change of its tiles" },
    about: "While its conditions hold, all tiles of one kind in a region are another.",
    owner: ["region"],
    fields: [tileWord("from", "the tile as it was"), tileWord("to", "what it becomes"), ...CONDITION_FIELDS],
  },
];
