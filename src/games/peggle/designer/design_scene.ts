import type { Colour } from "../../../terminal/colour.ts";
import { THEME } from "../../../ui/theme.ts";
import type { Easel } from "../art/easel.ts";
import { LetterEasel } from "../art/letter_easel.ts";
import { BRASS, MISFIT } from "../art/palette.ts";
import { type Scene, sceneOf } from "../art/stage.ts";
import { type Piece, shapeOf } from "../rules/level.ts";
import type { Workbench } from "./workbench.ts";

export interface Overlay {
  readonly showsCursor: boolean;
  /** The pegs that the last rating found out of reach. */
  readonly unreached: readonly Piece[];
  readonly longPress?: number;
}

/** The board being designed, with the cursor and what it would add. */
export function designScene(bench: Workbench, { showsCursor, unreached, longPress }: Overlay): Scene {
  const level = sceneOf(bench.design.level);
  return {
    revision: level.revision,
    still(easel: Easel): void {
      easel.cannon(0, BRASS, false);
      level.still(easel);
    },
    moving(easel: Easel): void {
      for (const peg of unreached) easel.marker(peg, shapeOf(peg).radius, MISFIT, "!!");
      if (showsCursor) drawCursor(easel, bench, longPress);
    },
  };
}

function cursorColour({ tool, isCarrying }: Workbench): Colour {
  if (tool === "delete") return THEME.red;
  return isCarrying ? THEME.accent : THEME.white;
}

function drawCursor(easel: Easel, bench: Workbench, longPress = 0): void {
  const { target, design, cursor } = bench;
  const carried = bench.isCarrying ? target : undefined;
  for (const piece of bench.preview) {
    const isMisfit = design.board.hindrance(piece, carried) !== undefined;
    if (isMisfit || !carried) easel.piece(piece, { isMisfit, opacity: isMisfit ? 0.85 : 0.55 });
  }
  if (target && longPress > 0.25) easel.piece(target, { isMisfit: true, opacity: Math.ceil(longPress * 4) / 4 });
  const colour = cursorColour(bench);
  if (target && target.kind !== "block") easel.marker(target, target.radius, colour, "[]");
  else if (target || bench.tool === "delete" || easel instanceof LetterEasel) easel.marker(cursor, 1, colour, "[]");
}
