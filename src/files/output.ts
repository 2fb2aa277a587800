import { printable } from "../base/words.ts";
import { DiskFault } from "./disk.ts";
import { fingerprint, type Storage } from "./storage.ts";

/**
 * Writes a command's OUT, and gives the sentence that says what it replaced, if anything. Nobody was asked, so the file
 * before takes a backup name that is free: a second run cannot push the first out. Throws `SaveRefused`.
 */
export function writeOutput(storage: Storage, path: string, content: Uint8Array | string): string[] {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const present = fingerprintAt(storage, path);
  if (present === fingerprint(bytes)) return [];
  const target = storage.disk.resolve(path);
  const isTaken = (ending: string): boolean =>
    storage.exists(target + ending) && fingerprintAt(storage, target + ending) !== present;
  let backup = ".bak";
  for (let number = 2; isTaken(backup); number++) backup = `.${number}.bak`;
  storage.write(path, bytes, { backup });
  return present === undefined
    ? []
    : [printable(`Replaced ${path}. The file that was there is now ${target}${backup}`)];
}

function fingerprintAt(storage: Storage, path: string): string | undefined {
  try {
    // Opening a pipe would wait for its writer.
    const content = storage.disk.isFile(path) ? storage.disk.read(path) : undefined;
    return content && fingerprint(content);
  } catch (error) {
    if (error instanceof DiskFault) return error.message;
    throw error;
  }
}
