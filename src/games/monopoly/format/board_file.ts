import atlanticCity from "../../../../worlds/monopoly/atlantic-city.sav" with { type: "text" };
import solarSystem from "../../../../worlds/monopoly/solar-system.sav" with { type: "text" };
import { counted, inQuotes } from "../../../base/words.ts";
import { colourField } from "../../../files/colour_field.ts";
import type { Field } from "../../../files/fields.ts";
import type { BuiltIn, SavedKind } from "../../../files/kind.ts";
import { nameField } from "../../../files/line.ts";
import { embeddedDefaults } from "../../../files/parse.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import type { Board } from "../rules/board.ts";
import { commentsOf, linesOf } from "./board_comments.ts";
import { BoardReader } from "./board_reader.ts";
import { cardFields } from "./cards.ts";
import { squareFields } from "./squares.ts";

export const BOARD_FILE: SavedKind<Board> = {
  word: "board",
  read(source: Source): Board {
    const reader = boardReader(source);
    source.readRecords(reader.records);
    return reader.finish(source.margins);
  },
  write: writeBoard,
  describe: ({ name, squares, cards }) =>
    `${inQuotes(name)}, ${counted(squares.length, "square")}, ${counted(cards.length, "card")}`,
};

export const BOARDS_FOLDER = "worlds/monopoly";

export const STANDARD_BOARD = builtIn("atlantic-city.sav", atlanticCity);
export const BUILT_IN_BOARDS: readonly BuiltIn<Board>[] = [STANDARD_BOARD, builtIn("solar-system.sav", solarSystem)];

function builtIn(name: string, text: string): BuiltIn<Board> {
  return { path: `${BOARDS_FOLDER}/${name}`, kind: BOARD_FILE, text };
}

let standard: Board | undefined;

/** Gaps are filled from the program's own copy of the standard board, since one in the data folder may have gaps too. */
export function boardReader(source: Source): BoardReader {
  return new BoardReader(source, () => standard ??= embeddedDefaults().builtIn(STANDARD_BOARD));
}

function writeBoard(board: Board, out: Writer): void {
  out.margins = commentsOf(board).margins;
  writeRecords(board, out);
}

/** The comments from the head and the foot of the board's own file come along. */
export function writeBoardInSave(board: Board, out: Writer): void {
  const { notes, margins } = commentsOf(board);
  const heading = linesOf(margins.head);
  const hasHeading = heading.length > 0 || notes.has("name");
  out.comments(hasHeading ? heading : ["# The board."]);
  writeRecords(board, out);
  out.comments(margins.foot);
}

function writeRecords(board: Board, out: Writer): void {
  const unwritten = new Map(commentsOf(board).notes);
  const record = (subject: string, ...fields: readonly Field[]): void => {
    out.noted(unwritten.get(subject), subject.split(" ")[0], fields);
    unwritten.delete(subject);
  };
  record("name", nameField(board.name));
  record("size", board.squares.length);
  record("salary", board.salary);
  record("fine", board.fine);
  record("stock", board.houses, board.hotels);
  for (const { name, colour, housePrice } of board.groups.filter(({ kind }) => kind === "street")) {
    record(`group ${name.toLowerCase()}`, nameField(name), colourField(colour), "house", housePrice);
  }
  board.squares.forEach((square) => record(`square ${square.index}`, ...squareFields(square)));
  board.cards.forEach((card, place) => record(`card ${place}`, ...cardFields(card)));
  // A group that no street has is left out, but not what was said of it.
  out.comments([...unwritten.values()].flatMap(linesOf));
}
