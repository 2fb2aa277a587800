import { capitalized } from "../../../../base/words.ts";
import type { Command, HelpSection, Screen } from "../../../../ui/screen.ts";
import { inked } from "../../../../ui/text.ts";
import type { View } from "../../../../ui/view.ts";
import { worn } from "../../rules/belongings.ts";
import { useOf } from "../../rules/legal_actions.ts";
import type { Gear, Good } from "../../rules/rule_table.ts";
import { goodColour } from "../../art/colours.ts";
import { stacks, worthOf } from "../goods_labels.ts";
import { helpOn, type Presenter } from "../presenter.ts";
import { type GoodsChoice, GoodsPanel, type GoodsRow } from "./goods_panel.ts";

/** Each hero's pack, gear and spells: to equip, drink, learn and hand over. */
export class InventoryScreen implements Screen {
  readonly #panel: GoodsPanel;

  constructor(private readonly presenter: Presenter) {
    const empty = "This hero carries nothing.";
    this.#panel = new GoodsPanel(presenter, { title: "Inventory", rows: (hero) => this.#rows(hero), empty });
  }

  draw(view: View): void {
    this.#panel.draw(view);
  }

  commands(): Command[] {
    return [
      ...this.#panel.commands(["right", "left", "tab", "shift+tab"]),
      { keys: ["escape", "i"], label: "Back", run: () => this.presenter.app.close(this) },
      ...this.presenter.fileCommands(),
    ];
  }

  help(): HelpSection[] {
    return helpOn(this.presenter.table);
  }

  #rows(hero: number): GoodsRow[] {
    const { heroes } = this.presenter.hunt;
    const owner = heroes[hero];
    const gifts = (good: Good): GoodsChoice[] =>
      heroes.map(({ name }, to): GoodsChoice => ({
        label: `To ${name}`,
        key: String(to + 1),
        actions: [{ type: "give", good: good.name, to: name }],
      })).filter((_, to) => to !== hero);
    return [
      ...stacks(owner.pack).map(({ good, name }): GoodsRow => ({
        good,
        label: inked(name, goodColour(good)),
        note: worthOf(this.presenter, owner, good, name),
        choices: [{ label: verbFor(good), key: "enter", actions: [useOf(good)] }, ...gifts(good)],
      })),
      ...worn(owner).map((good): GoodsRow => ({
        good,
        label: inked(good.name, goodColour(good)),
        note: whereWorn(good),
        isInUse: true,
        choices: [{ label: "Take off", key: "enter", actions: [{ type: "remove", good: good.name }] }],
      })),
      ...owner.spells.map((good): GoodsRow => ({
        good,
        label: inked(good.name, goodColour(good)),
        note: "learned",
        isInUse: true,
        choices: [],
      })),
    ];
  }
}

/** A remedy may be a cake or a balm. */
function verbFor(good: Good): string {
  return good.type === "remedy" ? "Use" : capitalized(useOf(good).type);
}

function whereWorn(good: Gear): string {
  if (good.type !== "weapon") return "worn";
  return good.hands === 1 ? "in one hand" : "in both hands";
}
