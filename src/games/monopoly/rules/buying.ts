import { money, type Property } from "./board.ts";
import type { Emit } from "./events.ts";
import { transfer } from "./holdings.ts";
import type { MonopolyState, PublicState } from "./state.ts";

/** Why a player cannot spend `amount` on `what`, if so. */
export function refuseSpending(state: PublicState, seat: number, amount: number, what: string): string | undefined {
  const { name, cash } = state.players[seat];
  return cash < amount
    ? `${what} costs ${money(state, amount)}, and ${name} has only ${money(state, cash)}.`
    : undefined;
}

export function buy(state: MonopolyState, property: Property, seat: number, price: number, emit: Emit): void {
  state.offered = state.auction = undefined;
  state.players[seat].cash -= price;
  transfer(state, property, seat);
  emit?.({ type: "bought", seat, property, price });
}
