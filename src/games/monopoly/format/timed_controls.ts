import type { Action } from "../rules/action_types.ts";
import { refusal } from "../rules/actions.ts";
import type { MonopolyControls } from "./game_format.ts";

const MILLISECONDS_A_MINUTE = 60_000;

/** Controls that bring the clock of a game with a time limit up to date before each move. */
export function timedControls(controls: MonopolyControls, now = (): number => performance.now()): MonopolyControls {
  const { state } = controls;
  const { timeLimit } = state.houseRules;
  if (timeLimit === undefined || controls.isReplay) return controls;
  const start = now() - state.minutes * MILLISECONDS_A_MINUTE;
  const act = (seat: number, action: Action): string | undefined => {
    const minutes = Math.min(timeLimit, Math.floor((now() - start) / MILLISECONDS_A_MINUTE));
    if (minutes > state.minutes && refusal(state, seat, action) === undefined) {
      controls.act(seat, { type: "clock", minutes });
    }
    return controls.act(seat, action);
  };
  return Object.create(controls, { act: { value: act } });
}
