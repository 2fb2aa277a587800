import type { Command } from "../../../ui/screen.ts";
import type { Button } from "../../../ui/widgets/button.ts";
import type { Presenter } from "./presenter.ts";

const FINE_TURN = "Turn by a quarter of a degree; also Shift-← and Shift-→";

export function playCommands(presenter: Presenter, fileCommands: readonly Command[]): Command[] {
  const turning = (degrees: number) => (key: string): void =>
    presenter.aim(presenter.aimAssist.angle + (key.endsWith("left") || key === "," ? -degrees : degrees));
  const fineKeys = [",", ".", "shift+left", "shift+right"];
  return [
    { keys: ["left", "right"], label: "Aim", detail: "Turn the cannon by 3 degrees; or drag", run: turning(3) },
    { keys: ["space", "enter"], label: "Fire", detail: "Fire; or click", run: () => presenter.fire() },
    { keys: fineKeys, keyLabel: ", .", label: "Fine", detail: FINE_TURN, run: turning(0.25) },
    { keys: ["h"], label: "Hint", detail: "Let the bot aim this shot", run: () => presenter.askForHint() },
    ...fileCommands,
    { keys: ["p"], label: presenter.isPaused ? "Resume" : "Pause", run: () => presenter.togglePause() },
    { keys: ["f"], label: "Fast", detail: "Fast-forward, on or off", run: () => presenter.isFast = !presenter.isFast },
    { keys: ["down"], label: "Point straight down", isMinor: true, run: () => presenter.aim(0) },
  ];
}

export function playButtons(presenter: Presenter, goBack: () => void): Button[] {
  return [
    { label: "Hint", isDim: presenter.state.phase !== "aiming", run: () => presenter.askForHint() },
    { label: presenter.isFast ? "Slow" : "Fast", run: () => presenter.isFast = !presenter.isFast },
    { label: presenter.isPaused ? "Go on" : "Pause", run: () => presenter.togglePause() },
    { label: "Back", run: goBack },
  ];
}
