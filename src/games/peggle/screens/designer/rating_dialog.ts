import { counted, percent } from "../../../../base/words.ts";
import type { App } from "../../../../ui/app.ts";
import type { Command, Screen } from "../../../../ui/screen.ts";
import { bold } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawButtonRow } from "../../../../ui/widgets/button.ts";
import { drawMeter } from "../../../../ui/widgets/meter.ts";
import { drawPopup } from "../../../../ui/widgets/panel.ts";
import type { Computation } from "../../bot/aim.ts";
import type { Rating } from "../../bot/rating.ts";
import { runTimeSlice } from "../time_slice.ts";

const GAMES = 30;

/** The least share of wins for each word. */
const GRADES = [[0.8, "Easy"], [0.5, "Fair"], [0.2, "Hard"], [0, "Fiendish"]] as const;

/** Shows a rating as the bot plays its games. Closing it early keeps what is known so far. */
export class RatingDialog implements Screen {
  readonly over = "paused";
  #computation: Computation<void> | undefined;

  constructor(private readonly app: App, private readonly rating: Rating) {
    this.#computation = rating.play(GAMES);
  }

  draw(view: View): void {
    const { games, wins, unreached } = this.rating;
    const inside = drawPopup(view, 48, 8, { title: "Rating" });
    drawMeter(inside.row(0), games / GAMES, THEME.blue, `${games} of ${GAMES} games`);
    if (games > 0) {
      const [, grade] = GRADES.find(([least]) => wins / games >= least) ?? GRADES[0];
      const share = bold(percent(wins / games), THEME.accent);
      inside.line(2, [bold(`${grade}. `), "An unsteady hand wins ", share, " of games."]);
      const missed = `No shot reached ${counted(unreached.length, "peg")}; see the marks on the board.`;
      if (unreached.length > 0) inside.paragraph(4, missed, { ink: THEME.red });
      else inside.line(4, "Every peg can be reached.", { ink: THEME.green });
    }
    drawButtonRow(inside.row(7), [{ label: this.#computation ? "Stop" : "OK", run: () => this.app.close(this) }], 0);
  }

  commands(): Command[] {
    return [{ keys: ["enter", "space"], label: this.#computation ? "Stop" : "OK", run: () => this.app.close(this) }];
  }

  isMoving(): boolean {
    return this.#computation !== undefined;
  }

  tick(): void {
    if (this.#computation && runTimeSlice(this.#computation)) this.#computation = undefined;
  }
}
