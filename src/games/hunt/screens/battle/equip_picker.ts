import { Picker, type PickerItem } from "../../../../ui/widgets/picker.ts";
import { type Action, refusal } from "../../rules/actions.ts";
import { packActions } from "../../rules/legal_actions.ts";
import { changesOf } from "../goods_labels.ts";
import type { Presenter } from "../presenter.ts";

/** Asks what the hero whose turn it is should put on or take off. */
export function askWhatToEquip(presenter: Presenter, act: (action: Action) => void): void {
  const { app, hunt } = presenter;
  const turn = hunt.battle?.turn ?? 0;
  const items = packActions(hunt, turn).flatMap((action): PickerItem[] => {
    const run = (): void => act(action);
    if (action.type === "remove") return [{ label: `Take off ${action.good.name}`, run }];
    if (action.type !== "equip") return [];
    const note = changesOf(presenter, hunt.heroes[turn], action.good);
    return [{ label: `Equip ${action.good.name}`, note, isDim: refusal(hunt, action) !== undefined, run }];
  });
  app.push(new Picker(app, { title: "Change equipment", items }));
}
