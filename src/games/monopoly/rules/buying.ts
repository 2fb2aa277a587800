import { dollars } from "../../../base/words.ts";
import type { Property } from "./board.ts";
import { transfer } from "./holdings.ts";
import { actorOf, type Auction, BANK, hasAuctions, type MonopolyState, type PublicState, seatsAfter } from "./state.ts";

/** Why the player who has to answer cannot spend `amount` on `what`, if so. */
export function refuseSpending(state: PublicState, amount: number, what: string): string | undefined {
  const { name, cash } = state.players[actorOf(state)];
  return cash < amount ? `${what} costs ${dollars(amount)}, and ${name} has only ${dollars(cash)}.` : undefined;
}

export function buy(state: MonopolyState, property: Property, seat: number, price: number): void {
  state.offered = state.auction = undefined;
  state.players[seat].cash -= price;
  transfer(state, property, seat);
  state.listener?.({ type: "bought", seat, property, price });
}

export function passOffer(state: MonopolyState, property: Property): void {
  state.offered = undefined;
  state.listener?.({ type: "passed", seat: state.turn, property });
  if (hasAuctions(state)) state.lots.push(property);
}

/** The player whose turn it is speaks last, and may bid even after passing the offer. */
export function openAuction(state: MonopolyState, property: Property): void {
  state.auction = { property, bid: 0, leader: BANK, waiting: seatsAfter(state, state.turn) };
  state.listener?.({ type: "auction", seat: BANK, property });
}

export function refuseBid(state: PublicState, { bid }: Auction, amount: number): string | undefined {
  if (!Number.isInteger(amount) || amount <= bid) return `A bid must be a whole amount of ${dollars(bid + 1)} or more.`;
  return refuseSpending(state, amount, "That bid");
}

export function placeBid(state: MonopolyState, auction: Auction, amount: number): void {
  const seat = auction.waiting[0];
  auction.waiting = auction.waiting.slice(1);
  if (auction.leader !== BANK) auction.waiting.push(auction.leader);
  auction.leader = seat;
  auction.bid = amount;
  state.listener?.({ type: "bid", seat, amount });
  closeIfDecided(state, auction);
}

export function withdraw(state: MonopolyState, auction: Auction): void {
  const seat = auction.waiting[0];
  auction.waiting = auction.waiting.slice(1);
  state.listener?.({ type: "withdrew", seat });
  closeIfDecided(state, auction);
}

function closeIfDecided(state: MonopolyState, { property, leader, bid, waiting }: Auction): void {
  if (waiting.length > 0) return;
  if (leader !== BANK) return buy(state, property, leader, bid);
  state.auction = undefined;
  state.listener?.({ type: "unsold", seat: BANK, property });
}
