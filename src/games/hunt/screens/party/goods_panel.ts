import type { Size } from "../../../../base/geometry.ts";
import { wrapAround } from "../../../../base/numbers.ts";
import { capitalized, grouped } from "../../../../base/words.ts";
import type { Command } from "../../../../ui/screen.ts";
import { bold, inked, padded, type Text } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { type Button, drawButtonRow } from "../../../../ui/widgets/button.ts";
import { List, type ListRow } from "../../../../ui/widgets/list.ts";
import { drawPanel, drawRule } from "../../../../ui/widgets/panel.ts";
import { refusal } from "../../rules/action_rules.ts";
import type { Action } from "../../rules/actions.ts";
import { displacedBy, isGear } from "../../rules/belongings.ts";
import type { Hero } from "../../rules/state.ts";
import type { Good } from "../../rules/rule_table.ts";
import { signed } from "../../text/abilities.ts";
import { compareGood, describeGood } from "../../text/phrases.ts";
import { goodColour } from "../../art/colours.ts";
import { changeColour, changesOf } from "../goods_labels.ts";
import type { Presenter } from "../presenter.ts";
import { drawHeroSummary, summaryRows } from "./hero_card.ts";
import { drawShelf } from "./shelf.ts";
import { drawTabs } from "./tabs.ts";

const LARGEST: Size = { width: 160, height: 47 };
/** Below this height, a good's description needs the blank row above the hero. */
const ROOMY_COLUMN = 26;
const LABEL_COLUMNS = 13;

/** Something to do with a good: one action, or a few in a row, such as buying and then equipping. */
export interface GoodsChoice {
  readonly label: string;
  readonly key: string;
  readonly actions: readonly Action[];
}

export interface GoodsRow extends ListRow {
  readonly good: Good;
  /** It is worn or learned, so there is nothing to compare it with. */
  readonly isInUse?: boolean;
  readonly choices: readonly GoodsChoice[];
}

export interface GoodsPanelOptions {
  readonly title: string;
  /** For the hero at that index. */
  rows(hero: number): readonly GoodsRow[];
  readonly empty: string;
  readonly hasAwning?: boolean;
  /** Draws above the list, and returns the rest of the view. */
  drawTabs?(view: View): View;
}

/** What the market and the inventory have in common: a hero, a list of goods, and what each would do for that hero. */
export class GoodsPanel {
  readonly list: List<GoodsRow>;
  #hero: number;

