import { automaticSaveOf } from "../files/automatic.ts";
import type { Storage } from "../files/storage.ts";
import type { Hostable } from "../play/hostable.ts";
import { openFile, type Origin } from "../ui/saving/save_slot.ts";
import { hostedRecords } from "./invitations.ts";

export interface GameToHost {
  readonly state: unknown;
  readonly origin: Origin;
  /** The FILE that was named, if it was no save. */
  readonly begunFrom?: string;
  readonly warnings?: readonly string[];
}

/** The game that FILE means: the unfinished one that was hosted from it, or else what it holds. Throws a `FileError`. */
export function openToHost(storage: Storage, hostable: Hostable, file: string | undefined): GameToHost {
  const { saveKind } = hostable.playable.format;
  const named = file === undefined ? "" : storage.disk.resolve(file);
  const hosted = hostedRecords(storage, saveKind.word).find(({ save, begunFrom }) =>
    save === named || begunFrom === named
  );
  const path = hosted ? latestOf(storage, hostable, hosted.save) : file;
  if (path === undefined) return { state: hostable.newGame(undefined, storage), origin: {}, begunFrom: named };
  const { kind, value, warnings, ...origin } = openFile(storage, path, saveKind, hostable.contentKind);
  if (kind === saveKind) return { state: value, origin: { ...origin, isContinued: hosted !== undefined }, warnings };
  return { state: hostable.newGame(value, storage), origin: {}, begunFrom: named, warnings };
}

/** The automatic save that has gone on from a save, unless that has been written or edited since. */
function latestOf(storage: Storage, { playable }: Hostable, save: string): string {
  const automatic = automaticSaveOf(storage, save, playable.format.saveKind.word);
  return automatic && automatic.modified >= (storage.disk.info(save)?.modified ?? 0) ? automatic.path : save;
}
