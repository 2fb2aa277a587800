import { suggestion } from "../../../base/near_miss.ts";
import { inQuotes, listed } from "../../../base/words.ts";
import type { Line } from "../../../files/line.ts";
import { type Board, findSquare, isProperty, type Property, type Square } from "../rules/board.ts";
import type { PublicState } from "../rules/state.ts";
import type { Reference } from "./deferred.ts";

export const PLAYER = { refers: ["player"] };
const SQUARE = { refers: ["square"], about: "by its number or its name" };

export function seatNamed({ players }: PublicState, name: string): number {
  return players.findIndex((player) => player.name.toLowerCase() === name.toLowerCase());
}

/** A player who is still in the game. */
export function readSeat(line: Line, what: string): Reference<number> {
  const name = line.text(what, PLAYER);
  return (state) => {
    const seat = seatNamed(state, name);
    if (seat >= 0 && !state.players[seat].isOut) return seat;
    return line.fail(() => {
      const names = state.players.filter(({ isOut }) => !isOut).map((player) => player.name);
      const advice = ` It should be ${listed(names, "or")}.`;
      if (seat >= 0) return `${inQuotes(name)} is out of the game.${advice}`;
      return `there is no player ${inQuotes(name)}.${suggestion(name, names) || advice}`;
    });
  };
}

/** A square's number, or its name. */
export function readPlace(line: Line, what: string): Reference<Square> {
  const typed = readSquareName(line, what);
  return (state) => squareNamed(state.board, typed, line);
}

export function readSquareName(line: Line, what: string): string {
  return line.isAtNumber ? String(line.whole(what, SQUARE)) : line.text(what, SQUARE);
}

/** A square at the end of a line, where its name needs no quotes. */
export function readLastPlace(line: Line, state: PublicState): Square {
  return line.remaining > 1
    ? squareNamed(state.board, line.rest().join(" "), line)
    : readPlace(line, "the square")(state);
}

export function squareNamed(board: Pick<Board, "squares">, typed: string, line: Line): Square {
  return findSquare(board, typed) ?? line.fail(() => {
    const hint = suggestion(typed, board.squares.map(({ name }) => name));
    return `there is no square ${inQuotes(typed)}.${hint || ` They go from 0 to ${board.squares.length - 1}.`}`;
  });
}

export function readProperty(line: Line, what: string): Reference<Property> {
  const place = readPlace(line, what);
  return (state) => {
    const square = place(state);
    if (isProperty(square)) return square;
    return line.fail(`${squareLabel(square)} cannot be owned; only a street, a railroad or a utility can.`);
  };
}

/** The rest of the line, with none twice. */
export function readProperties(line: Line): Reference<Property[]> {
  const squares: Reference<Property>[] = [];
  do squares.push(readProperty(line, "a square")); while (line.hasMore);
  return (state) => [...new Set(squares.map((square) => square(state)))];
}

export function squareLabel({ index, name }: Square): string {
  return `square ${index} (${name})`;
}

export function needDealing(line: Line, { rules }: PublicState, what: string): void {
  if (!rules.hasDealing) line.fail(`the ${rules.name} rules have no ${what}; take this out, or write: rules classic`);
}

export function needOfficial(line: Line, { rules }: PublicState, what: string): void {
  if (!rules.isOfficial) line.fail(`the ${rules.name} rules have no ${what}; take this out, or write: rules official`);
}
