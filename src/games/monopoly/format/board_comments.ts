/** A board's comments. They are kept beside the board, not in it, since the rules know nothing of files. */
import { type Margins, NO_MARGINS, type Notes } from "../../../base/notes.ts";
import type { Board } from "../rules/board.ts";

export interface BoardComments {
  /** By what the record is about: "salary", "group brown", "square 39", "card 0". */
  readonly notes: ReadonlyMap<string, Notes>;
  readonly margins: Margins;
}

const known = new WeakMap<Board, BoardComments>();

export function withComments(board: Board, comments: BoardComments): Board {
  known.set(board, comments);
  return board;
}

export function commentsOf(board: Board): BoardComments {
  return known.get(board) ?? { notes: new Map(), margins: NO_MARGINS };
}

/** For comments whose record is not written, so that they stand on lines of their own. */
export function linesOf(notes: Notes | undefined): string[] {
  return [...notes?.above ?? [], ...notes?.beside === undefined ? [] : [notes.beside]];
}
