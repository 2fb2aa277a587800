import { basename, dirname, isAbsolute, join, relative } from "../base/paths.ts";
import type { KindWord } from "./catalogue.ts";
import { DiskFault } from "./disk.ts";
import { formatField, quoted, splitLine } from "./fields.ts";
import type { FileKind } from "./kind.ts";
import { parse, type Parsed } from "./parse.ts";
import { fileNameFor, type Storage, type StoredFile } from "./storage.ts";

const ORIGIN_MARK = "# Automatic save of ";
const LONGEST_MARK = 8192;

/** Stands beside a file that a player saved among the automatic saves, which the program must never remove. */
const OWN_ENDING = ".own";

export interface AutomaticSave extends StoredFile {
  /** The player's own file that the work belongs to, if it had one. */
  readonly origin?: string;
}

/** What the folders of automatic saves hold of some kinds, newest first, with any that a player saved there. */
export function savesInAutomaticFolders(storage: Storage, ...kinds: readonly KindWord[]): AutomaticSave[] {
  return foldersOf(storage).flatMap((folder) => storage.list(folder))
    .filter((file) => kinds.some((kind) => kind === file.kind))
    .map((file) => ({ ...file, origin: readMark(storage, headOf(storage, file.path)).origin }))
    .sort((a, b) => b.modified - a.modified);
}

/** Automatic saves of some kinds, newest first. */
export function automaticSaves(storage: Storage, ...kinds: readonly KindWord[]): AutomaticSave[] {
  return savesInAutomaticFolders(storage, ...kinds).filter(({ path }) => isAutomatic(storage, path));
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
  const target = storage.disk.resolve(path);
  return foldersOf(storage).some((folder) => storage.disk.resolve(folder) === dirname(target)) &&
    !storage.exists(target + OWN_ENDING);
}

/** Call it after a player's save. From then on the file is theirs, wherever it lies. Throws `SaveRefused`. */
export function claimForPlayer(storage: Storage, path: string): void {
  if (!isAutomatic(storage, path)) return;
  const note = `${basename(path)} was saved by a player. While this file is here, it is no automatic save.\n`;
  storage.write(storage.disk.resolve(path) + OWN_ENDING, new TextEncoder().encode(note));
}

/** Loads without the line that names the origin, which would otherwise live on as a comment. */
export function loadAutomatic<T>(
  storage: Storage,
  path: string,
  kinds: readonly FileKind<T>[],
): Parsed<T> & { readonly origin?: string } {
  const { origin, seen, rest } = readMark(storage, storage.input(path).content);
  const parsed = parse({ name: path, content: rest }, kinds, storage);
  if (origin !== undefined) storage.adopt(origin, seen);
  return { ...parsed, origin };
}

/**
 * Where a new automatic save can go, the best place first. Its name is never reused, so that two copies of the program
 * cannot overwrite each other's.
 */
export function newAutomaticPaths(storage: Storage, kind: KindWord, origin: string | undefined): string[] {
  const stem = origin === undefined ? kind : basename(origin).replace(/\.\w+$/, "").slice(0, 24);
  return foldersOf(storage).map((folder) => join(folder, uniqueFileName(stem)));
}

/** The stem, the time and a few random digits. */
export function uniqueFileName(stem: string): string {
  const time = new Date().toISOString().replace(/[-:]/g, "").replace("T", "-").slice(0, 15);
  return fileNameFor(`${stem}-${time}-${crypto.randomUUID().slice(0, 4)}`);
}

/** Removes an automatic save whose work is safe elsewhere. */
export function discardAutomatic(storage: Storage, path: string): void {
  if (isAutomatic(storage, path)) storage.discard(path);
}

/** The first line of an automatic save. A file in the data folder is named from there, since that folder may move. */
export function originMark(storage: Storage, origin: string | undefined): string {
  if (origin === undefined) return "";
  const path = storage.disk.resolve(origin);
  const inside = relative(storage.disk.resolve(storage.folder), path);
  const fields = [formatField(quoted(inside.startsWith("..") ? path : inside)), storage.fingerprintOf(origin) ?? []];
  return `${ORIGIN_MARK}${fields.flat().join(" ")}\n`;
}

/** The usual folder, and a spare one for when the data folder cannot be written to. */
function foldersOf(storage: Storage): string[] {
  return [storage.path("saves", "automatic"), storage.spareFolder ?? []].flat();
}

function headOf(storage: Storage, path: string): Uint8Array {
  try {
    return storage.disk.read(path, LONGEST_MARK) ?? new Uint8Array();
  } catch (error) {
    if (error instanceof DiskFault) return new Uint8Array();
    throw error;
  }
}

function readMark(storage: Storage, content: Uint8Array): { origin?: string; seen?: string; rest: Uint8Array } {
  const end = content.indexOf(0x0a);
  const first = new TextDecoder().decode(content.subarray(0, Math.max(0, end)));
  if (!first.startsWith(ORIGIN_MARK)) return { rest: content };
  const [named, seen] = splitLine(first, ORIGIN_MARK.length, first.trimEnd().length).fields;
  const origin = named && whereNow(storage, named, seen !== undefined);
  // The line end stays, so that messages count lines as an editor does.
  return { origin: origin ? storage.disk.resolve(origin) : undefined, seen, rest: content.subarray(end) };
}

/** A file whose whole folder has gone is looked for in this data folder. Its old folder is never made again. */
function whereNow(storage: Storage, named: string, didExist: boolean): string | undefined {
  if (!isAbsolute(named)) return storage.path(named);
  if (storage.exists(named) || storage.exists(dirname(named))) return named;
  const inside = /.*\/((?:saves|worlds)\/.+)/.exec(named)?.[1];
  return inside !== undefined ? storage.path(inside) : didExist ? undefined : named;
}
