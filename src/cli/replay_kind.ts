import { counted } from "../base/words.ts";
import type { Game, ShownKind } from "../games/game.ts";
import { GAMES, loadGame } from "../launcher/games.ts";
import { stateFrom } from "../play/game_format.ts";
import type { Replay } from "../play/replay.ts";
import { replayFile } from "../play/replay_file.ts";

/** A replay may be of any game, so all are loaded. */
export function allGames(): Promise<Game[]> {
  return Promise.all(GAMES.map(loadGame));
}

export function gameOf({ format }: Replay, games: readonly Game[]): Game {
  return games.filter(({ playable }) => playable.format === format)[0];
}

/** `show` gives a replay's last state, as it would that save. */
export async function shownReplays(): Promise<ShownKind<Replay>> {
  const games = await allGames();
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
