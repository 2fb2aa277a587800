/**
 * Saves a value by editing the file that it came from. The file is read, the kind writes both values, and the
 * difference between those two texts is carried over to the author's lines. The result is read in turn, and is
 * accepted only if the kind writes for it just what it writes for the value.
 */

import { Comments } from "../comments.ts";
import { type Defaults, type Grid, GRID_RECORD, type Reading, type SavedKind } from "../kind.ts";
import { embeddedDefaults, kindOf, LARGE_FILE, parse, readings, serialize } from "../parse.ts";
import { FileError } from "../problems.ts";
import { tidy } from "../tidy.ts";
import { Writer } from "../writer.ts";
import { isSameBytes } from "./byte_list.ts";
import { Draft } from "./draft.ts";
import { type Manner, RecordMerge, typedRecords } from "./record_merge.ts";
import { readWithGrid } from "./rereading.ts";
import { Written } from "./written.ts";

/** From the gentlest on. The last ones restate the lines of each keyword that the others could not get right. */
const ATTEMPTS = [
  { nearness: "name", isSparing: true, restates: false },
  { nearness: "keyword", isSparing: true, restates: false },
  { nearness: "written", isSparing: true, restates: false },
  { nearness: "keyword", isSparing: false, restates: false },
  { nearness: "keyword", isSparing: false, restates: true },
  { nearness: "written", isSparing: false, restates: true },
] as const;

/** One change can alter another line's default, or bring out a line that was overruled. */
const MOST_ROUNDS = 3;

const ENCODER = new TextEncoder();

/** `original`, changed no more than it takes to read as `value`. Without one that is of this kind, the tidy form. */
export function revise<T>(
  kind: SavedKind<T>,
  value: T,
  original: Uint8Array | undefined,
  defaults: Defaults = embeddedDefaults(),
): Uint8Array {
  const revised = original && unlessBroken(() => {
    if (kindOf({ name: "", content: original }) !== kind.word) return undefined;
    const inPlace = (content: Uint8Array): Uint8Array | undefined => new Revision(kind, value, defaults, content).run();
    const inPlainForm = (plain: SavedKind<T> | undefined): Uint8Array | undefined =>
      plain && inPlace(ENCODER.encode(tidy({ name: "", content: original }, [plain], defaults).text));
    return inPlace(original) ?? inPlainForm(kind.plainForm?.()) ?? withCommentsBelow(kind, value, original);
  });
  return revised ?? ENCODER.encode(serialize(kind, value));
}

/** A file, what the kind writes for it, and what the kind writes for the value that is to be saved. */
interface Version<T> {
  readonly content: Uint8Array;
  readonly written: Written;
  readonly wanted: Written;
  readonly grid?: Grid<T>;
  /** Tells the lines that are the grid's business. */
  readonly isApart?: (line: number) => boolean;
}

class Revision<T> {
  /** A save must lean neither on the seed nor on the data folder, which may be others when it is loaded. */
  readonly #elsewhere: Defaults;
  readonly #first: Version<T>;
  #wanted: Written | undefined;
  /** Loading may move a game on to its next question. Then the tidy form too reads back as that state. */
  #wantedOnceLoaded: Written | undefined;
  readonly #troublesome = new Set<string>();

  constructor(
    private readonly kind: SavedKind<T>,
    private readonly value: T,
    private readonly here: Defaults,
    original: Uint8Array,
  ) {
    this.#elsewhere = embeddedDefaults(here.seed ^ 0x2f6b1d35);
    this.#first = unlessBroken(() => this.#read(original, this.#elsewhere)) ?? this.#read(original, here);
  }

