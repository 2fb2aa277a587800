import { type Point, pointsBetween } from "../../../base/geometry.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { money } from "../rules/board.ts";
import { netWorth } from "../rules/holdings.ts";
import type { PublicState } from "../rules/state.ts";
import { colourOf, letterOf, token } from "./tokens.ts";

/** The shares of the scale that have a figure and a line. */
const GRID = [0, 0.5, 1];

/** In cells, and fractions of them. */
type Line = readonly Point[];

/** Each player's net worth from the first round to the present, with the token where the line ends. */
export function drawWorthChart(view: View, state: PublicState): void {
  const series = state.players.map(({ history }, seat) => [...history, netWorth(state, seat)]);
  const top = roundedUp(Math.max(100, ...series.flat()));
  const [labels, right] = view.splitAtColumn(money(state, top).length, 1);
  const [plot, axis] = right.splitAtRow(-1);
  const rowOf = (share: number): number => Math.round((1 - share) * (plot.height - 1));
  for (const share of GRID) labels.line(rowOf(share), money(state, top * share), { ink: THEME.muted, align: "right" });
  axis.line(0, "start", { ink: THEME.muted });
  axis.line(0, `round ${state.round}`, { ink: THEME.muted, align: "right" });
  const longest = Math.max(...series.map(({ length }) => length));
  const lines = series.map((worths, seat) => {
    const lasted = state.players[seat].isOut ? worths.findLastIndex((worth) => worth > 0) + 2 : worths.length;
    return worths.slice(0, lasted).map((worth, sample) => ({
      x: 0.5 + (sample + longest - worths.length) / (longest - 1) * (plot.width - 1),
      y: 0.5 + (1 - worth / top) * (plot.height - 1),
    }));
  });
  if (plot.cell.width > 1) drawFineLines(plot, lines, GRID.map(rowOf));
  else drawLines(plot, state, lines, GRID.map(rowOf));
  lines.forEach((line, seat) => plot.text(line[line.length - 1].x, line[line.length - 1].y, token(state, seat, false)));
}

function drawFineLines(view: View, lines: readonly Line[], gridRows: readonly number[]): void {
  const { width, height } = view.cell;
  const pixelOf = ({ x, y }: Point): Point => ({ x: x * width, y: y * height });
  const thickness = Math.max(1.2, width / 3.5);
  view.picture((picture) =>
    picture.backdrop(`worth ${JSON.stringify(lines)} ${lines.map((_, seat) => colourOf(seat))}`, (canvas) => {
      for (const row of gridRows) canvas.rectangle(0, (row + 0.5) * height, canvas.width, 1, THEME.border, 0.7);
      lines.forEach((line, seat) =>
        line.slice(1).forEach((to, at) => canvas.stroke(pixelOf(line[at]), pixelOf(to), thickness, colourOf(seat)))
      );
    })
  );
}

function drawLines(view: View, state: PublicState, lines: readonly Line[], gridRows: readonly number[]): void {
  for (const row of gridRows) view.line(row, "·".repeat(view.width), { ink: THEME.border });
  const canvas = view.canvas();
  const whole = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(view.showsPixels ? 2 * y : y) });
  lines.forEach((line, seat) => {
    for (const { x, y } of line.slice(1).flatMap((to, at) => pointsBetween(whole(line[at]), whole(to)))) {
      if (view.showsPixels) canvas.set(x, y, colourOf(seat));
      else view.text(x, y, letterOf(state, seat).toLowerCase(), { ink: colourOf(seat) });
    }
  });
  view.paint(canvas);
}

/** The next number of one or two round digits, for the top of the scale. */
function roundedUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value)) / 5;
  return Math.ceil(value / unit) * unit;
}
