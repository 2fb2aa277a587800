import { Random } from "../../../base/random.ts";
import { embeddedDefaults } from "../../../files/parse.ts";
import type { Playable } from "../../../play/controls.ts";
import { startGame } from "../../../play/start.ts";
import type { Title } from "../../../play/title_screen.ts";
import type { App } from "../../../ui/app.ts";
import type { View } from "../../../ui/view.ts";
import type { Menu } from "../../../ui/widgets/menu.ts";
import { drawDice, LARGE_DIE, SMALL_DICE } from "../art/dice.ts";
import { drawShowSkyline } from "../art/skyline.ts";
import { BOARD_FILE, STANDARD_BOARD } from "../format/board_file.ts";
import { FORMAT, GAME_OR_BOARD, isGame } from "../format/game_format.ts";
import { timedControls } from "../format/timed_controls.ts";
import type { Action } from "../rules/action_types.ts";
import type { Board } from "../rules/board.ts";
import type { MonopolyEvent } from "../rules/events.ts";
import { newGame } from "../rules/new_game.ts";
import { RULE_SETS } from "../rules/rule_sets.ts";
import type { MonopolyState } from "../rules/state.ts";
import { PlayScreen } from "./play_screen.ts";
import { openSetup } from "./setup_screen.ts";

export const FRIENDS = ["Ada", "Bruno"].map((name) => ({ name, bot: undefined }));

export const PLAYABLE: Playable<MonopolyState, Action, MonopolyEvent> = {
  format: FORMAT,
  screen: (app, controls) => new PlayScreen(app, timedControls(controls)),
};

/** A saved game goes on at once, and a board goes to the setup. */
export function titleOf(app: App): Title<MonopolyState | Board> {
  const town = embeddedDefaults().builtIn(STANDARD_BOARD);
  const setUp = (board?: Board, path?: string): void =>
    openSetup(app, { board }, (state, replacing) => {
      const begin = (edited: Board): MonopolyState =>
        newGame({ ...state, board: edited, newPlayers: state.players }, Random.fromSeed(app.storage.freshSeed()));
      const content = path && state.board === board ? { path, kind: BOARD_FILE, begin } : undefined;
      startGame(app, PLAYABLE, state, { replacing, content });
    });
  return {
    playable: PLAYABLE,
    kinds: GAME_OR_BOARD,
    listed: GAME_OR_BOARD,
    open: ({ value, ...origin }) => isGame(value) ? startGame(app, PLAYABLE, value, origin) : setUp(value, origin.path),
    items: ({ goOn, load, replays, withFriends }) => [
      ...goOn,
      { key: "n", label: "New game", about: "For 2 to 8 people and bots.", run: () => setUp() },
      withFriends(() =>
        openSetup(app, { newPlayers: FRIENDS }, (state, replacing) => startGame(app, PLAYABLE, state, { replacing }))
      ),
      { ...load, about: "A saved game, or your own board." },
      replays,
    ],
    draw: (view, menu) => drawTitlePage(view, menu, town),
    help: () =>
      Object.values(RULE_SETS).map(({ name, about }) => ({ heading: `The ${name} rules`, paragraphs: [about] })),
  };
}

function drawTitlePage(view: View, menu: Menu, town: Board): void {
  const bannerRows = Math.max(Math.floor(view.height * 0.56), view.height - 15);
  const [banner, rest] = view.splitAtRow(bannerRows, view.height >= 34 ? 3 : 1);
  drawShowSkyline(banner, town);
  const [left, , right] = rest.columns(3);
  menu.draw(rest);
  const rows = view.width >= 130 ? LARGE_DIE.height : SMALL_DICE.height;
  drawDice(left.splitAtRow(rows)[0], [4, 3]);
  drawDice(right.splitAtRow(rows)[0], [6, 6]);
}
