import { dollars } from "../../../base/words.ts";
import type { Property } from "./board.ts";
import { transfer } from "./holdings.ts";
import { actorOf, type Auction, BANK, type Game, hasAuctions, seatsAfter, type Table } from "./state.ts";

/** Why the player who has to answer cannot spend `amount` on `what`, if so. */
export function refuseSpending(table: Table, amount: number, what: string): string | undefined {
  const { name, cash } = table.players[actorOf(table)];
  return cash < amount ? `${what} costs ${dollars(amount)}, and ${name} has only ${dollars(cash)}.` : undefined;
}

export function buy(game: Game, property: Property, seat: number, price: number): void {
  game.offered = game.auction = undefined;
  game.players[seat].cash -= price;
  transfer(game, property, seat);
  game.listener?.({ type: "bought", seat, property, price });
}

export function passOffer(game: Game, property: Property): void {
  game.offered = undefined;
  game.listener?.({ type: "passed", seat: game.turn, property });
  if (hasAuctions(game)) game.lots.push(property);
}

/** The player whose turn it is speaks last, and may bid even after passing the offer. */
export function openAuction(game: Game, property: Property): void {
  game.auction = { property, bid: 0, leader: BANK, waiting: seatsAfter(game, game.turn) };
  game.listener?.({ type: "auction", seat: BANK, property });
}

export function refuseBid(table: Table, { bid }: Auction, amount: number): string | undefined {
  if (!Number.isInteger(amount) || amount <= bid) return `A bid must be a whole amount of ${dollars(bid + 1)} or more.`;
  return refuseSpending(table, amount, "That bid");
}

export function placeBid(game: Game, auction: Auction, amount: number): void {
  const seat = auction.waiting[0];
  auction.waiting = auction.waiting.slice(1);
  if (auction.leader !== BANK) auction.waiting.push(auction.leader);
  auction.leader = seat;
  auction.bid = amount;
  game.listener?.({ type: "bid", seat, amount });
  closeIfDecided(game, auction);
}

export function withdraw(game: Game, auction: Auction): void {
  const seat = auction.waiting[0];
  auction.waiting = auction.waiting.slice(1);
  game.listener?.({ type: "withdrew", seat });
  closeIfDecided(game, auction);
}

function closeIfDecided(game: Game, { property, leader, bid, waiting }: Auction): void {
  if (waiting.length > 0) return;
  if (leader !== BANK) return buy(game, property, leader, bid);
  game.auction = undefined;
  game.listener?.({ type: "unsold", seat: BANK, property });
}
