/** Where levels are found: inside the program, and in the data folder's `worlds/levels`. */

import { basename, extname } from "node:path";
import { Failure } from "../../../base/failure.ts";
import { suggestion } from "../../../base/near_miss.ts";
import { inQuotes } from "../../../base/words.ts";
import type { BuiltIn } from "../../../files/kind.ts";
import { FileError } from "../../../files/problems.ts";
import { fileNameFor, type Storage } from "../../../files/storage.ts";
import type { Level } from "../rules/level.ts";
import { ADVENTURE_LEVELS } from "./adventure_levels.ts";
import { BUILT_IN_LEVELS } from "./built_in_levels.ts";
import { CHALLENGE_LEVELS } from "./challenge_levels.ts";
import { LEVEL_FILE } from "./level_file.ts";

const OWN_FOLDER = ["worlds", "levels"];

export interface LevelEntry {
  /** The level's own, or the file's if that does not load. */
  readonly name: string;
  /** Only the player's own levels have one. */
  readonly path?: string;
  readonly level: Level | FileError;
}

/** The built-in levels in their order, and then the player's own by name. */
export function allLevels(storage: Storage): LevelEntry[] {
  return [...entriesOf(storage, BUILT_IN_LEVELS), ...ownLevels(storage)];
}

function entriesOf(storage: Storage, contents: readonly BuiltIn<Level>[]): LevelEntry[] {
  return contents.map((content) => entryOf(content.path, () => storage.builtIn(content)));
}

/** The level of a name, the player's own before a built-in one. Throws a `Failure` if there is none. */
export function findLevel(storage: Storage, name: string): LevelEntry {
  const entries = [...allLevels(storage), ...entriesOf(storage, [...ADVENTURE_LEVELS, ...CHALLENGE_LEVELS])];
  const isItsFile = ({ path = "", level }: LevelEntry): boolean =>
    isSameName(basename(path, extname(path)), name) ||
    (level instanceof FileError && basename(path) === fileNameFor(name));
  const named = entries.filter((entry) => isSameName(entry.name, name));
  const entry = named.find(({ path }) => path && !isJsonPath(path)) ?? named.find(({ path }) => path) ??
    entries.find(isItsFile) ?? named[0];
  if (entry) return entry;
  const names = entries.map((entry) => entry.name);
  throw new Failure([`There is no level named ${inQuotes(name)}.${suggestion(name, names)}`]);
}

/** The file that a level of this name is saved in. Names that differ only in their signs do not share one. */
export function pathForLevel(storage: Storage, name: string): string {
  const sound = ownLevels(storage).filter(({ level }) => !(level instanceof FileError));
  const namesake = sound.find((entry) => isSameName(entry.name, name) && !isJsonPath(entry.path ?? ""));
  if (namesake?.path) return namesake.path;
  for (let number = 1;; number++) {
    const fileName = fileNameFor(name).replace(/\.sav$/, number === 1 ? ".sav" : `-${number}.sav`);
    const path = storage.path(...OWN_FOLDER, fileName);
    if (!sound.some((entry) => entry.path === path)) return path;
  }
}

/** A name under which saving replaces nothing. */
export function freeLevelName(storage: Storage): string {
  const taken = ownLevels(storage);
  for (let number = 1;; number++) {
    const name = number === 1 ? "My level" : `My level ${number}`;
    if (!taken.some((entry) => isSameName(entry.name, name))) return name;
  }
}

/** A level in JSON is only ever read: saving it makes a file of the usual kind. */
function isJsonPath(path: string): boolean {
  return /\.json$/i.test(path);
}

function ownLevels(storage: Storage): LevelEntry[] {
  return storage.list(...OWN_FOLDER)
    .map(({ name, path }) => ({ ...entryOf(name, () => storage.peek(path, LEVEL_FILE).value), path }))
    .sort((a, b) => a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1);
}

function entryOf(fileName: string, read: () => Level): LevelEntry {
  try {
    const level = read();
    return { name: level.name, level };
  } catch (error) {
    if (error instanceof FileError) return { name: fileName, level: error };
    throw error;
  }
}

function isSameName(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}
