import { basename } from "../../base/paths.ts";
import { Failure } from "../../base/failure.ts";
import { printable } from "../../base/words.ts";
import { claimForPlayer, isAutomatic, loadAutomatic } from "../../files/automatic.ts";
import type { FileKind, SavedKind } from "../../files/kind.ts";
import { keepOtherVersion, linkWarnings } from "../../files/output.ts";
import { serialize } from "../../files/parse.ts";
import { saveFile } from "../../files/saving.ts";
import { type Replace, SaveRefused, type Storage } from "../../files/storage.ts";
import { AutomaticCopy } from "./automatic_copy.ts";

/** Where a piece of work came from. New work has neither path. */
export interface Origin {
  /** The file that saving writes to. */
  readonly path?: string;
  /** The automatic save that it was recovered from. Such work counts as unsaved. */
  readonly automaticPath?: string;
  /** Continue opened it, so a game goes on with the replay that it had. So does any from an automatic save. */
  readonly isContinued?: boolean;
}

export interface Opened<T> extends Origin {
  readonly kind: FileKind<T>;
  readonly value: T;
  readonly warnings: readonly string[];
}

/** Opens a file of any of `kinds`. An automatic save goes on as the file that it was made from. */
export function openFile<T>(storage: Storage, path: string, ...kinds: readonly FileKind<T>[]): Opened<T> {
  if (!isAutomatic(storage, path)) return { ...storage.load(path, ...kinds), path };
  const { origin, ...parsed } = loadAutomatic(storage, path, kinds);
  return { ...parsed, path: origin, automaticPath: path };
}

export interface SlotOptions<T> {
  readonly kind: SavedKind<T>;
  /** The work as it stands. */
  current(): T;
  /** Differs, by `===`, whenever the work does. By default the written text, which is too slow only for a large world. */
  revision?(): unknown;
  /**
   * For work so large that writing it would make a frame late: its text in many short pieces. Edits go on between two
   * pieces, so take a copy before the first.
   */
  inPieces?(): Iterable<string>;
  /** False for work that needs no keeping, such as a game that is over. */
  isWorthKeeping?(): boolean;
}

/** One piece of work and its file: whether it is saved, and its automatic save. It asks the user nothing. */
export class SaveSlot<T> {
  path: string | undefined;
  #copy!: AutomaticCopy;
  #savedRevision: unknown;
  #keptRevision: unknown;
  #lastFault: string | undefined;

  constructor(readonly storage: Storage, readonly options: SlotOptions<T>, origin: Origin = {}) {
    this.begin(origin);
  }

  get hasUnsavedChanges(): boolean {
    return this.#revision() !== this.#savedRevision;
  }

  get automaticPath(): string | undefined {
    return this.#copy.path;
  }

  /** Call it when other work has taken the place of the present one. The automatic save of that one stays. */
  begin({ path, automaticPath }: Origin): void {
    this.path = path;
    this.#copy?.release();
    this.#copy = new AutomaticCopy(this.storage, this.options.kind.word, automaticPath);
    this.#keptRevision = this.#revision();
    this.#savedRevision = automaticPath === undefined ? this.#keptRevision : Symbol("unsaved");
  }

  /** Gives what else the user should know of it. Throws `SaveRefused`. */
  save(path: string, replace: Replace): string[] {
    const remarks = linkWarnings(this.storage, path);
    if (replace === "asked" && this.storage.fingerprintOf(path) !== undefined && this.storage.disk.info(path)?.isFile) {
      remarks.push(printable(`The other version is kept as ${basename(keepOtherVersion(this.storage, path))}.`));
    }
    saveFile(this.storage, path, this.options.kind, this.options.current(), replace, this.path ?? null);
    claimForPlayer(this.storage, path);
    this.discardAutomatic();
    this.begin({ path });
    return remarks;
  }

  /** Makes sure that unsaved work is in an automatic save, and returns its path. Throws `SaveRefused`. */
  writeAutomatic(): string | undefined {
    const revision = this.#revision();
    if (this.#needsWriting(revision)) {
      this.beforeAutomatic();
      this.#copy.write(this.#text(), this.path);
      this.#keptRevision = revision;
    }
    return this.#copy.path;
  }

  /** For a sudden way out: never throws, and returns what to tell the user. */
  keep(): string | undefined {
    try {
      const path = this.writeAutomatic();
      return path && keptSentence(path);
    } catch (error) {
      return notKeptSentence(error);
    }
  }

  /** Resolves to what went wrong, once for as long as that lasts. */
  async keepInBackground(): Promise<string | undefined> {
    try {
      await this.writeInBackground();
      return this.#lastFault = undefined;
    } catch (error) {
      if (!(error instanceof SaveRefused)) throw error;
      return this.#lastFault === undefined ? this.#lastFault = notKeptSentence(error) : undefined;
    }
  }

  discardAutomatic(): void {
    this.#copy.discard();
  }

  /** Called just before the automatic save is written, for what is stored beside it. */
  protected beforeAutomatic(): void {}

  /** Tells whether it wrote. */
  protected async writeInBackground(): Promise<boolean> {
    const revision = this.#revision();
    if (!this.#needsWriting(revision)) return false;
    this.beforeAutomatic();
    // Until the write has ended, the file may hold either revision.
    this.#keptRevision = Symbol("being written");
    const isWritten = await this.#copy.writeInBackground(this.options.inPieces?.() ?? [this.#text()], this.path);
    if (isWritten) this.#keptRevision = revision;
    return isWritten;
  }

  /** Also removes an automatic save that has nothing left to hold. */
  #needsWriting(revision: unknown): boolean {
    const isUnsaved = revision !== this.#savedRevision && this.options.isWorthKeeping?.() !== false;
    if (!isUnsaved) this.discardAutomatic();
    return isUnsaved && (revision !== this.#keptRevision || !this.#copy.exists);
  }

  #text(): string {
    return serialize(this.options.kind, this.options.current());
  }

  #revision(): unknown {
    return this.options.revision ? this.options.revision() : this.#text();
  }
}

export function keptSentence(path: string): string {
  return `Your unsaved work is kept in ${printable(path)}`;
}

function notKeptSentence(error: unknown): string {
  return `Your work could not be kept. ${error instanceof Failure ? error.message : printable(String(error))}`;
}
