import { wrapAround } from "../../../../base/numbers.ts";
import { fittingName } from "../../art/square_names.ts";
import { sitesWon } from "../../rules/auctions.ts";
import { destinations } from "../../rules/speed_die.ts";
import { questionOf } from "../../text/questions.ts";
import type { Prompt, PromptContext } from "./prompt.ts";

/** Choosing where the Speed Die leads, or where a building that was won shall stand. */
export class SquareChoicePrompt {
  #place = 0;

  prompt(context: PromptContext): Prompt {
    const { state } = context;
    const { auction, board } = state;
    const squares = auction ? sitesWon(state, auction).map(({ index }) => index) : destinations(state);
    const square = squares[wrapAround(this.#place, squares.length)];
    const choose = (square: number): void => {
      this.#place = 0;
      context.play({ type: auction ? "build" : "move", square });
    };
    const label = `${auction ? "Build on" : "Go to"} ${fittingName(board, board.squares[square], auction ? 12 : 15)}`;
    return {
      question: questionOf(state),
      square,
      buttons: [
        { key: "left", label: "Nearer", run: () => this.#place-- },
        { key: "enter", label, isPrimary: true, run: () => choose(square) },
        { key: "right", label: "Further", run: () => this.#place++ },
      ],
      pick(clicked): boolean {
        if (squares.includes(clicked)) choose(clicked);
        return squares.includes(clicked);
      },
    };
  }
}
