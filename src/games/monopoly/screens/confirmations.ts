import { dollars } from "../../../base/words.ts";
import type { App } from "../../../ui/app.ts";
import { Dialog } from "../../../ui/widgets/dialog.ts";
import { raisableCash } from "../rules/holdings.ts";
import type { Table } from "../rules/state.ts";
import { ranking } from "../rules/turns.ts";
import { nameOf } from "../words/narration.ts";
import { STALL_NOTICE } from "../words/questions.ts";

const QUESTIONS = {
  bankrupt: { title: "Go bankrupt?", verb: "Go bankrupt", explain: explainBankruptcy },
  finish: { title: "Finish the game?", verb: "Finish", explain: explainFinish },
} as const;

/** The question before a move that cannot be taken back. Enter and Esc both answer no, so no stray key says yes. */
export function confirmation(app: App, table: Table, move: keyof typeof QUESTIONS, run: () => void): Dialog {
  const { title, verb, explain } = QUESTIONS[move];
  const buttons = [{ label: verb, key: "y", run }, { label: "Play on", key: "n" }];
  return new Dialog(app, { title, body: explain(table), buttons, focus: 1 });
}

function explainBankruptcy(table: Table): string[] {
  const { from, to, amount } = table.debts[0];
  const outcome = `${nameOf(table, from)} leaves the game, and everything goes to ${nameOf(table, to)}.`;
  const most = raisableCash(table, from);
  if (most < amount) return [outcome];
  return [outcome, "", `There is no need: selling and mortgaging would bring the cash to ${dollars(most)}.`];
}

function explainFinish(table: Table): string[] {
  return [STALL_NOTICE, "", `That is ${nameOf(table, ranking(table)[0])}. The offer stands if you play on.`];
}
