import type { App } from "../../../ui/app.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import { bold } from "../../../ui/text.ts";
import type { View } from "../../../ui/view.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { Scroller } from "../../../ui/widgets/scroller.ts";
import { groupTableLines } from "../art/group_table.ts";
import { token } from "../art/tokens.ts";
import { money } from "../rules/board.ts";
import { type PublicState, seatsLeft } from "../rules/state.ts";

/** The whole table by group: who has what, and who needs what. */
export class GroupsScreen implements Screen {
  readonly #scroller = new Scroller();

  constructor(private readonly app: App, private readonly state: PublicState) {}

  draw(view: View): void {
    const { state } = this;
    const inside = drawPanel(view.centred(140, 3 * state.board.groups.length + 6), { title: "Groups" }).inset(1, 0);
    const [table, foot] = (inside.height > 24 ? inside.inset(0, 1) : inside).splitAtRow(-1);
    this.#scroller.drawLines(table, groupTableLines(table, state));
    const seats = seatsLeft(state);
    foot.columns(seats.length, 1).forEach((cell, place) => {
      const { name, cash } = state.players[seats[place]];
      const amount = ` ${money(state, cash)}`;
      cell.line(0, [token(state, seats[place], cell.width > 10), cell.width >= 20 ? ` ${name}` : "", bold(amount)]);
    });
  }

  commands(): Command[] {
    return [
      { keys: ["escape", "g", "enter"], label: "Board", run: () => this.app.close(this) },
      ...this.#scroller.commands(),
    ];
  }
}
