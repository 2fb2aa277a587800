/** What can be done to the selection, or else to the piece at the cursor. */

import type { App } from "../../../../ui/app.ts";
import type { Command } from "../../../../ui/screen.ts";
import { isPeg } from "../../rules/level.ts";
import type { DesignTools } from "./design_tools.ts";
import { measuresDialog } from "./measures_dialog.ts";
import { MotionScreen } from "./motion_screen.ts";
import { middleOf, transformed, turningAbout } from "./parts.ts";
import { bent, type PieceEdit, recolouring, resized, thickened, TURN_DEGREES, turned } from "./piece_edits.ts";
import { withKin } from "./selection.ts";

/** With nothing to edit, it changes what the tool adds. */
export function reshape(tools: DesignTools, edit: PieceEdit, steps: number): void {
  const hasEdited = tools.edit((part) =>
    edit === turned && part.pieces.length > 1
      ? transformed(part, turningAbout(middleOf(part), TURN_DEGREES * steps))
      : { ...part, pieces: part.pieces.map((piece) => edit(piece, steps)) }
  );
  if (hasEdited) return;
  if (edit === bent && isPeg(tools.palette.modelOf())) tools.palette.widenGap(steps);
  else tools.palette.reshape((piece) => edit(piece, steps));
}

export function reshapeCommands(tools: DesignTools): Command[] {
  const reshaping = (keys: string[], label: string, edit: PieceEdit): Command => (
    { keys, label, isMinor: true, run: (key) => reshape(tools, edit, key === keys[0] ? -1 : 1) }
  );
  return [
    reshaping(["-", "+", "="], "Resize what is selected, at the cursor or added", resized),
    reshaping(["[", "]"], "Turn it", turned),
    reshaping(["{", "}"], "Thicken it", thickened),
    reshaping(["(", ")"], "Bend it, or widen the gap in a row of pegs", bent),
  ];
}

/** Each is a button too, while Select is chosen. */
export function selectionCommands(app: App, tools: DesignTools): Command[] {
  const { design } = tools;
  const needing = (keys: string[], label: string, detail: string, run: () => void): Command => ({
    keys,
    label,
    detail,
    isMinor: tools.palette.tool !== "select",
    run: () => tools.subjects.length > 0 ? run() : tools.complain("Select something first, or point at it."),
  });
  const recolour = (): boolean =>
    tools.edit((part) => ({ ...part, pieces: part.pieces.map(recolouring(part.pieces)) }));
  const openMotion = (): void => {
    if (tools.selection.pieces.length === 0) tools.select(withKin(design.level, tools.subjects));
    tools.letGo();
    app.push(new MotionScreen(app, tools));
  };
  return [
    needing(["d"], "Copy", "Take a copy, to put down with a click", () => tools.copy()),
    needing(["k"], "Colour", "Give it the next colour; a block becomes a wall", recolour),
    needing(["v"], "Motion", "Let it turn, swing, slide or loop", openMotion),
    needing(
      ["e"],
      "Exact",
      "Type the measures of a piece, a ring or a row",
      () => app.push(measuresDialog(app, tools)),
    ),
    needing(["x", "delete", "backspace"], "Remove", "Delete it", () => tools.delete(tools.subjects)),
    needing(
      ["w"],
      "Whole",
      "Select all of its ring, row or group",
      () => tools.select(withKin(design.level, tools.subjects)),
    ),
    { keys: ["a"], label: "All", detail: "Select all", isMinor: true, run: () => tools.select(design.level.pieces) },
  ];
}
