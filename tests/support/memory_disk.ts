import { basename, dirname, resolve } from "node:path";
import { type Disk, type DiskEntry, DiskFault, type WriteOptions } from "../../src/files/disk.ts";
import { type Places, Storage } from "../../src/files/storage.ts";
import "./world_kinds.ts";

export const DATA_FOLDER = "/data";

/** Files in memory, for tests that need no permission. A relative path lies in the data folder. */
export class MemoryDisk implements Disk {
  /** While set, every write fails for this reason, such as "the disk is full". */
  fault: string | undefined;
  readonly #files = new Map<string, { content: Uint8Array; modified: number }>();
  readonly #locks = new Set<string>();
  #clock = Date.now();

  constructor(files: Record<string, string | Uint8Array> = {}) {
    for (const [path, content] of Object.entries(files)) this.put(path, content);
  }

  /** Writes as another program would. */
  put(path: string, content: string | Uint8Array) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    this.#files.set(this.resolve(path), { content: bytes, modified: ++this.#clock });
  }

  text(path: string): string | undefined {
    const content = this.read(path);
    return content && new TextDecoder().decode(content);
  }

  /** Every file, from the data folder. */
  get paths(): string[] {
    return [...this.#files.keys()].map((path) => path.replace(`${DATA_FOLDER}/`, "")).sort();
  }

  exists(path: string) {
    return this.#files.has(this.resolve(path));
  }

  info(path: string) {
    const file = this.#files.get(this.resolve(path));
    return file && { isFile: true, isFolder: false, names: 1, modified: file.modified };
  }

  makePrivateFolder() {}

  lock(path: string) {
    if (this.#locks.has(path)) return undefined;
    this.#locks.add(path);
    return () => void this.#locks.delete(path);
  }

  watch() {
    return undefined;
  }

  read(path: string, mostBytes?: number) {
    return this.#files.get(this.resolve(path))?.content.subarray(0, mostBytes);
  }

  write(path: string, content: Uint8Array, { approve, backup = ".bak" }: WriteOptions = {}) {
    if (this.fault) throw new DiskFault(this.fault);
    const present = this.read(path);
    approve?.(present);
    if (present && backup) this.put(path + backup, present);
    this.put(path, content);
  }

  async writeInBackground(path: string, pieces: readonly Uint8Array[], isWanted: () => boolean) {
    const content = await Promise.resolve(Uint8Array.from(pieces.flatMap((piece) => [...piece])));
    if (isWanted()) this.write(path, content, { backup: false });
  }

  list(folder: string): DiskEntry[] {
    return [...this.#files].filter(([path]) => dirname(path) === this.resolve(folder))
      .map(([path, { modified }]) => ({ name: basename(path), modified }));
  }

  remove(path: string) {
    this.#files.delete(this.resolve(path));
    this.#files.delete(this.resolve(`${path}.bak`));
  }

  resolve(path: string) {
    return resolve(DATA_FOLDER, path);
  }
}

export function memoryStorage(files: Record<string, string | Uint8Array> = {}, seed = 1, places: Places = {}) {
  const disk = new MemoryDisk(files);
  return { disk, storage: new Storage(disk, DATA_FOLDER, seed, places) };
}
