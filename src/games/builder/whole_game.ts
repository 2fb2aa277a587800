import { startGame } from "../../play/start.ts";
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
import { Colony } from "./rules/state.ts";
import { EditorContext, newWorldSize } from "./screens/editor/editor_context.ts";
import { EditorScreen } from "./screens/editor/editor_screen.ts";
import { playable } from "./screens/play_screen.ts";
import { showColony, showTiles, showWorld } from "./show.ts";
import { SIMULATOR } from "./simulation.ts";
import { NARRATOR } from "./text/events.ts";

export const GAME: Game = {
  kinds: [
    { kind: WORLD_FILE, show: showWorld },
    { kind: COLONY_FILE, show: showColony },
    { kind: TILES_FILE, show: showTiles },
  ],
  playable: playable(),
  narrator: NARRATOR,
  simulator: SIMULATOR,
  exportFile: async (...call) => (await import("./format/tiled/export.ts")).exportTiled(...call),
  importFile: async (...call) => (await import("./format/tiled/import.ts")).importTiled(...call),

  open(app, { file, isContinued, playWorld }) {
    const path = file ?? defaultPath(app.storage);
    const { value, warnings, ...origin } = app.storage.exists(path)
      ? openFile<World | Colony>(app.storage, path, WORLD_FILE, COLONY_FILE)
      : unsavedWorld(app, path);
    const context = value instanceof Colony ? undefined : new EditorContext(app, value, origin);
    if (context) app.push(new EditorScreen(context, playWorld));
    else startGame(app, playable(), value as Colony, { ...origin, isContinued });
    showWarnings(app, warnings);
    if (context && origin.automaticPath === undefined) {
      offerAutomatic(app, "world", path, (kept) => context.document.keeper.load(kept));
    }
  },
};

function unsavedWorld(app: App, path: string): Opened<World> {
  const { width, height } = newWorldSize(app);
  const value = isDefaultPath(app.storage, path) ? app.storage.beginFrom(STARTER, path) : new World(width, height);
  return { kind: WORLD_FILE, value, path, warnings: [] };
}
