import { type Point, pointsBetween } from "../../../base/geometry.ts";
import { dollars } from "../../../base/words.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { netWorth } from "../rules/holdings.ts";
import type { PublicState } from "../rules/state.ts";
import { colourOf, letterOf, token } from "./tokens.ts";

/** Each player's net worth from the first round to the present, with the token where the line ends. */
export function drawWorthChart(view: View, state: PublicState): void {
  const series = state.players.map(({ history }, seat) => [...history, netWorth(state, seat)]);
  const top = roundedUp(Math.max(100, ...series.flat()));
  const [labels, right] = view.splitAtColumn(dollars(top).length, 1);
  const [plot, axis] = right.splitAtRow(-1);
  for (const share of [0, 0.5, 1]) {
    const y = Math.round((1 - share) * (plot.height - 1));
    labels.line(y, dollars(top * share), { ink: THEME.muted, align: "right" });
    plot.line(y, "·".repeat(plot.width), { ink: THEME.border });
  }
  axis.line(0, "start", { ink: THEME.muted });
  axis.line(0, `round ${state.round}`, { ink: THEME.muted, align: "right" });
  const rows = plot.height * (view.showsPixels ? 2 : 1);
  const longest = Math.max(...series.map(({ length }) => length));
  const lines = series.map((worths, seat) => {
    const lasted = state.players[seat].isOut ? worths.findLastIndex((worth) => worth > 0) + 2 : worths.length;
    return worths.slice(0, lasted).map((worth, sample) => ({
      x: Math.round((sample + longest - worths.length) / (longest - 1) * (plot.width - 1)),
      y: Math.round((1 - worth / top) * (rows - 1)),
    }));
  });
  drawLines(plot, state, lines);
  lines.forEach((line, seat) =>
    plot.text(line[line.length - 1].x, line[line.length - 1].y * plot.height / rows, token(state, seat, false))
  );
}

function drawLines(view: View, state: PublicState, lines: readonly (readonly Point[])[]): void {
  const canvas = view.canvas();
  lines.forEach((line, seat) => {
    for (const { x, y } of line.slice(1).flatMap((point, place) => pointsBetween(line[place], point))) {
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
