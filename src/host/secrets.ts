import { FileError } from "../files/problems.ts";
import type { Storage } from "../files/storage.ts";

/** As JSON, for its owner's eyes alone, and with no backup in which a revoked code would live on. */
export function writeSecret(storage: Storage, path: string, value: unknown): void {
  storage.write(path, new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`), {
    backup: false,
    isPrivate: true,
  });
}

/** `undefined` if it cannot be read. */
export function readSecret(storage: Storage, path: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(storage.input(path).content));
  } catch (error) {
    if (error instanceof FileError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
