import type { App } from "../../ui/app.ts";
import { offerAutomatic } from "../../ui/saving/dialogs.ts";
import { type Opened, openFile } from "../../ui/saving/save_slot.ts";
import { showWarnings } from "../../ui/widgets/dialog.ts";
import { TILES_FILE } from "../../world/format/tiles_file.ts";
import { WORLD_FILE } from "../../world/format/world_file.ts";
import { World } from "../../world/world.ts";
import type { Game } from "../game.ts";
import { COLONY_FILE } from "./format/save_file.ts";
import { defaultPath, isDefaultPath, STARTER } from "./format/starter_world.ts";
import { COLONY_KINDS } from "./format/world_kinds.ts";
import { EditorContext, newWorldSize } from "./screens/editor/editor_context.ts";
import { EditorScreen } from "./screens/editor/editor_screen.ts";
import { showColony, showTiles, showWorld } from "./show.ts";

export const GAME: Game = {
  kinds: [{ kind: WORLD_FILE, show: showWorld }, { kind: COLONY_FILE, show: showColony }, {
    kind: TILES_FILE,
    show: showTiles,
  }],
  worldKinds: COLONY_KINDS,

  open(app, { file, playWorld }) {
    const path = file ?? defaultPath(app.storage);
    const opened = app.storage.exists(path) ? openFile(app.storage, path, WORLD_FILE) : unsavedWorld(app, path);
    const context = new EditorContext(app, opened.value, opened);
    app.push(new EditorScreen(context, playWorld));
    showWarnings(app, opened.warnings);
    if (opened.automaticPath === undefined) {
      offerAutomatic(app, "world", path, (kept) => context.document.keeper.load(kept));
    }
  },
};

function unsavedWorld(app: App, path: string): Opened<World> {
  const { width, height } = newWorldSize(app);
  const value = isDefaultPath(app.storage, path) ? app.storage.builtIn(STARTER) : new World(width, height);
  return { kind: WORLD_FILE, value, path, warnings: [] };
}
