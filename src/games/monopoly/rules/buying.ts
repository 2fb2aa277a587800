import { dollars } from "../../../base/words.ts";
import type { Property } from "./board.ts";
import type { Emit } from "./events.ts";
import { transfer } from "./holdings.ts";
import { type Auction, BANK, hasAuctions, type MonopolyState, type PublicState, seatsAfter } from "./state.ts";

/** Why a player cannot spend `amount` on `what`, if so. */
export function refuseSpending(state: PublicState, seat: number, amount: number, what: string): string | undefined {
  const { name, cash } = state.players[seat];
  return cash < amount ? `${what} costs ${dollars(amount)}, and ${name} has only ${dollars(cash)}.` : undefined;
}

export function buy(state: MonopolyState, property: Property, seat: number, price: number, emit: Emit): void {
  state.offered = state.auction = undefined;
  state.players[seat].cash -= price;
  transfer(state, property, seat);
  emit?.({ type: "bought", seat, property, price });
}

export function passOffer(state: MonopolyState, property: Property, emit: Emit): void {
  state.offered = undefined;
  emit?.({ type: "passed", seat: state.turn, property });
  if (hasAuctions(state)) state.lots.push(property);
}

/** The player whose turn it is speaks last, and may bid even after passing the offer. */
export function openAuction(state: MonopolyState, property: Property, emit: Emit): void {
  state.auction = { property, bid: 0, leader: BANK, waiting: seatsAfter(state, state.turn) };
  emit?.({ type: "auction", seat: BANK, property });
}

export function refuseBid(state: PublicState, seat: number, { bid }: Auction, amount: number): string | undefined {
  if (!Number.isInteger(amount) || amount <= bid) return `A bid must be a whole amount of ${dollars(bid + 1)} or more.`;
  return refuseSpending(state, seat, amount, "That bid");
}

export function placeBid(state: MonopolyState, auction: Auction, amount: number, emit: Emit): void {
  const seat = auction.waiting[0];
  auction.waiting = auction.waiting.slice(1);
  if (auction.leader !== BANK) auction.waiting.push(auction.leader);
  auction.leader = seat;
  auction.bid = amount;
  emit?.({ type: "bid", seat, amount });
  closeIfDecided(state, auction, emit);
}

export function withdraw(state: MonopolyState, auction: Auction, emit: Emit): void {
  const seat = auction.waiting[0];
  auction.waiting = auction.waiting.slice(1);
  emit?.({ type: "withdrew", seat });
  closeIfDecided(state, auction, emit);
}

function closeIfDecided(state: MonopolyState, { property, leader, bid, waiting }: Auction, emit: Emit): void {
  if (waiting.length > 0) return;
  if (leader !== BANK) return buy(state, property, leader, bid, emit);
  state.auction = undefined;
  emit?.({ type: "unsold", seat: BANK, property });
}
