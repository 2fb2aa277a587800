import type { FileKind } from "../../files/kind.ts";
import type { App } from "../../ui/app.ts";
import { openFile } from "../../ui/saving/save_slot.ts";
import { showWarnings } from "../../ui/widgets/dialog.ts";
import type { Game, Start } from "../game.ts";
import { openDesigner } from "./screens/designer/designer_screen.ts";
import { LEVEL_FILE } from "./format/level_file.ts";
import { SAVE_FILE } from "./format/save_file.ts";
import { SCORES_FILE } from "./format/scores_file.ts";
import type { Level } from "./rules/level.ts";
import { PeggleState } from "./rules/state.ts";
import { TitleScreen } from "./screens/title_screen.ts";
import { newState, PlayScreen } from "./screens/play_screen.ts";
import { showLevel, showScores, showState } from "./show.ts";

const PLAYABLE: readonly FileKind<Level | PeggleState>[] = [SAVE_FILE, LEVEL_FILE];

export const GAME: Game = {
  kinds: [
    { kind: LEVEL_FILE, show: showLevel },
    { kind: SAVE_FILE, show: showState },
    { kind: SCORES_FILE, show: showScores },
  ],
  open(app: App, { file }: Start): void {
    if (file === undefined) return app.push(new TitleScreen(app));
    const { value, warnings, path, automaticPath } = openFile(app.storage, file, ...PLAYABLE);
    const origin = { path, automaticPath };
    app.push(new TitleScreen(app));
    if (value instanceof PeggleState) {
      new PlayScreen(app, value, { origin }).open();
    } else if (automaticPath !== undefined) {
      openDesigner(app, { level: value, origin });
    } else {
      new PlayScreen(app, newState(app, value, "solo")).open();
    }
    showWarnings(app, warnings);
  },
};
