/** What stands under the picture of a battle: the choices, the monsters, and what has happened. */

import type { Size } from "../../../../base/geometry.ts";
import { clamp } from "../../../../base/numbers.ts";
import { inked, type Span, spansOf, type Text, wrapped } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import type { Log } from "../../../../ui/widgets/log.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import type { Monster } from "../../rules/state.ts";
import { type ChoiceGrid, ROOMY_CELL } from "./choice_grid.ts";
import { drawFoes, targetNote, type Turn } from "./turn_panels.ts";

const THREE_PANELS: Size = { width: 130, height: 34 };
const PANEL_WIDTH = 46;
const LEAST_PANEL_ROWS = 8;
const NARROWEST_CELL = 26;
/** More choices than two columns of this height hold go into more and narrower ones. */
const ROOMY_ROWS = 5;
const MOST_ROWS = 9;
const LEAST_NEWS_ROWS = 2;
const MOST_NEWS_ROWS = 7;

/** How the room is shared out. In a small window the choices take the whole width, under the news. */
export interface PanelPlan {
  readonly isWide: boolean;
  readonly columns: number;
  readonly choiceRows: number;
  readonly news: readonly Span[][];
  /** All that the panels need. */
  readonly rows: number;
}

export interface Panels {
  readonly plan: PanelPlan;
  readonly turn: Turn;
  readonly grid: ChoiceGrid;
  readonly log: Log;
  readonly mana: number;
  readonly isMoving: boolean;
  aim(monster: Monster): void;
}

/** `choices` is the most that any hero has, so that the picture keeps its size from turn to turn. */
export function planOf({ width, height }: Size, choices: number, news: readonly Text[]): PanelPlan {
  if (width >= THREE_PANELS.width && height >= THREE_PANELS.height) {
    const columns = choices > height / 4 ? 2 : 1;
    const choiceRows = Math.min(Math.ceil(choices / columns), Math.floor(height / 3));
    return { isWide: true, columns, choiceRows, news: [], rows: Math.max(LEAST_PANEL_ROWS, choiceRows + 2) };
  }
  const fitting = (cell: number): number => clamp(Math.floor((width - 2) / cell), 1, 4);
  const columns = fitting(choices <= fitting(ROOMY_CELL) * ROOMY_ROWS ? ROOMY_CELL : NARROWEST_CELL);
  const choiceRows = Math.min(Math.ceil(choices / columns), MOST_ROWS);
  const lines = wrapped(news.flatMap((sentence) => [...spansOf(sentence), " "]), width - 2).slice(-MOST_NEWS_ROWS);
  const newsRows = Math.max(lines.length, LEAST_NEWS_ROWS + Number(choiceRows < ROOMY_ROWS));
  return { isWide: false, columns, choiceRows, news: lines, rows: newsRows + choiceRows + 2 };
}

export function drawPanels(view: View, panels: Panels): void {
  const { plan, turn, log, aim } = panels;
  if (plan.isWide) {
    const [choices, rest] = view.splitAtColumn(plan.columns > 1 ? 2 * ROOMY_CELL + 2 : PANEL_WIDTH);
    const [foes, right] = rest.splitAtColumn(Math.min(PANEL_WIDTH, rest.width / 2));
    drawChoices(choices, panels, "hit, damage");
    drawFoes(foes, turn, aim);
    log.draw(drawPanel(right, { title: "Log" }).inset(1, 0));
    return;
  }
  const [news, choices] = view.splitAtRow(-plan.choiceRows - 2);
  plan.news.forEach((line, y) => news.text(1, news.height - plan.news.length + y, line));
  drawChoices(choices, panels, targetNote(turn, view.width - turn.hero.name.length - 24));
}

function drawChoices(view: View, { plan, turn, grid, mana, isMoving }: Panels, note: Text): void {
  const title = [`${turn.hero.name}'s turn`, inked(` mana ${mana}`, THEME.blue)];
  const inside = drawPanel(view, { title, note, colour: isMoving ? undefined : THEME.accent });
  if (turn.choices.length > 0) {
    grid.draw(inside, view.part(2, view.height - 1, view.width - 4, 1), plan.columns, !isMoving);
  } else {inside.line(Math.floor(inside.height / 2), `${turn.hero.name} is deciding…`, {
      ink: THEME.muted,
      align: "centre",
    });}
}
