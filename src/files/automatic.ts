import { basename, dirname, join } from "node:path";
import type { KindWord } from "./catalogue.ts";
import { DiskFault } from "./disk.ts";
import { formatField, quoted, splitLine } from "./fields.ts";
import type { FileKind, SavedKind } from "./kind.ts";
import { parse, type Parsed, serialize } from "./parse.ts";
import { fileNameFor, fingerprint, SaveRefused, type Storage, type StoredFile } from "./storage.ts";

const ORIGIN_MARK = "# Automatic save of ";
const LONGEST_MARK = 8192;

export interface AutomaticSave extends StoredFile {
  /** The player's own file that the work belongs to, if it had one. */
  readonly origin?: string;
}

/** Automatic saves of some kinds, newest first. */
export function automaticSaves(storage: Storage, ...kinds: readonly KindWord[]): AutomaticSave[] {
  const originOf = (path: string): string | undefined =>
    splitOrigin(storage.disk.read(path, LONGEST_MARK) ?? new Uint8Array()).origin;
  return foldersOf(storage).flatMap((folder) => storage.list(folder))
    .filter((file) => kinds.some((kind) => kind === file.kind))
    .map((file) => ({ ...file, origin: originOf(file.path) }))
    .sort((a, b) => b.modified - a.modified);
}

/** The newest automatic save of the work that belongs to a file. */
export function automaticSaveOf(
  storage: Storage,
  path: string,
  ...kinds: readonly KindWord[]
): AutomaticSave | undefined {
  return automaticSaves(storage, ...kinds).find(({ origin }) => origin === storage.disk.resolve(path));
}

export function isAutomatic(storage: Storage, path: string): boolean {
  return foldersOf(storage).some((folder) => storage.disk.resolve(folder) === storage.disk.resolve(dirname(path)));
}

/** Loads without the line that names the origin, which would otherwise live on as a comment. */
export function loadAutomatic<T>(
  storage: Storage,
  path: string,
  kinds: readonly FileKind<T>[],
): Parsed<T> & { readonly origin?: string } {
  const { origin, seen, rest } = splitOrigin(storage.input(path).content);
  const parsed = parse({ name: path, content: rest }, kinds, storage);
  if (origin !== undefined) storage.adopt(origin, seen);
  return { ...parsed, origin };
}

/**
 * Writes a new automatic save, and returns its path. Its name is never reused, so that two copies of the program cannot
 * overwrite each other's.
 */
export function writeAutomatic<T>(storage: Storage, kind: SavedKind<T>, value: T, origin: string | undefined): string {
  const content = new TextEncoder().encode(markOf(storage, origin) + serialize(kind, value));
  const stem = origin === undefined ? kind.word : basename(origin).replace(/\.\w+$/, "").slice(0, 24);
  const time = new Date().toISOString().replace(/[-:]/g, "").replace("T", "-").slice(0, 15);
  const name = fileNameFor(`${stem}-${time}-${crypto.randomUUID().slice(0, 4)}`);
  const refusals: SaveRefused[] = [];
  for (const path of foldersOf(storage).map((folder) => join(folder, name))) {
    try {
      storage.write(path, content);
      return path;
    } catch (error) {
      if (!(error instanceof SaveRefused)) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0];
}

/** Removes an automatic save whose work is safe elsewhere. If that fails, it is merely offered once more. */
export function discardAutomatic(storage: Storage, path: string): void {
  try {
    storage.disk.remove(path);
  } catch (error) {
    if (!(error instanceof DiskFault)) throw error;
  }
}

/** The usual folder, and a spare one for when the data folder cannot be written to. */
function foldersOf(storage: Storage): string[] {
  const { folder, places: { spare } } = storage;
  const spares = spare === undefined ? [] : [join(spare, `quartet-${fingerprint(new TextEncoder().encode(folder))}`)];
  return [storage.path("saves", "automatic"), ...spares];
}

function markOf(storage: Storage, origin: string | undefined): string {
  if (origin === undefined) return "";
  const fields = [formatField(quoted(storage.disk.resolve(origin))), storage.fingerprintOf(origin) ?? []];
  return `${ORIGIN_MARK}${fields.flat().join(" ")}\n`;
}

function splitOrigin(content: Uint8Array): { origin?: string; seen?: string; rest: Uint8Array } {
  const end = content.indexOf(0x0a);
  const first = new TextDecoder().decode(content.subarray(0, Math.max(0, end)));
  if (!first.startsWith(ORIGIN_MARK)) return { rest: content };
  const [origin, seen] = splitLine(first, ORIGIN_MARK.length, first.trimEnd().length).fields;
  // The line end stays, so that messages count lines as an editor does.
  return { origin, seen, rest: content.subarray(end) };
}
