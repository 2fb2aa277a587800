import { openTitle } from "../../play/title_screen.ts";
import type { Game } from "../game.ts";
import { LEVEL_FILE } from "./format/level_file.ts";
import { levelAsJson } from "./format/level_json.ts";
import { SAVE_FILE } from "./format/save_file.ts";
import { SCORES_FILE } from "./format/scores_file.ts";
import { HOSTABLE } from "./hostable.ts";
import { NARRATOR } from "./plain/narrator.ts";
import { playPlain } from "./plain/play.ts";
import { PLAYABLE } from "./screens/play_screen.ts";
import { peggleTitle } from "./screens/title_screen.ts";
import { showLevel, showScores, showState } from "./show.ts";
import { SIMULATOR } from "./simulation.ts";

export const GAME: Game = {
  kinds: [
    { kind: LEVEL_FILE, show: showLevel },
    { kind: SAVE_FILE, show: showState },
    { kind: SCORES_FILE, show: showScores },
  ],
  open: (app, start) => openTitle(app, peggleTitle(app), start),
  playPlain,
  playable: PLAYABLE,
  narrator: NARRATOR,
  simulator: SIMULATOR,
  hostable: HOSTABLE,
  exportFile(job, file, out): string {
    job.write(out, levelAsJson(job.read(file, LEVEL_FILE)));
    return `Wrote ${out}.`;
  },
};
