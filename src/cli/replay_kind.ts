import { counted } from "../base/words.ts";
import type { Game, ShownKind } from "../games/game.ts";
import { GAMES } from "../launcher/games.ts";
import type { Playable } from "../play/controls.ts";
import { stateFrom } from "../play/game_format.ts";
import type { Replay } from "../play/replay.ts";
import { replayFile } from "../play/replay_file.ts";

export type ReplayedGame = Game & { readonly playable: Playable };

/** A replay may be of any game, so all are loaded. */
export async function replayedGames(): Promise<ReplayedGame[]> {
  const games = await Promise.all(GAMES.map((entry) => entry.load()));
  return games.filter((game): game is ReplayedGame => game.playable !== undefined);
}

export function gameOf({ format }: Replay, games: readonly ReplayedGame[]): ReplayedGame {
  return games.filter(({ playable }) => playable.format === format)[0];
}

/** `show` gives a replay's last state, as it would that save. */
export async function shownReplays(): Promise<ShownKind<Replay>> {
  const games = await replayedGames();
  return {
    kind: replayFile(games.map(({ playable }) => playable.format)),
    show(replay, page, storage): void {
      const { title, moves, format: { saveKind }, end } = replay;
      page.say(`A replay of ${counted(moves.length, "move")}: ${title}. This is how it ends.`, "");
      const shown = gameOf(replay, games).kinds.find(({ kind }) => kind === saveKind);
      shown?.show(stateFrom(saveKind, end, storage), page, storage);
    },
  };
}
