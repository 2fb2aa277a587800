import { counted } from "../../../../base/words.ts";
import type { Command, HelpSection, Screen } from "../../../../ui/screen.ts";
import { inked, type Text, wrapped } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawPanel, drawRule } from "../../../../ui/widgets/panel.ts";
import { Scroller } from "../../../../ui/widgets/scroller.ts";
import type { Hero } from "../../rules/state.ts";
import type { Good, RuleTable } from "../../rules/rule_table.ts";
import { goodColour } from "../../art/colours.ts";
import { drawHeroGauge } from "../../art/gauges.ts";
import { stacks } from "../goods_labels.ts";
import { drawGroup } from "../../art/figures.ts";
import { helpOn, type Presenter } from "../presenter.ts";
import { attributeStatistics, battleStatistics, drawStatistics } from "./hero_card.ts";

const WIDEST_CARD = 56;

/** A character sheet for each hero. */
export class HeroesScreen implements Screen {
  readonly #scrollers: Scroller[];

  constructor(private readonly presenter: Presenter) {
    this.#scrollers = presenter.hunt.heroes.map(() => new Scroller());
  }

  draw(view: View): void {
    const { heroes } = this.presenter.hunt;
    view.centred(heroes.length * WIDEST_CARD, 48).columns(heroes.length)
      .forEach((card, index) => this.#drawCard(card, heroes[index], this.#scrollers[index]));
  }

  commands(): Command[] {
    const { app } = this.presenter;
    const scroll = (key: string): void => this.#scrollers.forEach((each) => each.scrollBy(key === "up" ? -1 : 1));
    const isCut = this.#scrollers.some((scroller) => scroller.commands().length > 0);
    return [
      { keys: ["escape", "h", "enter"], label: "Back", run: () => app.close(this) },
      ...isCut ? [{ keys: ["up", "down"], label: "Scroll", run: scroll }] : [],
      ...this.presenter.fileCommands(),
    ];
  }

  help(): HelpSection[] {
    return helpOn(this.presenter.table);
  }

  #drawCard(view: View, hero: Hero, scroller: Scroller): void {
    const { sprites, table, hunt: { land, position } } = this.presenter;
    const inside = drawPanel(view, { title: hero.name, note: `${hero.heroClass.name} ${hero.level}` });
    const [picture, below] = inside.splitAtRow(Math.max(9, inside.height - 16));
    drawGroup(picture, sprites.backdropAt(land, position), [{ sprite: sprites.hero(hero.heroClass.name), at: 0.5 }]);
    const text = below.inset(1, 0);
    (["health", "mana", "experience"] as const).forEach((what, y) => drawHeroGauge(text.row(y), table, hero, what));
    const gap = Number(text.height > 14);
    drawNumbers(text.part(0, 3 + gap, text.width, 4), table, hero);
    if (gap) drawRule(text, 8);
    const [, goods] = text.splitAtRow(7 + 2 * gap);
    scroller.drawLines(goods, belongingsOf(hero).flatMap((line) => wrapped(line, goods.width - 2)));
  }
}

/** The attributes, and beside them what they come to in battle. */
function drawNumbers(view: View, table: RuleTable, hero: Hero): void {
  const isNarrow = view.width < 28;
  const [left, right] = view.splitAtColumn(isNarrow ? 8 : view.width / 2 - 1, 2);
  drawStatistics(
    left,
    attributeStatistics(table, hero).map(([label, value]) => [isNarrow ? label.slice(0, 3) : label, value]),
  );
  drawStatistics(right, battleStatistics(table, hero));
}

function belongingsOf({ hands, armour, trinket, spells, skills, pack, potion }: Hero): Text[] {
  const line = (label: string, goods: readonly Good[]): Text => [
    inked(`${label} `, THEME.muted),
    ...stacks(goods).map(({ good, name }, index, all) => inked(name + (all[index + 1] ? ", " : ""), goodColour(good))),
    goods.length === 0 ? inked("-", THEME.faint) : "",
  ];
  return [
    ...potion ? [inked(`Under ${potion.good.name}, ${counted(potion.rounds, "round")}`, THEME.violet)] : [],
    line("Hands", hands),
    line("Wears", [armour, trinket].flatMap((good) => good ?? [])),
    line("Knows", spells),
    ...skills.length > 0 ? [[inked("Can   ", THEME.muted), skills.map(({ name }) => name).join(", ")]] : [],
    line("Pack ", pack),
  ];
}
