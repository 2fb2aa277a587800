import type { Command, HelpSection, Screen } from "../../../../ui/screen.ts";
import { inked } from "../../../../ui/text.ts";
import type { View } from "../../../../ui/view.ts";
import type { Action } from "../../rules/actions.ts";
import { isDrink, isGear, worn } from "../../rules/belongings.ts";
import type { Gear, Good } from "../../rules/table.ts";
import { goodColour } from "../colours.ts";
import { stacks, worthOf } from "../goods.ts";
import { helpOn, type Outing } from "../outing.ts";
import { Counter, type Deal, type Ware } from "./counter.ts";

/** Each hero's pack, gear and spells: to equip, drink, learn and hand over. */
export class InventoryScreen implements Screen {
  readonly #counter: Counter;

  constructor(private readonly outing: Outing) {
    const empty = "This hero carries nothing.";
    this.#counter = new Counter(outing, { title: "Inventory", wares: (hero) => this.#wares(hero), empty });
  }

  draw(view: View): void {
    this.#counter.draw(view);
  }

  commands(): Command[] {
    return [
      ...this.#counter.commands(["right", "left", "tab", "shift+tab"]),
      { keys: ["escape", "i"], label: "Back", run: () => this.outing.app.close(this) },
      ...this.outing.fileCommands(),
    ];
  }

  help(): HelpSection[] {
    return helpOn(this.outing.table);
  }

  #wares(hero: number): Ware[] {
    const { heroes } = this.outing.hunt;
    const owner = heroes[hero];
    const gifts = (good: Good): Deal[] =>
      heroes.map(({ name }, to): Deal => ({
        label: `To ${name}`,
        key: String(to + 1),
        actions: [{ type: "give", hero, good, to }],
      })).filter((_, to) => to !== hero);
    return [
      ...stacks(owner.pack).map(({ good, name }): Ware => ({
        good,
        label: inked(name, goodColour(good)),
        note: worthOf(this.outing, owner, good),
        deals: [useOf(hero, good), ...gifts(good)],
      })),
      ...worn(owner).map((good): Ware => ({
        good,
        label: inked(good.name, goodColour(good)),
        note: whereWorn(good),
        isInUse: true,
        deals: [{ label: "Take off", key: "enter", actions: [{ type: "remove", hero, good }] }],
      })),
      ...owner.spells.map((good): Ware => ({
        good,
        label: inked(good.name, goodColour(good)),
        note: "learned",
        isInUse: true,
        deals: [],
      })),
    ];
  }
}

function whereWorn(good: Gear): string {
  if (good.type === "armour") return "worn";
  return good.hands === 1 ? "in one hand" : "in both hands";
}

function useOf(hero: number, good: Good): Deal {
  const deal = (label: string, action: Action): Deal => ({ label, key: "enter", actions: [action] });
  if (isGear(good)) return deal("Equip", { type: "equip", hero, good });
  return isDrink(good) ? deal("Drink", { type: "drink", hero, good }) : deal("Learn", { type: "learn", hero, good });
}
