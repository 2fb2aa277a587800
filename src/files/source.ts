import { suggestion } from "../base/near_miss.ts";
import { grouped, inQuotes, listed, printable } from "../base/words.ts";
import type { Addition, Exception } from "./additions.ts";
import { CATALOGUE, KIND_WORDS, type KindWord } from "./catalogue.ts";
import { habitAdvice } from "./field_checks.ts";
import { FileText } from "./file_text.ts";
import { MOST_ERRORS, MOST_ERRORS_AT_FIRST } from "./limits.ts";
import { type Line, Mistake } from "./line.ts";
import { FileError, ProblemList } from "./problems.ts";
import { type KnownName, type ReadingObserver, record, type RecordReader, type RecordReaders } from "./records.ts";
import { Scanner, type Shortcut } from "./scanner.ts";
import { otherSpelling } from "../base/spellings.ts";
import { survey } from "./survey.ts";
import { TidyRecords } from "./tidy_records.ts";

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

/** The least that a kind of file has. */
export interface SourceReader<T> {
  readonly word: KindWord;
  /** Reports what is wrong to `source`. After any error the result is thrown away, so it may be half built. */
  read(source: Source): T;
  /** A few words for `check`: "40 x 30, 12 entities". */
  describe(value: T): string;
}

/** Content inside the program. A file at `path` in the data folder stands in for it. */
export interface BuiltIn<T> {
  readonly path: string;
  readonly kind: SourceReader<T>;
  readonly text: string;
  /** Nobody changes its value, so the program's own text is read only once. */
  readonly isShared?: boolean;
}

/** Where the defaults come from for what a file leaves out. */
export interface Defaults {
  /** For a save without a `random` line, and for new games. */
  readonly seed: number;
  /** Reads afresh on each call, so the caller owns the value, unless the content is shared. */
  builtIn<T>(content: BuiltIn<T>): T;
  /** The files of one kind in some folders of the data folder, folder by folder and by name. */
  additions<T>(kind: SourceReader<T>, folders: readonly string[], except?: readonly Exception[]): Addition<T>[];
}

/** A file that is being read: its records, and the problems found in them so far. */
export class Source {
  readonly errors: ProblemList;
  readonly warnings: ProblemList;
  /** Only when tidying. */
  readonly tidied: TidyRecords | undefined;
  /** 0 if there is none. */
  formatLine = 0;
  /** The line to blame for what the whole file lacks. */
  firstLine = 1;
  /** The line of the last record so far. */
  lastLine = 1;
  /** That of the one before it. */
  previousLine = 0;
  /** Whether `begin` found anything but comments. */
  hasRecords = false;
  observer: ReadingObserver | undefined;
  /** Runs a search of the whole file that can only warn. Whoever need not wait for warnings puts it off, or drops it. */
  search = (work: () => void): void => work();
  #scanner!: Scanner;
  #isLong = false;
  #isInSection = false;
  #pending: Line | undefined;
  #soundRecords = 0;
  readonly #firstUses = new Map<string, number>();

  constructor(readonly name: string, readonly defaults: Defaults, readonly tidying: boolean) {
    this.tidied = tidying ? new TidyRecords() : undefined;
    this.errors = new ProblemList(name, "error");
    this.warnings = new ProblemList(name, "warning");
  }

