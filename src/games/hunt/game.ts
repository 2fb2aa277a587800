import type { App } from "../../ui/app.ts";
import type { World } from "../../world/world.ts";
import type { Game } from "../game.ts";
import { playPlain } from "./plain/play.ts";
import { theatreOf } from "./screens/outing.ts";
import { muster, openGameOrWorld, startFrom, TitleScreen } from "./screens/title.ts";
import { SHOWN_KINDS } from "./summaries.ts";

export const GAME: Game = {
  kinds: SHOWN_KINDS,
  open(app, { file }): void {
    const opened = file === undefined ? undefined : openGameOrWorld(app, file);
    const theatre = theatreOf(app);
    app.push(new TitleScreen(theatre));
    if (opened) startFrom(theatre, opened);
  },
  playPlain,
};

/** For the builder. The game gets a copy, so that edits made afterwards cannot reach it. */
export function playWorld(app: App, world: World): void {
  muster(theatreOf(app), world.clone());
}
