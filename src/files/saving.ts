// Apart from `Storage`, so that the launcher starts without the code that revises files.
import type { SavedKind } from "./kind.ts";
import { revise } from "./revision/revise.ts";
import type { Replace, Storage } from "./storage.ts";

/** `value` as an edit of the file that it came from, with every line whose meaning has not changed. */
export function revised<T>(storage: Storage, kind: SavedKind<T>, value: T, origin: string | null): Uint8Array {
  return revise(kind, value, origin === null ? undefined : storage.originalOf(origin), storage);
}

/**
 * Throws `SaveRefused` and leaves the file as it was, unless the whole of `value` reaches the disk. `origin` is the file
 * that the work came from, or `null` for new work.
 */
export function saveFile<T>(
  storage: Storage,
  path: string,
  kind: SavedKind<T>,
  value: T,
  replace: Replace = "own",
  origin: string | null = path,
): void {
  storage.store(path, kind, revised(storage, kind, value, origin), replace);
}
