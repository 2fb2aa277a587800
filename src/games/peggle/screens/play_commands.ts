import type { Command } from "../../../ui/screen.ts";
import type { Button } from "../../../ui/widgets/button.ts";
import type { Presenter } from "./presenter.ts";

const FINE_TURN = "Turn by a quarter of a degree; also Shift-← and Shift-→";

/** What needs more than the presenter. */
export interface PlayActions {
  readonly fileCommands: readonly Command[];
  hint(): void;
  watch(): void;
  goBack(): void;
}

export function playCommands(presenter: Presenter, { fileCommands, hint, watch }: PlayActions): Command[] {
  const turning = (degrees: number) => (key: string): void =>
    presenter.aim(presenter.aimAssist.angle + (key.endsWith("left") || key === "," ? -degrees : degrees));
  const fineKeys = [",", ".", "shift+left", "shift+right"];
  const detail = "Fire, or work the flippers; or click";
  return [
    { keys: ["left", "right"], label: "Aim", detail: "Turn the cannon by 3 degrees; or drag", run: turning(3) },
    { keys: ["space", "enter"], label: presenter.canFlip ? "Flip" : "Fire", detail, run: () => presenter.fire() },
    { keys: fineKeys, keyLabel: ", .", label: "Fine", detail: FINE_TURN, run: turning(0.25) },
    { keys: ["h"], label: "Hint", detail: "Let the bot aim this shot; the score is then marked", run: hint },
    ...fileCommands,
    ...presenter.ownsTime
      ? [
        { keys: ["p"], label: presenter.isPaused ? "Resume" : "Pause", run: () => presenter.togglePause() },
        {
          keys: ["f"],
          label: "Fast",
          detail: "Fast-forward, on or off",
          run: () => presenter.isFast = !presenter.isFast,
        },
      ]
      : [],
    { keys: ["w"], label: "Watch", detail: "Watch a shot again, slowly", run: watch },
    { keys: ["down"], label: "Point straight down", isMinor: true, run: () => presenter.aim(0) },
  ];
}

export function playButtons(presenter: Presenter, { hint, watch, goBack }: PlayActions): Button[] {
  const { state, mayAct } = presenter;
  return [
    { label: "Hint", isDim: state.phase !== "aiming" || !mayAct, run: hint },
    { label: "Watch", isDim: state.shotsFired === 0, run: watch },
    ...presenter.ownsTime
      ? [
        { label: presenter.isFast ? "Slow" : "Fast", run: () => presenter.isFast = !presenter.isFast },
        { label: presenter.isPaused ? "Go on" : "Pause", run: () => presenter.togglePause() },
      ]
      : [],
    { label: "Back", run: goBack },
  ];
}
