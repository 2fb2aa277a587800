import { counted, grouped } from "../../../base/words.ts";
import type { App } from "../../../ui/app.ts";
import { drawTitle } from "../../../ui/pixels/lettering.ts";
import { bold, inked, type Text } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Button } from "../../../ui/widgets/button.ts";
import { Dialog } from "../../../ui/widgets/dialog.ts";
import type { PeggleState } from "../rules/state.ts";
import { SPARE_BALL_BONUS } from "../rules/scoring.ts";

interface Verdict {
  readonly title: string;
  readonly headline: string;
  readonly isGood: boolean;
  readonly lines: readonly Text[];
}

/** The alert at the end of a game. `Esc` presses the first button, which dismisses it. */
export function resultScreen(app: App, state: PeggleState, isNewBest: boolean, buttons: readonly Button[]): Dialog {
  const { title, headline, isGood, lines } = state.isDuel ? duelVerdict(state) : soloVerdict(state, isNewBest);
  const colour = isGood ? THEME.accent : THEME.red;
  const draw = (view: View): void => {
    drawTitle(view.part(0, 0, view.width, 4), headline, colour);
    lines.forEach((line, y) => view.line(5 + y, line, { align: "centre" }));
  };
  const commands = [{ keys: ["escape"], label: "Back", run: buttons[0].run }];
  const body = { width: 46, height: 5 + lines.length, draw };
  return new Dialog(app, { title, colour, over: "running", body, buttons, commands });
}

function soloVerdict({ phase, player, playfield }: PeggleState, isNewBest: boolean): Verdict {
  const score = [
    "Score ",
    bold(grouped(player.score), THEME.accent),
    inked(isNewBest ? "  A new best!" : "", THEME.green),
  ];
  if (phase === "cleared") {
    const spare = `${counted(player.balls, "spare ball")} at ${grouped(SPARE_BALL_BONUS)}`;
    const note = inked(player.balls > 0 && player.score > 0 ? `with ${spare}` : "No orange peg is left.", THEME.muted);
    return { title: "You won!", headline: "Clear!", isGood: true, lines: [score, note] };
  }
  const note = inked(`Out of balls, with ${counted(playfield.orangeLeft, "orange peg")} to go.`, THEME.muted);
  return {
    title: "You lost",
    headline: playfield.orangeLeft <= 3 ? "Close!" : "Ouch!",
    isGood: false,
    lines: [score, note],
  };
}

function duelVerdict({ players }: PeggleState): Verdict {
  const [first, second] = players.toSorted((a, b) => b.score - a.score);
  const lines = [first, second].map(({ name, score }) => [`${name}  `, bold(grouped(score), THEME.accent)]);
  if (first.score === second.score) return { title: "A draw", headline: "Draw", isGood: true, lines };
  return {
    title: `${first.name} won the duel`,
    headline: first.isBot ? "Ouch!" : "Bravo!",
    isGood: !first.isBot,
    lines,
  };
}
