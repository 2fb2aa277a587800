import { counted, printable } from "../base/words.ts";
import { DiskFault } from "./disk.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Storage } from "./storage.ts";

/**
 * Writes a command's OUT, and gives the sentence that says what it replaced, if anything. Nobody was asked, so the file
 * before takes a backup name that is free: a second run cannot push the first out. Throws `SaveRefused`.
 */
export function writeOutput(storage: Storage, path: string, content: Uint8Array | string): string[] {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const present = fingerprintAt(storage, path);
  if (present === fingerprint(bytes)) return [];
  const links = linkWarnings(storage, path);
  const backup = freeEnding(storage, path, "");
  storage.write(path, bytes, { backup });
  if (present === undefined) return [];
  return [
    printable(`Replaced ${path}. The file that was there is now ${storage.disk.resolve(path)}${backup}`),
    ...links,
  ];
}

/** Before another program's changes are overwritten: copies them to where no later save replaces them. */
export function keepOtherVersion(storage: Storage, path: string): string {
  const copy = storage.disk.resolve(path) + freeEnding(storage, path, ".other");
  storage.write(copy, storage.input(path).content, { backup: false });
  return copy;
}

/** Ask before writing. A file is replaced in one step, which its other hard links cannot follow. */
export function linkWarnings(storage: Storage, path: string): string[] {
  const others = (storage.disk.info(path)?.names ?? 1) - 1;
  return others > 0 ? [printable(`${path} had ${counted(others, "other hard link")}, where the old text stays.`)] : [];
}

/** The first of ".bak", ".2.bak" and so on that is unused, or holds the same as the file. */
function freeEnding(storage: Storage, path: string, word: string): string {
  const [target, present] = [storage.disk.resolve(path), fingerprintAt(storage, path)];
  for (let number = 1;; number++) {
    const ending = `${word}${number === 1 ? "" : `.${number}`}.bak`;
    if (!storage.exists(target + ending) || fingerprintAt(storage, target + ending) === present) return ending;
  }
}

function fingerprintAt(storage: Storage, path: string): string | undefined {
  try {
    // Opening a pipe would wait for its writer.
    const content = storage.disk.info(path)?.isFile ? storage.disk.read(path) : undefined;
    return content && fingerprint(content);
  } catch (error) {
    if (error instanceof DiskFault) return error.message;
    throw error;
  }
}
