import { Random } from "../../base/random.ts";
import { startGame } from "../../play/start.ts";
import { openTitle } from "../../play/title_screen.ts";
import type { App } from "../../ui/app.ts";
import type { Trial } from "../../world/registry.ts";
import type { World } from "../../world/world.ts";
import type { Game } from "../game.ts";
import { loadAssets } from "./art/assets.ts";
import { readyHunt } from "./bot/ready_party.ts";
import { landFrom } from "./format/adventure.ts";
import { adventureNamed } from "./format/adventures.ts";
import { stakesFrom } from "./format/stakes.ts";
import { HOSTABLE } from "./hostable.ts";
import { NARRATOR, playPlain } from "./plain/play.ts";
import { playableWith } from "./screens/play_screen.ts";
import { SetupScreen } from "./screens/setup_screen.ts";
import { titleOf } from "./screens/title_screen.ts";
import { SHOWN_KINDS } from "./show.ts";
import { SIMULATOR } from "./simulation.ts";

export const GAME: Game = {
  kinds: SHOWN_KINDS,
  open(app, start): void {
    const adventure = adventureNamed(app.storage, start.file);
    const first = adventure ? { ...start, file: undefined } : start;
    openTitle(app, titleOf(app, first), first);
    if (adventure) app.push(new SetupScreen(app, adventure, undefined, stakesFrom(start.options)));
  },
  playPlain,
  playable: playableWith(),
  narrator: NARRATOR,
  simulator: SIMULATOR,
  hostable: HOSTABLE,
  playWorld,
};

/** For the builder. The game takes a copy, so that edits made afterwards cannot reach it. */
export function playWorld(app: App, world: World, trial?: Trial): void {
  loadAssets(app);
  if (!trial) return app.push(new SetupScreen(app, world));
  const random = Random.fromSeed(app.storage.freshSeed());
  startGame(app, playableWith(), readyHunt(landFrom(world, app.storage), trial, random));
}