  constructor(private readonly presenter: Presenter, private readonly options: GoodsPanelOptions) {
    this.#hero = Math.max(0, presenter.seat);
    this.list = new List({
      items: () => options.rows(this.#hero),
      row: (row) => row,
      choose: ({ choices }) => this.#choose(choices.find(({ key }) => key === "enter")),
      selectsFirst: true,
    });
  }

  /** `heroKeys` are pairs that go to the next hero and to the one before. */
  commands(heroKeys: readonly string[]): Command[] {
    const { heroes } = this.presenter.hunt;
    const turn = (key: string): void => {
      this.#hero = wrapAround(this.#hero + (heroKeys.indexOf(key) % 2 ? -1 : 1), heroes.length);
    };
    const choices = this.#buttons().map(({ key = "", label, run }) => ({ keys: [key], label, run }));
    return [
      ...choices.filter(({ keys }) => keys.includes("enter")),
      ...heroes.length > 1
        ? [{ keys: heroKeys, keyLabel: heroKeys[0] === "right" ? "←→" : undefined, label: "Hero", run: turn }]
        : [],
      ...[...this.list.commands(), ...choices].filter(({ keys }) => !keys.includes("enter")),
    ];
  }

  draw(whole: View): void {
    const { hunt } = this.presenter;
    const view = whole.centred(LARGEST.width, LARGEST.height);
    const [left, right] = view.splitAtColumn(view.width * 0.58);
    const note = bold(`${grouped(hunt.gold)} gold`, THEME.accent);
    const inside = drawPanel(left, { title: this.options.title, note, colour: THEME.accent });
    this.#drawRows(this.options.drawTabs?.(inside) ?? inside);
    const [card, detail] = right.splitAtRow(summaryRows(right) + (right.height < ROOMY_COLUMN ? 3 : 4));
    const [tabs, summary] = drawPanel(card).splitAtRow(1, Number(right.height >= ROOMY_COLUMN));
    drawTabs(tabs, hunt.heroes.map(({ name }) => name), this.#hero, (index) => this.#hero = index);
    drawHeroSummary(summary, this.presenter, hunt.heroes[this.#hero]);
    this.#drawDetail(detail, hunt.heroes[this.#hero]);
  }

  #drawRows(view: View): void {
    const { rows, hasAwning = false } = this.options;
    const list = drawShelf(view, {
      sprites: this.presenter.sprites,
      rows: rows(this.#hero),
      list: this.list,
      hasAwning,
    });
    this.list.draw(list);
    if (!this.list.selected) list.inset(2, 0).paragraph(0, this.options.empty, { ink: THEME.muted });
  }

  #drawDetail(view: View, hero: Hero): void {
    const row = this.list.selected;
    if (!row) return void drawPanel(view);
    const { good, choices } = row;
    const inside = drawPanel(view, { title: bold(good.name, goodColour(good)), note: `level ${good.level}` });
    const buttons = this.#buttons();
    const [text, foot] = inside.splitAtRow(buttons.length > 1 ? -2 : -1);
    const obstacle = choices[0] && refusal(this.presenter.hunt, this.#hero, choices[0].actions[0]);
    const body = text.inset(1, 0);
    let y = body.paragraph(0, `${capitalized(describeGood(good))}.`);
    if (body.height > 9) drawRule(body, y++);
    for (const line of row.isInUse ? [] : this.#comparison(hero, good)) y = body.paragraph(y, line);
    if (obstacle) y = body.paragraph(y, obstacle, { ink: THEME.orange });
    if (isGear(good)) this.#drawForOthers(body.splitAtRow(y + 1)[1], hero, good);
    drawButtonRow(foot, buttons.slice(0, 1));
    drawButtonRow(foot.row(1), buttons.slice(1));
  }

  #drawForOthers(view: View, hero: Hero, good: Good): void {
    const others = this.presenter.hunt.heroes.filter((other) => other !== hero);
    if (view.height < others.length) return;
    others.forEach((other, y) =>
      view.line(y, [
        inked(padded(`For ${other.name}`, LABEL_COLUMNS - 1) + " ", THEME.muted),
        ...changesOf(this.presenter, other, good, view.width - LABEL_COLUMNS),
      ])
    );
  }

  #comparison(hero: Hero, good: Good): Text[] {
    const changes = compareGood(this.presenter.table, hero, good).map((change): Text => [
      inked(capitalized(change.label).padEnd(LABEL_COLUMNS), THEME.muted),
      `${change.before} → ${change.after} `,
      bold(signed(change.after - change.before), changeColour(change)),
    ]);
    const displaced = isGear(good) ? displacedBy(hero, good).map(({ name }) => name) : [];
    return displaced.length > 0 ? [...changes, inked(`In place of ${displaced.join(", ")}`, THEME.muted)] : changes;
  }

  #buttons(): Button[] {
    if (!this.presenter.controls.mayAct(this.#hero)) return [];
    return (this.list.selected?.choices ?? []).map((choice) => ({
      label: choice.label,
      key: choice.key,
      isDim: refusal(this.presenter.hunt, this.#hero, choice.actions[0]) !== undefined,
      run: () => this.#choose(choice),
    }));
  }

  #choose(choice: GoodsChoice | undefined): void {
    if (choice && this.presenter.controls.mayAct(this.#hero)) this.presenter.attempt(this.#hero, choice.actions);
  }
}
