import { counted } from "../../../base/words.ts";
import type { Text } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { type Button, drawButtonRow } from "../../../ui/widgets/button.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { money } from "../rules/board.ts";
import { isTimeUp } from "../rules/seats.ts";
import type { PublicState } from "../rules/state.ts";
import { drawDice, drawSpeedDie, LARGE_DIE, SMALL_DICE } from "./dice.ts";
import { drawGroupColumns, groupColumnRows } from "./group_table.ts";
import { type Changes, drawPlayerGrid, drawPlayerList, GRID_ROWS } from "./player_list.ts";

/** All that the middle of the board shows. */
export interface Centre {
  readonly state: PublicState;
  readonly changes: Changes;
  /** How far the dice have rolled, from 0 to 1. */
  readonly rolling: number;
  readonly question: Text;
  readonly buttons: readonly Button[];
  /** The button that Enter presses. */
  readonly primary: number | undefined;
  drawCard(view: View): void;
  drawLog(view: View): void;
  /** An auction, an offer or a list of deeds. It takes the place of the dice, and of the log if room is short. */
  readonly panel?: { readonly title: string; readonly rows: number; draw(view: View): void };
}

const TALLEST_CARD = 25;
const LEAST_LOG_PANEL = 6;
/** From this height on, the question and its buttons have blank rows round them. */
const AIRY_ROWS = 24;
const SPACIOUS = { width: 88, height: 22 };

export function drawCentre(view: View, centre: Centre): void {
  if (view.width >= SPACIOUS.width && view.height >= SPACIOUS.height) drawSpacious(view, centre);
  else drawCompact(view, centre);
}

function drawCompact(view: View, centre: Centre): void {
  const { state, panel } = centre;
  const [upper, controls] = view.inset(1, 0).splitAtRow(-2);
  const [left, card] = upper.splitAtColumn(view.width >= 72 ? -28 : -26, 1);
  centre.drawCard(card.splitAtRow(TALLEST_CARD)[0]);
  const rows = Math.ceil(state.players.length / (state.players.length > GRID_ROWS ? 2 : 1));
  const [players, rest] = left.splitAtRow(rows);
  drawPlayerGrid(players, state, centre.changes);
  if (panel) {
    panel.draw(drawPanel(rest, { title: panel.title, colour: THEME.accent }));
  } else {
    const [tray, log] = rest.splitAtRow(SMALL_DICE.height + 1);
    const [dice, notes] = tray.splitAtRow(1)[1].splitAtColumn(SMALL_DICE.width, 2);
    drawDice(dice, state.lastRoll, centre.rolling);
    drawSpeedDie(tray.part(0, 0, SMALL_DICE.width, 1), state.speedFace, centre.rolling);
    bankNotes(state).slice(0, SMALL_DICE.height).forEach((note, y) => notes.line(y, note, { ink: THEME.muted }));
    centre.drawLog(log.splitAtRow(1)[1]);
  }
  drawControls(controls, centre);
}

function drawSpacious(view: View, centre: Centre): void {
  const below = drawGroups(view.inset(view.width >= 100 ? 2 : 1, 0), centre.state);
  const isAiry = below.height >= AIRY_ROWS;
  const content = below.splitAtRow(1)[1];
  const [upper, controls] = isAiry ? content.splitAtRow(-4, 1) : content.splitAtRow(-2);
  const side = view.width >= 110 ? 32 : 27;
  const [players, rest] = upper.splitAtColumn(side, 1);
  const [middle, card] = rest.splitAtColumn(-side + 1, 1);
  const [round, ...bank] = bankNotes(centre.state);
  drawPlayerList(drawPanel(players, { title: round }), centre.state, centre.changes);
  centre.drawCard(card.splitAtRow(TALLEST_CARD)[0]);
  drawDiceAndLog(middle, centre, bank);
  drawControls(isAiry ? controls.splitAtRow(3)[0] : controls, centre);
}

/** The table by group, if the rest can spare its rows. Returns what lies below it. */
function drawGroups(view: View, state: PublicState): View {
  const rows = groupColumnRows(state.board, view.width);
  if (rows === undefined || view.height - rows < SPACIOUS.height) return view;
  const [table, below] = view.splitAtRow(rows);
  drawGroupColumns(table.splitAtRow(1)[1], state);
  return below;
}

function drawDiceAndLog(view: View, centre: Centre, bank: readonly string[]): void {
  const { state, panel } = centre;
  const diceRows = view.height >= 15 ? LARGE_DIE.height : SMALL_DICE.height + 1;
  const trayRows = panel ? panel.rows + 2 : diceRows;
  const [tray, log] = view.splitAtRow(view.height - trayRows >= LEAST_LOG_PANEL ? trayRows : view.height);
  if (panel) panel.draw(drawPanel(tray, { title: panel.title, colour: THEME.accent }));
  else drawDice(tray, state.lastRoll, centre.rolling);
  if (!panel) drawSpeedDie(tray.splitAtColumn(-9)[1].centred(9, 3), state.speedFace, centre.rolling);
  const note = [bank.join(" · "), bank[0]].find((form) => form && form.length + 4 <= log.width);
  if (log.height > 0) centre.drawLog(drawPanel(log, { note }).splitAtColumn(1)[1]);
}

function bankNotes(state: PublicState): string[] {
  const { round, rules, houseRules, stock, pot } = state;
  const limit = houseRules.roundLimit === undefined ? "" : ` of ${houseRules.roundLimit}`;
  const buildings = [`${counted(stock.houses, "house")} left`, `${counted(stock.hotels, "hotel")} left`];
  return [
    `Round ${round}${limit}`,
    ...houseRules.timeLimit === undefined
      ? []
      : [isTimeUp(state) ? "Last round" : `${houseRules.timeLimit - state.minutes} min left`],
    ...houseRules.pot ? [`Pot ${money(state, pot)}`] : [],
    ...rules.hasDealing ? buildings : [],
  ];
}

function drawControls(view: View, { question, buttons, primary }: Centre): void {
  view.line(0, question, { bold: true, align: "centre" });
  if (buttons.length > 0) drawButtonRow(view.row(view.height - 1), buttons, primary);
}
