import type { App } from "../../../../ui/app.ts";
import type { Command } from "../../../../ui/screen.ts";
import { inked } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import { actorOf } from "../../rules/state.ts";
import type { Presenter } from "../presenter.ts";
import { auctionDisplay } from "./auction.ts";
import { primary, type Prompt, type PromptButton, type PromptContext } from "./prompt.ts";
import { offerDisplay } from "./trade_offer.ts";
import { waysOut } from "./turn.ts";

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

  /** `skip` goes on to the next question, or with only bots to the end. */
  prompt(
    context: PromptContext,
    presenter: Presenter,
    skip: () => void,
    interruptions: readonly PromptButton[],
  ): Prompt {
    const { shown } = presenter;
    const { trade, auction, players, turn } = shown;
    const display = trade ? offerDisplay(shown, trade) : auction && auctionDisplay(shown, auction);
    const actor = actorOf(shown);
    const awaited = actor === turn || presenter.isBusy
      ? `${players[turn].name}'s turn…`
      : `Waiting for ${players[actor].name}…`;
    const question = inked(this.isPaused(presenter) ? "Paused." : awaited, THEME.muted);
    if (!presenter.hasOnlyBots) {
      const detail = "Any key skips to the next question";
      const commands = [{ keys: ["space"], label: "Skip", detail, isMinor: !presenter.isBusy, run: skip }];
      return { question, buttons: interruptions, commands, ...display };
    }
    const pause = { key: "p", label: this.#isPaused ? "Go on" : "Pause", run: () => this.#isPaused = !this.#isPaused };
    const finish = waysOut(context).filter(({ key }) => key === "f");
    const buttons = [primary(pause), { key: "e", label: "Skip to the end", run: skip }, ...finish];
    return { question, buttons, ...display };
  }
}
