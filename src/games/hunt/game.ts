import type { GameFiles } from "../game.ts";
import { FAME_FILE } from "./format/fame_file.ts";
import { RULES_FILE } from "./format/rules_file.ts";
import { HUNT_FILE } from "./format/save_file.ts";
import { HUNT_KINDS } from "./format/world_kinds.ts";

export const GAME_FILES: GameFiles = {
  kinds: [HUNT_FILE, RULES_FILE, FAME_FILE],
  worldKinds: HUNT_KINDS,
  load: async () => (await import("./whole_game.ts")).GAME,
};
