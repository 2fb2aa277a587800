import type { FileKind } from "../../files/kind.ts";
import type { App } from "../../ui/app.ts";
import { openFile } from "../../ui/saving/save_slot.ts";
import { showWarnings } from "../../ui/widgets/dialog.ts";
import type { Game, Start } from "../game.ts";
import { openDesigner } from "./designer/designer_screen.ts";
import { LEVEL_FILE } from "./files/level_file.ts";
import { MATCH_FILE } from "./files/match_file.ts";
import { SCORES_FILE } from "./files/scores.ts";
import type { Level } from "./rules/level.ts";
import { Match } from "./rules/match.ts";
import { MainMenu } from "./screens/main_menu.ts";
import { newMatch, PlayScreen } from "./screens/play_screen.ts";
import { showLevel, showMatch, showScores } from "./show.ts";

const PLAYABLE: readonly FileKind<Level | Match>[] = [MATCH_FILE, LEVEL_FILE];

export const GAME: Game = {
  kinds: [
    { kind: LEVEL_FILE, show: showLevel },
    { kind: MATCH_FILE, show: showMatch },
    { kind: SCORES_FILE, show: showScores },
  ],
  open(app: App, { file }: Start): void {
    if (file === undefined) return app.push(new MainMenu(app));
    const { value, warnings, path, automaticPath } = openFile(app.storage, file, ...PLAYABLE);
    const origin = { path, automaticPath };
    app.push(new MainMenu(app));
    if (value instanceof Match) {
      new PlayScreen(app, value, { origin }).open();
    } else if (automaticPath !== undefined) {
      openDesigner(app, { level: value, origin });
    } else {
      new PlayScreen(app, newMatch(app, value, "solo")).open();
    }
    showWarnings(app, warnings);
  },
};
