import { counted } from "../../../base/words.ts";
import { drawTitle } from "../../../ui/pixels/lettering.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawButtonRow } from "../../../ui/widgets/button.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { colourOf, token } from "../art/tokens.ts";
import { drawWorthChart } from "../art/worth_chart.ts";
import { money } from "../rules/board.ts";
import { netWorth } from "../rules/holdings.ts";
import { playersLeft, type PublicState } from "../rules/state.ts";
import { ranking } from "../rules/turns.ts";
import { commandsOf, type PromptButton } from "./prompts/prompt.ts";

/** The standing and the chart of net worth: at the end of a game, or whenever it is asked for. */
export class ResultScreen implements Screen {
  constructor(private readonly state: PublicState, private readonly buttons: readonly PromptButton[]) {}

  draw(view: View): void {
    const { state } = this;
    const page = view.inset(view.width >= 120 ? 6 : 1, view.height >= 34 ? 1 : 0);
    const winnerRows = view.height >= 40 ? 11 : 6;
    const [head, rest] = page.splitAtRow(state.isOver ? winnerRows : 0);
    if (state.isOver) this.#drawWinner(head);
    const [panels, buttons] = rest.splitAtRow(-1, view.height >= 34 ? 1 : 0);
    const [chart, standing] = panels.splitAtColumn(view.width >= 120 ? -34 : -26, 1);
    drawWorthChart(drawPanel(chart, { title: "Net worth" }).inset(1, 0), state);
    this.#drawStanding(drawPanel(standing, { title: "Standing" }).inset(1, 0));
    drawButtonRow(buttons, this.buttons, 0);
  }

  commands(): Command[] {
    return commandsOf({ question: "", buttons: this.buttons });
  }

  #drawWinner(view: View): void {
    const { players, turn, round } = this.state;
    const { name } = players[turn];
    const [title, caption] = view.splitAtRow(1)[1].splitAtRow(-1);
    drawTitle(title, /^[a-z0-9 .'-]{1,8}$/i.test(name) ? `${name} wins!` : "Game over", colourOf(turn));
    const how = playersLeft(this.state) === 1 ? "the last one left" : "the richest";
    caption.line(0, `${name} wins as ${how}, after ${counted(round, "round")}.`, { align: "centre" });
  }

  #drawStanding(view: View): void {
    const { state } = this;
    const pitch = view.height >= state.players.length * 2 ? 2 : 1;
    ranking(state).forEach((seat, place) => {
      const { name, isOut } = state.players[seat];
      const worth = isOut ? "out" : money(state, netWorth(state, seat));
      const row = view.row(place * pitch + pitch - 1);
      const ink = isOut ? THEME.faint : THEME.text;
      row.splitAtColumn(-worth.length - 1)[0].line(0, [`${place + 1} `, token(state, seat), ` ${name}`], { ink });
      row.line(0, worth, { ink, bold: !isOut, align: "right" });
    });
  }
}
