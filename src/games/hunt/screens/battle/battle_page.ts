import { sum, wrapAround } from "../../../../base/numbers.ts";
import { Timeline } from "../../../../play/timeline.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import type { Command } from "../../../../ui/screen.ts";
import { bold, inked, spansOf, unstyled } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { List } from "../../../../ui/widgets/list.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import { refusal } from "../../rules/action_rules.ts";
import { type Action, monsterAt } from "../../rules/actions.ts";
import type { HuntEvent } from "../../rules/events.ts";
import { easiestTarget } from "../../rules/hero_turn.ts";
import { type Fighter, isStanding, type Monster } from "../../rules/state.ts";
import { HeroesScreen } from "../party/heroes_screen.ts";
import type { Presenter } from "../presenter.ts";
import { ShownFighters } from "./shown_fighters.ts";
import type { BattleChoice } from "./choices.ts";
import { type Animation, animationsOf, stilled } from "./animations.ts";
import { askWhatToEquip } from "./equip_picker.ts";
import { layoutOf } from "./layout.ts";
import { drawOutcome, drawOutcomeTitle, isAftermath, isOutcome } from "./outcome_panel.ts";
import { drawBattlefield } from "./battlefield.ts";
import { drawFoes, drawWarnings, type Turn, turnOf } from "./turn_panels.ts";

const QUICK_FIGHT_SECONDS = 1.2;
/** How long a replay shows what a battle brought. */
const OUTCOME_SECONDS = 1.5;
const THREE_PANELS_FROM = 130;
const PANEL_WIDTH = 46;
const SKIP_KEYS = ["space", "escape"];

/** The battle: its picture, the hero's choices with their odds, the monsters and the log. */
export class BattlePage {
  readonly #fighters: ShownFighters;
  readonly #timeline = new Timeline<Animation>();
  readonly #backdrop: Canvas;
  readonly #list: List<BattleChoice>;
  /** As it stood before the animation that is playing, so that the panels give nothing away. */
  #turn: Turn | undefined;
  /** The events from the victory, the defeat or the escape on. */
  #ending: HuntEvent[] = [];
  #showsEnding = false;

