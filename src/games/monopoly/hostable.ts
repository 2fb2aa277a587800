import { Random } from "../../base/random.ts";
import type { Storage } from "../../files/storage.ts";
import type { Hostable } from "../../play/hostable.ts";
import { botAction, dealOutOfTurn, isPersonDealing } from "./bot/bot.ts";
import { BOARD_FILE, STANDARD_BOARD } from "./format/board_file.ts";
import { NO_BOT_LEVELS, PLAIN_GAME } from "./plain/play.ts";
import { type Action, isPropertyAction } from "./rules/action_types.ts";
import { refusal } from "./rules/actions.ts";
import type { Board } from "./rules/board.ts";
import type { MonopolyEvent } from "./rules/events.ts";
import { newGame } from "./rules/new_game.ts";
import { noHouseRules, RULE_SETS } from "./rules/rule_sets.ts";
import { isWaitedFor } from "./rules/seats.ts";
import { actorOf, ANYBODY, type MonopolyState } from "./rules/state.ts";
import { FRIENDS, PLAYABLE } from "./screens/title_screen.ts";

export const HOSTABLE: Hostable<MonopolyState, Action, MonopolyEvent> = {
  playable: PLAYABLE,
  plain: PLAIN_GAME,
  contentKind: BOARD_FILE,
  newGame: (board, storage) => gameForTwo(board as Board | undefined, storage),
  seats: ({ players }) => players.map(({ name, bot, isOut }) => ({ name, isBot: bot !== undefined, isOut })),
  botAction(state, seat): Action | undefined {
    if (seat === actorOf(state)) return botAction(state, seat, state.players[seat].bot ?? "normal");
    return isPersonDealing(state) ? undefined : dealOutOfTurn(state, seat);
  },
  refuseTyped: ({ type }) => type === "clock" ? "The host keeps the time." : type === "bot" ? NO_BOT_LEVELS : undefined,
  beforeTyped: waitBeforeDealing,
};

/** The bots wait for a guest who begins to deal out of turn. */
function waitBeforeDealing(state: MonopolyState, seat: number, action: Action): Action | undefined {
  const isDeal = (isPropertyAction(action.type) || action.type === "trade") &&
    refusal(state, seat, action) === undefined;
  const hasBots = state.players.some(({ bot, isOut }) => bot && !isOut);
  return isDeal && hasBots && !isWaitedFor(state, seat) ? { type: "wait", before: ANYBODY } : undefined;
}

function gameForTwo(board: Board | undefined, storage: Storage): MonopolyState {
  const setup = {
    board: board ?? storage.builtIn(STANDARD_BOARD),
    rules: RULE_SETS.classic,
    houseRules: noHouseRules(),
    newPlayers: FRIENDS,
  };
  return newGame(setup, Random.fromSeed(storage.freshSeed()));
}
