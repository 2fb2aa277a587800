import type { Size } from "../../base/geometry.ts";
import { inQuotes } from "../../base/words.ts";
import { MOST_PROBLEMS_SHOWN } from "../../files/limits.ts";
import type { Line } from "../../files/line.ts";
import type { Source } from "../../files/source.ts";
import { entityKinds } from "../registry.ts";
import { MOST_SIDE } from "../world.ts";

const LEAST_UNSTATED: Size = { width: 40, height: 30 };
const LIMIT = `the limit of ${MOST_SIDE} x ${MOST_SIDE} tiles for a world`;
const COLUMN = { least: 0, about: "the column" };
const ROW = { least: 0, about: "the row" };
const SIDE = { least: 1, about: `at most ${MOST_SIDE}` };

/** Searching the whole text pays only once it is clear that many lines have to be read the slow way. */
const PLACES_BEFORE_LOOKING_AHEAD = 30_000;

const FROM_1024 = String.raw`(?:102[4-9]|10[3-9]\d|1[1-9]\d\d|[2-9]\d{3}|[1-9]\d{4,})`;

/** A line of the usual shape whose x or y is past the limit. */
function farLinePattern(): RegExp {
  const keywords = ["background", ...entityKinds().filter(({ isCommon }) => isCommon).map(({ word }) => word)].join(
    "|",
  );
  return new RegExp(String.raw`^[ \t]*(?:${keywords})[ \t]+[a-z]\S*[ \t]+(?:\d+[ \t]+)?${FROM_1024}\b`, "im");
}

/** The size of a map that is being read: what its `size` line says, or else whatever holds every line. */
export class SizeReader implements Size {
  width = LEAST_UNSTATED.width;
  height = LEAST_UNSTATED.height;
  /** Its `size` line, or 0. */
  line = 0;
  #isStated = false;
  #refusals = 0;
  #placesRead = 0;

  /** A map with a name is no larger than its lines need. */
  constructor(private readonly source: Source, private readonly name?: string) {
    if (name !== undefined) this.width = this.height = 1;
  }

  /** What tells a record of this map from the same record of another, in a message. */
  get ofMap(): string {
    return this.name === undefined ? "" : ` of the map ${inQuotes(this.name)}`;
  }

  /** Written row by row, a world that is too tall has a million good lines before its first bad one. */
  #refuseIfTooLarge(): void {
    const farLine = this.source.lookAhead(farLinePattern());
    if (!farLine) return;
    this.source.attempt(farLine, (line) => [line.text("the name"), this.readX(line), this.readY(line)]);
    if (this.source.hasErrors) this.source.stop();
  }

  readSize(line: Line): void {
    const width = line.whole("the width", SIDE);
    const height = line.whole("the height", SIDE);
    if (width > MOST_SIDE || height > MOST_SIDE) {
      this.source.stop(line.number, `${width} x ${height} is past ${LIMIT}.`);
    }
    this.source.once(line, `"size"${this.ofMap}`);
    this.line = line.number;
    this.state(width, height);
  }

  state(width: number, height: number): void {
    [this.width, this.height, this.#isStated] = [width, height, true];
  }

  checkSide(side: number, { number }: Line): void {
    if (side > MOST_SIDE) this.source.stop(number, `a side of ${side} is past ${LIMIT}.`);
  }

  /** Makes room for a place that is within the limit. */
  cover(x: number, y: number): void {
    if (this.#isStated) return;
    if (x >= this.width) this.width = x + 1;
    if (y >= this.height) this.height = y + 1;
  }

  readX(line: Line): number {
    const x = line.whole("x", COLUMN);
    if (x >= MOST_SIDE) this.#refuse(line, `x is ${x}`);
    this.cover(x, 0);
    if (++this.#placesRead === PLACES_BEFORE_LOOKING_AHEAD) this.#refuseIfTooLarge();
    return x;
  }

  readY(line: Line): number {
    const y = line.whole("y", ROW);
    if (y >= MOST_SIDE) this.#refuse(line, `y is ${y}`);
    this.cover(0, y);
    return y;
  }

  coverWidth(symbols: number, line: Line): void {
    if (symbols > MOST_SIDE) this.#refuse(line, `this row has ${symbols} symbols`);
    if (!this.#isStated) this.width = Math.max(this.width, symbols);
  }

  /** Reports a place outside the world. It is asked last, since `size` may stand below the line. */
  admits(x: number, y: number, line: number): boolean {
    const { width, height } = this;
    if (x < width && y < height) return true;
    this.source.error(
      line,
      `the place ${x} ${y} is outside this ${width} x ${height} ${this.name === undefined ? "world" : "map"}; ` +
        `x goes from 0 to ${width - 1} and y from 0 to ${height - 1}.`,
    );
    return false;
  }

  /** One such line is a slip among others. Many mean a world that is too large, and the rest of it is not read. */
  #refuse(line: Line, fact: string): never {
    const message = `${fact}, which is past ${LIMIT}.`;
    return ++this.#refusals < MOST_PROBLEMS_SHOWN ? line.fail(message) : this.source.stop(line.number, message);
  }
}
