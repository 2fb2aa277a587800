import { counted } from "../../../base/words.ts";
import type { FileKind } from "../../../files/kind.ts";
import type { Controls } from "../../../play/controls.ts";
import type { GameFormat } from "../../../play/game_format.ts";
import type { Action } from "../rules/action_types.ts";
import { RULES } from "../rules/actions.ts";
import type { Board } from "../rules/board.ts";
import type { MonopolyEvent } from "../rules/events.ts";
import type { MonopolyState } from "../rules/state.ts";
import { readMove, writeMove } from "./actions.ts";
import { BOARD_FILE } from "./board_file.ts";
import { SAVE_FILE } from "./save_file.ts";

export type MonopolyControls = Controls<MonopolyState, Action, MonopolyEvent>;

/** What the FILE of `quartet monopoly` can hold. */
export const GAME_OR_BOARD: readonly FileKind<MonopolyState | Board>[] = [SAVE_FILE, BOARD_FILE];

export function isGame(value: MonopolyState | Board): value is MonopolyState {
  return "players" in value;
}

export const FORMAT: GameFormat<MonopolyState, Action, MonopolyEvent> = {
  rules: RULES,
  saveKind: SAVE_FILE,
  writeMove,
  readMove,
  check: (
    { round, players },
  ) => ["round", round, "cash", ...players.map(({ cash }) => cash), "on", ...players.map(({ at }) => at)],
  headline({ isOver, players, turn, round, rules }): string {
    const outcome = isOver ? `${players[turn].name} wins in ${counted(round, "round")}` : `Up to round ${round}`;
    return `${outcome}, ${counted(players.length, "player")}, ${rules.name} rules`;
  },
};
