import type { App } from "../../ui/app.ts";
import type { World } from "../../world/world.ts";
import type { Game } from "../game.ts";
import { HUNT_KINDS } from "./format/world_kinds.ts";
import { playPlain } from "./plain/play.ts";
import { assetsOf } from "./screens/presenter.ts";
import { openGameOrWorld, openSetup, startFrom, TitleScreen } from "./screens/title_screen.ts";
import { SHOWN_KINDS } from "./show.ts";

export const GAME: Game = {
  kinds: SHOWN_KINDS,
  worldKinds: HUNT_KINDS,
  open(app, { file }): void {
    const opened = file === undefined ? undefined : openGameOrWorld(app, file);
    const assets = assetsOf(app);
    app.push(new TitleScreen(assets));
    if (opened) startFrom(assets, opened);
  },
  playPlain,
};

/** For the builder. The game gets a copy, so that edits made afterwards cannot reach it. */
export function playWorld(app: App, world: World): void {
  openSetup(assetsOf(app), world.clone());
}
