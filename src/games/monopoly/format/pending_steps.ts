/** The records of a step that is half done: a roll not yet walked, an offer, a debt, an auction or a trade. */
import { dollars, inQuotes } from "../../../base/words.ts";
import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { record, single, wrapped } from "../../../files/records.ts";
import type { Writer } from "../../../files/writer.ts";
import { isProperty, type Property } from "../rules/board.ts";
import { DOUBLES_TO_JAIL } from "../rules/movement.ts";
import { MOST_PLAYERS } from "../rules/setup.ts";
import { BANK, type MonopolyState, type PublicState, type Roll, seatsAfter } from "../rules/state.ts";
import { refuseOffer } from "../rules/trading.ts";
import type { Deferred, DeferredReaders, Reference } from "./deferred.ts";
import { CASH } from "./limits.ts";
import { needDealing, readProperty, readSeat, squareLabel } from "./references.ts";
import { readTrade, tradeFields } from "./trades.ts";

export const STEP_READERS: DeferredReaders = wrapped({
  step: single(
    "The turn so far. `done` if no roll is left, `moving` if the roll waits for a fine to be raised, and `offer` if " +
      "the player's square is on offer.",
    readStep,
  ),
  debt: record("A debt that waits. Without `to` it is owed to the bank.", readDebt),
  auction: single(
    "An auction: the square being sold and those that follow, the highest bid, and who is still in, the next first.",
    readAuction,
  ),
  trade: single("An offer by the first player that waits for the second's answer.", readOffer),
}, (line, read) => alone(line, read(line)));

function readOffer(line: Line): Deferred {
  const trade = readTrade(line);
  return (state) => {
    needDealing(line, state, "trades");
    const refusal = refuseOffer(state, trade(state).from, trade(state));
    if (refusal) line.fail(`this trade cannot be made. ${refusal}`);
    state.trade = trade(state);
  };
}

/** Fails a line that leaves the game waiting on two things which never come together. */
function alone(line: Line, deferred: Deferred): Deferred {
  return (state) => {
    const wasClashing = isClashing(state);
    deferred(state);
    if (isClashing(state) && !wasClashing) line.fail("the game already waits on another step; keep one of the two.");
  };
}

/** Only a trade can interrupt another step, and never an auction. */
function isClashing({ debts, mustMove, offered, auction, trade }: PublicState): boolean {
  const steps = [debts.length > 0 || mustMove, offered, auction].filter(Boolean);
  return steps.length > 1 || (auction !== undefined && trade !== undefined);
}

export function readRoll(line: Line): Roll {
  const die = (what: string): number => line.whole(what, { least: 1, most: 6 });
  return [die("a die"), die("the second die of the roll")];
}

function readStep(line: Line): Deferred {
  const step = { lastRoll: undefined as Roll | undefined, doubles: 0, mayRoll: true, mustMove: false };
  let isOffered = false;
  line.labelled({
    rolled: () => step.lastRoll = readRoll(line),
    doubles: () => step.doubles = line.whole("the number of doubles", { least: 0, most: DOUBLES_TO_JAIL - 1 }),
    done: () => step.mayRoll = false,
    moving: () => step.mustMove = true,
    offer: () => isOffered = true,
  });
  if (step.mustMove && !step.lastRoll) line.fail('"moving" needs the roll to move by, such as: rolled 3 4');
  return (state) => {
    const { at, isJailed, name } = state.players[state.turn];
    const square = state.board.squares[at];
    if (step.mustMove && isJailed) line.fail(`${inQuotes(name)} is in jail, and so cannot be moving.`);
    Object.assign(state, step);
    // Somebody may have moved the player, or given the square an owner, since the offer was saved.
    if (isOffered && isProperty(square) && state.deeds[at].owner === BANK) state.offered = square;
  };
}

function readDebt(line: Line): Deferred {
  const debtor = readSeat(line, "the debtor");
  const amount = line.money("the debt", CASH);
  const creditor = line.flag("to") ? readSeat(line, "the creditor") : () => BANK;
  return (state) => {
    const [from, to] = [debtor(state), creditor(state)];
    needDealing(line, state, "debts that wait");
    if (from === to) line.fail(`${inQuotes(state.players[to].name)} is both debtor and creditor; name another player.`);
    if (state.debts.length === MOST_PLAYERS) line.fail(`this debt is past the limit of ${MOST_PLAYERS}.`);
    state.debts.push({ from, to, amount });
  };
}

/** `auction 39 1 3 bid 120 Ada waiting Bob Cy`: the first square is being sold, and the others follow. */
function readAuction(line: Line): Deferred {
  const squares = [readProperty(line, "the square")];
  while (line.isAtNumber) squares.push(readProperty(line, "a square"));
  const bid = line.flag("bid") ? line.money("the bid", { ...CASH, least: 1 }) : 0;
  const bidder = bid > 0 ? readSeat(line, "the highest bidder") : () => BANK;
  const others: Reference<number>[] = [];
  if (line.flag("waiting")) {
    do others.push(readSeat(line, "a bidder")); while (line.hasMore);
  }
  return (state) => {
    needDealing(line, state, "auctions");
    const [property, ...lots] = checkedLots(line, state, squares);
    const leader = bidder(state);
    const named = others.length > 0 ? others.map((seat) => seat(state)) : seatsAfter(state, state.turn);
    const waiting = [...new Set(named)].filter((seat) => seat !== leader);
    if (waiting.length === 0) line.fail("nobody but the highest bidder is waiting; name another player.");
    if (leader !== BANK && state.players[leader].cash < bid) {
      line.fail(`the bid is ${dollars(bid)}, but its bidder has only ${dollars(state.players[leader].cash)}.`);
    }
    state.auction = { property, bid, leader, waiting };
    state.lots = lots;
  };
}

function checkedLots(line: Line, state: MonopolyState, squares: readonly Reference<Property>[]): Property[] {
  const lots = [...new Set(squares.map((square) => square(state)))];
  const owned = lots.find(({ index }) => state.deeds[index].owner !== BANK);
  if (owned) line.fail(`${squareLabel(owned)} has an owner, but only the bank's properties are auctioned.`);
  return lots;
}

export function writeSteps(state: PublicState, out: Writer): void {
  const { lastRoll, doubles, auction, trade } = state;
  const name = (seat: number): Field => nameField(state.players[seat].name);
  const step: Field[] = [...lastRoll ? ["rolled", ...lastRoll] : [], ...doubles > 0 ? ["doubles", doubles] : []];
  if (!state.mayRoll) step.push("done");
  if (state.mustMove) step.push("moving");
  if (state.offered) step.push("offer");
  if (step.length > 0) out.record("step", ...step);
  for (const { from, to, amount } of state.debts) {
    out.record("debt", name(from), amount, ...to === BANK ? [] : ["to", name(to)]);
  }
  if (auction) {
    const squares = [auction.property, ...state.lots].map(({ index }) => index);
    const bid = auction.leader === BANK ? [] : ["bid", auction.bid, name(auction.leader)];
    out.record("auction", ...squares, ...bid, "waiting", ...auction.waiting.map(name));
  }
  if (trade) out.record("trade", ...tradeFields(state, trade));
}
