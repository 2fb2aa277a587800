/** An action as the words of one line, which are those of plain mode: `north`, `cast Ember "Wisp A"`. */

import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import type { Action, Target } from "../rules/actions.ts";
import { DIRECTION_WORDS } from "../rules/positions.ts";

const GOODS_WORDS = ["buy", "sell", "equip", "remove", "drink", "learn"] as const;
const BARE_WORDS = ["use", "guard", "flee", "quick", "withdraw"] as const;

export function writeAction(action: Action): Field[] {
  switch (action.type) {
    case "move":
      return action.isPassing ? [action.direction, "passing"] : [action.direction];
    case "reply":
      return ["reply", action.number];
    case "attack":
      return ["attack", targetField(action.target)];
    case "cast":
      return ["cast", nameField(action.spell), targetField(action.target)];
    case "skill":
      return [
        "skill",
        nameField(action.skill),
        ...action.target === undefined ? [] : ["on", targetField(action.target)],
      ];
    case "train":
      return ["train", nameField(action.skill)];
    case "give":
      return ["give", nameField(action.good), "to", nameField(action.to)];
    default:
      return "good" in action ? [action.type, nameField(action.good)] : [action.type];
  }
}

export function readAction(line: Line): Action {
  const type = line.word("the action", [
    ...DIRECTION_WORDS,
    ...BARE_WORDS,
    "attack",
    "cast",
    ...GOODS_WORDS,
    "give",
    "skill",
    "train",
    "reply",
  ]);
  if (isAmong(DIRECTION_WORDS, type)) {
    return { type: "move", direction: type, ...line.flag("passing") && { isPassing: true } };
  }
  if (isAmong(BARE_WORDS, type)) return { type };
  if (type === "reply") return { type, number: line.whole("the reply", { least: 1 }) };
  if (type === "attack") return { type, target: readTarget(line) };
  if (type === "cast") return { type, spell: line.text("the spell"), target: readTarget(line) };
  if (type === "train") return { type, skill: line.text("the skill") };
  if (type === "skill") {
    return { type, skill: line.text("the skill"), ...line.flag("on") && { target: readTarget(line) } };
  }
  const good = line.text("the good");
  if (type !== "give") return { type, good };
  line.word("the word after the good", ["to"]);
  return { type, good, to: line.text("the hero") };
}

function isAmong<Word extends string>(words: readonly Word[], word: string): word is Word {
  return words.some((each) => each === word);
}

function targetField(target: Target): Field {
  return typeof target === "number" ? target : nameField(target);
}

function readTarget(line: Line): Target {
  return line.isAtNumber ? line.whole("the monster's place", { least: 1 }) : line.text("the monster");
}
