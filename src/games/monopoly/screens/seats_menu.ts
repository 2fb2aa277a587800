import type { App } from "../../../ui/app.ts";
import { Picker, type PickerItem } from "../../../ui/widgets/picker.ts";
import { token } from "../art/tokens.ts";
import type { MonopolyControls } from "../format/game_format.ts";
import type { Action } from "../rules/action_types.ts";
import { refusal } from "../rules/actions.ts";
import { BOT_LEVELS } from "../rules/setup.ts";
import { seatsLeft } from "../rules/state.ts";
import { nameOf } from "../text/narration.ts";
import { confirmation } from "./confirmations.ts";

/** Handing a seat to a bot, taking one back, and resigning. A shared game lends its seats to bots itself. */
export function openSeatsMenu(app: App, controls: MonopolyControls, act: (seat: number, action: Action) => void): void {
  const { state } = controls;
  const handOver = (seat: number): void => {
    const items = BOT_LEVELS.map((level) => ({
      label: `The ${level} bot`,
      run: () => act(seat, { type: "bot", level }),
    }));
    app.push(new Picker(app, { title: `Who plays ${nameOf(state, seat)}?`, items, width: 40 }));
  };
  const askToResign = (seat: number): void => {
    const reason = refusal(state, seat, { type: "resign" });
    if (reason !== undefined) return app.notify(reason, "bad");
    app.push(confirmation(app, state, seat, "resign", () => act(seat, { type: "resign" })));
  };
  const items = seatsLeft(state).filter((seat) => controls.mayAct(seat)).flatMap((seat): PickerItem[] => {
    const { name, bot } = state.players[seat];
    const item = (text: string, run: () => void): PickerItem => ({
      label: [token(state, seat), ` ${name}: ${text}`],
      run,
    });
    if (bot) return [item(`take the seat from the ${bot} bot`, () => act(seat, { type: "person" }))];
    return [
      ...controls.isShared ? [] : [item("hand the seat to a bot", () => handOver(seat))],
      item("resign", () => askToResign(seat)),
    ];
  });
  app.push(new Picker(app, { title: "Seats", items, empty: "You have no seat in this game." }));
}
