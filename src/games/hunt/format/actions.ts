/** An action as the words of one line, which are those of plain mode: `north`, `cast Ember "Wisp A"`. */

import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import type { Action, Target } from "../rules/actions.ts";
import { DIRECTION_WORDS } from "../rules/land.ts";

const GOODS_WORDS = ["buy", "sell", "equip", "remove", "drink", "learn"] as const;
const WORDS = [...DIRECTION_WORDS, "use", "attack", "cast", "guard", "flee", "quick", ...GOODS_WORDS, "give"] as const;

export function writeAction(action: Action): Field[] {
  switch (action.type) {
    case "move":
      return action.isPassing ? [action.direction, "passing"] : [action.direction];
    case "attack":
      return ["attack", targetField(action.target)];
    case "cast":
      return ["cast", nameField(action.spell), targetField(action.target)];
    case "give":
      return ["give", nameField(action.good), "to", nameField(action.to)];
    default:
      return "good" in action ? [action.type, nameField(action.good)] : [action.type];
  }
}

export function readAction(line: Line): Action {
  const type = line.word("the action", WORDS);
  switch (type) {
    case "north":
    case "east":
    case "south":
    case "west":
      return line.flag("passing")
        ? { type: "move", direction: type, isPassing: true }
        : { type: "move", direction: type };
    case "use":
    case "guard":
    case "flee":
    case "quick":
      return { type };
    case "attack":
      return { type, target: readTarget(line) };
    case "cast":
      return { type, spell: line.text("the spell"), target: readTarget(line) };
    case "give": {
      const good = line.text("the good");
      line.word("the word after the good", ["to"]);
      return { type, good, to: line.text("the hero") };
    }
    default:
      return { type, good: line.text("the good") };
  }
}

function targetField(target: Target): Field {
  return typeof target === "number" ? target : nameField(target);
}

function readTarget(line: Line): Target {
  return line.isAtNumber ? line.whole("the monster's place", { least: 1 }) : line.text("the monster");
}