  /** `leave` gets the events that the battle's end set off in the land. */
  constructor(
    private readonly presenter: Presenter,
    monsters: readonly Monster[],
    events: readonly HuntEvent[],
    private readonly leave: (rest: readonly HuntEvent[]) => void,
  ) {
    const { hunt, sprites, hints } = presenter;
    hints.clear();
    this.#fighters = new ShownFighters(hunt, sprites, monsters);
    this.#backdrop = sprites.backdropAt(hunt.land, hunt.position, hunt.changes);
    this.#list = new List({
      items: () => this.#turn?.choices ?? [],
      row: ({ key, label, note, isDim }) => ({
        label: [bold(key.padEnd(2), THEME.accent), ...spansOf(label)],
        note,
        isDim,
      }),
      choose: (choice) => this.#choose(choice),
      verb: "Act",
    });
    this.#settle();
    this.#play(events);
  }

  get isMoving(): boolean {
    return this.#timeline.current !== undefined;
  }

  get isDecided(): boolean {
    return this.#ending.length > 0;
  }

  /** Shows what a move led to. */
  show(events: readonly HuntEvent[], action: Action): void {
    const { hunt, hints, log, seat } = this.presenter;
    hints.age();
    this.#play(events, action.type === "quick" ? QUICK_FIGHT_SECONDS : Infinity);
    const obstacle = action.type === "quick" && hunt.battle && refusal(hunt, seat, action);
    if (obstacle) this.#timeline.add({ seconds: 0, begin: () => log.add(inked(obstacle, THEME.orange)) });
  }

  tick(seconds: number): void {
    this.#timeline.tick(seconds);
  }

  /** Any key skips the animation. It acts too, unless the player has news to see first. True if it is used up. */
  interrupt(key: string): boolean {
    const hasNews = this.#timeline.remaining.some(({ isNews }) => isNews);
    this.#timeline.skip();
    return hasNews || SKIP_KEYS.includes(key);
  }

  commands(): Command[] {
    if (this.isMoving) return [{ keys: SKIP_KEYS, label: "Skip", run: () => this.#timeline.skip() }];
    if (this.#showsEnding) return [{ keys: ["enter", "space", "escape"], label: "Go on", run: () => this.#finish() }];
    const turn = (key: string): void => this.#aimAtNext(key === "left" || key === "shift+tab" ? -1 : 1);
    const choices = this.#turn?.choices ?? [];
    const run = (key: string): void => choices.filter((each) => each.key === key).forEach((each) => this.#choose(each));
    const digits = choices.map(({ key }) => key).filter((key) => /\d/.test(key));
    return [
      ...this.#list.commands().slice(0, 2).map((command, index) => ({ ...command, isMinor: index === 0 })),
      { keys: ["right", "left", "tab", "shift+tab"], keyLabel: "←→", label: "Target", run: turn },
      ...choices.filter(({ key }) => /[a-z]/.test(key))
        .map(({ key, label }) => ({ keys: [key], label: unstyled(label), isMinor: key === "e", run })),
      { keys: digits, keyLabel: "1-9", label: "Cast or drink", isMinor: true, run },
      { keys: ["h"], label: "Heroes", run: () => this.presenter.app.push(new HeroesScreen(this.presenter)) },
    ];
  }

  draw(view: View): void {
    const layout = layoutOf(view, this.#fighters);
    const [field, panels] = view.splitAtRow(layout.pictureRows + layout.labelRows);
    const turn = this.isMoving || this.#showsEnding ? undefined : this.#turn;
    drawBattlefield(field, layout, {
      backdrop: this.#backdrop,
      motions: this.#timeline.current?.motions ?? [],
      time: this.#timeline.progress,
      marked: turn ? [turn.hero, turn.target] : [],
      choose: (fighter) => this.#clickOn(fighter),
    });
    if (this.#showsEnding) {
      drawOutcomeTitle(field.splitAtRow(layout.pictureRows)[0], this.#ending[0]);
      drawOutcome(panels, this.presenter, this.#ending, () => this.#finish());
    } else if (this.#turn) {
      this.#drawPanels(panels, this.#turn);
    }
    if (turn) this.presenter.hints.draw(field.splitAtRow(drawWarnings(field, turn))[1]);
    if (this.isMoving) view.onClick(() => this.#timeline.skip());
  }

  #drawPanels(view: View, turn: Turn): void {
    const isWide = view.width >= THREE_PANELS_FROM;
    const [left, right] = view.splitAtColumn(isWide ? PANEL_WIDTH : view.width * 0.52);
    const colour = this.isMoving ? undefined : THEME.accent;
    const note = [inked(`mana ${this.#fighters.find(turn.hero)?.mana}`, THEME.blue), " · hit, damage"];
    this.#list.draw(drawPanel(left, { title: `${turn.hero.name}'s turn`, note, colour }), !this.isMoving);
    const aim = (fighter: Fighter): void => this.#clickOn(fighter);
    if (isWide) {
      const [foes, log] = right.splitAtColumn(PANEL_WIDTH);
      drawFoes(foes, turn, aim, true);
      this.presenter.log.draw(drawPanel(log, { title: "Log" }).inset(1, 0));
    } else {
      this.presenter.log.draw(drawFoes(right, turn, aim, false).inset(1, 0));
    }
  }

  #choose({ action }: BattleChoice): void {
    if (action) this.#act(action);
    else askWhatToEquip(this.presenter, (chosen) => this.#act(chosen));
  }

  #act(action: Action): void {
    const { controls, seat, app } = this.presenter;
    const reason = controls.act(seat, action);
    if (reason !== undefined) app.notify(reason, "bad");
  }

  #play(events: readonly HuntEvent[], mostSeconds = Infinity): void {
    const end = events.findIndex(isOutcome);
    if (end >= 0) this.#ending = events.slice(end);
    const blows = (end < 0 ? events : events.slice(0, end)).flatMap((event) => this.#animationsOf(event));
    const pace = Math.min(1, mostSeconds / sum(blows.map(({ seconds }) => seconds)));
    this.#timeline.add(
      ...blows.map((animation) => ({ ...animation, seconds: animation.seconds * pace })),
      ...this.#closingAnimations(),
    );
  }

  /** They lead to the next turn, to the spoils, or after an escape straight back to the land. */
  #closingAnimations(): Animation[] {
    if (!this.isDecided) return [{ seconds: 0, begin: () => this.#settle() }];
    const aftermath = this.#ending.filter(isAftermath).flatMap((event) => this.#animationsOf(event));
    if (this.#ending[0].type === "fled") {
      return [...aftermath, {
        seconds: 0,
        isNews: true,
        begin: () => this.#finish(),
      }];
    }
    const goOn = this.presenter.controls.isReplay ? [{ seconds: OUTCOME_SECONDS, end: () => this.#finish() }] : [];
    return [{ seconds: 0, isNews: true, begin: () => this.#showsEnding = true }, ...aftermath, ...goOn];
  }

  #animationsOf(event: HuntEvent): Animation[] {
    const lively = animationsOf(event, this.#fighters);
    const animations = this.presenter.app.prefersLessMotion ? lively.map(stilled) : lively;
    return [{ seconds: 0, begin: () => this.presenter.record(event) }, ...animations];
  }

  /** Brings the picture and the panels up to the next hero's turn. A replay points at what will be chosen. */
  #settle(): void {
    const { hunt, table, controls } = this.presenter;
    const { battle } = hunt;
    if (!battle) return;
    const next = controls.upcoming?.action;
    const aimedAt = next && "target" in next && next.target ? monsterAt(battle, next.target) : this.#turn?.target;
    const target = battle.monsters.find((monster) => monster === aimedAt && isStanding(monster));
    this.#fighters.catchUp(battle.monsters);
    this.#turn = turnOf(hunt, battle, target ?? easiestTarget(table, hunt.heroes[battle.turn], battle));
    const chosen = this.#turn.choices.findIndex(({ action }) =>
      next && JSON.stringify(action) === JSON.stringify(next)
    );
    this.#list.index = Math.max(0, chosen);
  }

  #aimAtNext(by: number): void {
    const foes = this.#turn?.foes.map(({ monster }) => monster) ?? [];
    this.#aimAt(foes[wrapAround(foes.findIndex((monster) => monster === this.#turn?.target) + by, foes.length)]);
  }

  #aimAt(fighter: Fighter): void {
    const { hunt } = this.presenter;
    const target = hunt.battle?.monsters.find((monster) => monster === fighter);
    if (hunt.battle && target) this.#turn = turnOf(hunt, hunt.battle, target);
  }

  /** A click aims at a monster, and another attacks it. */
  #clickOn(fighter: Fighter): void {
    if (this.#showsEnding) return;
    if (fighter === this.#turn?.target) this.#choose(this.#turn.choices[0]);
    else this.#aimAt(fighter);
  }

  #finish(): void {
    this.presenter.hints.clear();
    this.leave(this.#ending.filter((event) => !isAftermath(event)));
  }
}
