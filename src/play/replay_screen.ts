import { clamp } from "../base/numbers.ts";
import { serialize } from "../files/parse.ts";
import type { App } from "../ui/app.ts";
import type { Command, HelpSection, Screen } from "../ui/screen.ts";
import { THEME } from "../ui/theme.ts";
import type { View } from "../ui/view.ts";
import type { Playable } from "./controls.ts";
import { stateFrom } from "./game_format.ts";
import type { Replay } from "./replay.ts";
import { ReplayPlayer } from "./replay_player.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const FAR_SHARE = 0.1;

/** A replay in its game's own screen, with the bottom line as its controls. */
export class ReplayScreen implements Screen {
  readonly #player: ReplayPlayer;

  constructor(app: App, playable: Playable, replay: Replay, private readonly takeOver: (state: unknown) => void) {
    this.#player = new ReplayPlayer(replay, (controls) => playable.screen(app, controls));
  }

  draw(view: View): void {
    this.#player.screen.draw(view);
  }

  drawInKeyBar(view: View): void {
    const player = this.#player;
    const total = player.replay.moves.length;
    const label = total === 0 ? "" : `${player.moves}/${total}`.padStart(2 * String(total).length + 1);
    const [bar, count] = view.inset(1, 0).splitAtColumn(-label.length || Infinity, label ? 1 : 0);
    const knob = Math.round(player.share * (bar.width - 1));
    bar.text(0, 0, "─".repeat(bar.width), { ink: THEME.border });
    bar.text(0, 0, `${"━".repeat(Math.max(0, knob))}●`, { ink: THEME.accent });
    count.text(0, 0, label);
    bar.onMouse(({ action, x }) => {
      if (action === "press" || action === "drag") player.seekShare(x / Math.max(1, bar.width - 1));
    });
  }

  commands(): Command[] {
    const player = this.#player;
    const far: Record<string, number> = { pageup: -FAR_SHARE, pagedown: FAR_SHARE, home: -1, end: 1 };
    return [
      {
        keys: ["space"],
        label: player.isAtEnd ? "Again" : player.isPaused ? "Play " : "Pause",
        detail: "Pause, or play",
        run: () => player.togglePause(),
      },
      {
        keys: ["right", "left"],
        label: "Move",
        detail: "A move forward or back",
        run: (key) => player.stepBy(key === "left" ? -1 : 1),
      },
      {
        keys: ["+", "-", "="],
        keyLabel: "+-",
        label: `${player.speed}x`.replace(/^0/, ""),
        detail: "Faster or slower",
        run: (key) =>
          player.speed = SPEEDS[clamp(SPEEDS.indexOf(player.speed) + (key === "-" ? -1 : 1), 0, SPEEDS.length - 1)],
      },
      { keys: ["t"], label: "Take over", detail: "Take over, and play on from here", run: () => this.#takeOver() },
      {
        keys: Object.keys(far),
        label: "A tenth back or forward, the start, the end; or click the bar",
        isMinor: true,
        run: (key) => player.seekShare(player.share + far[key]),
      },
    ];
  }

  isMoving(): boolean {
    return this.#player.isMoving;
  }

  tick(seconds: number): void {
    this.#player.tick(seconds);
  }

  help(): readonly HelpSection[] {
    const { replay, screen } = this.#player;
    const paragraphs = [replay.title, "Taking over begins a game of your own, and leaves the replay as it was."];
    return [{ heading: "This replay", paragraphs }, ...screen.help?.() ?? []];
  }

  #takeOver(): void {
    const { state, replay: { format: { saveKind }, defaults } } = this.#player;
    this.takeOver(stateFrom(saveKind, serialize(saveKind, state), defaults));
  }
}
