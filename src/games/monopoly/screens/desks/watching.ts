import type { App } from "../../../../ui/app.ts";
import type { Command } from "../../../../ui/screen.ts";
import { inked } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import { refusalOf } from "../../rules/actions.ts";
import type { Match } from "../match.ts";
import { auctionDisplay } from "./auction.ts";
import type { Desk, DeskButton, Host } from "./desk.ts";
import { offerDisplay } from "./offer.ts";

const SPEEDS = [
  { name: "normal", factor: 1 },
  { name: "fast", factor: 2.5 },
  { name: "very fast", factor: 8 },
] as const;

/** What stands in for a question while moves are being shown. With only bots left, it lets one pause or skip them. */
export class Watching {
  static readonly SPEED_KEY = "v";
  #speed = 0;
  #isPaused = false;

  get speed(): number {
    return SPEEDS[this.#speed].factor;
  }

  isPaused(match: Match): boolean {
    return this.#isPaused && !match.hasPeople && !match.game.isOver;
  }

  speedCommand(app: App): Command {
    const run = (): void => {
      this.#speed = (this.#speed + 1) % SPEEDS.length;
      app.notify(`Speed: ${SPEEDS[this.#speed].name}`);
    };
    return { keys: [Watching.SPEED_KEY], label: "Speed", detail: "Show the moves faster, or slower again", run };
  }

  /** `skipped` is called once the bots have played to the end. */
  desk(host: Host, match: Match, skipped: () => void): Desk {
    const { table } = match.playback;
    const display = table.trade
      ? offerDisplay(table, table.trade)
      : table.auction && auctionDisplay(table, table.auction);
    const prompt = inked(this.isPaused(match) ? "Paused." : `${table.players[table.turn].name}'s turn…`, THEME.muted);
    if (!match.hasPeople && !match.game.isOver) {
      return { prompt, buttons: this.#spectatorButtons(host, match, skipped), ...display };
    }
    const skip = {
      keys: ["space"],
      label: "Skip",
      detail: "Any key skips to the next question",
      run: () => match.skip(),
    };
    return { prompt, buttons: [], commands: [skip], ...display };
  }

  #spectatorButtons(host: Host, match: Match, skipped: () => void): DeskButton[] {
    const skipToEnd = (): void => {
      match.skip();
      skipped();
    };
    const finish = { key: "f", label: "Finish", run: () => host.confirm({ type: "finish" }) };
    return [
      {
        key: "p",
        label: this.#isPaused ? "Go on" : "Pause",
        isPrimary: true,
        run: () => this.#isPaused = !this.#isPaused,
      },
      { key: "e", label: "Skip to the end", run: skipToEnd },
      ...refusalOf(match.game, { type: "finish" }) === undefined ? [finish] : [],
    ];
  }
}
