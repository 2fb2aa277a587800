import type { FileKind } from "../files/kind.ts";
import { type Input, kindOf } from "../files/parse.ts";
import type { ShownKind } from "../games/game.ts";
import { type GameEntry, GAMES, loadGame } from "../launcher/games.ts";

/** The kinds that a file may be of. Of its game, only what reads files is loaded. */
export async function kindsFor(input: Input): Promise<readonly FileKind<unknown>[]> {
  const owner = ownerOf(input);
  return owner ? (await owner.files()).kinds : (await shownKindsFor(input)).map(({ kind }) => kind);
}

export async function shownKindsFor(input: Input): Promise<readonly ShownKind<unknown>[]> {
  const [owner, word] = [ownerOf(input), kindOf(input)];
  if (owner) return (await loadGame(owner)).kinds;
  if (word === "replay") return [await (await import("./replay_kind.ts")).shownReplays()];
  if (word === "settings") return [(await import("./show_settings.ts")).SHOWN_SETTINGS];
  return [(await import("./show_sprites.ts")).SHOWN_SPRITES];
}

function ownerOf(input: Input): GameEntry | undefined {
  const word = kindOf(input);
  return GAMES.find(({ reads }) => reads.includes(word === "json" ? "level" : word));
}
