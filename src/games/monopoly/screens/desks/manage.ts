import { minBy } from "../../../../base/numbers.ts";
import { dollars } from "../../../../base/words.ts";
import { List } from "../../../../ui/widgets/list.ts";
import { type EstateType, refusalOf } from "../../rules/actions.ts";
import { HOTEL, houseRefund, mortgageValue, type Property, redemptionCost } from "../../rules/board.ts";
import { sortedProperties } from "../../rules/holdings.ts";
import { phaseOf } from "../../rules/state.ts";
import { questionOf } from "../../words/questions.ts";
import { conditionOf } from "../../words/standing.ts";
import { swatch } from "../palette.ts";
import { type Desk, type DeskButton, type Host, moveButton } from "./desk.ts";

/** One player's properties as a list, to build on, sell from and mortgage. */
export class Managing {
  readonly #list: List<Property>;

  /** Begins at `square`, or else at the first property where there is something to do. */
  constructor(private readonly host: Host, readonly seat: number, private readonly close: () => void, square?: number) {
    this.#list = new List({
      items: () => this.#properties,
      row: (property) => ({ label: [swatch(property), ` ${property.name}`], note: conditionOf(host.table, property) }),
      choose: () => {},
      selectsFirst: true,
    });
    const wanted: EstateType[] = phaseOf(host.table) === "debt" ? ["mortgage", "sell"] : ["build", "unmortgage"];
    const first = wanted.map((type) => this.#properties.find((property) => this.#allows(type, property))).find(Boolean);
    this.select(square ?? first?.index);
  }

  select(square: number | undefined): void {
    const place = this.#properties.findIndex(({ index }) => index === square);
    if (place >= 0) this.#list.index = place;
  }

  desk(): Desk {
    const { table } = this.host;
    const { name, cash } = table.players[this.seat];
    const property = this.#list.selected;
    const done: DeskButton = { key: "escape", label: "Done", isPrimary: true, run: this.close };
    return {
      prompt: phaseOf(table) === "debt" ? questionOf(table) : `${name} has ${dollars(cash)}.`,
      buttons: [...property ? this.#buttonsFor(property) : [], done],
      commands: this.#list.commands().filter(({ keys }) => !keys.includes("enter")),
      square: property?.index,
      sheet: { title: `${name}'s deeds`, rows: this.#properties.length, draw: (view) => this.#list.draw(view) },
    };
  }

  get #properties(): Property[] {
    return sortedProperties(this.host.table, this.seat);
  }

  #buttonsFor(property: Property): DeskButton[] {
    const { index: square, group } = property;
    const { isMortgaged, houses } = this.host.table.deeds[square];
    const mortgage = isMortgaged
      ? moveButton(this.host, "u", `Unmortgage ${dollars(redemptionCost(property))}`, { type: "unmortgage", square })
      : moveButton(this.host, "m", `Mortgage +${dollars(mortgageValue(property))}`, { type: "mortgage", square });
    if (property.kind !== "street" || isMortgaged) return [mortgage];
    return [
      this.#evenly(property, "build", "b", `${houses >= HOTEL - 1 ? "Hotel" : "Build"} ${dollars(group.housePrice)}`),
      this.#evenly(property, "sell", "x", `Sell +${dollars(houseRefund(group))}`),
      mortgage,
    ];
  }

  /** Where evenness forbids this street, another of its group is taken, so that one key builds a whole group up. */
  #evenly(property: Property, type: "build" | "sell", key: string, label: string): DeskButton {
    const height = ({ index }: Property): number => this.host.table.deeds[index].houses * (type === "build" ? 1 : -1);
    const own = property.group.members.filter((member) => this.#properties.includes(member));
    const street = minBy([property, ...own.reverse()], height) ?? property;
    const button = moveButton(this.host, key, label, { type, square: street.index });
    return {
      ...button,
      run: () => {
        this.select(street.index);
        button.run();
      },
    };
  }

  #allows(type: EstateType, { index }: Property): boolean {
    return refusalOf(this.host.table, { type, square: index }) === undefined;
  }
}
