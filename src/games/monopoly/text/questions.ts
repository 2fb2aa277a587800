import { dollars } from "../../../base/words.ts";
import { raisableCash } from "../rules/holdings.ts";
import { TRIES_IN_JAIL } from "../rules/movement.ts";
import { actorOf, BANK, type Phase, phaseOf, type Player, type PublicState } from "../rules/state.ts";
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
  offer: ({ offered }, { name, cash }) => {
    const price = offered?.price ?? 0;
    if (cash < price) return `${name} is ${dollars(price - cash)} short for ${offered?.name}.`;
    return `${name}, buy ${offered?.name} for ${dollars(price)}?`;
  },
  auction: (state, { name }) => {
    const { bid = 0, leader = BANK } = state.auction ?? {};
    return leader === BANK
      ? `${name}, open the bidding?`
      : `${name}, outbid ${nameOf(state, leader)}'s ${dollars(bid)}?`;
  },
  debt: (state, { name, cash }) => {
    const { from, to, amount } = state.debts[0];
    const owes = `${name} owes ${nameOf(state, to)} ${dollars(amount)}`;
    const most = raisableCash(state, from);
    return most < amount
      ? `${owes}, and can raise only ${dollars(most)}.`
      : `${owes}, and must raise ${dollars(amount - cash)}.`;
  },
  trade: (state, { name }) => `${name}, accept ${nameOf(state, state.trade?.from ?? BANK)}'s offer?`,
  end: (_, { name, isJailed }) => isJailed ? `${name} stays in jail.` : `${name} has moved.`,
  over: (_, { name }) => `${name} has won the game.`,
};
