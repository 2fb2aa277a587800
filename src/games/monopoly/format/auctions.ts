import { inQuotes } from "../../../base/words.ts";
import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { sitesFor, sitesWon } from "../rules/auctions.ts";
import { money, type Property } from "../rules/board.ts";
import { refuseSite } from "../rules/building.ts";
import { hasStockFor } from "../rules/holdings.ts";
import { type Auction, BANK, type PublicState, seatsAfter } from "../rules/state.ts";
import type { Reference } from "./deferred.ts";
import { CASH } from "./limits.ts";
import { needDealing, needOfficial, readProperty, readSeat, squareLabel } from "./references.ts";

/** `39 1 3 bid 120 Ada passed Di waiting Bob Cy`: the first square is being sold, and the others follow. */
export function readAuction(line: Line): Reference<{ auction: Auction; lots: Property[] }> {
  const squares = [readProperty(line, "the square")];
  while (line.isAtNumber) squares.push(readProperty(line, "a square"));
  const isForBuilding = line.flag("building");
  const bid = line.flag("bid") ? line.money("the bid", { ...CASH, least: 1 }) : 0;
  const bidder = bid > 0 ? readSeat(line, "the highest bidder") : () => BANK;
  const passers: Reference<number>[] = [];
  while (line.flag("passed")) passers.push(readSeat(line, "a player who has passed"));
  const isWon = isForBuilding && line.flag("won");
  const others: Reference<number>[] = [];
  if (!isWon && line.flag("waiting")) {
    do others.push(readSeat(line, "a bidder")); while (line.hasMore);
  }
  return (state) => {
    needDealing(line, state, "auctions");
    const [property, ...lots] = new Set(squares.map((square) => square(state)));
    const leader = bidder(state);
    const named = others.length > 0 ? others.map((seat) => seat(state)) : seatsAfter(state, state.turn);
    const waiting = isWon ? [] : [...new Set(named)].filter((seat) => seat !== leader);
    if (waiting.length === 0 && !isWon) line.fail("nobody but the highest bidder is waiting; name another player.");
    if (leader !== BANK && state.players[leader].cash < bid) {
      line.fail(
        `the bid is ${money(state, bid)}, but its bidder has only ${money(state, state.players[leader].cash)}.`,
      );
    }
    const passed = [...new Set(passers.map((seat) => seat(state)))];
    const auction = { property, isForBuilding, bid, leader, waiting, passed };
    checkLots(line, state, isForBuilding ? lots : [property, ...lots]);
    if (isForBuilding) checkBuilding(line, state, auction);
    return { auction, lots };
  };
}

export function checkLots(line: Line, state: PublicState, lots: readonly Property[]): void {
  const owned = lots.find(({ index }) => state.deeds[index].owner !== BANK);
  if (owned) line.fail(`${squareLabel(owned)} has an owner, but only the bank's properties are auctioned.`);
}

function checkBuilding(line: Line, state: PublicState, auction: Auction): void {
  needOfficial(line, state, "auctions of buildings");
  const { owner, houses } = state.deeds[auction.property.index];
  if (owner === BANK || refuseSite(state, auction.property, owner) !== undefined || !hasStockFor(state, houses)) {
    line.fail(`nothing can be built on ${squareLabel(auction.property)} now, so no building is auctioned for it.`);
  }
  if (auction.leader === BANK || sitesWon(state, auction).length === 0) {
    line.fail("a building needs a bid of at least its price, by a player who has a street for it.");
  }
  const stranger = auction.waiting.find((seat) => sitesFor(state, seat, auction).length === 0);
  if (stranger !== undefined) line.fail(`${inQuotes(state.players[stranger].name)} has no street for this building.`);
}

export function auctionFields({ players }: PublicState, auction: Auction, lots: readonly Property[]): Field[] {
  const { property, isForBuilding, leader, bid, passed, waiting } = auction;
  const name = (seat: number): Field => nameField(players[seat].name);
  return [
    ...[property, ...lots].map(({ index }) => index),
    ...isForBuilding ? ["building"] : [],
    ...leader === BANK ? [] : ["bid", bid, name(leader)],
    ...passed.flatMap((seat) => ["passed", name(seat)]),
    ...waiting.length > 0 ? ["waiting", ...waiting.map(name)] : ["won"],
  ];
}
