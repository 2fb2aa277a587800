/** The line under the map, which says what is most worth knowing now. */

import { counted } from "../../../../base/words.ts";
import { arrowsLabel, keyName } from "../../../../ui/key_bar.ts";
import { bold, inked, type Span, type Text } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { Reach } from "../../../../world/registry.ts";
import { textOf } from "../../../../world/schema.ts";
import { markerAt } from "../../rules/editor/extents.ts";
import { BRUSH } from "../../rules/editor/tools.ts";
import { RUIN } from "../../rules/kinds.ts";
import { ruinsOf } from "../../rules/ruins.ts";
import { aboutMaterial } from "../status_line.ts";
import type { DoorJoiner } from "./door_joiner.ts";
import type { EditorContext } from "./editor_context.ts";

const SHIFT_ARROWS = ["left", "up", "right", "down"].map((arrow) => `shift+${arrow}`);

function key(usual: string): Span {
  return bold(keyName(usual), THEME.accent);
}

/** `reach` is left out while it is not marked. */
export function editingHint(context: EditorContext, reach: Reach | undefined, doors: DoorJoiner): Text {
  const { tools: { tool, material, extentKind }, viewport: { cursor, hasPointed }, editor: { map: world }, painter } =
    context;
  if (doors.first) return inked(`Now click where the ${doors.first.item.kind.word} comes out.`, THEME.accent);
  if (extentKind) return `Drag out the ${extentKind.word}'s rectangle, or press Enter at two corners.`;
  if (tool !== BRUSH) return tool.about;
  if (!hasPointed && material !== undefined) {
    return [
      "Click the map, or move the cursor with ",
      bold(arrowsLabel(SHIFT_ARROWS), THEME.accent),
      " and press ",
      key("enter"),
      ".",
    ];
  }
  const entity = markerAt(world, cursor);
  const obstruction = reach && obstructionAtCursor(context, reach);
  if (obstruction) return inked(obstruction, THEME.violet);
  if (entity) return [key("e"), ` edits it. ${entity.kind.about}`];
  if (ruinsOf(world).some(({ x, y }) => x === cursor.x && y === cursor.y)) {
    return [RUIN.about, " ", key("E"), " lists it."];
  }
  if (reach && reach.missed.length > 0) {
    return inked(
      `Hunt's party cannot reach ${counted(reach.missed.length, "place")}; ${keyName("E")} lists them.`,
      THEME.violet,
    );
  }
  const problem = reach && context.pressingProblem;
  if (problem) return [key("E"), inked(` ${problem.sentence}`, THEME.orange)];
  if (material !== undefined) return aboutMaterial(material, painter.tiles);
  return ["Select from the palette and click the map. ", key("space"), " brings the world to life."];
}

function obstructionAtCursor(
  { viewport: { cursor }, editor: { map: world } }: EditorContext,
  reach: Reach,
): string | undefined {
  const entity = world.entityAt(cursor.x, cursor.y);
  const isMissed = entity !== undefined && reach.missed.includes(entity);
  if (isMissed && entity.kind.word === "gate") {
    return `The party cannot pass: it needs a way here, and a key with the lock ${
      textOf(entity, "lock").toLowerCase()
    }.`;
  }
  if (!isMissed && !reach.isCutOff(cursor.x, cursor.y, world)) return undefined;
  return `Hunt's party cannot reach this from its start at ${reach.start.x},${reach.start.y}.`;
}
