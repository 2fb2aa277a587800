import { counted, grouped, inQuotes } from "../../../base/words.ts";
import { FASTEST_PIECE, MOST_MOVING_PIECES } from "../rules/groups.ts";
import { nounOf, type Piece } from "../rules/level.ts";
import type { LevelFault } from "../rules/level_faults.ts";

export function describePiece(piece: Piece): string {
  return `the ${nounOf(piece)} at ${piece.x} ${piece.y}`;
}

/** It begins in lower case, to follow a line's number. `named` describes a second piece. */
export function describeFault(fault: LevelFault, named: (piece: Piece) => string = describePiece): string {
  const piece = "piece" in fault ? describePiece(fault.piece) : "";
  const when = "seconds" in fault && fault.seconds > 0 ? ` after ${fault.seconds.toFixed(1)} seconds` : "";
  switch (fault.type) {
    case "no such group":
      return `${piece} is in ${inQuotes(fault.piece.group ?? "")}, but no "group" line has that name.`;
    case "grey in a group":
      return `${piece} cannot be in a group, since a grey peg moves only when it is pushed.`;
    case "too many moving":
      return `${piece} is past the limit of ${grouped(MOST_MOVING_PIECES)} moving objects for a level.`;
    case "too fast":
      return `${piece} moves at ${grouped(Math.ceil(fault.speed))} units a second, and the limit is ` +
        `${FASTEST_PIECE}; give its group more seconds.`;
    case "leaves the board":
      return `${piece} leaves the board${when}; move it, or change how its group moves.`;
    case "covers the cannon":
      return `${piece} covers the cannon${when}, so that no ball could come out; move it.`;
    case "runs into":
      return `${piece} runs into ${named(fault.other)}${when}; move one of the two.`;
    case "too few to deal":
      return `this deals ${counted(fault.wanted, "peg")}, but only ${grouped(fault.found)} are blue; deal fewer.`;
    case "too few for the goal":
      return `this goal needs ${counted(fault.wanted, "peg")} to light, but the level has ${grouped(fault.found)}.`;
  }
}
