import type { Game } from "../game.ts";
import { BOARD_FILE } from "./format/board_file.ts";
import { SAVE_FILE } from "./format/save_file.ts";
import { openGameOrBoard } from "./format/open_file.ts";
import { playPlain } from "./plain/play.ts";
import { TitleScreen } from "./screens/title_screen.ts";
import { showBoard, showGame } from "./show.ts";

export const GAME: Game = {
  kinds: [{ kind: SAVE_FILE, show: showGame }, { kind: BOARD_FILE, show: showBoard }],
  open(app, { file }): void {
    const opened = file === undefined ? undefined : openGameOrBoard(app.storage, file);
    const title = new TitleScreen(app);
    app.push(title);
    if (opened) title.open(opened);
  },
  playPlain,
};
