import { TILES_FILE } from "../../world/format/tiles_file.ts";
import { WORLD_FILE } from "../../world/format/world_file.ts";
import type { GameFiles } from "../game.ts";
import { COLONY_FILE } from "./format/save_file.ts";
import { COLONY_KINDS } from "./format/world_kinds.ts";

export const GAME_FILES: GameFiles = {
  kinds: [WORLD_FILE, COLONY_FILE, TILES_FILE],
  worldKinds: COLONY_KINDS,
  load: async () => (await import("./whole_game.ts")).GAME,
};
