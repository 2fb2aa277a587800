import { money, type Property } from "./board.ts";
import { build, isHotelNext, refuseSite } from "./building.ts";
import { buy, refuseSpending } from "./buying.ts";
import type { Emit } from "./events.ts";
import { raisableCash } from "./holdings.ts";
import {
  type Auction,
  BANK,
  hasAuctions,
  type MonopolyState,
  type PublicState,
  rivalsOf,
  seatsAfter,
} from "./state.ts";

export function passOffer(state: MonopolyState, property: Property, emit: Emit): void {
  state.offered = undefined;
  emit?.({ type: "passed", seat: state.turn, property });
  if (hasAuctions(state)) state.lots.push(property);
}

/** The player whose turn it is speaks last, and may bid even after passing the offer. */
export function openAuction(state: MonopolyState, property: Property, emit: Emit): void {
  const waiting = seatsAfter(state, state.turn);
  state.auction = { property, isForBuilding: false, bid: 0, leader: BANK, waiting, passed: [] };
  emit?.({ type: "auction", seat: BANK, property });
}

/** Builds, unless more players could take such a building than the bank has. Then its price is the first bid. */
export function askForBuilding(state: MonopolyState, property: Property, seat: number, emit: Emit): void {
  const isHotel = isHotelNext(state, property);
  const left = isHotel ? state.stock.hotels : state.stock.houses;
  const bid = property.group.housePrice;
  if (state.rules.isOfficial && left < state.players.length) {
    const auction: Auction = { property, isForBuilding: true, bid, leader: seat, waiting: [], passed: [] };
    auction.waiting = rivalBidders(state, auction);
    if (auction.waiting.length >= left) {
      state.auction = auction;
      return emit?.({ type: "shortage", seat, property, isHotel, amount: bid });
    }
  }
  build(state, property, seat, bid, emit);
}

/** The streets where a player could put the building that is being auctioned. */
export function sitesFor(state: PublicState, seat: number, { property }: Auction): Property[] {
  const isFit = (street: Property): boolean =>
    isHotelNext(state, street) === isHotelNext(state, property) && refuseSite(state, street, seat) === undefined;
  return state.players[seat].groups.flatMap(({ members }) => members.filter(isFit));
}

/** Nobody gets a building for less than it costs on their own street. */
export function leastBid(state: PublicState, seat: number, auction: Auction): number {
  if (!auction.isForBuilding) return auction.bid + 1;
  return Math.max(auction.bid + 1, Math.min(...sitesFor(state, seat, auction).map(({ group }) => group.housePrice)));
}

/** Those who could outbid the leader of an open auction. */
function rivalBidders(state: PublicState, auction: Auction): number[] {
  const means = (seat: number): number => auction.isForBuilding ? state.players[seat].cash : raisableCash(state, seat);
  const able = rivalsOf(state, auction.leader).filter((seat) => means(seat) >= leastBid(state, seat, auction));
  return able.sort((a, b) => Number(auction.passed.includes(a)) - Number(auction.passed.includes(b)));
}

export function refuseBid(state: PublicState, seat: number, auction: Auction, amount: number): string | undefined {
  const least = leastBid(state, seat, auction);
  if (!Number.isInteger(amount) || amount < least) {
    return `A bid must be a whole amount of ${money(state, least)} or more.`;
  }
  return refuseSpending(state, seat, amount, "That bid");
}

export function placeBid(state: MonopolyState, auction: Auction, amount: number, emit: Emit): void {
  const [seat, ...others] = auction.waiting;
  if (auction.leader !== BANK) others.push(auction.leader);
  auction.leader = seat;
  auction.bid = amount;
  if (auction.passed.length > 0) auction.passed = auction.passed.filter((other) => other !== seat);
  auction.waiting = state.rules.isOfficial ? rivalBidders(state, auction) : others;
  emit?.({ type: "bid", seat, amount });
  closeIfDecided(state, auction, emit);
}

export function withdraw(state: MonopolyState, auction: Auction, seat: number, emit: Emit): void {
  auction.waiting = auction.waiting.filter((other) => other !== seat);
  if (state.rules.isOfficial && !auction.passed.includes(seat)) auction.passed = [...auction.passed, seat];
  emit?.({ type: "withdrew", seat });
  closeIfDecided(state, auction, emit);
}

/**
 * For a player who resigns. Without its highest bidder the auction of a property begins again. That of a building is
 * called off, as it is without the player who asked for it.
 */
export function leaveAuction(state: MonopolyState, auction: Auction, seat: number, emit: Emit): void {
  const { property, leader, waiting, isForBuilding } = auction;
  if (seat === leader || seat === state.deeds[property.index].owner) {
    state.auction = undefined;
    if (!isForBuilding) state.lots.unshift(property);
    return;
  }
  if (waiting.includes(seat)) withdraw(state, auction, seat, emit);
  auction.passed = auction.passed.filter((other) => other !== seat);
}

function closeIfDecided(state: MonopolyState, auction: Auction, emit: Emit): void {
  const { property, leader, bid, waiting, isForBuilding } = auction;
  if (waiting.length > 0) return;
  if (isForBuilding) {
    const sites = state.deeds[property.index].owner === leader ? [property] : sitesWon(state, auction);
    if (sites.length === 1) buildAsWon(state, auction, sites[0], emit);
  } else if (leader !== BANK) {
    buy(state, property, leader, bid, emit);
  } else {
    state.auction = undefined;
    emit?.({ type: "unsold", seat: BANK, property });
  }
}

/** Where the highest bidder may put the building. */
export function sitesWon(state: PublicState, auction: Auction): Property[] {
  return sitesFor(state, auction.leader, auction).filter(({ group }) => group.housePrice <= auction.bid);
}

export function buildAsWon(state: MonopolyState, { leader, bid }: Auction, street: Property, emit: Emit): void {
  state.auction = undefined;
  build(state, street, leader, bid, emit);
}
