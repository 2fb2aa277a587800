import type { Size } from "../../../base/geometry.ts";
import { counted, grouped, inQuotes } from "../../../base/words.ts";
import { colourField, readColour } from "../../../files/colour_field.ts";
import type { SavedKind } from "../../../files/kind.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { type RecordReaders, single } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import { dealtCounts } from "../rules/deal.ts";
import { faultsOf } from "../rules/level_faults.ts";
import { BOARD_SIDE, EMPTY_LEVEL, type Level, MOST_PIECES, type Piece, SCENERY, type Scenery } from "../rules/level.ts";
import { type Conflict, Placement } from "../rules/placement.ts";
import { describeFault, describePiece } from "../text/level_faults.ts";
import { linesOfJson } from "./level_json.ts";
import { pieceRecords, writePieces } from "./piece_records.ts";
import { termLines, TermsReader } from "./term_records.ts";

export { describePiece };
export const LONGEST_NAME = 1000;

export const LEVEL_FILE: SavedKind<Level> = {
  word: "level",
  read(source: Source): Level {
    const reader = new LevelReader(source);
    source.readRecords(reader.records);
    const [level, about] = [reader.finish(), source.heading?.replace(/^#+\s*/, "")];
    return about ? { ...level, about } : level;
  },
  write(level: Level, out: Writer): void {
    if (level.about) out.heading = `# ${level.about}`;
    writeLevel(level, out);
  },
  isUnordered: true,
  fromJson: linesOfJson,
  describe: (level) =>
    `${inQuotes(level.name)}, ${level.width} x ${level.height}, ${counted(level.pieces.length, "object")}, ` +
    `${grouped(dealtCounts(level).orange)} orange`,
};

/** Reads the records of a level, in a file of its own or inside a saved game. */
export class LevelReader {
  #level = EMPTY_LEVEL;
  #hasBadSize = false;
  readonly #lines = new Map<Piece, number>();
  readonly #terms = new TermsReader();

  readonly records: RecordReaders = {
    name: single("What the level is called, in the list of levels and in the best scores.", (line) => {
      this.#set({ name: line.name("the name", LONGEST_NAME, { default: EMPTY_LEVEL.name }).trim() });
    }),
    size: single("The size of the board. y grows downward.", (line) => this.#set(this.#readSize(line))),
    sky: single("The colours behind the pegs. Dark ones let the pegs stand out.", (line) => {
      const [top, horizon] = EMPTY_LEVEL.sky.map((colour) => ({ default: colourField(colour) }));
      this.#set({ sky: [readColour(line, "the top", top), readColour(line, "the horizon", horizon)] });
    }),
    scenery: single("What is painted on the sky; with no word, nothing.", (line) => {
      this.#set({ scenery: readScenery(line) });
    }),
    ...this.#terms.records,
    ...pieceRecords((line, piece) => this.#add(line, piece)),
  };

  constructor(private readonly source: Source) {}

  /** Places the pieces, which has to wait for the size, since that may stand below them. */
  finish(): Level {
    const size = this.#hasBadSize ? { width: BOARD_SIDE.most, height: BOARD_SIDE.most } : this.#level;
    const board = new Placement(size);
    let reported = 0;
    for (const [piece, line] of this.#lines) {
      const conflict = board.add(piece);
      if (!conflict || line === reported) continue;
      this.source.error(line, `${describePiece(piece)} ${this.#explain(conflict, size)}`);
      // One message is enough for a ring or a row.
      if (piece.series) reported = line;
    }
    const level = { ...this.#level, ...this.#terms.terms, pieces: board.pieces };
    if (!this.source.hasErrors) this.#reportFaults(level);
    return level;
  }

  #reportFaults(level: Level): void {
    const named = (piece: Piece): string => `${describePiece(piece)} on line ${this.#lines.get(piece)}`;
    const reported = new Set<number>();
    for (const fault of faultsOf(level)) {
      const line = ("piece" in fault ? this.#lines.get(fault.piece) : this.#terms.lineOf(fault)) ?? 1;
      if (!reported.has(line)) this.source.error(line, describeFault(fault, named));
      reported.add(line);
    }
  }

  #set(parts: Partial<Level>): void {
    this.#level = { ...this.#level, ...parts };
  }

  #readSize(line: Line): Size {
    this.#hasBadSize = true;
    const size = {
      width: line.decimal("the width", { ...BOARD_SIDE, default: EMPTY_LEVEL.width }),
      height: line.decimal("the height", { ...BOARD_SIDE, default: EMPTY_LEVEL.height }),
    };
    this.#hasBadSize = false;
    return size;
  }

  #add(line: Line, piece: Piece): void {
    if (this.#lines.size === MOST_PIECES) {
      this.source.stop(line.number, `this is past the limit of ${grouped(MOST_PIECES)} objects for a level.`);
    }
    this.#lines.set(piece, line.number);
  }

  #explain(conflict: Conflict, { width, height }: Size): string {
    return typeof conflict === "string"
      ? `does not lie wholly on the board; all of it should be within x 0 to ${width} and y 0 to ${height}.`
      : `overlaps ${describePiece(conflict)} on line ${this.#lines.get(conflict)}; move one or make it smaller.`;
  }
}

function readScenery(line: Line): Scenery[] {
  const scenery = new Set<Scenery>();
  while (line.hasMore) scenery.add(line.word("the scenery", SCENERY, { default: EMPTY_LEVEL.scenery.join(" ") }));
  return [...scenery];
}

export function writeLevel(level: Level, out: Writer): void {
  const { sky, scenery } = level;
  out.record("name", nameField(level.name));
  out.record("size", level.width, level.height);
  if (`${sky}` !== `${EMPTY_LEVEL.sky}`) out.record("sky", ...sky.map(colourField));
  if (`${scenery}` !== `${EMPTY_LEVEL.scenery}`) out.record("scenery", ...scenery);
  for (const [keyword, ...fields] of termLines(level)) out.record(keyword, ...fields);
  writePieces(level.pieces, out);
}
