import type { Point } from "../../../base/geometry.ts";
import { lerp, wrapAround } from "../../../base/numbers.ts";
import type { Span } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { type PublicState, seatsLeft } from "../rules/state.ts";
import { bandThickness, layOutBoard, type SquareRect } from "./board_layout.ts";
import { FELT } from "./palette.ts";
import type { Pictures } from "./pictures.ts";
import { drawSquare } from "./square.ts";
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
  for (const square of state.board.squares) {
    const { x, y, width, height, facing } = rects[square.index];
    const cell = view.part(x, y, width, height);
    const seats = seatsLeft(state).filter((seat) => seat !== moving?.seat && state.players[seat].at === square.index);
    const look = { pictures, facing, isMarked: square.index === marked, tokens: seats.length };
    drawTokens(drawSquare(cell, state, square, look), state, seats);
    cell.onMouse(({ action }) => action === "move" && point?.(square.index));
    cell.onClick(() => pick?.(square.index));
  }
  if (moving) drawMovingToken(view, state, rects, moving);
}

const BAR: Span = { text: "║", paper: THEME.background, ink: THEME.white, bold: true };

/** From the right end of the last row, and upward if they are many. Those in jail stand behind a bar. */
function drawTokens(view: View, state: PublicState, seats: readonly number[]): void {
  const inmates = seats.filter((seat) => state.players[seat].isJailed);
  const isWide = seats.length * TOKEN_WIDTH + (inmates.length > 0 ? 2 : 0) <= view.width;
  const tokens = (group: readonly number[]): Span[] => group.map((seat) => token(state, seat, isWide));
  const pieces = [
    ...inmates.length > 0 ? [BAR, ...tokens(inmates), BAR] : [],
    ...tokens(seats.filter((seat) => !inmates.includes(seat))),
  ];
  let [x, y] = [view.width, view.height - 1];
  for (const piece of pieces.reverse()) {
    if (x < piece.text.length) [x, y] = [view.width, y - 1];
    x -= piece.text.length;
    view.text(x, y, piece);
  }
}

function drawMovingToken(
  view: View,
  state: PublicState,
  rects: readonly SquareRect[],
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
function tokenPoint({ x, y, width, height, facing }: SquareRect): Point {
  const band = facing === "right" ? bandThickness(width) : 0;
  return { x: x + width - band - TOKEN_WIDTH, y: y + height - (facing === "down" ? 2 : 1) };
}
