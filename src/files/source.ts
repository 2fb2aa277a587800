import { suggestion } from "../base/near_miss.ts";
import type { Margins, Notes } from "../base/notes.ts";
import { inQuotes, listed } from "../base/words.ts";
import { CATALOGUE, KIND_WORDS, type KindWord } from "./catalogue.ts";
import type { Defaults } from "./kind.ts";
import { type Line, Mistake } from "./line.ts";
import { findMergeMarker, MERGE_CONFLICT } from "./merge_markers.ts";
import { FileError, ProblemList } from "./problems.ts";
import { type KnownName, type ReadingObserver, record, type RecordReader, type RecordReaders } from "./records.ts";
import { Scanner } from "./scanner.ts";
import { otherSpelling } from "../base/spellings.ts";

export const FORMAT_RECORD = record(
  "What kind of file this is. It comes first, and a file without it is a world.",
  readFormat,
);

const SECTIONS = ["start", "moves", "end"] as const;

type Section = typeof SECTIONS[number];

const SECTION_RECORD = record(
  "Begins a part of a replay: the save that it starts from, its moves, or the save at its end.",
  (line) => line.word("the section", SECTIONS),
);

const LONG_FILE = 1_000_000;

/** A file that is being read: its records, and the problems found in them so far. */
export class Source {
  readonly errors: ProblemList;
  readonly warnings: ProblemList;
  /** Every record read so far, kept only when tidying. */
  readonly kept: Line[] = [];
  /** The line to blame for what the whole file lacks. */
  firstLine = 1;
  /** The line of the last record so far. */
  lastLine = 1;
  /** Whether `begin` found anything but comments. */
  hasRecords = false;
  observer: ReadingObserver | undefined;
  #scanner!: Scanner;
  #isLong = false;
  #isInSection = false;
  #pending: Line | undefined;
  #head: Notes | undefined;
  readonly #firstUses = new Map<string, number>();

  constructor(readonly name: string, readonly defaults: Defaults, private readonly tidying: boolean) {
    this.errors = new ProblemList(name, "error");
    this.warnings = new ProblemList(name, "warning");
  }

