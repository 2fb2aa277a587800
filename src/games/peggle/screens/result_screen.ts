import { grouped } from "../../../base/words.ts";
import type { App } from "../../../ui/app.ts";
import { bold, inked } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Button } from "../../../ui/widgets/button.ts";
import { Dialog } from "../../../ui/widgets/dialog.ts";
import { drawPopup } from "../../../ui/widgets/panel.ts";
import { drawHeading } from "../art/heading.ts";
import type { PeggleState } from "../rules/state.ts";
import { endingOf, ranked, verdictOf } from "../text/result.ts";

const SIZE = { width: 46, height: 7 };

/** `Esc` presses the first button. */
export function resultDialog(app: App, state: PeggleState, isNewBest: boolean, buttons: readonly Button[]): Dialog {
  const body = { ...SIZE, draw: (view: View) => drawBody(view, state, isNewBest) };
  const commands = [{ keys: ["escape"], label: "Back", run: buttons[0].run }];
  return new Dialog(app, { ...headingOf(state), over: "running", body, buttons, commands });
}

/** Without buttons, for the end of a replay. */
export function drawResult(view: View, state: PeggleState): void {
  drawBody(drawPopup(view, SIZE.width, SIZE.height, headingOf(state)), state, false);
}

function headingOf(state: PeggleState): { title: string; cry: string; colour: number } {
  const [title, [first, second]] = [verdictOf(state), ranked(state)];
  const good = (cry: string) => ({ title, cry, colour: THEME.accent });
  if (state.phase === "cleared" && !second) return good("Clear!");
  if (first.score === second?.score) return good("Draw");
  if (second && !first.isBot) return good("Bravo!");
  return { title, cry: !second && state.playfield.orangeLeft <= 3 ? "Close!" : "Ouch!", colour: THEME.red };
}

function drawBody(view: View, state: PeggleState, isNewBest: boolean): void {
  const { cry, colour } = headingOf(state);
  const scores = ranked(state).map(({ name, score }) => [
    state.isDuel ? `${name}  ` : "Score ",
    bold(grouped(score), THEME.accent),
    inked(isNewBest ? "  A new best!" : "", THEME.green),
  ]);
  drawHeading(view.part(0, 0, view.width, 4), cry, colour);
  view.line(5, scores[0], { align: "centre" });
  view.line(6, scores[1] ?? inked(endingOf(state), THEME.muted), { align: "centre" });
}
