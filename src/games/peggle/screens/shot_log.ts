import type { Watcher } from "../../../play/playthrough.ts";
import type { Move } from "../../../play/rules.ts";
import type { PeggleAction } from "../rules/actions.ts";
import type { PeggleEvent } from "../rules/events.ts";
import type { PeggleState } from "../rules/state.ts";

/** Each kept shot holds a copy of the board, so a large board keeps fewer. */
const MOST_PIECES_KEPT = 50_000;

/** All that it takes to fire a shot again. */
export interface LoggedShot {
  readonly before: PeggleState;
  /** The shot itself and the flips, each with the step at which it was made. */
  readonly moves: (Move<PeggleAction> & { readonly step: number })[];
}

/** The shots that have ended since a game came on the screen. */
export class ShotLog implements Watcher<PeggleAction, PeggleEvent> {
  readonly shots: LoggedShot[] = [];
  #current: LoggedShot | undefined;

  constructor(private readonly state: PeggleState) {}

  beforeMove(move: Move<PeggleAction>): void {
    if (move.action.type === "fire") this.#current = { before: this.state.copy(), moves: [] };
    this.#current?.moves.push({ ...move, step: this.state.steps });
  }

  event({ type }: PeggleEvent): void {
    if (type !== "shot ended" || !this.#current) return;
    if (this.shots.push(this.#current) * (this.state.level.pieces.length + 100) > MOST_PIECES_KEPT) this.shots.shift();
    this.#current = undefined;
  }
}