  run(): Uint8Array | undefined {
    const { kind: { isUnordered } } = this;
    const { content, written, wanted } = this.#first;
    const isTheProgramsOwn = !isUnordered && isSameBytes(content, ENCODER.encode(written.text));
    if (isTheProgramsOwn) return ENCODER.encode(wanted.text);
    for (const { nearness, isSparing, restates } of ATTEMPTS) {
      if (isUnordered && nearness !== "keyword") continue;
      const restated = new Set(restates ? this.#troublesome : []);
      const revised = this.#attempt({ nearness, isSparing, restated });
      if (revised) return revised;
    }
    return this.#first.grid ? undefined : this.#complete(this.#first);
  }

  #attempt(manner: Manner): Uint8Array | undefined {
    let version = this.#first;
    for (let round = 0; !this.#isWanted(version); round++) {
      const edited = round < MOST_ROUNDS && unlessBroken(() => this.#editAndRead(version, manner));
      if (!edited || edited.content === version.content) return this.#noteTrouble(version);
      version = edited;
    }
    // All that a file with a grid takes from the data folder is the looks of its tiles.
    if (version.grid) return version.content;
    const readHere = unlessBroken(() => this.#read(version.content, this.here));
    return readHere && this.#isWanted(readHere) ? version.content : this.#complete(readHere ?? version);
  }

  /** Leaves nothing out, for when the data folder has other content than the program for what is left out. */
  #complete(version: Version<T>): Uint8Array | undefined {
    const restated = new Set(version.wanted.byKeyword.keys());
    const { content } = this.#edit(version, { nearness: "written", isSparing: false, restated });
    const isRight = (defaults: Defaults): boolean => this.#isWanted(this.#read(content, defaults));
    return unlessBroken(() => isRight(this.here) && isRight(this.#elsewhere)) ? content : undefined;
  }

  #noteTrouble({ written, wanted }: Version<T>): undefined {
    for (const keyword of written.keywordsUnlike(wanted)) this.#troublesome.add(keyword);
    return undefined;
  }

  /** A large file is not read again where its grid is certain of the result. */
  #editAndRead(version: Version<T>, manner: Manner): Version<T> {
    const { content, foresee } = this.#edit(version, manner);
    if (!foresee || content.length <= LARGE_FILE) return this.#read(content, this.#elsewhere);
    const reading = foresee();
    readings.set(content, reading);
    return this.#versionOf(content, reading);
  }

  #edit(version: Version<T>, manner: Manner): { content: Uint8Array; foresee?: (() => Reading<T>) | void } {
    const { content, written, wanted, grid, isApart } = version;
    const draft = new Draft(content);
    const foresee = grid?.edit(this.value, draft);
    if (manner.restated.size === 0 && written.equals(wanted, this.kind.isUnordered)) {
      return { content: draft.finish(), foresee };
    }
    const typed = typedRecords(draft, isApart);
    if (grid?.lastLine) typed.set(GRID_RECORD, [grid.lastLine]);
    new RecordMerge(draft, written, wanted, manner).apply(typed);
    return { content: draft.finish() };
  }

  #isWanted({ written, wanted, grid }: Version<T>): boolean {
    const { kind, value } = this;
    if (written.equals(wanted, kind.isUnordered)) return grid?.isAsIn(value) ?? true;
    if (grid) return false;
    const loaded = (): T => parse({ name: "", content: wanted.text }, [kind], this.here).value;
    this.#wantedOnceLoaded ??= unlessBroken(() => this.#write(loaded())) ?? wanted;
    return written.equals(this.#wantedOnceLoaded, kind.isUnordered);
  }

  #read(content: Uint8Array, defaults: Defaults): Version<T> {
    return this.#versionOf(content, readWithGrid({ name: "", content }, this.kind, defaults, this.value));
  }

  #versionOf(content: Uint8Array, { value, grid }: Reading<T>): Version<T> {
    if (!grid) return { content, written: this.#write(value), wanted: this.#wanted ??= this.#write(this.value) };
    const [own, other] = [new Writer(this.kind.word), new Writer(this.kind.word)];
    const isApart = grid.writeRest(this.value, own, other);
    return { content, grid, isApart, written: new Written(own.finish()), wanted: new Written(other.finish()) };
  }

  #write(value: T): Written {
    return new Written(serialize(this.kind, value));
  }
}

/** The last resort, which is right by construction and still loses no comment. */
function withCommentsBelow<T>(kind: SavedKind<T>, value: T, original: Uint8Array): Uint8Array {
  const out = new Writer(kind.word, new Comments(new Draft(original)));
  kind.write(value, out);
  return ENCODER.encode(out.finish());
}

function unlessBroken<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}
