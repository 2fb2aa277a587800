import type { App } from "../../../../ui/app.ts";
import type { Command } from "../../../../ui/screen.ts";
import { inked } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import { refusal } from "../../rules/actions.ts";
import type { Presenter } from "../presenter.ts";
import { auctionDisplay } from "./auction.ts";
import type { Prompt, PromptButton, PromptContext } from "./prompt.ts";
import { offerDisplay } from "./trade_offer.ts";

const SPEEDS = [
  { name: "normal", factor: 1 },
  { name: "fast", factor: 2.5 },
  { name: "very fast", factor: 8 },
] as const;

/** What stands in for a question while moves are being shown. With only bots left, it lets one pause or skip them. */
export class WaitingPrompt {
  static readonly SPEED_KEY = "v";
  #speed = 0;
  #isPaused = false;

  get speed(): number {
    return SPEEDS[this.#speed].factor;
  }

  isPaused(presenter: Presenter): boolean {
    return this.#isPaused && presenter.hasOnlyBots;
  }

  speedCommand(app: App): Command {
    const run = (): void => {
      this.#speed = (this.#speed + 1) % SPEEDS.length;
      app.notify(`Speed: ${SPEEDS[this.#speed].name}`);
    };
    return { keys: [WaitingPrompt.SPEED_KEY], label: "Speed", detail: "Show the moves faster, or slower again", run };
  }

  /** `skipped` is called once the bots have played to the end. */
  prompt(context: PromptContext, presenter: Presenter, skipped: () => void): Prompt {
    const state = presenter.shown;
    const display = state.trade
      ? offerDisplay(state, state.trade)
      : state.auction && auctionDisplay(state, state.auction);
    const question = inked(
      this.isPaused(presenter) ? "Paused." : `${state.players[state.turn].name}'s turn…`,
      THEME.muted,
    );
    if (presenter.hasOnlyBots) {
      return { question, buttons: this.#spectatorButtons(context, presenter, skipped), ...display };
    }
    const skip = {
      keys: ["space"],
      label: "Skip",
      detail: "Any key skips to the next question",
      run: () => presenter.skip(),
    };
    return { question, buttons: [], commands: [skip], ...display };
  }

  #spectatorButtons(context: PromptContext, presenter: Presenter, skipped: () => void): PromptButton[] {
    const skipToEnd = (): void => {
      presenter.skip();
      skipped();
    };
    const finish = { key: "f", label: "Finish", run: () => context.confirm({ type: "finish" }) };
    return [
      {
        key: "p",
        label: this.#isPaused ? "Go on" : "Pause",
        isPrimary: true,
        run: () => this.#isPaused = !this.#isPaused,
      },
      { key: "e", label: "Skip to the end", run: skipToEnd },
      ...refusal(context.state, context.seat, { type: "finish" }) === undefined ? [finish] : [],
    ];
  }
}
