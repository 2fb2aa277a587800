import type { Colour } from "../../../../base/colour.ts";
import type { Point, Size } from "../../../../base/geometry.ts";
import { lerp, range } from "../../../../base/numbers.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { BoardRenderer, BoardScene, Figure } from "../../art/board_renderer.ts";
import { levelScene } from "../../art/board_view.ts";
import { LetterRenderer } from "../../art/letter_renderer.ts";
import { BRASS, MISFIT } from "../../art/palette.ts";
import { pieceAt } from "../../rules/groups.ts";
import { distanceBetween, isPeg, type Level, type Piece } from "../../rules/level.ts";
import type { DesignTools } from "./design_tools.ts";
import { middleOf } from "./parts.ts";

/** What the last rating found. */
export interface Findings {
  readonly unreached: readonly Piece[];
  readonly stuckPlaces: readonly Point[];
}

export interface Overlay {
  readonly showsCursor: boolean;
  readonly findings?: Findings;
  readonly longPress?: number;
  /** While the motion is previewed, the step that it has come to. */
  readonly step?: number;
}

/** With more selected, only so many are marked. */
const MOST_MARKED = 600;

/** The board being designed, with the cursor and what it would add. */
export function designScene(tools: DesignTools, { showsCursor, findings, longPress, step }: Overlay): BoardScene {
  const { design: { level }, grid } = tools;
  const scene = levelScene(level, step);
  return {
    revision: scene.revision,
    still: scene.still,
    moving(renderer: BoardRenderer): void {
      const mark = (piece: Piece, colour: Colour, brackets: string): void =>
        renderer.marker(
          pieceAt(level, piece, step ?? 0),
          isPeg(piece) ? piece.radius : piece.height / 5,
          colour,
          brackets,
        );
      if (grid > 0) renderer.figure(gridFigure(level, grid), { x: level.width / 2, y: level.height / 2 });
      renderer.cannon(0, BRASS, false);
      drawWays(renderer, level);
      scene.moving?.(renderer);
      for (const peg of findings?.unreached ?? []) mark(peg, MISFIT, "!!");
      for (const place of findings?.stuckPlaces ?? []) renderer.marker(place, 1.5, THEME.accent, "()");
      for (const piece of tools.selection.pieces.slice(0, MOST_MARKED)) mark(piece, THEME.cyan, "<>");
      if (showsCursor && step === undefined) drawCursor(renderer, tools, longPress);
    },
  };
}

/** The pivot or the path of each group. */
export function drawWays(renderer: BoardRenderer, { pieces, groups = [] }: Level): void {
  for (const group of groups) {
    const members = pieces.filter((piece) => piece.group === group.name);
    if (members.length === 0) continue;
    const start = middleOf({ pieces: members, groups: [group] });
    const stops = group.type === "turns" ? [] : group.stops.map(({ x, y }) => ({ x: start.x + x, y: start.y + y }));
    drawDotted(renderer, [start, ...stops, ...group.type === "loops" ? [start] : []], THEME.violet);
    for (const stop of [start, ...stops]) renderer.dot(stop, 0.8, THEME.violet, 1, "x");
  }
}

function drawDotted(renderer: BoardRenderer, corners: readonly Point[], colour: Colour): void {
  const { scale, cell } = renderer.viewport;
  corners.slice(1).forEach((to, leg) => {
    const from = corners[leg];
    const count = Math.min(80, Math.ceil(distanceBetween(from, to) * scale / (1 + cell.width)));
    for (const share of range(count).map((dot) => dot / count)) {
      renderer.dot({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }, 0.22, colour, 0.9, ".");
    }
  });
}

/** Lines that would stand too close are thinned out. */
function gridFigure({ width, height }: Size, grid: number): Figure {
  return {
    key: `grid ${grid} ${width} ${height}`,
    reach: { width: width / 2, height: height / 2 },
    paint({ canvas, origin, scale }): void {
      const pitch = grid * scale * 2 ** Math.max(0, Math.ceil(Math.log2((scale > 3 ? 8 : 4) / (grid * scale))));
      const [across, down] = [width * scale, height * scale];
      const [left, top] = [origin.x - across / 2, origin.y - down / 2];
      const line = (x: number, y: number, width: number, height: number): void =>
        canvas.rectangle(left + x, top + y, width, height, 0xffffff, scale > 3 ? 0.1 : 0.04);
      for (let x = across / 2 % pitch; x < across; x += pitch) line(x, 0, 1, down);
      for (let y = pitch; y < down; y += pitch) line(0, y, across, 1);
    },
  };
}

function cursorColour({ palette, isCarrying }: DesignTools): Colour {
  if (palette.tool === "delete") return THEME.red;
  return isCarrying ? THEME.accent : THEME.white;
}

function drawCursor(renderer: BoardRenderer, tools: DesignTools, longPress = 0): void {
  const { target, design, cursor, carried, palette, anchors: [corner] } = tools;
  tools.preview.forEach((piece, index) => {
    // What is carried lies on the board already, unless it was left behind for want of room.
    const isMisfit = carried.length > 0
      ? distanceBetween(piece, carried[index]) > 0.01
      : design.placement.conflict(piece) !== undefined;
    if (isMisfit || carried.length === 0) renderer.piece(piece, { isMisfit, opacity: isMisfit ? 0.85 : 0.55 });
  });
  if (corner && palette.tool === "select") {
    drawDotted(renderer, [corner, { ...corner, x: cursor.x }, cursor, { ...corner, y: cursor.y }, corner], THEME.cyan);
  }
  if (target && longPress > 0.25) renderer.piece(target, { isMisfit: true, opacity: Math.ceil(longPress * 4) / 4 });
  const colour = cursorColour(tools);
  if (target && isPeg(target)) renderer.marker(target, target.radius, colour, "[]");
  else if (target || corner || !palette.isAdding || renderer instanceof LetterRenderer) {
    renderer.marker(cursor, 1, colour, "[]");
  }
}
