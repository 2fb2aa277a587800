import type { Size } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import type { View } from "../../../ui/view.ts";
import { type Button, drawButton } from "../../../ui/widgets/button.ts";

const PANEL_WIDTH = { least: 19, most: 36 };

/** A panel at the left and the board at the right. The board has first call on the room. */
export function panelAndBoard(view: View, board: Size): [View, View] {
  const boardWidth = Math.round(board.width / board.height * view.height * 2);
  return view.splitAtColumn(clamp(view.width - boardWidth, PANEL_WIDTH.least, PANEL_WIDTH.most));
}

/** Two to a row, and a row every `pitch` rows. One that is left over takes a whole row. */
export function drawButtonGrid(view: View, buttons: readonly Button[], pitch: number): void {
  for (let first = 0; first < buttons.length; first += 2) {
    const pair = buttons.slice(first, first + 2);
    view.row(first / 2 * pitch).columns(pair.length, 1).forEach((cell, index) => drawButton(cell, pair[index]));
  }
}
