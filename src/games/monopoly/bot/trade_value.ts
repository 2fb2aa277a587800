import { type Group, type Property, redemptionCost } from "../rules/board.ts";
import { type Bundle, playersLeft, type PublicState, type Trade } from "../rules/state.ts";
import { NOTHING } from "../rules/trading.ts";
import type { BotSettings } from "./levels.ts";
import { PositionValue } from "./position_value.ts";

/** Streets that complete a rival's group go for at least this many times their price. */
export const KEY_PREMIUM = 2;
/** Streets that complete a bot's own group are worth at most this many times their price to it. */
export const DEAREST_KEY = 6;
/** And any other deed this many. */
const DEAREST_DEED = 3;

/** What changes hands, its groups, and the turns of rivals over which rent is reckoned. */
interface Stakes {
  readonly traded: readonly number[];
  readonly touched: readonly Group[];
  readonly visits: number;
}

/** One player's side of a trade whose cash is still open. */
class Side {
  readonly completesGroup: boolean;
  readonly #cash: number;
  readonly #visits: number;
  readonly #before: number;
  readonly #after: PositionValue;

  /** `cards` is how many more the player has afterwards. */
  constructor(state: PublicState, seat: number, { touched, traded, visits }: Stakes, cards: number) {
    const before = new PositionValue(state, seat, touched, NOTHING.squares);
    this.#visits = visits;
    this.#cash = state.players[seat].cash;
    this.#before = before.worthWith(this.#cash, visits) - cards * state.board.fine;
    this.#after = new PositionValue(state, seat, touched, traded);
    this.completesGroup = this.#after.touchedSites > 0;
  }

  gainWith(received: number): number {
    return this.#after.worthWith(this.#cash + received, this.#visits) - this.#before;
  }
}

/** What each side gains, in dollars, if the proposer also pays `cash`, or is paid if that is negative. */
export class TradeValue {
  readonly #own: Side;
  readonly #other: Side;
  readonly #ownFloor: number;
  readonly #otherFloor: number;
  readonly #rivalWeight: number;

  constructor(state: PublicState, { from, to, gives, gets }: Trade, { horizon, rivalWeight }: BotSettings) {
    const rivals = playersLeft(state) - 1;
    const traded = [...gives.squares, ...gets.squares];
    const touched: Group[] = [];
    for (const index of traded) {
      const { group } = state.board.squares[index] as Property;
      if (!touched.includes(group)) touched.push(group);
    }
    const stakes = { traded, touched, visits: horizon * rivals };
    this.#own = new Side(state, from, stakes, gets.cards - gives.cards);
    this.#other = new Side(state, to, stakes, gives.cards - gets.cards);
    this.#ownFloor = floorPrice(state, gives, gets, this.#own, this.#other);
    this.#otherFloor = floorPrice(state, gets, gives, this.#other, this.#own);
    // The fewer the rivals, the more one's gain is the other's loss.
    this.#rivalWeight = rivalWeight / Math.sqrt(rivals);
  }

  mine(cash: number): number {
    const gain = this.#own.gainWith(-cash) - this.#rivalWeight * Math.max(0, this.#other.gainWith(cash));
    return Math.min(gain, -cash - this.#ownFloor);
  }

  /** Whether the proposer gets the least price that every bot insists on. */
  meetsFloor(cash: number): boolean {
    return -cash >= this.#ownFloor;
  }

  theirs(cash: number): number {
    const gain = this.#other.gainWith(cash) - this.#rivalWeight * Math.max(0, this.#own.gainWith(-cash));
    return Math.min(gain, cash - this.#otherFloor);
  }
}

/** The cash that a seller needs at least, whatever the rents say and however badly it wants money for houses. */
function floorPrice(state: PublicState, given: Bundle, got: Bundle, seller: Side, buyer: Side): number {
  if (!seller.completesGroup && given.squares.length === 0) return -faceValue(state, got, DEAREST_DEED);
  const givenValue = faceValue(state, given, buyer.completesGroup ? KEY_PREMIUM : 1);
  return givenValue - faceValue(state, got, seller.completesGroup ? DEAREST_KEY : 1);
}

function faceValue(state: PublicState, bundle: Bundle, premium: number): number {
  let value = bundle.cards * state.board.fine;
  for (const index of bundle.squares) {
    const property = state.board.squares[index] as Property;
    value += property.price * premium - (state.deeds[index].isMortgaged ? redemptionCost(property) : 0);
  }
  return value;
}
