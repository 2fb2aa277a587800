/** The records of what the players may still do before the next roll. */
import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { record, single } from "../../../files/records.ts";
import type { Writer } from "../../../files/writer.ts";
import { HOTEL } from "../rules/board.ts";
import { beginWait, refuseWait } from "../rules/seats.ts";
import { ANYBODY, MOST_CASH, type PublicState, UNDO_TYPES } from "../rules/state.ts";
import { MOST_UNDOS } from "../rules/undo.ts";
import { auctionFields, readAuction } from "./auctions.ts";
import type { Deferred, DeferredReaders } from "./deferred.ts";
import { needOfficial, PLAYER, readProperties, readProperty, readSeat, seatNamed } from "./references.ts";

export const BETWEEN_ROLLS_READERS: DeferredReaders = {
  "interest-paid": single(
    "Mortgages that have just changed hands, and can be lifted for the principal until the next roll.",
    (line): Deferred => {
      const squares = readProperties(line);
      return (state) => {
        needOfficial(line, state, "interest when a mortgage changes hands");
        state.interestPaid = squares(state).filter(({ index }) => state.deeds[index].isMortgaged);
      };
    },
  ),
  "wait": record("A person for whom the bots wait before they roll, or the bot that is named.", (line): Deferred => {
    const person = readSeat(line, "the person");
    const bot = line.hasMore ? readSeat(line, "the bot") : () => ANYBODY;
    return (state) => {
      needOfficial(line, state, "deals out of turn");
      // Somebody may have changed who plays the seats since.
      if (refuseWait(state, person(state), bot(state)) === undefined) beginWait(state, person(state), bot(state));
    };
  }),
  "undo": record("A move that can be taken back, with what it cost and how things were. The latest is last.", readUndo),
};

function readUndo(line: Line): Deferred {
  const name = line.text("the player", PLAYER);
  const type = line.word("the move", UNDO_TYPES);
  const property = line.flag("square") ? readProperty(line, "the square") : undefined;
  const cost = line.flag("cost") ? line.money("the cost", { least: -MOST_CASH, most: MOST_CASH }) : 0;
  const counts: number[] = [];
  if (line.flag("was")) {
    do counts.push(line.whole("a count before the move", { least: 0, most: HOTEL })); while (line.isAtNumber);
  }
  const before = line.flag("auction") ? readAuction(line) : undefined;
  return (state) => {
    const seat = seatNamed(state, name);
    if (state.players[seat]?.isOut !== false) return;
    const undo = {
      seat,
      type,
      property: property?.(state),
      cost,
      counts,
      auction: state.auction && before?.(state).auction,
    };
    state.undos = [...state.undos, undo].slice(-MOST_UNDOS);
  };
}

export function writeBetweenRolls(state: PublicState, out: Writer): void {
  const name = (seat: number): Field => nameField(state.players[seat].name);
  if (state.interestPaid.length > 0) {
    out.record(
      "interest-paid",
      ...state.interestPaid.map(({ index }) => index).sort((a, b) => a - b),
    );
  }
  for (const { seat, before } of state.waits) {
    out.record("wait", name(seat), ...before === ANYBODY ? [] : [name(before)]);
  }
  for (const { seat, type, property, cost, counts, auction } of state.undos) {
    const fields: Field[] = [name(seat), type];
    if (property) fields.push("square", property.index);
    if (cost !== 0) fields.push("cost", cost);
    if (counts.length > 0) fields.push("was", ...counts);
    if (auction) fields.push("auction", ...auctionFields(state, auction, []));
    out.record("undo", ...fields);
  }
}
