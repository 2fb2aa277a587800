import type { Colour } from "../../../../base/colour.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { BoardRenderer, BoardScene } from "../../art/board_renderer.ts";
import { LetterRenderer } from "../../art/letter_renderer.ts";
import { BRASS, MISFIT } from "../../art/palette.ts";
import { levelScene } from "../../art/board_view.ts";
import { isPeg, type Piece, shapeOf } from "../../rules/level.ts";
import type { DesignTools } from "./design_tools.ts";

export interface Overlay {
  readonly showsCursor: boolean;
  /** The pegs that the last rating found out of reach. */
  readonly unreached: readonly Piece[];
  readonly longPress?: number;
}

/** The board being designed, with the cursor and what it would add. */
export function designScene(tools: DesignTools, { showsCursor, unreached, longPress }: Overlay): BoardScene {
  const level = levelScene(tools.design.level);
  return {
    revision: level.revision,
    still(renderer: BoardRenderer): void {
      renderer.cannon(0, BRASS, false);
      level.still(renderer);
    },
    moving(renderer: BoardRenderer): void {
      level.moving?.(renderer);
      for (const peg of unreached) renderer.marker(peg, shapeOf(peg).radius, MISFIT, "!!");
      if (showsCursor) drawCursor(renderer, tools, longPress);
    },
  };
}

function cursorColour({ tool, isCarrying }: DesignTools): Colour {
  if (tool === "delete") return THEME.red;
  return isCarrying ? THEME.accent : THEME.white;
}

function drawCursor(renderer: BoardRenderer, tools: DesignTools, longPress = 0): void {
  const { target, design, cursor } = tools;
  const carried = tools.isCarrying ? target : undefined;
  for (const piece of tools.preview) {
    const isMisfit = design.placement.conflict(piece, carried) !== undefined;
    if (isMisfit || !carried) renderer.piece(piece, { isMisfit, opacity: isMisfit ? 0.85 : 0.55 });
  }
  if (target && longPress > 0.25) renderer.piece(target, { isMisfit: true, opacity: Math.ceil(longPress * 4) / 4 });
  const colour = cursorColour(tools);
  if (target && isPeg(target)) renderer.marker(target, target.radius, colour, "[]");
  else if (target || tools.tool === "delete" || renderer instanceof LetterRenderer) {
    renderer.marker(cursor, 1, colour, "[]");
  }
}
