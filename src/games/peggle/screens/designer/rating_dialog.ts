import { counted, percent } from "../../../../base/words.ts";
import type { App } from "../../../../ui/app.ts";
import { bold } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { Dialog } from "../../../../ui/widgets/dialog.ts";
import { drawMeter } from "../../../../ui/widgets/meter.ts";
import type { Computation } from "../../bot/aim.ts";
import type { Rating } from "../../bot/rating.ts";
import { runTimeSlice } from "../time_slice.ts";

const GAMES = 30;

/** The least share of wins for each word. */
const GRADES = [[0.8, "Easy"], [0.5, "Fair"], [0.2, "Hard"], [0, "Fiendish"]] as const;

/** Shows a rating as the bot plays its games. Closing it early keeps what is known so far. */
export class RatingDialog extends Dialog {
  readonly #playing: Computation<void>;

  constructor(app: App, private readonly rating: Rating) {
    const body = { width: 52, height: 10, draw: (view: View) => drawRating(view, rating) };
    super(app, { title: "Rating", body });
    this.#playing = rating.play(GAMES);
  }

  isMoving(): boolean {
    return this.rating.games < GAMES;
  }

  tick(): void {
    runTimeSlice(this.#playing);
  }
}

function drawRating(view: View, { games, wins, unreached, shotSeconds, stuckPlaces }: Rating): void {
  drawMeter(view.row(0), games / GAMES, THEME.blue, `${games} of ${GAMES} games`);
  if (games === 0) return;
  const [, grade] = GRADES.find(([least]) => wins / games >= least) ?? GRADES[0];
  view.line(2, [bold(`${grade}. `), "An unsteady hand wins ", bold(percent(wins / games), THEME.accent), " of games."]);
  const missed = `No shot reached ${counted(unreached.length, "peg")}; see the marks on the board.`;
  if (unreached.length > 0) view.paragraph(4, missed, { ink: THEME.red });
  else view.line(4, "Every peg can be reached.", { ink: THEME.green });
  if (shotSeconds.length === 0) return;
  const [sorted, shots] = [shotSeconds.toSorted((a, b) => a - b), counted(shotSeconds.length, "shot")];
  const seconds = (share: number): string => `${sorted[Math.floor(share * (sorted.length - 1))].toFixed(1)} s`;
  const stuck = `A ball got stuck ${counted(stuckPlaces.length, "time")} in ${shots}; see the yellow marks.`;
  if (stuckPlaces.length > 0) view.paragraph(6, stuck, { ink: THEME.accent });
  else view.line(6, `No ball got stuck in ${shots}.`, { ink: THEME.green });
  view.line(9, `Half the shots end in ${seconds(0.5)}, the longest in ${seconds(1)}.`);
}
