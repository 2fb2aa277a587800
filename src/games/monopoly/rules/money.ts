import { houseRefund } from "./board.ts";
import { returnKeptCards } from "./decks.ts";
import type { Charge } from "./events.ts";
import { setHouses, setMortgaged, transfer } from "./holdings.ts";
import { BANK, type Debt, type Game, hasAuctions, MOST_CASH, type Player, playersLeft } from "./state.ts";
import { endGame, endTurn } from "./turns.ts";

/** Cash stops at the limit for a save, so that every game can be loaded again. */
export function credit(player: Player, amount: number): void {
  player.cash += amount;
  if (player.cash > MOST_CASH) player.cash = MOST_CASH;
}

/** Takes the money at once if it is there. If not, the debt waits, and the game with it. */
export function charge(game: Game, debt: Debt, reason: Charge): void {
  if (game.players[debt.from].cash >= debt.amount) return pay(game, debt, reason);
  game.debts.push(debt);
  game.listener?.({ type: "owes", seat: debt.from, to: debt.to, amount: debt.amount });
}

function pay(game: Game, { from, to, amount }: Debt, reason: Charge): void {
  game.players[from].cash -= amount;
  if (to !== BANK) credit(game.players[to], amount);
  else if (game.houseRules.pot) game.pot = Math.min(MOST_CASH, game.pot + amount);
  game.listener?.({ type: "paid", seat: from, to, amount, reason });
}

/** Pays the debts that can be paid now. Where no money can be raised, the others put their debtors out. */
export function settleDebts(game: Game): void {
  while (game.debts.length > 0) {
    const debt = game.debts[0];
    if (game.players[debt.from].cash >= debt.amount) {
      game.debts.shift();
      pay(game, debt, "debt");
    } else if (game.rules.hasDealing) {
      return;
    } else {
      goBankrupt(game);
    }
  }
}

/** Puts the debtor of the first debt out of the game. */
export function goBankrupt(game: Game): void {
  const { from: seat, to: creditor } = game.debts[0];
  const player = game.players[seat];
  const heir = game.rules.hasDealing ? creditor : BANK;
  const cash = player.cash + handOverProperties(game, seat, heir);
  if (creditor !== BANK) credit(game.players[creditor], cash);
  if (heir !== BANK) game.players[heir].cards += player.cards;
  const hadCards = player.cards > 0;
  player.cash = player.cards = player.failedRolls = 0;
  player.isJailed = false;
  player.isOut = true;
  if (hadCards) returnKeptCards(game);
  game.debts = game.debts.filter(({ from, to }) => from !== seat && to !== seat);
  game.refused = game.refused.filter(({ trade }) => trade.from !== seat && trade.to !== seat);
  game.listener?.({ type: "bankrupt", seat, creditor, cash });
  if (playersLeft(game) === 1) endGame(game);
  else if (seat === game.turn) endTurn(game);
}

/** Buildings go back to the bank. Returns what it pays for them. */
function handOverProperties(game: Game, seat: number, heir: number): number {
  let refund = 0;
  for (const property of game.players[seat].properties) {
    refund += game.deeds[property.index].houses * houseRefund(property.group);
    setHouses(game, property, 0);
    transfer(game, property, heir);
    if (heir !== BANK) continue;
    setMortgaged(game, property, false);
    if (hasAuctions(game)) game.lots.push(property);
  }
  return refund;
}
