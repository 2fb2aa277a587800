/** The records of a step that is half done: a roll not yet walked, an offer, a debt, an auction or a trade. */
import { inQuotes } from "../../../base/words.ts";
import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { record, single, wrapped } from "../../../files/records.ts";
import type { Writer } from "../../../files/writer.ts";
import { isProperty } from "../rules/board.ts";
import { DOUBLES_TO_JAIL } from "../rules/movement.ts";
import { MOST_PLAYERS } from "../rules/setup.ts";
import { SPEED_FACES } from "../rules/speed_die.ts";
import { BANK, type PublicState, type Roll, type SpeedFace } from "../rules/state.ts";
import { refuseOffer } from "../rules/trading.ts";
import { auctionFields, checkLots, readAuction } from "./auctions.ts";
import type { Deferred, DeferredReaders } from "./deferred.ts";
import { CASH } from "./limits.ts";
import { needDealing, readProperties, readSeat } from "./references.ts";
import { readTrade, tradeFields } from "./trades.ts";

export const STEP_READERS: DeferredReaders = wrapped({
  step: single(
    "The turn so far. `done` if no roll is left, `moving` if the roll waits for a fine to be raised, and `offer` if " +
      "the player's square is on offer. `speed` is the Speed Die, `choosing` its choice of a square and `bonus` its " +
      "move to come. `tax` waits for the choice at Income Tax.",
    readStep,
  ),
  debt: record("A debt that waits. Without `to` it is owed to the bank. `interest` keeps it out of the pot.", readDebt),
  auction: single(
    "An auction: the square being sold and those that follow, the highest bid, and who is still in, the next first.",
    (line): Deferred => {
      const auction = readAuction(line);
      return (state) => void Object.assign(state, auction(state));
    },
  ),
  lots: single("Properties that the bank will auction once the debts are settled.", (line): Deferred => {
    const squares = readProperties(line);
    return (state) => {
      needDealing(line, state, "auctions");
      if (state.auction) line.fail("these belong on the line of the auction, after its square.");
      checkLots(line, state, squares(state));
      state.lots = squares(state);
    };
  }),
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

/** A trade can interrupt any step but an auction or a choice, and the auction of a building can interrupt an offer. */
function isClashing({ debts, mustMove, offered, auction, trade, choice, lots }: PublicState): boolean {
  const steps = [debts.length > 0 || mustMove, offered && !auction?.isForBuilding, auction, choice].filter(Boolean);
  return steps.length > 1 || Boolean((auction ?? choice) && trade) || Boolean((offered ?? choice) && lots.length);
}

export function readRoll(line: Line): Roll {
  const die = (what: string): number => line.whole(what, { least: 1, most: 6 });
  return [die("a die"), die("the second die of the roll")];
}

export function readSpeedFace(line: Line): SpeedFace {
  if (!line.isAtNumber) return line.word("the Speed Die", ["bus", "bonus"] as const);
  return SPEED_FACES[line.whole("the Speed Die", { least: 1, most: 3 }) - 1];
}

function readStep(line: Line): Deferred {
  const step: Partial<PublicState> = {};
  let isOffered = false;
  line.labelled({
    rolled: () => step.lastRoll = readRoll(line),
    doubles: () => step.doubles = line.whole("the number of doubles", { least: 0, most: DOUBLES_TO_JAIL - 1 }),
    done: () => step.mayRoll = false,
    moving: () => step.mustMove = true,
    offer: () => isOffered = true,
    speed: () => step.speedFace = readSpeedFace(line),
    choosing: () => step.choice = "move",
    bonus: () => step.hasBonusMove = true,
    tax: () => step.choice = "tax",
  });
  if (step.mustMove && !step.lastRoll) line.fail('"moving" needs the roll to move by, such as: rolled 3 4');
  if (step.choice === "move" && !step.lastRoll) line.fail('"choosing" needs the roll, such as: rolled 3 4 speed bus');
  return (state) => {
    const { at, isJailed, name } = state.players[state.turn];
    const square = state.board.squares[at];
    if ((step.mustMove || step.choice || step.hasBonusMove) && isJailed) {
      line.fail(`${inQuotes(name)} is in jail, and so cannot be moving.`);
    }
    if (step.choice === "tax" && square.kind !== "tax") line.fail(`${inQuotes(name)} is not on a tax square.`);
    Object.assign(state, step);
    // Somebody may have moved the player, or given the square an owner, since the offer was saved.
    if (isOffered && isProperty(square) && state.deeds[at].owner === BANK) state.offered = square;
  };
}

function readDebt(line: Line): Deferred {
  const debtor = readSeat(line, "the debtor");
  const amount = line.money("the debt", CASH);
  const isInterest = line.flag("interest");
  const creditor = !isInterest && line.flag("to") ? readSeat(line, "the creditor") : () => BANK;
  return (state) => {
    const [from, to] = [debtor(state), creditor(state)];
    needDealing(line, state, "debts that wait");
    if (from === to) line.fail(`${inQuotes(state.players[to].name)} is both debtor and creditor; name another player.`);
    if (state.debts.length === MOST_PLAYERS) line.fail(`this debt is past the limit of ${MOST_PLAYERS}.`);
    state.debts.push({ from, to, amount, ...isInterest && { isInterest } });
  };
}

export function writeSteps(state: PublicState, out: Writer): void {
  const { lastRoll, doubles, auction, trade } = state;
  const name = (seat: number): Field => nameField(state.players[seat].name);
  const step: Field[] = [...lastRoll ? ["rolled", ...lastRoll] : [], ...doubles > 0 ? ["doubles", doubles] : []];
  if (!state.mayRoll) step.push("done");
  if (state.mustMove) step.push("moving");
  if (state.offered) step.push("offer");
  if (state.speedFace) step.push("speed", state.speedFace);
  if (state.choice) step.push(state.choice === "move" ? "choosing" : "tax");
  if (state.hasBonusMove) step.push("bonus");
  if (step.length > 0) out.record("step", ...step);
  for (const { from, to, amount, isInterest } of state.debts) {
    out.record("debt", name(from), amount, ...isInterest ? ["interest"] : to === BANK ? [] : ["to", name(to)]);
  }
  if (auction) out.record("auction", ...auctionFields(state, auction, state.lots));
  else if (state.lots.length > 0) out.record("lots", ...state.lots.map(({ index }) => index));
  if (trade) out.record("trade", ...tradeFields(state, trade));
}
