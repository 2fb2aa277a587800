import { writeOutput } from "../files/output.ts";
import { SaveRefused, type Storage } from "../files/storage.ts";

/** The FILE of `--record`. It is written again as the game goes on, and only the first time replaces somebody's file. */
class RecordFile {
  isWritten = false;
  /** What there is to say about the file that was there. */
  notes: readonly string[] = [];
  /** Why the last write failed. The game goes on all the same. */
  fault: SaveRefused | undefined;

  constructor(private readonly storage: Storage, readonly path: string) {}

  write(text: string, isHasty = false): void {
    try {
      if (this.isWritten) this.storage.write(this.path, new TextEncoder().encode(text), { backup: false, isHasty });
      else this.notes = writeOutput(this.storage, this.path, text);
      [this.isWritten, this.fault] = [true, undefined];
    } catch (error) {
      if (!(error instanceof SaveRefused)) throw error;
      this.fault = error;
    }
  }
}

const recordFiles = new WeakMap<Storage, RecordFile>();

/** Has every game that is played with this storage recorded. */
export function recordTo(storage: Storage, path: string): RecordFile {
  const file = new RecordFile(storage, path);
  recordFiles.set(storage, file);
  return file;
}

export function recordFileOf(storage: Storage): RecordFile | undefined {
  return recordFiles.get(storage);
}
