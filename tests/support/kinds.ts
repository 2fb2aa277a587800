import { SHOWN_SETTINGS } from "../../src/cli/show_settings.ts";
import { shownReplays } from "../../src/cli/replay_kind.ts";
import { SHOWN_SPRITES } from "../../src/cli/show_sprites.ts";
import type { Game, ShownKind } from "../../src/games/game.ts";
import { GAMES, loadGame } from "../../src/launcher/games.ts";
import "./all_games.ts";

const games = await Promise.all(GAMES.map(loadGame));

/** Every kind of file, with the game that plays it, if one does. */
export const ALL_KINDS: (ShownKind<unknown> & { game?: Game })[] = [
  ...games.flatMap((game) => game.kinds.map((shown) => ({ ...shown, game }))),
  SHOWN_SPRITES,
  await shownReplays(),
  SHOWN_SETTINGS,
];
