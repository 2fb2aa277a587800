import { clamp, range } from "../../../base/numbers.ts";
import { bold, inked, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import { List, type ListRow } from "../../../ui/widgets/list.ts";
import { swatch } from "../art/palette.ts";
import { fittingName } from "../art/square_names.ts";
import { token } from "../art/tokens.ts";
import { money, type Property } from "../rules/board.ts";
import { housesOn, sortedProperties } from "../rules/holdings.ts";
import { BANK, type Bundle, type PublicState } from "../rules/state.ts";
import { propertiesIn } from "../rules/trading.ts";

/** What is left for a name and its group's owners at 80 x 24. */
const NAME_CELLS = 19;

/** A property, or the number of a jail card. */
type Item = Property | number;

/** What one player would hand over, as it is being picked. */
export class TradeSide {
  readonly list: List<Item>;
  readonly #picked: Set<Item>;
  #cash: number;

  constructor(private readonly state: PublicState, readonly seat: number, start: Bundle, focus: () => void) {
    const { cards } = state.players[seat];
    const properties = sortedProperties(state, seat).filter(({ group }) => housesOn(state, group) === 0);
    this.#picked = new Set<Item>([...propertiesIn(state, start), ...range(start.cards)]);
    this.#cash = start.cash;
    this.list = new List<Item>({
      items: () => [...properties, ...range(cards)],
      row: (item) => this.#row(item),
      choose: (item) => {
        focus();
        this.toggle(item);
      },
    });
  }

  get cash(): number {
    return this.#cash;
  }

  set cash(amount: number) {
    this.#cash = clamp(amount, 0, this.state.players[this.seat].cash);
  }

  get bundle(): Bundle {
    const squares = [...this.#picked].flatMap((item) => typeof item === "number" ? [] : item.index);
    return { squares, cash: this.#cash, cards: this.#picked.size - squares.length };
  }

  toggle(item: Item | undefined): void {
    if (item !== undefined && !this.#picked.delete(item)) this.#picked.add(item);
  }

  #row(item: Item): ListRow {
    const box = this.#picked.has(item) ? bold("[x] ", THEME.green) : inked("[ ] ", THEME.faint);
    if (typeof item === "number") return { label: [box, "Jail card"] };
    const { state } = this;
    const price = state.deeds[item.index].isMortgaged ? "mort." : money(state, item.price);
    const holders = item.group.members.map(({ index }) => {
      const { owner } = state.deeds[index];
      return owner === BANK ? inked("·", THEME.faint) : token(state, owner, false);
    });
    const gap = " ".repeat(Math.max(1, 6 - widthOf(price)));
    return {
      label: [box, swatch(item), ` ${fittingName(state.board, item, NAME_CELLS - holders.length)}`],
      note: [...holders, gap + price],
    };
  }
}
