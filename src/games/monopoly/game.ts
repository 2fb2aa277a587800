import { Random } from "../../base/random.ts";
import type { Storage } from "../../files/storage.ts";
import type { Hostable } from "../../play/hostable.ts";
import { openTitle } from "../../play/title_screen.ts";
import type { Game } from "../game.ts";
import { botAction, dealOutOfTurn } from "./bot/bot.ts";
import { BOARD_FILE, STANDARD_BOARD } from "./format/board_file.ts";
import { SAVE_FILE } from "./format/save_file.ts";
import { NARRATOR, PLAIN_GAME, playPlain } from "./plain/play.ts";
import type { Action } from "./rules/action_types.ts";
import type { Board } from "./rules/board.ts";
import type { MonopolyEvent } from "./rules/events.ts";
import { newGame } from "./rules/new_game.ts";
import { noHouseRules, RULE_SETS } from "./rules/rule_sets.ts";
import { actorOf, type MonopolyState } from "./rules/state.ts";
import { PLAYABLE, titleOf } from "./screens/title_screen.ts";
import { showBoard, showGame } from "./show.ts";
import { SIMULATOR } from "./simulation.ts";

const HOSTABLE: Hostable<MonopolyState, Action, MonopolyEvent> = {
  playable: PLAYABLE,
  plain: PLAIN_GAME,
  contentKind: BOARD_FILE,
  newGame: (board, storage) => gameForTwo(board as Board | undefined, storage),
  seats: ({ players }) => players.map(({ name, bot }) => ({ name, isBot: bot !== undefined })),
  botAction: (state, seat) =>
    seat === actorOf(state) ? botAction(state, seat, state.players[seat].bot ?? "normal") : dealOutOfTurn(state, seat),
};

export const GAME: Game = {
  kinds: [{ kind: SAVE_FILE, show: showGame }, { kind: BOARD_FILE, show: showBoard }],
  open: (app, start) => openTitle(app, titleOf(app), start),
  playPlain,
  playable: PLAYABLE,
  narrator: NARRATOR,
  simulator: SIMULATOR,
  hostable: HOSTABLE,
};

function gameForTwo(board: Board | undefined, storage: Storage): MonopolyState {
  const newPlayers = ["Ada", "Bruno"].map((name) => ({ name, bot: undefined }));
  const setup = {
    board: board ?? storage.builtIn(STANDARD_BOARD),
    rules: RULE_SETS.classic,
    houseRules: noHouseRules(),
    newPlayers,
  };
  return newGame(setup, Random.fromSeed(storage.freshSeed()));
}
