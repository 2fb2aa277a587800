import { type Disk, DiskFault } from "./disk.ts";
import { MOST_FILE_BYTES } from "./limits.ts";

/** The files that were last loaded or saved, as they were then. A save edits these, whatever is on the disk by now. */
export class Originals {
  readonly #contents = new Map<string, Uint8Array>();

  constructor(private readonly disk: Disk) {}

  /** The oldest are forgotten once all together are larger than one file may be. */
  keep(path: string, content: Uint8Array | string): void {
    const key = this.disk.resolve(path);
    this.#contents.delete(key);
    let room = MOST_FILE_BYTES - content.length;
    for (const [other, { length }] of [...this.#contents].reverse()) {
      if ((room -= length) < 0) this.#contents.delete(other);
    }
    this.#contents.set(key, typeof content === "string" ? new TextEncoder().encode(content) : content);
  }

  kept(path: string): Uint8Array | undefined {
    return this.#contents.get(this.disk.resolve(path));
  }

  /** Work that was continued from an automatic save has not read its file in this run, so the disk is asked too. */
  of(path: string): Uint8Array | undefined {
    try {
      return this.kept(path) ?? (this.disk.info(path)?.isFile ? this.disk.read(path) : undefined);
    } catch (error) {
      if (error instanceof DiskFault) return undefined;
      throw error;
    }
  }
}
