import { isAbsolute, relative } from "../../base/paths.ts";
import { counted } from "../../base/words.ts";
import { type AutomaticSave, isAutomatic, savesInAutomaticFolders } from "../../files/automatic.ts";
import type { KindWord } from "../../files/catalogue.ts";
import type { Storage } from "../../files/storage.ts";

export interface Save extends AutomaticSave {
  readonly isAutomatic: boolean;
}

/** The player's saves of some kinds and the automatic ones, newest first. */
export function savesOf(storage: Storage, ...kinds: readonly KindWord[]): Save[] {
  const own = storage.list("saves").filter((file) => kinds.some((kind) => kind === file.kind));
  return [
    ...savesInAutomaticFolders(storage, ...kinds).map((file) => ({
      ...file,
      isAutomatic: isAutomatic(storage, file.path),
    })),
    ...own.map((file) => ({ ...file, isAutomatic: false })),
  ].sort((a, b) => b.modified - a.modified);
}

/** What Continue goes on with. */
export function latestSave(storage: Storage, ...kinds: readonly KindWord[]): Save | undefined {
  return latestSaves(storage, [kinds])[0];
}

/** The same for several games, reading the folders once. The examples that come with a checkout are nobody's game. */
export function latestSaves(storage: Storage, games: readonly (readonly KindWord[])[]): (Save | undefined)[] {
  const saves = savesOf(storage, ...games.flat())
    .filter(({ name }) => !/^example-(builder|hunt|peggle|monopoly)\.sav$/.test(name));
  return games.map((kinds) => saves.find((save) => kinds.some((kind) => kind === save.kind)));
}

/** "Automatic save, 5 minutes ago" or "castle.sav, 2 days ago". */
export function describeSave(save: Save): string {
  return `${save.isAutomatic ? "Automatic save" : save.name}, ${age(save.modified)}`;
}

export function age(time: number, now: number = Date.now()): string {
  const minutes = Math.floor((now - time) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${counted(minutes, "minute")} ago`;
  return minutes < 48 * 60
    ? `${counted(Math.floor(minutes / 60), "hour")} ago`
    : `${Math.floor(minutes / 1440)} days ago`;
}

/** A path as short as it can be shown: from the data folder, if it lies there. */
export function shownPath(storage: Storage, path: string): string {
  if (!isAbsolute(path)) return path;
  const inside = relative(storage.folder, path);
  return inside.startsWith("..") ? path : inside;
}

/** No shell stands between a game and what is typed into it, so `~` is expanded here. */
export function withHome(storage: Storage, typed: string): string {
  return typed.replace(/^~(?=\/)/, () => storage.places.home ?? "~");
}

/** What a name typed into a game means: a bare name lies in `saves/`, and anything with a slash is a path. */
export function typedPath(storage: Storage, typed: string, folder: readonly string[] = ["saves"]): string {
  const path = withHome(storage, typed);
  if (path.includes("/")) return path;
  return storage.path(...folder, /\.(sav|json)$/i.test(path) ? path : `${path}.sav`);
}
