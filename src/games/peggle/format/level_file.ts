import type { Size } from "../../../base/geometry.ts";
import { counted, grouped, inQuotes } from "../../../base/words.ts";
import { colourField, readColour } from "../../../files/colour_field.ts";
import type { SavedKind } from "../../../files/kind.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { record, type RecordReaders, single } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import {
  BOARD_SIDE,
  countOf,
  EMPTY_LEVEL,
  type Level,
  MOST_PIECES,
  nounFor,
  PEG_COLOURS,
  PEG_RADIUS,
  type Piece,
  SCENERY,
  type Scenery,
} from "../rules/level.ts";
import { type Conflict, Placement } from "../rules/placement.ts";
import { linesOfJson } from "./level_json.ts";

const LENGTH = { least: 0.001, most: 2 * BOARD_SIDE.most };
const RADIUS = { ...LENGTH, default: PEG_RADIUS };
const ON_BOARD = { about: "counted from the board's top left corner" };
const TURN = { about: "degrees, clockwise", default: 0 };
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
  describe: ({ name, width, height, pieces }) =>
    `${inQuotes(name)}, ${width} x ${height}, ${counted(pieces.length, "object")}, ` +
    `${grouped(countOf(pieces, "orange"))} orange`,
};

/** Reads the records of a level, in a file of its own or inside a saved game. */
export class LevelReader {
  #level = EMPTY_LEVEL;
  #hasBadSize = false;
  readonly #lines = new Map<Piece, number>();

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
    peg: record("A round peg, placed by its centre. Clearing the orange ones wins the level.", (line) => {
      this.#add(line, {
        kind: line.word("the colour", PEG_COLOURS),
        x: line.decimal("x", ON_BOARD),
        y: line.decimal("y", ON_BOARD),
        radius: line.hasMore ? line.decimal("the radius", RADIUS) : PEG_RADIUS,
      });
    }),
    block: record("A rectangle that the ball bounces off, placed by its centre.", (line) => {
      this.#add(line, {
        kind: "block",
        x: line.decimal("x", ON_BOARD),
        y: line.decimal("y", ON_BOARD),
        width: line.decimal("the width", LENGTH),
        height: line.decimal("the height", LENGTH),
        angle: line.hasMore ? line.decimal("the angle", TURN) : 0,
      });
    }),
  };

  constructor(private readonly source: Source) {}

  /** Places the pieces, which has to wait for the size, since that may stand below them. */
  finish(): Level {
    const size = this.#hasBadSize ? { width: BOARD_SIDE.most, height: BOARD_SIDE.most } : this.#level;
    const board = new Placement(size);
    for (const [piece, line] of this.#lines) {
      const conflict = board.add(piece);
      if (conflict) this.source.error(line, `${describePiece(piece)} ${this.#explain(conflict, size)}`);
    }
    return { ...this.#level, pieces: board.pieces };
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

export function describePiece({ kind, x, y }: Piece): string {
  return `the ${nounFor(kind)} at ${x} ${y}`;
}

export function writeLevel(level: Level, out: Writer): void {
  const { sky, scenery } = level;
  out.record("name", nameField(level.name));
  out.record("size", level.width, level.height);
  if (`${sky}` !== `${EMPTY_LEVEL.sky}`) out.record("sky", ...sky.map(colourField));
  if (`${scenery}` !== `${EMPTY_LEVEL.scenery}`) out.record("scenery", ...scenery);
  for (const piece of level.pieces) {
    const { x, y } = piece;
    if (piece.kind === "block") {
      out.record("block", x, y, piece.width, piece.height, ...piece.angle ? [piece.angle] : []);
    } else {
      out.record("peg", piece.kind, x, y, ...piece.radius === PEG_RADIUS ? [] : [piece.radius]);
    }
  }
}
