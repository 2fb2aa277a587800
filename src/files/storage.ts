import { collectIfHuge } from "../base/memory.ts";
import { join, resolve } from "../base/paths.ts";
import { Failure } from "../base/failure.ts";
import { printable } from "../base/words.ts";
import { type Addition, type Exception, isException } from "./additions.ts";
import type { KindWord } from "./catalogue.ts";
import { type Disk, DiskFault, type WriteOptions } from "./disk.ts";
import { fingerprint } from "./fingerprint.ts";
import type { BuiltIn, Defaults, FileKind } from "./kind.ts";
import { FILE_TOO_LARGE, MOST_FILE_BYTES } from "./limits.ts";
import { Originals } from "./originals.ts";
import { type Input, kindOf, parse, type Parsed, readEmbedded } from "./parse.ts";
import { FileError, fileError } from "./problems.ts";

/** Why a save did not happen. The first two yield to `replace: "asked"`. */
export type Obstacle = "exists" | "changed" | "broken" | "failed";

export class SaveRefused extends Failure {
  constructor(readonly obstacle: Obstacle, path: string, predicate: string) {
    super([`${printable(path)} ${predicate}`]);
  }
}

/**
 * Which file a save may replace: only the one that this program last read or wrote, also a sound one that it has not
 * seen, or any that the user has been asked about. None of them replaces a file that does not load.
 */
export type Replace = "own" | "unseen" | "asked";

export interface StoredFile {
  readonly path: string;
  readonly name: string;
  readonly kind: KindWord | "json" | undefined;
  readonly modified: number;
}

export interface Places {
  /** What `~` means in a path typed into a game. */
  readonly home?: string;
  /** Where an automatic save goes if the data folder cannot take it. */
  readonly spare?: string;
}

/** Enough of a file to reach its `format` line through the comments above it. */
const HEAD_BYTES = 16 * 1024;

/** The data folder and the files that the program has opened, with the rules that keep them from being lost. */
export class Storage implements Defaults {
  /** What each file held when it was last read or written here. */
  readonly #seen = new Map<string, { readonly fingerprint: string; readonly loaded: boolean }>();
  readonly #originals: Originals;
  #gamesBegun = 0;
  /** Unset it once signals are listened for: a pipe with no writer would block the program, and them with it. */
  waitsForPipes = true;

  constructor(
    readonly disk: Disk,
    readonly folder: string,
    readonly seed: number,
    readonly places: Places = {},
  ) {
    this.#originals = new Originals(disk);
  }

  /** The seed for a new game: `seed` itself at first, and then others, so that a second game is not the first again. */
  freshSeed(): number {
    return this.seed + this.#gamesBegun++ * 7919;
  }

  /** A place in the data folder: `path("saves", "gaia.sav")`. */
  path(...parts: readonly string[]): string {
    return join(this.folder, ...parts);
  }

  /** Whether anything is there, even a folder or a file that cannot be read: loading it will then say what. */
  exists(path: string): boolean {
    return this.disk.exists(path);
  }

  /** The bytes of a file, or a `FileError` that says why there are none. */
  input(path: string): Input & { readonly content: Uint8Array } {
    const { isFile, isFolder } = this.disk.info(path) ?? { isFile: true };
    if (!this.waitsForPipes && !isFile && !isFolder) throw fileError(path, "is a pipe or a device, not a file.");
    try {
      const content = this.disk.read(path);
      if (content) return { name: path, content };
    } catch (error) {
      throw error instanceof DiskFault ? fileError(path, `cannot be read: ${error.message}.`) : error;
    }
    if (path.includes("\ufffd")) {
      throw fileError(path, "cannot be found. A name that is not UTF-8 has to be changed first.");
    }
    throw fileError(path || '""', "does not exist.");
  }

  /** Opens a file to work on. A later save will notice if it has changed since. */
  load<T>(path: string, ...kinds: readonly FileKind<T>[]): Parsed<T> {
    const input = this.input(path);
    let loaded = false;
    try {
      const parsed = parse(input, kinds, this);
      loaded = true;
      return parsed;
    } finally {
      this.#remember(path, input.content, loaded);
    }
  }

