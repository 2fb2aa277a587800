import { discardAutomatic, isAutomatic, newAutomaticPaths, originMark } from "../../files/automatic.ts";
import type { KindWord } from "../../files/catalogue.ts";
import { SaveRefused, type Storage } from "../../files/storage.ts";

/** How long the making of a large text may go on before a frame gets its turn. */
const SLICE_MS = 3;
/** Later pieces share large blocks. The system gets those back, while the memory of many small ones stays taken. */
const SEPARATE_PIECES = 32;
const BLOCK_BYTES = 34_000_000;

/** The one automatic save of a piece of work. */
export class AutomaticCopy {
  #path: string | undefined;
  /** One that was taken up may be open in another copy of the program too, so it is replaced and never rewritten. */
  #isOwn = false;
  /** Counts the writes, so that one in the background can tell that it has been overtaken. */
  #writes = 0;

  constructor(private readonly storage: Storage, private readonly kind: KindWord, takenUp?: string) {
    this.#path = takenUp;
  }

  get path(): string | undefined {
    return this.#path;
  }

  /** Another copy of the program may have taken it up, and removed it. */
  get exists(): boolean {
    return this.#path !== undefined && this.storage.exists(this.#path);
  }

  /** Throws `SaveRefused`. */
  write(text: string, origin: string | undefined): void {
    this.#writes++;
    const content = new TextEncoder().encode(originMark(this.storage, origin) + text);
    const refusals: SaveRefused[] = [];
    for (const path of this.#pathsToTry(origin)) {
      try {
        this.storage.write(path, content, { backup: false });
        return this.#moveTo(path);
      } catch (error) {
        refusals.push(refusalOf(error));
      }
    }
    throw refusals[0];
  }

  /** Tells whether it was written, or was overtaken. Rejects with `SaveRefused`. */
  async writeInBackground(texts: Iterable<string>, origin: string | undefined): Promise<boolean> {
    const write = ++this.#writes;
    const isWanted = (): boolean => write === this.#writes;
    const mark = new TextEncoder().encode(originMark(this.storage, origin));
    const pieces = [mark, ...await encodeInSlices(texts, isWanted)];
    const refusals: SaveRefused[] = [];
    for (const path of this.#pathsToTry(origin)) {
      if (!isWanted()) return false;
      let isWritten = false;
      // The path is noted in the same moment in which the file appears, since the program may end right after.
      const approve = (): boolean => {
        if ((isWritten = isWanted())) queueMicrotask(() => this.#moveTo(path));
        return isWritten;
      };
      try {
        await this.storage.writeInBackground(path, pieces, approve);
        return isWritten && isWanted();
      } catch (error) {
        refusals.push(refusalOf(error));
      }
    }
    throw refusals[0];
  }

  /** Stops a write that is under way. The file stays. */
  release(): void {
    this.#writes++;
  }

  discard(): void {
    this.release();
    if (this.#path !== undefined) discardAutomatic(this.storage, this.#path);
    [this.#path, this.#isOwn] = [undefined, false];
  }

  #pathsToTry(origin: string | undefined): string[] {
    const own = this.#isOwn && this.#path !== undefined && isAutomatic(this.storage, this.#path) ? [this.#path] : [];
    return [...own, ...newAutomaticPaths(this.storage, this.kind, origin)];
  }

  #moveTo(path: string): void {
    if (!this.storage.exists(path)) return;
    if (this.#path !== undefined && this.#path !== path) discardAutomatic(this.storage, this.#path);
    [this.#path, this.#isOwn] = [path, true];
  }
}

function refusalOf(error: unknown): SaveRefused {
  if (error instanceof SaveRefused) return error;
  throw error;
}

async function encodeInSlices(texts: Iterable<string>, isWanted: () => boolean): Promise<Uint8Array[]> {
  const pieces: Uint8Array[] = [];
  let room = new Uint8Array(0);
  const encode = (text: string): Uint8Array => {
    if (pieces.length < SEPARATE_PIECES) return new TextEncoder().encode(text);
    if (room.length < 3 * text.length) room = new Uint8Array(Math.max(BLOCK_BYTES, 3 * text.length));
    const piece = room.subarray(0, new TextEncoder().encodeInto(text, room).written);
    room = room.subarray(piece.length);
    return piece;
  };
  let slice = "";
  let sliceStart = performance.now();
  for (const text of texts) {
    slice += text;
    if (performance.now() - sliceStart < SLICE_MS) continue;
    pieces.push(encode(slice));
    await new Promise((resolve) => setTimeout(resolve));
    if (!isWanted()) return [];
    [slice, sliceStart] = ["", performance.now()];
  }
  return [...pieces, encode(slice)];
}
