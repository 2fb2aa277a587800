import { dollars } from "../../../base/words.ts";
import type { App } from "../../../ui/app.ts";
import type { Command } from "../../../ui/screen.ts";
import { Dialog, type DialogOptions } from "../../../ui/widgets/dialog.ts";
import { raisableCash } from "../rules/holdings.ts";
import type { Table } from "../rules/state.ts";
import { ranking } from "../rules/turns.ts";
import { nameOf } from "../words/narration.ts";
import { STALL_NOTICE } from "../words/questions.ts";

/** The question before a move that cannot be taken back. Enter and Esc both answer no, so no stray key says yes. */
export class Confirmation extends Dialog {
  constructor(private readonly owner: App, table: Table, move: keyof typeof QUESTIONS, run: () => void) {
    super(owner, QUESTIONS[move](table, run));
  }

  override commands(): Command[] {
    const others = super.commands().filter(({ keys }) => !keys.includes("escape"));
    return [...others, { keys: ["escape"], label: "Play on", isMinor: true, run: () => this.owner.close(this) }];
  }
}

const QUESTIONS = {
  bankrupt(table: Table, run: () => void): DialogOptions {
    const { from, to, amount } = table.debts[0];
    const most = raisableCash(table, from);
    return {
      title: "Go bankrupt?",
      body: [
        `${nameOf(table, from)} leaves the game, and everything goes to ${nameOf(table, to)}.`,
        ...most >= amount
          ? ["", `There is no need: selling and mortgaging would bring the cash to ${dollars(most)}.`]
          : [],
      ],
      buttons: [{ label: "Play on" }, { label: "Go bankrupt", key: "y", run }],
    };
  },
  finish(table: Table, run: () => void): DialogOptions {
    return {
      title: "Finish the game?",
      body: [STALL_NOTICE, "", `That is ${nameOf(table, ranking(table)[0])}. The offer stands if you play on.`],
      buttons: [{ label: "Play on" }, { label: "Finish", key: "y", run }],
    };
  },
} as const;
