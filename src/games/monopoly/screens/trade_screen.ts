import { clamp, range } from "../../../base/numbers.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import { bold, inked } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawButton, drawButtonRow } from "../../../ui/widgets/button.ts";
import { List, type ListRow } from "../../../ui/widgets/list.ts";
import { drawPanel, drawPopup } from "../../../ui/widgets/panel.ts";
import { swatch } from "../art/palette.ts";
import { token } from "../art/tokens.ts";
import type { Action } from "../rules/action_types.ts";
import { refusal } from "../rules/actions.ts";
import { money, type Property } from "../rules/board.ts";
import { housesOn, sortedProperties } from "../rules/holdings.ts";
import { type Bundle, type PublicState, rivalsOf } from "../rules/state.ts";
import { NOTHING, propertiesIn } from "../rules/trading.ts";
import { groupWarningsOf, termsOf } from "../text/narration.ts";
import { typedAmount, TYPING_KEYS } from "./prompts/typed_amount.ts";

const CASH_STEP = 10;

/** A property, or the number of a jail card. */
type Item = Property | number;

/** What one player would hand over, as it is being picked. */
class Side {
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
    const note = this.state.deeds[item.index].isMortgaged ? "mortg." : money(this.state, item.price);
    return { label: [box, swatch(item), ` ${item.name}`], note };
  }
}

/** Making an offer, or countering the one that waits. */
export class TradeScreen implements Screen {
  readonly over = "paused";
  readonly #partners: readonly number[];
  readonly #sides: [Side, Side];
  #focus = 1;

  /** With `wanted`, it begins with that property asked of its owner. */
  constructor(
    private readonly app: App,
    private readonly state: PublicState,
    private readonly seat: number,
    private readonly play: (action: Action) => void,
    wanted?: Property,
  ) {
    const { trade } = state;
    this.#partners = trade ? [trade.from] : rivalsOf(state, seat);
    const partner = wanted ? state.deeds[wanted.index].owner : this.#partners[0];
    const asked = trade?.gives ??
      (wanted && housesOn(state, wanted.group) === 0 ? { ...NOTHING, squares: [wanted.index] } : NOTHING);
    this.#sides = [this.#side(0, seat, trade?.gets ?? NOTHING), this.#side(1, partner, asked)];
  }

  draw(view: View): void {
    const longest = Math.max(...this.state.players.map(({ properties, cards }) => properties.length + cards));
    const title = this.state.trade ? "Counter-offer" : "Trade";
    const inside = drawPopup(view, clamp(view.width - 6, 74, 88), clamp(longest + 9, 14, 34), { title });
    const [panels, foot] = inside.splitAtRow(-4);
    panels.columns(2, 1).forEach((panel, place) => this.#drawSide(panel, place));
    const trade = this.#action;
    const reason = refusal(this.state, this.seat, trade);
    const summary = reason ?? `You give ${termsOf(this.state, trade)}.`;
    foot.splitAtRow(2)[0].paragraph(0, summary, { ink: reason ? THEME.muted : THEME.text, align: "centre" });
    const warnings = groupWarningsOf(this.state, { ...trade, from: this.seat });
    foot.line(2, warnings.join(" "), { ink: THEME.accent, align: "centre" });
    drawButtonRow(foot.row(3), [
      { key: "enter", label: "Offer", isDim: reason !== undefined, run: () => this.#offer() },
      ...this.#partners.length > 1 ? [{ key: "n", label: "Next player", run: () => this.#nextPartner() }] : [],
      { key: "escape", label: "Cancel", run: () => this.app.close(this) },
    ]);
  }

  commands(): Command[] {
    const side = this.#sides[this.#focus];
    return [
      { keys: ["space"], label: "Pick", run: () => side.toggle(side.list.selected) },
      {
        keys: ["left", "right", "tab"],
        keyLabel: "←→",
        label: "Side",
        run: (key) => this.#focus = key === "tab" ? 1 - this.#focus : Number(key === "right"),
      },
      { keys: TYPING_KEYS, keyLabel: "0-9", label: "Cash", run: (key) => side.cash = typedAmount(side.cash, key) },
      ...side.list.commands().filter(({ keys }) => !keys.includes("enter")),
      {
        keys: ["+", "=", "-"],
        keyLabel: "+ -",
        label: `Cash by ${CASH_STEP}`,
        isMinor: true,
        run: (key) => side.cash += key === "-" ? -CASH_STEP : CASH_STEP,
      },
      { keys: ["enter"], label: "Offer", run: () => this.#offer() },
      { keys: ["n"], label: "Next player", isMinor: true, run: () => this.#nextPartner() },
    ];
  }

  get #action(): Action<"trade"> {
    const [own, other] = this.#sides;
    return { type: "trade", to: other.seat, gives: own.bundle, gets: other.bundle };
  }

  #side(place: number, seat: number, start: Bundle): Side {
    return new Side(this.state, seat, start, () => this.#focus = place);
  }

  #drawSide(view: View, place: number): void {
    const side = this.#sides[place];
    const { name, cash } = this.state.players[side.seat];
    const isFocused = place === this.#focus;
    const title = [token(this.state, side.seat), ` ${name} gives`];
    const colour = isFocused ? THEME.accent : undefined;
    const inside = drawPanel(view, { title, note: `has ${money(this.state, cash)}`, colour });
    inside.onClick(() => this.#focus = place);
    const [cashRow, items] = inside.splitAtRow(1, 1);
    const amount = bold(money(this.state, side.cash), side.cash > 0 ? THEME.green : THEME.muted);
    cashRow.line(0, [isFocused ? " Type cash: " : " Cash: ", amount]);
    [-CASH_STEP, CASH_STEP, CASH_STEP * 10].forEach((step, place) => {
      const button = { label: step > 0 ? `+${step}` : `${step}`, run: () => side.cash += step };
      drawButton(cashRow.part(cashRow.width - 16 + place * 5, 0, button.label.length + 2, 1), button);
    });
    if (side.list.selected === undefined) items.line(0, " No deed that can be traded.", { ink: THEME.faint });
    side.list.draw(items, isFocused);
  }

  #nextPartner(): void {
    const next = this.#partners[(this.#partners.indexOf(this.#sides[1].seat) + 1) % this.#partners.length];
    if (next !== this.#sides[1].seat) this.#sides[1] = this.#side(1, next, NOTHING);
  }

  #offer(): void {
    const reason = refusal(this.state, this.seat, this.#action);
    if (reason) return this.app.notify(reason, "bad");
    this.app.close(this);
    this.play(this.#action);
  }
}
