import type { FileKind } from "../files/kind.ts";
import { type Input, kindOf, parse, type Parsed } from "../files/parse.ts";
import type { Storage } from "../files/storage.ts";
import type { ShownKind } from "../games/game.ts";
import { GAMES } from "../launcher/games.ts";
import { SHOWN_SETTINGS } from "./show_settings.ts";
import { SHOWN_SPRITES } from "./show_sprites.ts";

/** Loads the one game that reads a file, and gives that game's kinds. */
export async function kindsFor(input: Input): Promise<readonly ShownKind<unknown>[]> {
  const found = kindOf(input);
  const word = found === "json" ? "level" : found;
  if (word === "replay") return [await (await import("./replay_kind.ts")).shownReplays()];
  if (word === "settings") return [SHOWN_SETTINGS];
  const owner = GAMES.find(({ reads }) => reads.includes(word));
  return owner ? (await owner.load()).kinds : [SHOWN_SPRITES];
}

export function fileKinds(kinds: readonly ShownKind<unknown>[]): FileKind<unknown>[] {
  return kinds.map(({ kind }) => kind);
}

/** Reads a file of whatever kind. */
export async function readAnyFile(
  storage: Storage,
  path: string,
): Promise<Parsed<unknown> & Pick<ShownKind<unknown>, "show">> {
  const input = storage.input(path);
  const kinds = await kindsFor(input);
  const parsed = parse(input, fileKinds(kinds), storage);
  return { ...parsed, show: kinds[fileKinds(kinds).indexOf(parsed.kind)].show };
}
