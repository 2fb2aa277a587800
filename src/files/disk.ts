export interface DiskEntry {
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly modified: number;
}

export interface FileInfo {
  /** Neither is true of a pipe or a device. */
  readonly isFile: boolean;
  readonly isFolder: boolean;
  /** How many hard links it has. */
  readonly names: number;
  /** Milliseconds since 1970. */
  readonly modified: number;
}

export interface WriteOptions {
  /** What the file most likely holds. If it does, `approve` may be given these very bytes. */
  readonly expected?: Uint8Array;
  /** Sees the present content, and may throw. No other Quartet writes the file between that look and the replacing. */
  approve?(present: Uint8Array | undefined): void;
  /** What the file before has added to its name, by default ".bak". With `false` it is not kept. */
  readonly backup?: string | false;
  /** Does not wait for the disk, so a power cut may lose it. For what has to be written between two frames. */
  readonly isHasty?: boolean;
  /** Only its owner may read it, from its first byte on. */
  readonly isPrivate?: boolean;
}

/** The file system as the program needs it. Every fault is thrown as a `DiskFault`. */
export interface Disk {
  /** False too where a folder on the way cannot be entered. */
  exists(path: string): boolean;
  info(path: string): FileInfo | undefined;
  /** `undefined` if there is no such file. With `mostBytes`, only the file's beginning. */
  read(path: string, mostBytes?: number): Uint8Array | undefined;
  /** Replaces the file in one step. */
  write(path: string, content: Uint8Array, options?: WriteOptions): void;
  /** The same without blocking, and with no backup. The file stays as it was unless `isWanted` says so at the end. */
  writeInBackground(path: string, pieces: readonly Uint8Array[], isWanted: () => boolean): Promise<void>;
  /** The files in a folder; none if there is no such folder. */
  list(folder: string): DiskEntry[];
  /** Removes the file and its backup. */
  remove(path: string): void;
  /** Makes a folder that only its owner may enter, unless it is there. */
  makePrivateFolder(path: string): void;
  /** Holds a lock file until it is let go or the program ends. Gives what lets it go, or nothing if another holds it. */
  lock(path: string): (() => void) | undefined;
  /** Calls back when the file may have changed. Gives what stops that, or nothing if its folder cannot be watched. */
  watch(path: string, onChange: () => void): (() => void) | undefined;
  /** One name for a file, however a path reaches it. */
  resolve(path: string): string;
}

/** Its message finishes a sentence: "the disk is full". */
export class DiskFault extends Error {}
