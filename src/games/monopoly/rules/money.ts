import { houseRefund } from "./board.ts";
import { returnKeptCards } from "./decks.ts";
import type { Charge, Emit } from "./events.ts";
import { setHouses, setMortgaged, transfer } from "./holdings.ts";
import { BANK, type Debt, hasAuctions, type MonopolyState, MOST_CASH, type Player, playersLeft } from "./state.ts";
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

function pay(state: MonopolyState, { from, to, amount }: Debt, reason: Charge, emit: Emit): void {
  state.players[from].cash -= amount;
  if (to !== BANK) credit(state.players[to], amount);
  else if (state.houseRules.pot) state.pot = Math.min(MOST_CASH, state.pot + amount);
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

/** Puts the debtor of the first debt out of the game. */
export function goBankrupt(state: MonopolyState, emit: Emit): void {
  const { from: seat, to: creditor } = state.debts[0];
  const player = state.players[seat];
  const heir = state.rules.hasDealing ? creditor : BANK;
  const cash = player.cash + handOverProperties(state, seat, heir);
  if (creditor !== BANK) credit(state.players[creditor], cash);
  if (heir !== BANK) state.players[heir].cards += player.cards;
  const hadCards = player.cards > 0;
  player.cash = player.cards = player.failedRolls = 0;
  player.isJailed = false;
  player.isOut = true;
  if (hadCards) returnKeptCards(state);
  state.debts = state.debts.filter(({ from, to }) => from !== seat && to !== seat);
  state.refused = state.refused.filter(({ trade }) => trade.from !== seat && trade.to !== seat);
  emit?.({ type: "bankrupt", seat, creditor, cash });
  if (playersLeft(state) === 1) endGame(state, emit);
  else if (seat === state.turn) endTurn(state, emit);
}

/** Buildings go back to the bank. Returns what it pays for them. */
function handOverProperties(state: MonopolyState, seat: number, heir: number): number {
  let refund = 0;
  for (const property of state.players[seat].properties) {
    refund += state.deeds[property.index].houses * houseRefund(property.group);
    setHouses(state, property, 0);
    transfer(state, property, heir);
    if (heir !== BANK) continue;
    setMortgaged(state, property, false);
    if (hasAuctions(state)) state.lots.push(property);
  }
  return refund;
}
