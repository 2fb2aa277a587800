import { wrapAround } from "../../../../base/numbers.ts";
import { grouped } from "../../../../base/words.ts";
import type { Command, HelpSection, Screen } from "../../../../ui/screen.ts";
import { inked, type Span } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { refusal } from "../../rules/action_rules.ts";
import type { Action } from "../../rules/actions.ts";
import { isDrink, isGear } from "../../rules/belongings.ts";
import type { PlaceOf } from "../../rules/land.ts";
import type { Good } from "../../rules/rule_table.ts";
import { marketHere, possessions, resalePrice } from "../../rules/trade.ts";
import { goodColour } from "../../art/colours.ts";
import { stacks, worthOf } from "../goods_labels.ts";
import { helpOn, type Presenter } from "../presenter.ts";
import { type GoodsChoice, GoodsPanel, type GoodsRow } from "./goods_panel.ts";
import { drawTabs } from "./tabs.ts";

/** The last shelf holds the hero's own goods. */
const SHELVES: readonly { readonly label: string; holds?(good: Good): boolean }[] = [
  { label: "Weapons", holds: ({ type }) => type === "weapon" },
  { label: "Armour", holds: ({ type }) => type === "armour" || type === "trinket" },
  { label: "Potions", holds: isDrink },
  { label: "Spells", holds: ({ type }) => type === "spell" },
  { label: "Sell" },
];

/** Buying and selling, with each good compared with what the hero has. */
export class MarketScreen implements Screen {
  readonly #panel: GoodsPanel;
  #shelf = 0;
  /** The shelf in view, which is sorted once and not for every frame. */
  #stocked: { readonly key: string; readonly rows: readonly GoodsRow[] } | undefined;

  constructor(private readonly presenter: Presenter, private readonly market: PlaceOf<"market">) {
    this.#panel = new GoodsPanel(presenter, {
      title: market.name,
      rows: (hero) => this.#rows(hero),
      empty: "Nothing is on this shelf.",
      hasAwning: true,
      drawTabs: (view) => {
        const [tabs, list] = view.splitAtRow(1, 1);
        drawTabs(tabs, SHELVES.map(({ label }) => label), this.#shelf, (shelf) => this.#turnTo(shelf));
        return list.splitAtRow(this.presenter.hints.draw(list))[1];
      },
    });
  }

  draw(view: View): void {
    this.#panel.draw(view);
  }

  commands(): Command[] {
    const turn = (key: string): void => this.#turnTo(this.#shelf + (key === "left" ? -1 : 1));
    return [
      { keys: ["escape"], label: "Leave", run: () => this.#leave() },
      { keys: ["right", "left"], keyLabel: "←→", label: "Shelf", run: turn },
      ...this.#panel.commands(["tab", "shift+tab"]),
      ...this.presenter.fileCommands(),
    ];
  }

  help(): HelpSection[] {
    return helpOn(this.presenter.table);
  }

  resume(): void {
    this.leaveIfGone();
  }

  /** Somebody else may lead the party away. */
  leaveIfGone(): void {
    if (marketHere(this.presenter.hunt) !== this.market) this.#leave();
  }

  #leave(): void {
    this.presenter.hints.clear();
    this.presenter.app.close(this);
  }

  #turnTo(shelf: number): void {
    this.#shelf = wrapAround(shelf, SHELVES.length);
    this.#panel.list.index = 0;
  }

  /** The best that the hero may use come first, and those for later levels last. */
  #rows(hero: number): readonly GoodsRow[] {
    const { holds } = SHELVES[this.#shelf];
    const buyer = this.presenter.hunt.heroes[hero];
    if (!holds) return stacks(possessions(buyer)).map(({ good, name }) => this.#toSell(hero, good, name));
    const rank = ({ level, type }: Good): number =>
      level <= buyer.level ? -level + (type === "trinket" ? 0.5 : 0) : level;
    const key = `${this.#shelf} ${hero} ${buyer.level}`;
    if (this.#stocked?.key !== key) {
      const goods = this.market.stock.filter(holds).sort((a, b) => rank(a) - rank(b));
      this.#stocked = { key, rows: goods.map((good) => this.#toBuy(hero, good)) };
    }
    return this.#stocked.rows;
  }

  /** What changes with the purse and the hero's gear is worked out when the row is drawn. */
  #toBuy(hero: number, good: Good): GoodsRow {
    const { presenter, presenter: { hunt } } = this;
    const buyer = hunt.heroes[hero];
    const buy: Action = { type: "buy", good: good.name };
    const choices: GoodsChoice[] = isGear(good)
      ? [
        { label: "Buy and equip", key: "enter", actions: [buy, { type: "equip", good: good.name }] },
        { label: "Buy for the pack", key: "b", actions: [buy] },
      ]
      : [{ label: "Buy", key: "enter", actions: [buy] }];
    const owned = (): string => {
      const count = good.type === "spell" ? 0 : possessions(buyer).filter((each) => each === good).length;
      return count > 0 ? ` (${count})` : "";
    };
    return {
      good,
      get label(): Span[] {
        return [inked(good.name, goodColour(good)), inked(owned(), THEME.faint)];
      },
      get note(): Span[] {
        return [...worthOf(presenter, buyer, good, good.name + owned()), priceTag(good.price)];
      },
      get isDim(): boolean {
        return refusal(hunt, hero, buy) !== undefined;
      },
      choices,
    };
  }

  #toSell(hero: number, good: Good, name: string): GoodsRow {
    const seller = this.presenter.hunt.heroes[hero];
    const price = resalePrice(this.presenter.table, good);
    const isInUse = !seller.pack.includes(good);
    const use = good.type === "spell" ? "learned" : "in use";
    return {
      good,
      label: inked(name, goodColour(good)),
      note: [isInUse ? use : "", priceTag(price)],
      isInUse,
      choices: [{ label: `Sell for ${grouped(price)}`, key: "enter", actions: [{ type: "sell", good: good.name }] }],
    };
  }
}

function priceTag(gold: number): Span {
  return inked(` ${grouped(gold)}g`.padStart(7), THEME.accent);
}
