import { type Group, type Property, redemptionCost } from "../rules/board.ts";
import { type Bundle, playersLeft, type Table, type Trade } from "../rules/state.ts";
import type { Temperament } from "./temperaments.ts";
import { Position } from "./valuation.ts";

/** Streets that complete a rival's group, with no group in return, go for at least this many times their price. */
export const KEY_PREMIUM = 2;
/** Streets that complete a bot's own group are worth at most this many times their price to it. */
const DEAREST_KEY = 6;

/** One player's side of a trade whose cash is still open. */
class Side {
  readonly completesGroup: boolean;
  readonly #cash: number;
  readonly #before: number;
  readonly #after: Position;

  constructor(table: Table, seat: number, traded: readonly Property[], cards: number, private readonly visits: number) {
    const touched: Group[] = [];
    for (const { group } of traded) if (!touched.includes(group)) touched.push(group);
    const before = new Position(table, seat, touched, undefined);
    this.#cash = table.players[seat].cash;
    this.#before = before.worthWith(this.#cash, visits) - cards * table.board.fine;
    this.#after = new Position(table, seat, touched, traded);
    this.completesGroup = this.#after.touchedSites > 0;
  }

  gainWith(received: number): number {
    return this.#after.worthWith(this.#cash + received, this.visits) - this.#before;
  }
}

/** What each side gains, in dollars, if the proposer also pays `cash`, or is paid if that is negative. */
export class Appraisal {
  readonly #own: Side;
  readonly #other: Side;
  readonly #ownFloor: number;
  readonly #otherFloor: number;
  readonly #envy: number;

  constructor(table: Table, { from, to, gives, gets }: Trade, { horizon, envy }: Temperament) {
    const rivals = playersLeft(table) - 1;
    const traded = gives.properties.concat(gets.properties);
    this.#own = new Side(table, from, traded, gets.cards - gives.cards, horizon * rivals);
    this.#other = new Side(table, to, traded, gives.cards - gets.cards, horizon * rivals);
    this.#ownFloor = floorPrice(table, gives, gets, this.#own, this.#other);
    this.#otherFloor = floorPrice(table, gets, gives, this.#other, this.#own);
    // The fewer the rivals, the more one's gain is the other's loss.
    this.#envy = envy / Math.sqrt(rivals);
  }

  mine(cash: number): number {
    const gain = this.#own.gainWith(-cash) - this.#envy * Math.max(0, this.#other.gainWith(cash));
    return Math.min(gain, -cash - this.#ownFloor);
  }

  theirs(cash: number): number {
    const gain = this.#other.gainWith(cash) - this.#envy * Math.max(0, this.#own.gainWith(-cash));
    return Math.min(gain, cash - this.#otherFloor);
  }
}

/** The cash that a seller needs at least, whatever the rents say and however badly it wants money for houses. */
function floorPrice(table: Table, given: Bundle, got: Bundle, seller: Side, buyer: Side): number {
  if (!seller.completesGroup && given.properties.length === 0) return -Infinity;
  const givenValue = faceValue(table, given, buyer.completesGroup ? KEY_PREMIUM : 1);
  return givenValue - faceValue(table, got, seller.completesGroup ? DEAREST_KEY : 1);
}

function faceValue({ deeds, board }: Table, { properties, cards }: Bundle, premium: number): number {
  let value = cards * board.fine;
  for (const property of properties) {
    value += property.price * premium - (deeds[property.index].isMortgaged ? redemptionCost(property) : 0);
  }
  return value;
}
