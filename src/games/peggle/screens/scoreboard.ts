import { mix } from "../../../base/colour.ts";
import { grouped } from "../../../base/words.ts";
import { KeptDrawing } from "../../../ui/kept_drawing.ts";
import { bold, inked, shortened, type Text, widthOf, wrapped } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Button } from "../../../ui/widgets/button.ts";
import { drawRule } from "../../../ui/widgets/panel.ts";
import { drawFrame } from "../art/frame.ts";
import { drawFigures, drawGauge, drawLamps, drawRack } from "../art/gauges.ts";
import { PAINTS, SEAT_TONES } from "../art/palette.ts";
import { drawPortrait, MASTER_COLOURS } from "../art/portrait.ts";
import { MULTIPLIERS } from "../rules/scoring.ts";
import { MASTERS } from "../text/masters.ts";
import { drawButtonGrid } from "./layout.ts";
import type { Readings, Rival } from "./readings.ts";

/** From this height on, the balls, the score and the multipliers are pictures. */
const ROOMY_ROWS = 32;

/** The panel beside the board. */
export class Scoreboard {
  readonly #panel = new KeptDrawing(drawReadings);

  draw(view: View, readings: Readings, buttons: readonly Button[]): void {
    const inside = view.inset(2, 1);
    const pitch = inside.height > 24 ? 2 : 1;
    const buttonRows = Math.max(0, pitch * (Math.ceil(buttons.length / 2) - 1) + 1);
    const [top, foot] = inside.splitAtRow(inside.height - buttonRows);
    this.#panel.draw(view, { ...readings, rows: top.height });
    drawButtonGrid(foot, buttons, pitch);
  }
}

/** `rows` are those that the buttons leave. */
function drawReadings(view: View, readings: Readings & { readonly rows: number }): void {
  const inside = drawFrame(view, { title: readings.title }).inset(1, 0);
  const isRoomy = inside.height >= ROOMY_ROWS && inside.width >= 21 && view.showsPixels;
  const [top] = inside.splitAtRow(readings.rows);
  let y = 0;
  for (const [index, section] of [drawBalls, drawScore, drawShot, drawGoal, drawCannon].entries()) {
    if (index > 0) drawRule(top, y++);
    y += section(top.part(0, y, top.width, top.height - y), readings, isRoomy);
  }
  drawMaster(top.part(0, y, top.width, top.height - y), readings);
}

/** In a corner, so that the board can be studied. */
export function drawCornerSign(board: View, text: string): void {
  const sign = drawFrame(board.part(board.width - widthOf(text) - 7, 0, widthOf(text) + 6, 3), {
    colour: THEME.accent,
  });
  sign.line(0, bold(text, THEME.accent), { align: "centre" });
}

function drawFigure(view: View, y: number, label: Text, value: Text): void {
  view.text(0, y, shortened(label, view.width - (widthOf(value) && widthOf(value) + 1)), { ink: THEME.muted });
  view.line(y, value, { align: "right" });
}

// Each section returns the rows that it took.

function drawBalls(view: View, { balls }: Readings, isRoomy: boolean): number {
  const rows = !isRoomy ? 1 : view.showsImages ? 2 : 4;
  view.line(0, [inked("Balls ", THEME.muted), bold(grouped(balls), balls <= 2 ? THEME.red : THEME.white)]);
  drawRack(view.part(0, 1, view.width, rows), balls);
  return 1 + rows;
}

function drawScore(view: View, { score, isHinted, best, expert, rivals }: Readings, isRoomy: boolean): number {
  if (rivals) return drawRivals(view, rivals);
  const y = isRoomy ? 4 : 1;
  drawFigure(view, 0, isHinted ? "Hinted" : "Score", bold(grouped(score), THEME.accent));
  if (isRoomy) drawFigures(view.part(0, 1, view.width, 3), grouped(score));
  drawFigure(view, y, "Best", best === undefined ? inked("none", THEME.faint) : grouped(best));
  if (expert) drawFigure(view, y + 1, "Expert", inked(grouped(expert), score >= expert ? THEME.green : THEME.text));
  return y + (expert ? 2 : 1);
}

/** A name has a row to itself, so that two which begin alike are told apart. */
function drawRivals(view: View, rivals: readonly Rival[]): number {
  rivals.forEach(({ name, balls, score, hasTurn }, seat) => {
    view.line(2 * seat, bold(`${hasTurn ? "▸" : " "}${name}`, SEAT_TONES[seat].base));
    drawFigure(view, 2 * seat + 1, ` ${grouped(balls)} left`, bold(grouped(score)));
  });
  return 4;
}

function drawShot(view: View, { shot: { figure, share, label } }: Readings): number {
  drawFigure(view, 0, "Shot", figure || inked("-", THEME.faint));
  drawGauge(view.row(1), share, THEME.green, label);
  return 2;
}

function drawGoal(
  view: View,
  { goal: { name, figure, share, label, multiplier } }: Readings,
  isRoomy: boolean,
): number {
  drawFigure(
    view,
    0,
    [inked(`${name} `, THEME.muted), bold(figure, THEME.orange)],
    bold(`×${multiplier}`, THEME.accent),
  );
  drawGauge(view.row(1), share, PAINTS.orange.base, view.width < 16 ? label.replace("with", "at") : label);
  if (!isRoomy) return 2;
  const lamps = MULTIPLIERS.toReversed().map(({ times }, rung) => (
    { label: `×${times}`, colour: mix(THEME.accent, 0xff5a3c, rung / 3), isLit: multiplier >= times }
  ));
  const rows = view.showsImages ? 2 : 1;
  drawLamps(view.part(0, 3, view.width, rows), lamps);
  return 3 + rows;
}

function drawCannon(view: View, { aim, power }: Readings): number {
  drawFigure(view, 0, aim.label, `${Number(aim.angle.toFixed(2))}${view.look.ascii ? "" : "°"}`);
  drawFigure(view, 1, power.name ? inked(power.name, THEME.green) : "No power yet", power.note);
  return 2;
}

/** As much as there is room for: a name, a remark and a portrait. */
function drawMaster(view: View, { master }: Readings): void {
  if (!master || view.height < 3) return;
  const { power, remark } = master;
  const isLow = view.height < 9;
  const rows = view.showsPixels && !isLow ? Math.min(view.height - 5, Math.floor(view.width / 2)) : 0;
  const [portrait, words] = isLow && view.showsImages
    ? view.splitAtColumn(Math.min(2 * view.height, Math.ceil(view.width * 0.4)), 1)
    : view.splitAtRow(rows);
  drawPortrait(portrait, power);
  const name = wrapped(bold(MASTERS[power].name, MASTER_COLOURS[power]), words.width);
  const lines = [...name, ...wrapped(inked(remark, THEME.muted), words.width)];
  const fits = lines.length <= words.height && remark.split(" ").every((word) => word.length <= words.width);
  (fits ? lines : name).forEach((line, y) => words.line(y, line, { align: "centre" }));
}