  /** Reads up to the `format` line, and tells the kind. */
  begin(text: string, lineNumbers?: readonly number[]): KindWord {
    this.#scanner = new Scanner(text, this.errors, this.warnings, this.tidying, lineNumbers);
    this.#isLong = text.length > LONG_FILE;
    if (!this.#scanner.checkLineLengths()) this.stop();
    const conflict = findMergeMarker(text);
    if (conflict !== undefined) this.stop(conflict, MERGE_CONFLICT);
    const first = this.#scanner.next();
    this.hasRecords = first !== undefined;
    if (first?.keyword !== "format") {
      this.#pending = first;
      return "world";
    }
    this.#head = first.notes;
    this.firstLine = first.number;
    return this.attempt(this.observer?.line(first, FORMAT_RECORD) ?? first, readFormat) ?? this.stop();
  }

  /** Complete once the records have been read. */
  get margins(): Margins {
    return { head: this.#head, foot: this.#scanner.comments };
  }

  get hasErrors(): boolean {
    return this.errors.count > 0;
  }

  /**
   * Hands each record to its reader, or to `other`, and then checks that no field is left over. A mistake ends only its
   * own line.
   */
  readRecords(readers: RecordReaders, other?: (line: Line) => void): void {
    const table = new Map(Object.entries(readers));
    this.observer?.records(readers);
    const readOther = other ?? ((line: Line) => failUnknown(line, [...table.keys()]));
    let current: RecordReader<unknown> | undefined;
    const read = (line: Line): void => {
      if (line.keyword === "format") {
        line.fail('"format" has to be the first record of the file, and the only one of its kind.');
      }
      if (current?.isSingle) this.once(line);
      (current?.read ?? readOther)(line);
      if (!line.isPostponed) line.end();
    };
    for (let line = this.#nextLine(); line; line = this.#nextLine()) {
      if (this.#isInSection && isHeading(line)) return void (this.#pending = line);
      if (this.tidying) this.kept.push(line);
      current = table.get(line.keyword);
      if (!current && (current = table.get(otherSpelling(line.keyword)))) line.keyword = otherSpelling(line.keyword);
      this.attempt(this.observer?.line(line, current) ?? line, read);
    }
  }

  /** Runs a reader as if the file ended at the next line `section NAME`. That is how a replay holds whole saves. */
  readSection<T>(read: () => T): T {
    this.#isInSection = true;
    this.#firstUses.clear();
    return read();
  }

  /** Takes the next line if it is `section NAME`, and gives it with those two words taken. */
  beginSection(name: Section): Line | undefined {
    const heading = this.#pending;
    if (heading?.peek()?.toLowerCase() !== name) return undefined;
    this.#pending = undefined;
    if (this.tidying) this.kept.push(heading);
    const line = this.observer?.line(heading, SECTION_RECORD) ?? heading;
    this.firstLine = line.number;
    SECTION_RECORD.read(line);
    return line;
  }

  /** Reports a section that is left over. */
  endSections(): void {
    if (this.#pending) this.error(this.#pending.number, `this section is out of place; they go ${listed(SECTIONS)}.`);
  }

  #nextLine(): Line | undefined {
    const line = this.#pending ?? this.#scanner.next();
    this.#pending = undefined;
    if (line) this.lastLine = line.number;
    return line;
  }

  /**
   * Finds a line that is past a limit, where reading up to it would take long. A short file is not searched, so that
   * all its errors come in one run.
   */
  lookAhead(pattern: RegExp): Line | undefined {
    return this.#isLong ? this.#scanner.find(pattern) : undefined;
  }

  /** Runs a check that may call `line.fail`. Use it for a line that refers to one further down. */
  attempt<T>(line: Line, check: (line: Line) => T): T | undefined {
    try {
      return check(line);
    } catch (thrown) {
      if (!(thrown instanceof Mistake)) throw thrown;
      report(thrown, this.errors);
      return undefined;
    } finally {
      if (line.doubt) report(line.doubt, this.warnings);
      line.doubt = undefined;
    }
  }

  /** Fails the line if `what` has been given before. By default that is its keyword. */
  once(line: Line, what: string = inQuotes(line.keyword)): void {
    const earlier = this.#firstUses.get(what);
    if (earlier !== undefined) line.fail(`${what} is already given on line ${earlier}; keep one of the two.`);
    this.#firstUses.set(what, line.number);
  }

  /** Tells an editor what fields can refer to, and its figures. `list` is called only then, after the reading. */
  knows(list: () => Iterable<KnownName>): void {
    this.observer?.names(list);
  }

  error(line: number, message: string): void {
    this.errors.add(line, message);
  }

  warn(line: number, message: string): void {
    this.warnings.add(line, message);
  }

  /** Gives the file up with the errors so far, and one more if given: past a limit, or with nothing left to go on. */
  stop(line?: number, message?: string): never {
    if (line !== undefined && message !== undefined) this.error(line, message);
    throw new FileError(this.errors.sentences);
  }
}

function report({ line, explain, field }: Mistake, problems: ProblemList): void {
  problems.add(line, problems.shows(line) ? explain() : "", field);
}

function isHeading(line: Line): boolean {
  return line.keyword === "section" && SECTIONS.some((name) => name === line.peek()?.toLowerCase());
}

function readFormat(line: Line): KindWord {
  const kind = line.word("the kind of file", KIND_WORDS);
  const version = line.hasMore ? line.whole("the version", { least: 1, default: 1 }) : 1;
  const { noun, version: newest } = CATALOGUE[kind];
  if (version > newest) {
    line.fail(`this is ${noun} of version ${version}, from a newer Quartet. This one reads version ${newest}.`);
  }
  line.end();
  return kind;
}

function failUnknown(line: Line, keywords: readonly string[]): never {
  line.fail(() =>
    `${inQuotes(line.spelling)} is not a record of this kind of file.` +
    (suggestion(line.spelling, keywords) || ` A line begins with ${listed(keywords, "or")}.`)
  );
}
