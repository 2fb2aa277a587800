import type { GameFiles } from "../game.ts";
import { BOARD_FILE } from "./format/board_file.ts";
import { SAVE_FILE } from "./format/save_file.ts";

export const GAME_FILES: GameFiles = {
  kinds: [SAVE_FILE, BOARD_FILE],
  load: async () => (await import("./whole_game.ts")).GAME,
};
