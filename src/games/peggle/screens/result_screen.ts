import { sum } from "../../../base/numbers.ts";
import { grouped } from "../../../base/words.ts";
import type { App } from "../../../ui/app.ts";
import { bold, inked, type Text } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Button } from "../../../ui/widgets/button.ts";
import type { Dialog } from "../../../ui/widgets/dialog.ts";
import { drawFramedPopup } from "../art/frame.ts";
import { drawHeading } from "../art/heading.ts";
import { drawPortrait, MASTER_COLOURS } from "../art/portrait.ts";
import type { Tally } from "../rules/scoring.ts";
import type { PeggleState } from "../rules/state.ts";
import { MASTERS } from "../text/masters.ts";
import { endingOf, ranked, tallyRows, verdictOf } from "../text/result.ts";
import { FramedDialog } from "./master_dialog.ts";

const WIDTH = 56;
const HEADING_ROWS = 5;
const PORTRAIT = { width: 16, height: 7 };

/** A game that is over. */
export interface Result {
  readonly state: PeggleState;
  /** Unknown for a game that was over before it came on the screen. */
  readonly tally?: Tally;
  /** What it has changed for the player, such as a new best. */
  readonly news: readonly string[];
}

type Row = readonly [label: Text, value?: Text];

/** `Esc` presses the first button. */
export function resultDialog(app: App, result: Result, buttons: readonly Button[]): Dialog {
  const body = { width: WIDTH, height: heightOf(result), draw: (view: View) => drawBody(view, result) };
  const commands = [{ keys: ["escape"], label: "Back", run: buttons[0].run }];
  return new FramedDialog(app, { ...headingOf(result.state), over: "running", body, buttons, commands });
}

/** Without buttons, for the end of a replay. */
export function drawResult(view: View, result: Result): void {
  drawBody(drawFramedPopup(view, Math.min(WIDTH, view.width - 6), heightOf(result), headingOf(result.state)), result);
}

function headingOf(state: PeggleState): { title: string; cry: string; colour: number } {
  const [title, [first, second]] = [verdictOf(state), ranked(state)];
  const good = (cry: string) => ({ title, cry, colour: THEME.accent });
  if (state.phase === "cleared" && !second) return good("Clear!");
  if (first.score === second?.score) return good("Draw");
  if (second && !first.isBot) return good("Bravo!");
  const isClose = !second && state.goal.amount === 0 && state.shortfall <= 3;
  return { title, cry: isClose ? "Close!" : "Ouch!", colour: THEME.red };
}

function heightOf(result: Result): number {
  return HEADING_ROWS + Math.max(PORTRAIT.height, rowsOf(result).length) + 1;
}

function rowsOf({ state, tally, news }: Result): Row[] {
  const { player, hints, isDuel } = state;
  const parts = tally ? tallyRows(tally) : [];
  const shots = player.score - sum(parts.map(([, points]) => points));
  const earned = [...isDuel || parts.length === 0 ? [] : [["Shots", shots] as const], ...parts];
  const totals = ranked(state).map(({ name, score }): Row => [
    bold(isDuel ? name : hints > 0 ? "Score, with hints" : "Score"),
    bold(grouped(score), THEME.accent),
  ]);
  return [
    ...isDuel && parts.length > 0 ? [[inked(`For ${player.name}:`, THEME.muted)] as const] : [],
    ...earned.map(([name, points]): Row => [inked(name, THEME.muted), grouped(points)]),
    ...isDuel && parts.length > 0 ? [[inked("In all:", THEME.muted)] as const] : [],
    ...totals,
    ...news.map((line): Row => [inked(line, THEME.green)]),
  ];
}

function drawBody(view: View, result: Result): void {
  const { state } = result;
  const { cry, colour } = headingOf(state);
  const { power } = ranked(state)[0];
  const [upper, foot] = view.splitAtRow(-1);
  const [heading, middle] = upper.splitAtRow(HEADING_ROWS - 1, 1);
  const [portrait, table] = middle.splitAtColumn(view.showsPixels ? PORTRAIT.width : 8, 2);
  const isLost = !state.isDuel && state.phase !== "cleared";
  drawHeading(heading, cry, colour);
  // A board that has no orange peg is won at once, which wants a reason as much as a loss does.
  const y = isLost || (!state.isDuel && state.player.score === 0)
    ? table.paragraph(0, endingOf(state), { ink: THEME.muted }) + 1
    : 0;
  rowsOf(result).forEach(([label, value = ""], row) => {
    table.line(y + row, label);
    table.line(y + row, value, { align: "right" });
  });
  if (!power) return;
  const { name, praise, comfort } = MASTERS[power];
  drawPortrait(portrait, power);
  foot.line(0, [bold(`${name}: `, MASTER_COLOURS[power]), `"${isLost ? comfort : praise}"`], { align: "centre" });
}
