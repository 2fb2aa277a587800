import type { App } from "../../../ui/app.ts";
import { Dialog } from "../../../ui/widgets/dialog.ts";
import { money } from "../rules/board.ts";
import { raisableCash } from "../rules/holdings.ts";
import { BANK, type PublicState } from "../rules/state.ts";
import { ranking } from "../rules/turns.ts";
import { nameOf } from "../text/narration.ts";
import { STALL_NOTICE } from "../text/questions.ts";

const QUESTIONS = {
  bankrupt: { title: "Go bankrupt?", verb: "Go bankrupt", explain: explainBankruptcy },
  finish: { title: "Finish the game?", verb: "Finish", explain: explainFinish },
  resign: { title: "Resign?", verb: "Resign", explain: explainResignation },
} as const;

/** The question before a move that cannot be taken back. Enter and Esc both answer no, so no stray key says yes. */
export function confirmation(
  app: App,
  state: PublicState,
  seat: number,
  move: keyof typeof QUESTIONS,
  run: () => void,
): Dialog {
  const { title, verb, explain } = QUESTIONS[move];
  const buttons = [{ label: verb, key: "y", run }, { label: "Play on", key: "n" }];
  return new Dialog(app, { title, body: explain(state, seat), buttons, focus: 1 });
}

function explainBankruptcy(state: PublicState): string[] {
  const { from, to, amount } = state.debts[0];
  const outcome = `${nameOf(state, from)} leaves the game, and everything goes to ${nameOf(state, to)}.`;
  const most = raisableCash(state, from);
  if (most < amount) return [outcome];
  return [outcome, "", `There is no need: selling and mortgaging would bring the cash to ${money(state, most)}.`];
}

function explainResignation(state: PublicState, seat: number): string[] {
  return [
    `${nameOf(state, seat)} leaves the game, and everything goes to ${nameOf(state, state.debts[0]?.to ?? BANK)}.`,
  ];
}

function explainFinish(state: PublicState): string[] {
  return [STALL_NOTICE, "", `That is ${nameOf(state, ranking(state)[0])}. The offer stands if you play on.`];
}
