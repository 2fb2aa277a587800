import type { Point, Rect } from "../../../base/geometry.ts";
import { lerp, wrapAround } from "../../../base/numbers.ts";
import type { View } from "../../../ui/view.ts";
import { type PublicState, seatsLeft } from "../rules/state.ts";
import { layOutBoard } from "./board_layout.ts";
import { FELT } from "./palette.ts";
import type { Pictures } from "./pictures.ts";
import { drawSquare, nameRoom } from "./square.ts";
import { fittingNames } from "./square_names.ts";
import { token, TOKEN_WIDTH } from "./tokens.ts";

/** A token on its way. `place` counts squares from Go, and lies between two of them. */
export interface MovingToken {
  readonly seat: number;
  readonly place: number;
}

export interface BoardOptions {
  readonly pictures: Pictures;
  readonly marked?: number;
  readonly moving?: MovingToken;
  /** Told of the square under the pointer, or of none. */
  point?(square: number | undefined): void;
  pick?(square: number): void;
  drawCentre(view: View): void;
}

/** The whole board, filling the view. */
export function drawBoard(view: View, state: PublicState, options: BoardOptions): void {
  const { pictures, marked, moving, point, pick, drawCentre } = options;
  const { rects, centre } = layOutBoard(view, state.board.squares.length);
  const middle = view.part(centre.x, centre.y, centre.width, centre.height).fill(FELT);
  middle.onMouse(({ action }) => action === "move" && point?.(undefined));
  drawCentre(middle);
  const names = fittingNames(state.board, state.board.squares.map((square) => nameRoom(rects[square.index], square)));
  const standing = seatsLeft(state).filter((seat) => seat !== moving?.seat);
  for (const square of state.board.squares) {
    const { x, y, width, height } = rects[square.index];
    const cell = view.part(x, y, width, height);
    const seats = standing.filter((seat) => state.players[seat].at === square.index);
    drawSquare(cell, state, square, { pictures, name: names[square.index], isMarked: square.index === marked, seats });
    cell.onMouse(({ action }) => action === "move" && point?.(square.index));
    cell.onClick(() => pick?.(square.index));
  }
  if (moving) drawMovingToken(view, state, rects, moving);
}

function drawMovingToken(
  view: View,
  state: PublicState,
  rects: readonly Rect[],
  { seat, place }: MovingToken,
): void {
  const share = place - Math.floor(place);
  const [from, to] = [Math.floor(place), Math.ceil(place)].map((square) =>
    tokenPoint(rects[wrapAround(square, rects.length)])
  );
  const lift = Math.sin(share * Math.PI);
  const isAcross = Math.abs(to.x - from.x) > 3;
  const x = lerp(from.x, to.x, share) + (isAcross ? 0 : -2 * lift);
  const y = lerp(from.y, to.y, share) - (isAcross ? lift : 0);
  view.text(Math.round(x), Math.round(y), token(state, seat));
}

/** Where a single token stands. */
function tokenPoint({ x, y, width, height }: Rect): Point {
  return { x: x + width - TOKEN_WIDTH, y: y + height - 1 };
}
