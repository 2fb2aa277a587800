import { houseRefund, type Property } from "./board.ts";
import { returnKeptCards } from "./decks.ts";
import type { Charge, Emit } from "./events.ts";
import { setHouses, setMortgaged, transfer, transferFee } from "./holdings.ts";
import { beginWait } from "./seats.ts";
import {
  ANYBODY,
  BANK,
  type Debt,
  hasAuctions,
  type MonopolyState,
  MOST_CASH,
  type Player,
  playersLeft,
} from "./state.ts";
import { endGame, endTurn } from "./turns.ts";

/** Cash stops at the limit for a save, so that every game can be loaded again. */
export function credit(player: Player, amount: number): void {
  player.cash += amount;
  if (player.cash > MOST_CASH) player.cash = MOST_CASH;
}

/** Takes the money at once if it is there. If not, the debt waits, and the game with it. */
export function charge(state: MonopolyState, debt: Debt, reason: Charge, emit: Emit): void {
  if (state.players[debt.from].cash >= debt.amount) return pay(state, debt, reason, emit);
  state.debts.push(debt);
  emit?.({ type: "owes", seat: debt.from, to: debt.to, amount: debt.amount });
}

function pay(state: MonopolyState, { from, to, amount, isInterest }: Debt, reason: Charge, emit: Emit): void {
  state.players[from].cash -= amount;
  if (to !== BANK) credit(state.players[to], amount);
  else if (state.houseRules.pot && !isInterest) state.pot = Math.min(MOST_CASH, state.pot + amount);
  emit?.({ type: "paid", seat: from, to, amount, reason });
}

/** Pays the debts that can be paid now. Where no money can be raised, the others put their debtors out. */
export function settleDebts(state: MonopolyState, emit: Emit): void {
  while (state.debts.length > 0) {
    const debt = state.debts[0];
    if (state.players[debt.from].cash >= debt.amount) {
      state.debts.shift();
      pay(state, debt, "debt", emit);
    } else if (state.rules.hasDealing) {
      return;
    } else {
      goBankrupt(state, emit);
    }
  }
}

/**
 * Charges the interest on mortgages that have just changed hands. Bots wait for a person, who may want to lift them
 * for the principal before the next roll.
 */
export function chargeTransferFee(state: MonopolyState, seat: number, received: readonly Property[], emit: Emit): void {
  const amount = transferFee(state, received);
  if (amount === 0) return;
  const mortgages = received.filter(({ index }) => state.deeds[index].isMortgaged);
  state.interestPaid = [...new Set([...state.interestPaid, ...mortgages])];
  if (!state.players[seat].bot) beginWait(state, seat, ANYBODY);
  charge(state, { from: seat, to: BANK, amount, isInterest: true }, "interest", emit);
}

/** Puts the debtor of the first debt out of the game. */
export function goBankrupt(state: MonopolyState, emit: Emit): void {
  leaveGame(state, state.debts[0].from, state.debts[0].to, emit);
}

/** A debtor cannot cheat the creditor this way. Anybody else's property goes to the bank. */
export function resign(state: MonopolyState, seat: number, emit: Emit): void {
  emit?.({ type: "resigned", seat });
  leaveGame(state, seat, state.debts[0]?.to ?? BANK, emit);
}

function leaveGame(state: MonopolyState, seat: number, creditor: number, emit: Emit): void {
  const player = state.players[seat];
  const properties = [...player.properties];
  const heir = state.rules.hasDealing ? creditor : BANK;
  const cash = player.cash + handOverProperties(state, properties, heir);
  if (creditor !== BANK) credit(state.players[creditor], cash);
  if (heir !== BANK) state.players[heir].cards += player.cards;
  const hadCards = player.cards > 0;
  player.cash = player.cards = player.failedRolls = 0;
  player.isJailed = player.hasLapped = false;
  player.isOut = true;
  if (hadCards) returnKeptCards(state);
  state.debts = state.debts.filter(({ from, to }) => from !== seat && to !== seat);
  state.refused = state.refused.filter(({ trade }) => trade.from !== seat && trade.to !== seat);
  if (state.rules.isOfficial) {
    state.waits = state.waits.filter((wait) => wait.seat !== seat && wait.before !== seat);
    state.interestPaid = state.interestPaid.filter((property) => !properties.includes(property));
  }
  emit?.({ type: "bankrupt", seat, creditor, cash });
  if (playersLeft(state) === 1 || state.houseRules.short) return endGame(state, emit);
  if (heir !== BANK) chargeTransferFee(state, heir, properties, emit);
  if (seat === state.turn) endTurn(state, emit);
}

/** Buildings go back to the bank. Returns what it pays for them. */
function handOverProperties(state: MonopolyState, properties: readonly Property[], heir: number): number {
  let refund = 0;
  for (const property of properties) {
    refund += state.deeds[property.index].houses * houseRefund(property.group);
    setHouses(state, property, 0);
    transfer(state, property, heir);
    if (heir !== BANK) continue;
    setMortgaged(state, property, false);
    if (hasAuctions(state)) state.lots.push(property);
  }
  return refund;
}
