import { basename, dirname, join } from "node:path";
import type { KindWord } from "./catalogue.ts";
import { DiskFault } from "./disk.ts";
import { formatField, quoted, splitLine } from "./fields.ts";
import type { FileKind, SavedKind } from "./kind.ts";
import { parse, type Parsed, serialize } from "./parse.ts";
import { fileNameFor, SaveRefused, type Storage, type StoredFile } from "./storage.ts";

const FOLDER = ["saves", "automatic"];
const ORIGIN_MARK = "# Automatic save of ";

export interface AutomaticSave extends StoredFile {
  /** The player's own file that the work belongs to, if it had one. */
  readonly origin?: string;
}

/** Automatic saves of some kinds, newest first. */
export function automaticSaves(storage: Storage, ...kinds: readonly KindWord[]): AutomaticSave[] {
  return storage.list(...FOLDER)
    .filter((file) => kinds.some((kind) => kind === file.kind))
    .map((file) => ({ ...file, origin: splitOrigin(storage.disk.read(file.path, 8192) ?? new Uint8Array()).origin }));
}

export function isAutomatic(storage: Storage, path: string): boolean {
  return storage.disk.resolve(dirname(path)) === storage.disk.resolve(storage.path(...FOLDER));
}

/** Loads without the line that names the origin, which would otherwise live on as a comment. */
export function loadAutomatic<T>(
  storage: Storage,
  path: string,
  kind: FileKind<T>,
): Parsed<T> & { readonly origin?: string } {
  const { origin, rest } = splitOrigin(storage.input(path).content);
  return { ...parse({ name: path, content: rest }, [kind], storage), origin };
}

/**
 * Writes a new automatic save, and returns its path. Its name is never reused, so that two copies of the program cannot
 * overwrite each other's. If the data folder refuses it, the folder for temporary files is tried.
 */
export function writeAutomatic<T>(storage: Storage, kind: SavedKind<T>, value: T, origin: string | undefined): string {
  const mark = origin === undefined ? "" : `${ORIGIN_MARK}${formatField(quoted(storage.disk.resolve(origin)))}\n`;
  const content = new TextEncoder().encode(mark + serialize(kind, value));
  const stem = origin === undefined ? kind.word : basename(origin).replace(/\.\w+$/, "").slice(0, 24);
  const time = new Date().toISOString().replace(/[-:]/g, "").replace("T", "-").slice(0, 15);
  const name = fileNameFor(`${stem}-${time}-${crypto.randomUUID().slice(0, 4)}`);
  const write = (path: string): string => {
    storage.write(path, content);
    return path;
  };
  try {
    return write(storage.path(...FOLDER, name));
  } catch (error) {
    if (!(error instanceof SaveRefused) || storage.places.spare === undefined) throw error;
    return write(join(storage.places.spare, `quartet-${name}`));
  }
}

/** Removes an automatic save whose work is safe elsewhere. If that fails, it is merely offered once more. */
export function discardAutomatic(storage: Storage, path: string): void {
  try {
    storage.disk.remove(path);
  } catch (error) {
    if (!(error instanceof DiskFault)) throw error;
  }
}

function splitOrigin(content: Uint8Array): { origin?: string; rest: Uint8Array } {
  const end = content.indexOf(0x0a);
  const first = new TextDecoder().decode(content.subarray(0, Math.max(0, end)));
  if (!first.startsWith(ORIGIN_MARK)) return { rest: content };
  // The line end stays, so that messages count lines as an editor does.
  return {
    origin: splitLine(first, ORIGIN_MARK.length, first.trimEnd().length).fields[0],
    rest: content.subarray(end),
  };
}
