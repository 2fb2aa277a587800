import { counted, dollars } from "../../../base/words.ts";
import { drawTitle } from "../../../ui/pixels/lettering.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { type Button, drawButtonRow } from "../../../ui/widgets/button.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { netWorth } from "../rules/holdings.ts";
import { playersLeft, type Table } from "../rules/state.ts";
import { ranking } from "../rules/turns.ts";
import { drawChart } from "./chart.ts";
import { colourOf, token } from "./tokens.ts";

/** The standing and the chart of net worth: at the end of a game, or whenever it is asked for. */
export class ResultScreen implements Screen {
  /** Enter presses the first of the buttons. */
  constructor(
    private readonly table: Table,
    private readonly buttons: readonly (Button & { readonly key: string })[],
  ) {}

  draw(view: View): void {
    const { table } = this;
    const page = view.inset(view.width >= 120 ? 6 : 1, view.height >= 34 ? 1 : 0);
    const winnerRows = view.height >= 40 ? 11 : 6;
    const [head, rest] = page.splitAtRow(table.isOver ? winnerRows : 0);
    if (table.isOver) this.#drawWinner(head);
    const [panels, buttons] = rest.splitAtRow(-1, view.height >= 34 ? 1 : 0);
    const [chart, standing] = panels.splitAtColumn(view.width >= 120 ? -34 : -26, 1);
    drawChart(drawPanel(chart, { title: "Net worth" }).inset(1, 0), table);
    this.#drawStanding(drawPanel(standing, { title: "Standing" }).inset(1, 0));
    drawButtonRow(buttons, this.buttons, 0);
  }

  commands(): Command[] {
    return this.buttons.map(({ key, label, run }, place) => ({
      keys: place === 0 ? [key, "enter"] : [key],
      label,
      run,
    }));
  }

  #drawWinner(view: View): void {
    const { players, turn, round } = this.table;
    const { name } = players[turn];
    const [title, caption] = view.splitAtRow(1)[1].splitAtRow(-1);
    drawTitle(title, /^[a-z0-9 .'-]{1,8}$/i.test(name) ? `${name} wins!` : "Game over", colourOf(turn));
    const how = playersLeft(this.table) === 1 ? "the last one left" : "the richest";
    caption.line(0, `${name} wins as ${how}, after ${counted(round, "round")}.`, { align: "centre" });
  }

  #drawStanding(view: View): void {
    const { table } = this;
    const pitch = view.height >= table.players.length * 2 ? 2 : 1;
    ranking(table).forEach((seat, place) => {
      const { name, isOut } = table.players[seat];
      const worth = isOut ? "out" : dollars(netWorth(table, seat));
      const row = view.row(place * pitch + pitch - 1);
      const ink = isOut ? THEME.faint : THEME.text;
      row.splitAtColumn(-worth.length - 1)[0].line(0, [`${place + 1} `, token(table, seat), ` ${name}`], { ink });
      row.line(0, worth, { ink, bold: !isOut, align: "right" });
    });
  }
}
