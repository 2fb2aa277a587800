import type { App } from "../../../ui/app.ts";
import { Picker } from "../../../ui/widgets/picker.ts";
import { token } from "../art/tokens.ts";
import type { MonopolyControls } from "../format/game_format.ts";
import { isWaitedFor } from "../rules/seats.ts";
import { actorOf, ANYBODY, phaseOf, seatsLeft } from "../rules/state.ts";
import { BETWEEN_ROLLS } from "../rules/timing.ts";
import { nameOf } from "../text/narration.ts";

/** Which person at this screen, if any, is dealing out of turn. The bots wait for them. */
export class OutOfTurn {
  #seat: number | undefined;

  constructor(private readonly app: App, private readonly controls: MonopolyControls) {}

  /** Nobody while the game has a question that comes first, such as a bid. */
  get seat(): number | undefined {
    const { state } = this.controls;
    const phase = phaseOf(state);
    if (!BETWEEN_ROLLS.includes(phase)) return undefined;
    const seat = this.#seat ?? (phase === "wait" ? actorOf(state) : undefined);
    const isOwnTurn = seat === actorOf(state) && phase !== "wait";
    return seat !== undefined && this.#isHere(seat) && !isOwnTurn ? seat : undefined;
  }

  /** The people here who are not being asked anyway. */
  get candidates(): number[] {
    const { state } = this.controls;
    if (!state.rules.isOfficial || state.isOver) return [];
    if (this.#isHere(actorOf(state)) && !BETWEEN_ROLLS.includes(phaseOf(state))) return [];
    return seatsLeft(state).filter((seat) => this.#isHere(seat) && seat !== (this.seat ?? actorOf(state)));
  }

  /** Asks who it is, if several could be meant. */
  begin(then: () => void): void {
    const { app, controls: { state }, candidates } = this;
    const beginFor = (seat: number): void => {
      this.end();
      this.#seat = seat;
      if (state.players.some(({ bot, isOut }) => bot && !isOut)) {
        this.controls.act(seat, { type: "wait", before: ANYBODY });
      }
      then();
    };
    if (candidates.length === 1) return beginFor(candidates[0]);
    const items = candidates.map((seat) => ({
      label: [token(state, seat), ` ${nameOf(state, seat)}`],
      run: () => beginFor(seat),
    }));
    app.push(new Picker(app, { title: "Who deals out of turn?", items, width: 40 }));
  }

  end(): void {
    const seat = this.#seat ?? this.seat;
    this.#seat = undefined;
    if (seat !== undefined && isWaitedFor(this.controls.state, seat)) this.controls.act(seat, { type: "go" });
  }

  /** A person whose own turn has come needs the bots to wait no longer. */
  endIfOwnTurn(): void {
    if (this.#seat === this.controls.state.turn && this.seat === undefined) this.end();
  }

  #isHere(seat: number): boolean {
    const { bot, isOut } = this.controls.state.players[seat];
    return !bot && !isOut && this.controls.mayAct(seat);
  }
}
