import { minBy } from "../../../../base/numbers.ts";
import { List } from "../../../../ui/widgets/list.ts";
import { swatch } from "../../art/palette.ts";
import type { PropertyActionType } from "../../rules/action_types.ts";
import { refusal } from "../../rules/actions.ts";
import { HOTEL, houseRefund, money, mortgageValue, type Property } from "../../rules/board.ts";
import { liftingCost, sortedProperties } from "../../rules/holdings.ts";
import { phaseOf } from "../../rules/state.ts";
import { questionOf } from "../../text/questions.ts";
import { conditionOf } from "../../text/standing.ts";
import { moveButton, type Prompt, type PromptButton, type PromptContext } from "./prompt.ts";

/** One player's properties as a list, to build on, sell from and mortgage. */
export class ManagePrompt {
  readonly #list: List<Property>;

  /** Begins at `square`, or else at the first property where there is something to do. */
  constructor(
    private readonly context: PromptContext,
    readonly seat: number,
    private readonly close: () => void,
    square?: number,
  ) {
    this.#list = new List({
      items: () => this.#properties,
      row: (property) => ({
        label: [swatch(property), ` ${property.name}`],
        note: conditionOf(context.state, property),
      }),
      choose: () => {},
      selectsFirst: true,
    });
    const wanted: PropertyActionType[] = phaseOf(context.state) === "debt"
      ? ["mortgage", "sell"]
      : ["build", "unmortgage"];
    const first = wanted.map((type) => this.#properties.find((property) => this.#allows(type, property))).find(Boolean);
    const fresh = this.#properties.find((property) => context.state.interestPaid.includes(property));
    this.select(square ?? (fresh ?? first)?.index);
  }

  select(square: number | undefined): void {
    const place = this.#properties.findIndex(({ index }) => index === square);
    if (place >= 0) this.#list.index = place;
  }

  prompt(): Prompt {
    const { state } = this.context;
    const { name, cash } = state.players[this.seat];
    const property = this.#list.selected;
    const done: PromptButton = { key: "escape", label: "Done", isPrimary: true, run: this.close };
    return {
      question: phaseOf(state) === "debt" ? questionOf(state) : `${name} has ${money(state, cash)}.`,
      buttons: [...property ? this.#buttonsFor(property) : [], done],
      commands: this.#list.commands().filter(({ keys }) => !keys.includes("enter")),
      square: property?.index,
      panel: { title: `${name}'s deeds`, rows: this.#properties.length, draw: (view) => this.#list.draw(view) },
    };
  }

  get #properties(): Property[] {
    return sortedProperties(this.context.state, this.seat);
  }

  #buttonsFor(property: Property): PromptButton[] {
    const { index: square, group } = property;
    const { isMortgaged, houses } = this.context.state.deeds[square];
    const mortgage = isMortgaged
      ? moveButton(
        this.context,
        "u",
        `Unmortgage ${money(this.context.state, liftingCost(this.context.state, property))}`,
        {
          type: "unmortgage",
          square,
        },
      )
      : moveButton(this.context, "m", `Mortgage +${money(this.context.state, mortgageValue(property))}`, {
        type: "mortgage",
        square,
      });
    if (property.kind !== "street" || isMortgaged) return [mortgage];
    return [
      this.#evenly(
        property,
        "build",
        "b",
        `${houses >= HOTEL - 1 ? "Hotel" : "Build"} ${money(this.context.state, group.housePrice)}`,
      ),
      this.#evenly(property, "sell", "x", `Sell +${money(this.context.state, houseRefund(group))}`),
      mortgage,
    ];
  }

  /** Where evenness forbids this street, another of its group is taken, so that one key builds a whole group up. */
  #evenly(property: Property, type: "build" | "sell", key: string, label: string): PromptButton {
    const height = ({ index }: Property): number =>
      this.context.state.deeds[index].houses * (type === "build" ? 1 : -1);
    const own = property.group.members.filter((member) => this.#properties.includes(member));
    const street = minBy([property, ...own.reverse()], height) ?? property;
    const button = moveButton(this.context, key, label, { type, square: street.index });
    return {
      ...button,
      run: () => {
        this.select(street.index);
        button.run();
      },
    };
  }

  #allows(type: PropertyActionType, { index }: Property): boolean {
    return refusal(this.context.state, this.seat, { type, square: index }) === undefined;
  }
}
