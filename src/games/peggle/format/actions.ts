import type { Field } from "../../../files/fields.ts";
import type { Line } from "../../../files/line.ts";
import type { PeggleAction } from "../rules/actions.ts";
import { WIDEST_ANGLE } from "../rules/fixtures.ts";
import { POWER_WORDS } from "../rules/powers.ts";

export function writeAction(action: PeggleAction): Field[] {
  if (action.type === "power") return [action.type, action.power];
  return action.type === "fire" ? [action.type, action.angle] : [action.type];
}

export function readAction(line: Line): PeggleAction {
  const type = line.word("the move", ["power", "fire", "hint", "flip", "allow"]);
  if (type === "power") return { type, power: line.word("the power", POWER_WORDS) };
  if (type === "fire") return { type, angle: line.decimal("the angle", { least: -WIDEST_ANGLE, most: WIDEST_ANGLE }) };
  return { type };
}
