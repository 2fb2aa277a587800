import atlanticCity from "../../../../worlds/monopoly/atlantic-city.sav" with { type: "text" };
import solarSystem from "../../../../worlds/monopoly/solar-system.sav" with { type: "text" };
import { counted, inQuotes } from "../../../base/words.ts";
import { colourField } from "../../../files/colour_field.ts";
import type { BuiltIn, SavedKind } from "../../../files/kind.ts";
import { nameField } from "../../../files/line.ts";
import { embeddedDefaults } from "../../../files/parse.ts";
import { FileError } from "../../../files/problems.ts";
import type { Source } from "../../../files/source.ts";
import type { Storage } from "../../../files/storage.ts";
import type { Writer } from "../../../files/writer.ts";
import { type Board, DOLLAR } from "../rules/board.ts";
import { BoardReader } from "./board_reader.ts";
import { cardFields } from "./cards.ts";
import { squareFields } from "./squares.ts";

export const BOARD_FILE: SavedKind<Board> = {
  word: "board",
  read(source: Source): Board {
    const reader = boardReader(source);
    source.readRecords(reader.records);
    return reader.finish();
  },
  write: writeBoard,
  describe: ({ name, squares, cards }) =>
    `${inQuotes(name)}, ${counted(squares.length, "square")}, ${counted(cards.length, "card")}`,
};

const BOARDS_FOLDER = "worlds/monopoly";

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

export function writeBoardInSave(board: Board, out: Writer): void {
  out.comments(["# The board."]);
  writeBoard(board, out);
}

function writeBoard(board: Board, out: Writer): void {
  out.record("name", nameField(board.name));
  const { sign, isAfter } = board.currency;
  if (sign !== DOLLAR.sign || isAfter) out.record("currency", nameField(sign), ...isAfter ? ["after"] : []);
  out.record("size", board.squares.length);
  out.record("salary", board.salary);
  out.record("fine", board.fine);
  out.record("stock", board.houses, board.hotels);
  for (const { name, colour, housePrice } of board.groups.filter(({ kind }) => kind === "street")) {
    out.record("group", nameField(name), colourField(colour), "house", housePrice);
  }
  for (const square of board.squares) out.record("square", ...squareFields(square));
  for (const card of board.cards) out.record("card", ...cardFields(card));
}

/** The built-in boards and the player's own. One that does not load is left out, with its errors as warnings. */
export function availableBoards(storage: Storage): { readonly boards: Board[]; readonly warnings: string[] } {
  const own = storage.list(BOARDS_FOLDER)
    .filter(({ kind, path }) => kind === "board" && !BUILT_IN_BOARDS.some((board) => storage.path(board.path) === path))
    .sort((a, b) => a.name < b.name ? -1 : 1);
  const [standard, ...others] = BUILT_IN_BOARDS;
  const boards = [storage.builtIn(standard)];
  const warnings: string[] = [];
  const loaders = [
    ...others.map((board) => () => storage.builtIn(board)),
    ...own.map(({ path }) => () => storage.peek(path, BOARD_FILE).value),
  ];
  for (const load of loaders) {
    try {
      boards.push(load());
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      warnings.push(...error.sentences);
    }
  }
  return { boards, warnings };
}