  /** Reads up to the `format` line, and tells the kind. Bytes are UTF-8. */
  begin(content: string | Uint8Array, lineNumbers?: readonly number[]): KindWord {
    const text = new FileText(content);
    this.#scanner = new Scanner(text, (line, message) => this.error(line, message), this.tidying, lineNumbers);
    this.#isLong = text.length > LONG_FILE;
    const { warnings, refusal } = survey(text);
    for (const { line, message } of warnings) this.warn(this.#scanner.reported(line), message);
    if (refusal) this.stop(this.#scanner.reported(refusal.line), refusal.message);
    const first = this.#scanner.next();
    this.hasRecords = first !== undefined;
    if (first?.keyword !== "format") {
      this.#pending = first;
      return "world";
    }
    this.firstLine = this.formatLine = first.number;
    return this.attempt(this.observer?.line(first, FORMAT_RECORD) ?? first, readFormat) ?? this.stop();
  }

  /** For a reader that will go back to some lines, by their `start`. */
  get text(): FileText {
    return this.#scanner.text;
  }

  /** The comment at the top of the file. */
  get heading(): string | undefined {
    return this.#scanner.heading;
  }

  /** The first keyword of a file that has no `format` line. */
  get firstKeyword(): string | undefined {
    return this.#pending?.keyword;
  }

  /** A faster way to read the commonest lines of a long file. It is not taken where each field has to be seen. */
  offerShortcut(shortcut: Shortcut): void {
    if (this.#isLong && !this.observer && !this.tidying) this.#scanner.shortcut = shortcut;
  }

  /** Passes over the prose below the record that is being read. Gives the number of its last line. */
  skipProse(end: RegExp): number {
    return this.#scanner.skipUntil(end);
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
      this.#soundRecords++;
    };
    for (let line = this.#nextLine(); line; line = this.#nextLine()) {
      if (this.#isInSection && isHeading(line)) return void (this.#pending = line);
      current = table.get(line.keyword);
      if (!current && (current = table.get(otherSpelling(line.keyword)))) line.keyword = otherSpelling(line.keyword);
      this.attempt(this.observer?.line(line, current) ?? line, read);
      if (!line.isPostponed) this.tidied?.add(line);
    }
  }

  /** Runs a reader as if the file ended at the next line `section NAME`. That is how a replay holds whole saves. */
  readSection<T>(read: () => T): T {
    this.#isInSection = true;
    this.#firstUses.clear();
    this.observer?.records({ section: SECTION_RECORD });
    return read();
  }

  /** Takes the next line if it is `section NAME`, and gives it with those two words taken. */
  beginSection(name: Section): Line | undefined {
    const heading = this.#pending;
    if (heading?.peek()?.toLowerCase() !== name) return undefined;
    this.#pending = undefined;
    this.tidied?.addUnread(heading);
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
    if (!line) return undefined;
    this.previousLine = this.lastLine;
    this.lastLine = line.number;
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
      this.#stopIfHopeless();
      return undefined;
    } finally {
      if (line.doubt) report(line.doubt, this.warnings);
      line.doubt = undefined;
    }
  }

  /** Fails the line if `what` has been given before. By default that is its keyword. A `key` stands for it in less memory. */
  once(line: Line, what: string = inQuotes(line.keyword), key = what): void {
    const earlier = this.#firstUses.get(key);
    if (earlier !== undefined) line.fail(`${what} is already given on line ${earlier}; keep one of the two.`);
    this.#firstUses.set(key, line.number);
  }

  /** Tells an editor what fields can refer to, and its figures. `list` is called only then, after the reading. */
  knows(list: () => Iterable<KnownName>): void {
    this.observer?.names(list);
  }

  error(line: number, message: string): void {
    this.errors.add(line, message);
    this.#stopIfHopeless();
  }

  warn(line: number, message: string): void {
    this.warnings.add(line, message);
  }

  /** Gives the file up with the errors so far, and one more if given: past a limit, or with nothing left to go on. */
  stop(line?: number, message?: string): never {
    if (line !== undefined && message !== undefined) this.errors.add(line, message);
    throw new FileError(this.errors.sentences);
  }

  #stopIfHopeless(): void {
    const { count } = this.errors;
    const isForeign = count >= MOST_ERRORS_AT_FIRST && this.formatLine === 0 &&
      this.#soundRecords + this.#scanner.shortcuts === 0;
    if (count <= MOST_ERRORS && !isForeign) return;
    const reason = isForeign
      ? `none of its first ${count} lines is a record, so this is no file of Quartet's`
      : `there are over ${grouped(MOST_ERRORS)} errors`;
    const shown = this.errors.sentences.slice(0, this.errors.shown.length);
    throw new FileError([...shown, `${printable(this.name)}: ${reason}; the rest is not read.`]);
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
    (suggestion(line.spelling, keywords) || habitAdvice(line.spelling) ||
      ` A line begins with ${listed(keywords, "or")}.`)
  );
}
