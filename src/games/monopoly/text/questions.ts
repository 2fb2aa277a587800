import { counted } from "../../../base/words.ts";
import { money } from "../rules/board.ts";
import { raisableCash } from "../rules/holdings.ts";
import { flatTax } from "../rules/landing.ts";
import { TRIES_IN_JAIL } from "../rules/movement.ts";
import { isTriple } from "../rules/speed_die.ts";
import { actorOf, BANK, type Phase, phaseOf, type Player, type PublicState } from "../rules/state.ts";
import { lotName } from "../rules/timing.ts";
import { nameOf } from "./narration.ts";

export const STALL_NOTICE = "This game looks unable to end. You can finish it, and then the richest wins.";

/** What the game is waiting for, put to the player who has to answer. */
export function questionOf(state: PublicState): string {
  return QUESTIONS[phaseOf(state)](state, state.players[actorOf(state)]);
}

const QUESTIONS: Readonly<Record<Phase, (state: PublicState, player: Player) => string>> = {
  roll: ({ doubles }, { name, isJailed, failedRolls }) => {
    if (isJailed) return `${name} is in jail: try ${failedRolls + 1} of ${TRIES_IN_JAIL} for a double.`;
    return doubles > 0 ? `A double! ${name} rolls again.` : `${name} to roll.`;
  },
  move: (state, { name }) => isTriple(state) ? `A triple! ${name} may go anywhere.` : `The bus! Where to, ${name}?`,
  tax: (state, { name }) => `${name}, pay ${money(state, flatTax(state))} in tax, or 10% of all you own?`,
  site: (state, { name }) => `${name} has won ${lotName(state)}. Where shall it stand?`,
  wait: (state, { name }) => {
    const mortgages = state.interestPaid.filter(({ index }) => state.deeds[index].owner === actorOf(state));
    if (mortgages.length > 0) {
      return `${name} can lift ${counted(mortgages.length, "mortgage")} now, with no more interest.`;
    }
    return `${nameOf(state, state.turn)} waits to roll until ${name} is ready.`;
  },
  offer: (state, { name, cash }) => {
    const { offered } = state;
    const price = offered?.price ?? 0;
    if (cash < price) return `${name} is ${money(state, price - cash)} short for ${offered?.name}.`;
    return `${name}, buy ${offered?.name} for ${money(state, price)}?`;
  },
  auction: (state, { name }) => {
    const { bid = 0, leader = BANK, isForBuilding } = state.auction ?? {};
    return leader === BANK
      ? `${name}, open the bidding?`
      : `${name}, outbid ${nameOf(state, leader)}'s ${money(state, bid)}${
        isForBuilding ? ` for ${lotName(state)}` : ""
      }?`;
  },
  debt: (state, { name, cash }) => {
    const { from, to, amount } = state.debts[0];
    const owes = `${name} owes ${nameOf(state, to)} ${money(state, amount)}`;
    const most = raisableCash(state, from);
    return most < amount
      ? `${owes}, and can raise only ${money(state, most)}.`
      : `${owes}, and must raise ${money(state, amount - cash)}.`;
  },
  trade: (state, { name }) => `${name}, accept ${nameOf(state, state.trade?.from ?? BANK)}'s offer?`,
  end: (_, { name, isJailed }) => isJailed ? `${name} stays in jail.` : `${name} has moved.`,
  over: (_, { name }) => `${name} has won the game.`,
};
