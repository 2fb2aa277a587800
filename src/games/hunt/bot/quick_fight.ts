import { refusal } from "../rules/action_rules.ts";
import type { Action } from "../rules/actions.ts";
import { easiestTarget } from "../rules/hero_turn.ts";
import { blowAction } from "../rules/legal_actions.ts";
import type { Battle, Hunt } from "../rules/state.ts";

/** As much of a game's controls as it needs. */
interface Seats {
  readonly state: Readonly<Hunt>;
  readonly isShared?: boolean;
  mayAct(seat: number): boolean;
  act(seat: number, action: Action): string | undefined;
}

/** The rules' quick fight moves every hero. Among friends it is an attack at each turn of the one who asked for it. */
export class QuickFight {
  #battle: Battle | undefined;

  constructor(private readonly controls: Seats) {}

  get isForOneHero(): boolean {
    return this.controls.isShared === true && this.controls.state.heroes.length > 1;
  }

  /** Whether that hero's turn has come again, and `quick` is to be given to `act` once more. */
  get isDue(): boolean {
    const { battle } = this.controls.state;
    return battle !== undefined && battle === this.#battle && this.controls.mayAct(battle.turn);
  }

  /** As the controls' own `act`. */
  act(seat: number, action: Action): string | undefined {
    if (action.type !== "quick" || !this.isForOneHero) return this.controls.act(seat, action);
    const { state: hunt, state: { battle } } = this.controls;
    const reason = refusal(hunt, seat, action) ?? (battle && this.#attack(seat, battle));
    this.#battle = reason === undefined ? battle : undefined;
    return reason;
  }

  stop(): void {
    this.#battle = undefined;
  }

  #attack(seat: number, battle: Battle): string | undefined {
    const { land, heroes } = this.controls.state;
    return this.controls.act(seat, blowAction(battle, undefined, easiestTarget(land.table, heroes[seat], battle)));
  }
}
