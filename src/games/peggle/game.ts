import type { GameFiles } from "../game.ts";
import { LEVEL_FILE } from "./format/level_file.ts";
import { SAVE_FILE } from "./format/save_file.ts";
import { SCORES_FILE } from "./format/scores_file.ts";

export const GAME_FILES: GameFiles = {
  kinds: [LEVEL_FILE, SAVE_FILE, SCORES_FILE],
  load: async () => (await import("./whole_game.ts")).GAME,
};
