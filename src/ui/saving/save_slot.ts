import { Failure } from "../../base/failure.ts";
import { printable } from "../../base/words.ts";
import { discardAutomatic, isAutomatic, loadAutomatic, writeAutomatic } from "../../files/automatic.ts";
import type { FileKind, SavedKind } from "../../files/kind.ts";
import { serialize } from "../../files/parse.ts";
import type { Replace, Storage } from "../../files/storage.ts";

/** Where a piece of work came from. New work has neither path. */
export interface Origin {
  /** The file that saving writes to. */
  readonly path?: string;
  /** The automatic save that it was recovered from. Such work counts as unsaved. */
  readonly automaticPath?: string;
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
  /** False for work that needs no keeping, such as a game that is over. */
  isWorthKeeping?(): boolean;
}

/** One piece of work and its file: whether it is saved, and its automatic save. It asks the user nothing. */
export class SaveSlot<T> {
  path: string | undefined;
  #automaticPath: string | undefined;
  #savedRevision: unknown;
  #keptRevision: unknown;

  constructor(readonly storage: Storage, private readonly options: SlotOptions<T>, origin: Origin = {}) {
    this.begin(origin);
  }

  get hasUnsavedChanges(): boolean {
    return this.#revision() !== this.#savedRevision;
  }

  /** Call it when other work has taken the place of the present one. */
  begin({ path, automaticPath }: Origin): void {
    this.path = path;
    this.#automaticPath = automaticPath;
    this.#keptRevision = this.#revision();
    this.#savedRevision = automaticPath === undefined ? this.#keptRevision : Symbol("unsaved");
  }

  /** Throws `SaveRefused`. */
  save(path: string, replace: Replace): void {
    this.storage.save(path, this.options.kind, this.options.current(), replace);
    this.discardAutomatic();
    this.begin({ path });
  }

  /** Makes sure that unsaved work is in an automatic save, and returns its path. Throws `SaveRefused`. */
  writeAutomatic(): string | undefined {
    const revision = this.#revision();
    if (revision === this.#savedRevision || this.options.isWorthKeeping?.() === false) {
      this.discardAutomatic();
    } else if (revision !== this.#keptRevision || !this.#hasAutomatic) {
      const path = writeAutomatic(this.storage, this.options.kind, this.options.current(), this.path);
      this.discardAutomatic();
      [this.#automaticPath, this.#keptRevision] = [path, revision];
    }
    return this.#automaticPath;
  }

  /** For a sudden way out: never throws, and returns what to tell the user. */
  keep(): string | undefined {
    try {
      const path = this.writeAutomatic();
      return path && keptSentence(path);
    } catch (error) {
      return `Your work could not be kept. ${error instanceof Failure ? error.message : printable(String(error))}`;
    }
  }

  discardAutomatic(): void {
    if (this.#automaticPath !== undefined) discardAutomatic(this.storage, this.#automaticPath);
    this.#automaticPath = undefined;
  }

  /** Another copy of the program may have taken the same automatic save up, and removed it. */
  get #hasAutomatic(): boolean {
    return this.#automaticPath !== undefined && this.storage.exists(this.#automaticPath);
  }

  #revision(): unknown {
    return this.options.revision ? this.options.revision() : serialize(this.options.kind, this.options.current());
  }
}

export function keptSentence(path: string): string {
  return `Your unsaved work is kept in ${printable(path)}`;
}
