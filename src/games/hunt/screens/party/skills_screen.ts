import { wrapAround } from "../../../../base/numbers.ts";
import { capitalized } from "../../../../base/words.ts";
import type { Command, HelpSection, Screen } from "../../../../ui/screen.ts";
import { bold, inked, padded, type Text, wrapped } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawButtonRow } from "../../../../ui/widgets/button.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import { Scroller } from "../../../../ui/widgets/scroller.ts";
import { skillColour } from "../../art/colours.ts";
import { drawPortrait } from "../../art/figures.ts";
import { manaCost } from "../../rules/attributes.ts";
import type { Skill } from "../../rules/rule_table.ts";
import { type Hero, isWon } from "../../rules/state.ts";
import { offeredSkills } from "../../rules/training.ts";
import { describeSkill } from "../../text/abilities.ts";
import { nextSkillLine } from "../../text/reports.ts";
import { helpOn, type Presenter } from "../presenter.ts";
import { drawTabs } from "./tabs.ts";

const CARD_ROWS = 10;
const PORTRAIT_COLUMNS = 14;
const NAME_COLUMNS = 15;
const COST_COLUMNS = 5;

/** Opens at that hero, unless the choice is somebody else's, has been made since, or would hold up the ending. */
export function skillChoiceFor(presenter: Presenter, hero: Hero): Screen | undefined {
  const { hunt, controls } = presenter;
  const isOpen = controls.mayAct(hunt.heroes.indexOf(hero)) && offeredSkills(hunt, hero).length > 0;
  return isOpen && !controls.isReplay && !isWon(hunt) ? new SkillsScreen(presenter, hero) : undefined;
}

/** The skills that a hero is offered, as cards, above those that the hero knows. */
export class SkillsScreen implements Screen {
  readonly #scroller = new Scroller();
  #seat: number;
  /** None at first, so that an Enter which was meant for the spoils chooses nothing. */
  #card: number | undefined;

  /** With `only`, it closes when that hero has chosen. */
  constructor(private readonly presenter: Presenter, private readonly only?: Hero) {
    this.#seat = only ? presenter.hunt.heroes.indexOf(only) : this.#waitingSeat() ?? Math.max(0, presenter.seat);
  }

  draw(whole: View): void {
    const { hunt, sprites } = this.presenter;
    const [hero, offered] = [this.#hero, this.#offered];
    const title = offered.length > 0 ? `${hero.name} chooses a skill` : `${hero.name}'s skills`;
    const note = `${hero.heroClass.name} ${hero.level}`;
    const inside = drawPanel(whole.centred(120, 32), { title, note, colour: THEME.accent }).inset(1, 0);
    const [tabs, body] = inside.splitAtRow(1);
    drawTabs(tabs, hunt.heroes.map(({ name }) => name), this.#seat, (seat) => this.#turnTo(seat));
    const [cards, below] = body.splitAtRow(offered.length > 0 ? CARD_ROWS : 1);
    cards.columns(Math.max(1, offered.length), 1).slice(0, offered.length).forEach((card, index) =>
      this.#drawCard(card, offered[index], index)
    );
    const [portrait, known] = below.splitAtColumn(PORTRAIT_COLUMNS, 2);
    drawPortrait(portrait.splitAtRow(9)[0], sprites.hero(hero.heroClass.name), 1);
    const lines = hero.skills.flatMap((skill) => this.#linesOf(skill, known.width - 2));
    this.#scroller.drawLines(known, [...lines, inked(nextSkillLine(hunt, hero), THEME.muted)]);
  }

  commands(): Command[] {
    const { app, hunt: { heroes } } = this.presenter;
    const { length } = this.#offered;
    const step = (key: string): number => key === "left" || key === "shift+tab" ? -1 : 1;
    const point = (key: string): void => {
      this.#card = wrapAround((this.#card ?? (key === "left" ? 0 : -1)) + step(key), length);
    };
    const choosing: Command[] = [
      { keys: ["right", "left"], keyLabel: "←→", label: "Select", run: point },
      {
        keys: ["enter"],
        label: "Learn",
        run: () => this.#card === undefined ? point("right") : this.#learn(this.#card),
      },
      {
        keys: ["1", "2", "3"].slice(0, length),
        label: "Learn at once",
        isMinor: true,
        run: (key) => this.#learn(Number(key) - 1),
      },
    ];
    return [
      ...length > 0 ? choosing : [],
      ...heroes.length > 1
        ? [{ keys: ["tab", "shift+tab"], label: "Hero", run: (key: string) => this.#turnTo(this.#seat + step(key)) }]
        : [],
      { keys: ["escape", "k"], label: length > 0 ? "Later" : "Back", run: () => app.close(this) },
      ...this.#scroller.commands(),
      ...this.presenter.fileCommands(),
    ];
  }

  help(): HelpSection[] {
    return helpOn(this.presenter.table);
  }

  get #hero(): Hero {
    return this.presenter.hunt.heroes[this.#seat];
  }

  /** Each player chooses for their own hero. */
  get #offered(): Skill[] {
    const { hunt, controls } = this.presenter;
    return controls.mayAct(this.#seat) ? offeredSkills(hunt, this.#hero) : [];
  }

  #drawCard(view: View, skill: Skill, index: number): void {
    const isChosen = index === this.#card;
    const inside = drawPanel(view, { colour: isChosen ? THEME.accent : undefined, paper: THEME.background }).inset(
      1,
      0,
    );
    inside.line(0, bold(skill.name, skillColour(skill)), { align: "centre" });
    inside.line(1, `${manaCost(this.#hero, skill)} mana`, { ink: THEME.blue, align: "centre" });
    const lines = wrapped(`${capitalized(describeSkill(skill))}.`, inside.width);
    lines.forEach((line, y) => inside.line(y + (lines.length > 4 ? 2 : 3), line, { align: "centre" }));
    view.onClick(() => isChosen ? this.#learn(index) : this.#card = index);
    const button = { label: "Learn", key: String(index + 1), run: () => this.#learn(index) };
    drawButtonRow(inside.splitAtRow(-1)[1], [button], isChosen ? 0 : undefined);
  }

  #linesOf(skill: Skill, width: number): Text[] {
    const cost = inked(`${manaCost(this.#hero, skill)}mp `.padStart(COST_COLUMNS), THEME.blue);
    const indent = NAME_COLUMNS + COST_COLUMNS;
    return wrapped(describeSkill(skill), width - indent).map((line, index) =>
      index > 0
        ? [" ".repeat(indent), ...line]
        : [bold(padded(skill.name, NAME_COLUMNS), skillColour(skill)), cost, ...line]
    );
  }

  #learn(card: number): void {
    const skill = this.#offered.at(card);
    if (!skill) return;
    this.presenter.attempt(this.#seat, [{ type: "train", skill: skill.name }]);
    this.#card = undefined;
    if (this.#offered.length > 0) return;
    if (this.only) this.presenter.app.close(this);
    else this.#turnTo(this.#waitingSeat() ?? this.#seat);
  }

  #turnTo(seat: number): void {
    [this.#seat, this.#card] = [wrapAround(seat, this.presenter.hunt.heroes.length), undefined];
  }

  #waitingSeat(): number | undefined {
    const { hunt, controls } = this.presenter;
    return [...hunt.heroes.keys()].find((seat) =>
      controls.mayAct(seat) && offeredSkills(hunt, hunt.heroes[seat]).length > 0
    );
  }
}
