import { clamp } from "../../../base/numbers.ts";
import { counted } from "../../../base/words.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import { bold, shortened, type Text, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawButton, drawButtonRow } from "../../../ui/widgets/button.ts";
import { drawPanel, drawPopup, drawRule } from "../../../ui/widgets/panel.ts";
import { changeLines } from "../art/group_table.ts";
import { token } from "../art/tokens.ts";
import type { Action } from "../rules/action_types.ts";
import { refusal } from "../rules/actions.ts";
import { money, type Property } from "../rules/board.ts";
import { housesOn } from "../rules/holdings.ts";
import { type Bundle, type PublicState, rivalsOf } from "../rules/state.ts";
import { NOTHING } from "../rules/trading.ts";
import { feeSentences } from "../text/groups.ts";
import { groupWarningsOf, termsOf } from "../text/narration.ts";
import { typedAmount, TYPING_KEYS } from "./prompts/typed_amount.ts";
import { TradeSide } from "./trade_side.ts";

/** The corners and spaces of a panel's top edge, round its title and its note. */
const TITLE_FRAME = 9;
const CASH_STEP = 10;

/** Making an offer, or countering the one that waits. */
export class TradeScreen implements Screen {
  readonly over = "paused";
  readonly #partners: readonly number[];
  readonly #sides: [TradeSide, TradeSide];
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
    const trade = { ...this.#action, from: this.seat };
    const inside = drawPopup(view, clamp(view.width - 6, 74, 96), clamp(longest + 15, 19, 38), { title });
    const changes = changeLines(this.state, trade);
    const [panels, lower] = inside.splitAtRow(-5 - clamp(changes.length, 2, inside.height > 24 ? 8 : 4));
    const [effects, foot] = lower.splitAtRow(-4);
    panels.columns(2, 1).forEach((panel, place) => this.#drawSide(panel, place));
    drawChanges(effects.inset(1, 0), changes);
    const reason = refusal(this.state, this.seat, this.#action);
    const summary = reason ?? `You give ${termsOf(this.state, trade)}.`;
    foot.splitAtRow(2)[0].paragraph(0, summary, { ink: reason ? THEME.muted : THEME.text, align: "centre" });
    const warnings = [...groupWarningsOf(this.state, trade), ...feeSentences(this.state, trade)];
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

  #side(place: number, seat: number, start: Bundle): TradeSide {
    return new TradeSide(this.state, seat, start, () => this.#focus = place);
  }

  #drawSide(view: View, place: number): void {
    const side = this.#sides[place];
    const { name, cash } = this.state.players[side.seat];
    const isFocused = place === this.#focus;
    const [mark, note] = [token(this.state, side.seat), `has ${money(this.state, cash)}`];
    // The name gives way to the cash, since the table behind is covered.
    const room = view.width - widthOf(mark) - widthOf(note) - TITLE_FRAME;
    const title = [mark, " ", ...shortened(name, room - " gives".length), " gives"];
    const colour = isFocused ? THEME.accent : undefined;
    const inside = drawPanel(view, { title, note, colour });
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

function drawChanges(view: View, changes: readonly Text[]): void {
  const hidden = changes.length - (view.height - 1);
  drawRule(view, 0, `Owners and rents, now → after${hidden > 0 ? ` (and ${counted(hidden, "more group")})` : ""}`);
  if (changes.length === 0) view.line(1, "Pick a deed to see what becomes of its group.", { ink: THEME.faint });
  changes.forEach((line, y) => view.line(y + 1, line));
}
