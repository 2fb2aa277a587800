/** What is said before a game and after it. */

import { counted, grouped } from "../../../base/words.ts";
import type { App } from "../../../ui/app.ts";
import { drawTitle } from "../../../ui/pixels/lettering.ts";
import { bold, inked, type Text } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { Dialog, type DialogButton } from "../../../ui/widgets/dialog.ts";
import { beginScenario, recordBest, SCENARIOS } from "../format/scenarios.ts";
import type { Colony } from "../rules/state.ts";
import { VEIN } from "../rules/kinds.ts";
import { outcomeOf, scoreOf, secondsLeft } from "../rules/outcome.ts";
import type { Terms } from "../rules/terms.ts";
import { endingOf, goalOf } from "../text/terms.ts";
import type { ColonyControls } from "./presenter.ts";

const SIZE = { width: 58, height: 12 };
const TABLE_WIDTH = 28;

export function showBriefing(app: App, terms: Terms): void {
  const body = [bold(goalOf(terms), THEME.accent), ...terms.briefing.flatMap((paragraph) => ["", paragraph])];
  app.push(new Dialog(app, { title: terms.title, body, buttons: [{ label: "To work" }] }));
}

/** Also keeps a scenario's best score. `again` makes the game anew, where its start is known. */
export function showResult(app: App, { state, files }: ColonyControls, terms: Terms, again?: () => Colony): void {
  const isWon = outcomeOf(state) === "won";
  const at = SCENARIOS.findIndex(({ name }) => name === state.scenario);
  const [scenario, next] = [SCENARIOS[at], isWon && at >= 0 ? SCENARIOS[at + 1] : undefined];
  const begin = scenario ? () => beginScenario(scenario) : again;
  const buttons: DialogButton[] = [
    ...files && next ? [{ label: "Next", key: "n", run: () => files.restart(beginScenario(next)) }] : [],
    ...files && begin ? [{ label: "Again", key: "a", run: () => files.restart(begin()) }] : [],
    ...files?.watchReplay ? [{ label: "Replay", key: "r", run: files.watchReplay }] : [],
    { label: "Map" },
  ];
  let isBest = false;
  const body = { ...SIZE, draw: (view: View) => drawResult(view, state, terms, isBest) };
  app.push(new Dialog(app, { title: terms.title, body, buttons, colour: isWon ? THEME.green : THEME.red }));
  if (files && scenario) {
    const result = { score: scoreOf(state, terms).total, isWon };
    isBest = app.attempt(() => recordBest(app.storage, scenario, result)) === true && isWon;
  }
}

function drawResult(view: View, colony: Readonly<Colony>, terms: Terms, isBest: boolean): void {
  const [isWon, { ore, time, veins, total }] = [outcomeOf(colony) === "won", scoreOf(colony, terms)];
  const [heading, below] = view.splitAtRow(5);
  drawTitle(heading, isWon ? "Won" : "Lost", isWon ? THEME.green : THEME.red);
  below.line(0, endingOf(colony, terms), { align: "centre" });
  const table = below.part((view.width - TABLE_WIDTH) / 2, 2, TABLE_WIDTH, 5);
  const forWinning: [Text, number][] = [
    [`${counted(secondsLeft(colony, terms), "second")} to spare`, time],
    [`${counted(colony.countOf(VEIN), "vein")} kept`, veins],
  ];
  const rows: [Text, number][] = [
    ["Ore in store", ore],
    ...isWon ? forWinning : [],
    [[bold("Score", THEME.accent), inked(isBest ? "  a new best!" : "", THEME.green)], total],
  ];
  rows.forEach(([label, points], y) => {
    table.line(y, label, { ink: THEME.muted });
    table.line(y, bold(grouped(points), y === rows.length - 1 ? THEME.accent : THEME.text), { align: "right" });
  });
}
