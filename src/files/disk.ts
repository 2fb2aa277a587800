export interface DiskEntry {
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly modified: number;
}

/** The file system as the program needs it. Every fault is thrown as a `DiskFault`. */
export interface Disk {
  /** False too where a folder on the way cannot be entered. */
  exists(path: string): boolean;
  /** `undefined` if there is no such file. With `mostBytes`, only the file's beginning. */
  read(path: string, mostBytes?: number): Uint8Array | undefined;
  /**
   * Replaces the file in one step and keeps the one before as `PATH.bak`. `approve` sees the present content, and may
   * throw; no other Quartet writes the file between that look and the replacing.
   */
  write(path: string, content: Uint8Array, approve: (present: Uint8Array | undefined) => void): void;
  /** The files in a folder; none if there is no such folder. */
  list(folder: string): DiskEntry[];
  /** Removes the file and its backup. */
  remove(path: string): void;
  /** One name for a file, however a path reaches it. */
  resolve(path: string): string;
}

/** Its message finishes a sentence: "the disk is full". */
export class DiskFault extends Error {}