  /** Of the file as it was last read or written here. An automatic save carries it to a later run. */
  fingerprintOf(path: string): string | undefined {
    return this.#seen.get(this.disk.resolve(path))?.fingerprint;
  }

  /** Takes over what an earlier run knew of a file, so that a save still notices any change since that run read it. */
  adopt(path: string, fingerprint: string | undefined): void {
    if (fingerprint === undefined) this.#seen.delete(this.disk.resolve(path));
    else this.#seen.set(this.disk.resolve(path), { fingerprint, loaded: true });
  }

  /** Reads a file only to look at it, as for a preview. */
  peek<T>(path: string, ...kinds: readonly FileKind<T>[]): Parsed<T> {
    return parse(this.input(path), kinds, this);
  }

  builtIn<T>(content: BuiltIn<T>): T {
    const standIn = this.path(content.path);
    return this.exists(standIn) ? this.peek(standIn, content.kind).value : readEmbedded(content, this);
  }

  additions<T>(kind: FileKind<T>, folders: readonly string[], except: readonly Exception[] = []): Addition<T>[] {
    const paths = folders.flatMap((folder) =>
      this.list(folder).filter((file) => file.kind === kind.word).map(({ name }) => `${folder}/${name}`).sort()
    );
    return paths.flatMap((path) => {
      const input = this.input(this.path(path));
      return isException(path, input.content, except) ? [] : [{ path, value: parse(input, [kind], this).value }];
    });
  }

  /** Built-in content as the start of a new file, whose first save then keeps its comments. */
  beginFrom<T>(content: BuiltIn<T>, path: string): T {
    this.#originals.keep(path, this.#inputOf(content).content);
    return this.builtIn(content);
  }

  /** The `.sav` and `.json` files of a folder, by default one in the data folder, newest first. */
  list(...parts: readonly string[]): StoredFile[] {
    const folder = resolve(this.folder, ...parts);
    return this.disk.list(folder)
      .filter(({ name }) => /^[^.].*\.(sav|json)$/i.test(name))
      .map(({ name, modified }) => {
        const path = join(folder, name);
        return { path, name, modified, kind: this.#sniff(path) };
      })
      .sort((a, b) => b.modified - a.modified || (a.name < b.name ? -1 : 1));
  }

  /** The bytes that a file had when it was last loaded or saved. */
  originalOf(path: string): Uint8Array | undefined {
    return this.#originals.of(path);
  }

  /** Writes the bytes of a save, or throws `SaveRefused` and leaves the file as it was. */
  store(path: string, kind: FileKind<unknown>, content: Uint8Array, replace: Replace): void {
    withinLimit(path, content);
    this.write(path, content, {
      expected: this.#originals.kept(path),
      approve: (present) => present && this.#checkReplacing(path, kind, present, replace),
    });
    this.#remember(path, content, true);
  }

  /** Replaces `before` by `text`, unless the file has changed meanwhile. Tells whether they differed. */
  rewrite(path: string, before: Uint8Array, text: string): boolean {
    collectIfHuge(before.length);
    const content = withinLimit(path, new TextEncoder().encode(text));
    if (fingerprint(content) === fingerprint(before)) return false;
    const approve = (present: Uint8Array | undefined): void => {
      if (!present || fingerprint(present) !== fingerprint(before)) throw changedOnDisk(path);
    };
    this.write(path, content, { expected: before, approve });
    return true;
  }

  /** Writes any bytes as safely as a save. */
  write(path: string, content: Uint8Array, options?: WriteOptions): void {
    try {
      this.#makeOwnFolder(path);
      this.disk.write(path, content, options);
    } catch (error) {
      throw asRefusal(path, error);
    }
  }

  /** Rejects with `SaveRefused`. */
  writeInBackground(path: string, pieces: readonly Uint8Array[], isWanted: () => boolean): Promise<void> {
    this.#makeOwnFolder(path);
    return this.disk.writeInBackground(path, pieces, isWanted).catch((error) => Promise.reject(asRefusal(path, error)));
  }

  /** Removes a file of the program's own whose content is safe elsewhere. If that fails, it merely stays. */
  discard(path: string): void {
    try {
      this.disk.remove(path);
    } catch (error) {
      if (!(error instanceof DiskFault)) throw error;
    }
  }

  /** Where automatic saves go if the data folder cannot take them. */
  get spareFolder(): string | undefined {
    const { folder, places: { spare } } = this;
    return spare && join(spare, `quartet-${fingerprint(new TextEncoder().encode(folder))}`);
  }

  #makeOwnFolder(path: string): void {
    const own = [this.folder, this.spareFolder].find((folder) =>
      folder && this.disk.resolve(path).startsWith(`${this.disk.resolve(folder)}/`)
    );
    if (own) this.disk.makePrivateFolder(own);
  }

