import { Picker, type PickerItem } from "../../../../ui/widgets/picker.ts";
import { refusal } from "../../rules/action_rules.ts";
import type { Action } from "../../rules/actions.ts";
import { packOptions } from "../../rules/legal_actions.ts";
import { changesOf } from "../goods_labels.ts";
import type { Presenter } from "../presenter.ts";

/** Asks what the hero whose turn it is should put on or take off. */
export function askWhatToEquip(presenter: Presenter, act: (action: Action) => void): void {
  const { app, hunt, seat } = presenter;
  const items = packOptions(hunt, seat).flatMap(({ action, good }): PickerItem[] => {
    const run = (): void => act(action);
    if (action.type === "remove") return [{ label: `Take off ${good.name}`, run }];
    if (action.type !== "equip") return [];
    const note = changesOf(presenter, hunt.heroes[seat], good);
    return [{ label: `Equip ${good.name}`, note, isDim: refusal(hunt, seat, action) !== undefined, run }];
  });
  app.push(new Picker(app, { title: "Change equipment", items }));
}
