import type { Controls } from "../../../play/controls.ts";
import type { GameFormat } from "../../../play/game_format.ts";
import { type PeggleAction, RULES } from "../rules/actions.ts";
import type { PeggleEvent } from "../rules/events.ts";
import { aimedAt, nextShooter, type PeggleState } from "../rules/state.ts";
import { headlineOf } from "../text/result.ts";
import { readAction, writeAction } from "./actions.ts";
import { SAVE_FILE } from "./save_file.ts";

export type PeggleControls = Controls<PeggleState, PeggleAction, PeggleEvent>;

export const FORMAT: GameFormat<PeggleState, PeggleAction, PeggleEvent> = {
  rules: RULES,
  saveKind: SAVE_FILE,
  writeMove: (_state, { action }) => writeAction(action),
  readMove(state, line) {
    // A line may be read while the shot before it is still in flight.
    const action = readAction(line);
    if (action.type === "flip") return { seat: state.turn, action };
    const [seat = nextShooter(state, state.turn + 1)] = state.shot ? [] : RULES.seatsToAct(state);
    return { seat, action };
  },
  check: ({ playfield, players }) => [
    ...["orange", playfield.orangeLeft],
    ...["balls", ...players.map(({ balls }) => balls)],
    ...["score", ...players.map(({ score }) => score)],
  ],
  headline: headlineOf,
  withoutView: (state) => aimedAt(state, 0),
  isWorthKeeping: ({ isOver, shotsFired, shot }) => !isOver && (shotsFired > 0 || shot !== undefined),
};