  #inputOf({ path, text }: BuiltIn<unknown>): Input {
    const standIn = this.path(path);
    return this.exists(standIn) ? this.input(standIn) : { name: path, content: text };
  }

  #checkReplacing(path: string, kind: FileKind<unknown>, present: Uint8Array, replace: Replace): void {
    const seen = this.#seen.get(this.disk.resolve(path));
    const isAsSeen = seen?.fingerprint === fingerprint(present);
    const loads = (): boolean => this.#loads({ name: path, content: present }, kind);
    // An edit made elsewhere to a file that did load is the user's to give up, even an edit with a mistake in it.
    if (seen?.loaded ? kindOrUnknown(present, kind.word) !== kind.word : !loads()) {
      throw new SaveRefused("broken", path, "is a broken file or one of another kind, so it is left as it is.");
    }
    if (isAsSeen || replace === "asked") return;
    if (seen) throw changedOnDisk(path);
    if (replace === "own") throw new SaveRefused("exists", path, "already exists.");
  }

  #loads(input: Input, kind: FileKind<unknown>): boolean {
    try {
      parse(input, [kind], this);
      return true;
    } catch (error) {
      if (error instanceof FileError) return false;
      throw error;
    }
  }

  #remember(path: string, content: Uint8Array, loaded: boolean): void {
    this.#seen.set(this.disk.resolve(path), { fingerprint: fingerprint(content), loaded });
    if (loaded) this.#originals.keep(path, content);
  }

  #sniff(path: string): StoredFile["kind"] {
    try {
      return kindOrUnknown(this.disk.read(path, HEAD_BYTES) ?? new Uint8Array(), undefined);
    } catch (error) {
      if (error instanceof DiskFault) return undefined;
      throw error;
    }
  }
}

function asRefusal(path: string, error: unknown): unknown {
  return error instanceof DiskFault ? new SaveRefused("failed", path, `was not saved: ${error.message}.`) : error;
}

function withinLimit(path: string, content: Uint8Array): Uint8Array {
  if (content.length > MOST_FILE_BYTES) throw new SaveRefused("failed", path, `was not saved: it ${FILE_TOO_LARGE}`);
  return content;
}

function changedOnDisk(path: string): SaveRefused {
  return new SaveRefused("changed", path, "has changed on disk since it was read.");
}

function kindOrUnknown(content: Uint8Array, unknown: KindWord | undefined): StoredFile["kind"] {
  try {
    return kindOf({ name: "", content: content.subarray(0, HEAD_BYTES) });
  } catch (error) {
    if (error instanceof FileError) return unknown;
    throw error;
  }
}

/** A file name made from a name that a person or a file gave. It cannot lead out of its folder. */
export function fileNameFor(name: string): string {
  const stem = name.normalize("NFC").toLowerCase().replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-").replace(/^-|-$/g, "");
  return `${[...stem].slice(0, 56).join("") || "untitled"}.sav`;
}
