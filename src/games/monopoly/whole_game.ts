import { openTitle } from "../../play/title_screen.ts";
import type { Game } from "../game.ts";
import { BOARD_FILE } from "./format/board_file.ts";
import { SAVE_FILE } from "./format/save_file.ts";
import { HOSTABLE } from "./hostable.ts";
import { NARRATOR, playPlain } from "./plain/play.ts";
import { PLAYABLE, titleOf } from "./screens/title_screen.ts";
import { showBoard, showGame } from "./show.ts";
import { SIMULATOR } from "./simulation.ts";

export const GAME: Game = {
  kinds: [{ kind: SAVE_FILE, show: showGame }, { kind: BOARD_FILE, show: showBoard }],
  open: (app, start) => openTitle(app, titleOf(app), start),
  playPlain,
  playable: PLAYABLE,
  narrator: NARRATOR,
  simulator: SIMULATOR,
  hostable: HOSTABLE,
};
