import { sum, wrapAround } from "../../../../base/numbers.ts";
import type { Move } from "../../../../play/rules.ts";
import { Timeline } from "../../../../play/timeline.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import type { Command } from "../../../../ui/screen.ts";
import { inked, type Text } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { QuickFight } from "../../bot/quick_fight.ts";
import { refusal } from "../../rules/action_rules.ts";
import { type Action, monsterAt } from "../../rules/actions.ts";
import type { HuntEvent } from "../../rules/events.ts";
import { easiestTarget } from "../../rules/hero_turn.ts";
import { type Battle, type Fighter, isStanding, type Monster } from "../../rules/state.ts";
import { BestiaryScreen } from "../party/bestiary_screen.ts";
import { HeroesScreen } from "../party/heroes_screen.ts";
import type { Presenter } from "../presenter.ts";
import { ShownFighters } from "./shown_fighters.ts";
import { drawPanels, planOf } from "./battle_panels.ts";
import { ChoiceGrid } from "./choice_grid.ts";
import { type BattleChoice, choicesOf } from "./choices.ts";
import { type Animation, animationsOf, stilled } from "./animations.ts";
import { ask } from "./questions.ts";
import { layoutOf } from "./layout.ts";
import { drawOutcome, drawOutcomeTitle, isAftermath, isOutcome, OUTCOME_ROWS } from "./outcome_panel.ts";
import { drawBattlefield } from "./battlefield.ts";
import { drawWarnings, type Turn, turnOf } from "./turn_panels.ts";

const QUICK_FIGHT_SECONDS = 1.2;
/** How long a replay shows what a battle brought. */
const OUTCOME_SECONDS = 1.5;
const SKIP_KEYS = ["space", "escape"];

/** The battle: its picture, the hero's choices with their odds, the monsters and the log. */
export class BattlePage {
  readonly #fighters: ShownFighters;
  readonly #timeline = new Timeline<Animation>();
  readonly #backdrop: Canvas;
  readonly #quickFight: QuickFight;
  readonly #grid = new ChoiceGrid(() => this.#turn?.choices ?? [], (choice) => this.#choose(choice));
  /** What has happened since a hero who is played here last chose. */
  #news: Text[] = [];
  #mostChoices = 0;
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
    this.#quickFight = new QuickFight(presenter.controls);
    this.#fighters = new ShownFighters(hunt, sprites, monsters);
    this.#backdrop = sprites.backdropAt(hunt.land, hunt.position, hunt.changes);
    this.#settle();
    this.#play(events);
  }

  get isMoving(): boolean {
    return this.#timeline.current !== undefined || this.#quickFight.isDue;
  }

  get isDecided(): boolean {
    return this.#ending.length > 0;
  }

  /** Shows what a move led to. */
  show(events: readonly HuntEvent[], { seat: mover, action }: Move<Action>): void {
    const { hunt, hints, seat, controls } = this.presenter;
    hints.age();
    if (controls.isReplay || controls.mayAct(mover)) this.#timeline.add({ seconds: 0, begin: () => this.#news = [] });
    this.#play(events, action.type === "quick" ? QUICK_FIGHT_SECONDS : Infinity);
    const obstacle = action.type === "quick" && hunt.battle && refusal(hunt, seat, action);
    if (obstacle) this.#timeline.add({ seconds: 0, begin: () => this.#addLine(inked(obstacle, THEME.orange)) });
  }

  /** Leaves a battle that is decided, without waiting for its spoils to be read. */
  dismiss(): void {
    this.#timeline.skip();
    if (this.#showsEnding) this.#finish();
  }

  tick(seconds: number): void {
    this.#timeline.tick(seconds);
    if (!this.#timeline.current && this.#quickFight.isDue) this.#act({ type: "quick" });
  }

  /** Any key skips the animation. It acts too, unless the player has news to see first. True if it is used up. */
  interrupt(key: string): boolean {
    if (key !== "space") this.#quickFight.stop();
    const hasNews = this.#timeline.remaining.some(({ isNews }) => isNews);
    this.#timeline.skip();
    return hasNews || SKIP_KEYS.includes(key);
  }

  commands(): Command[] {
    if (this.isMoving) return [{ keys: SKIP_KEYS, label: "Skip", run: () => this.#timeline.skip() }];
    if (this.#showsEnding) return [{ keys: ["enter", "space", "escape"], label: "Go on", run: () => this.#finish() }];
    const turn = (key: string): void => this.#aimAtNext(key === "left" || key === "shift+tab" ? -1 : 1);
    const { presenter } = this;
    const [select, act, ...others] = this.#turn?.choices.length ? this.#grid.commands() : [];
    return [
      ...select ? [select, act] : [],
      { keys: ["right", "left", "tab", "shift+tab"], keyLabel: "←→", label: "Target", run: turn },
      ...others,
      { keys: ["h"], label: "Heroes", run: () => presenter.open(new HeroesScreen(presenter)) },
      { keys: ["b"], label: "Bestiary", run: () => presenter.open(new BestiaryScreen(presenter)) },
    ];
  }

  draw(view: View): void {
    const plan = planOf(view, this.#mostChoices, this.#news);
    const layout = layoutOf(view, this.#fighters, this.#showsEnding && !plan.isWide ? OUTCOME_ROWS : plan.rows);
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
      const mana = this.#fighters.find(this.#turn.hero)?.mana ?? 0;
      const shown = {
        plan,
        turn: this.#turn,
        grid: this.#grid,
        log: this.presenter.log,
        mana,
        isMoving: this.isMoving,
      };
      drawPanels(panels, { ...shown, aim: (monster) => this.#clickOn(monster) });
    }
    if (turn) this.presenter.hints.draw(field.splitAtRow(drawWarnings(field, turn))[1]);
    if (this.isMoving) view.onClick(() => this.#timeline.skip());
  }

  #choose({ action, asks, refusal }: BattleChoice): void {
    const { presenter, presenter: { hunt, hunt: { battle } } } = this;
    if (!battle || !this.#turn) return;
    const { hero, target } = this.#turn;
    if (asks && !refusal) ask(presenter, asks, { hunt, battle, hero }, target, (chosen) => this.#act(chosen));
    else if (action) this.#act(action);
  }

  #act(action: Action): void {
    const reason = this.#quickFight.act(this.presenter.seat, action);
    if (reason !== undefined) this.presenter.app.notify(reason, "bad");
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
    return [{ seconds: 0, begin: () => this.#record(event) }, ...animations];
  }

  /** A warning has its own place over the picture, and so have the figures of a phase. */
  #record(event: HuntEvent): void {
    const line = this.presenter.record(event);
    if (!line || event.type === "warned") return;
    this.#news.push(event.type === "phase-began" && event.phase.text ? { ...line, text: event.phase.text } : line);
  }

  #addLine(line: Text): void {
    this.presenter.log.add(line);
    this.#news.push(line);
  }

  /** Brings the picture and the panels up to the next hero's turn. A replay points at what will be chosen. */
  #settle(): void {
    const { hunt, table, controls } = this.presenter;
    const { battle } = hunt;
    if (!battle) return;
    const next = controls.upcoming?.action;
    const aimedAt = (next && "target" in next && next.target && monsterAt(battle, next.target)) || this.#turn?.target;
    const target = battle.monsters.find((monster) => monster === aimedAt && isStanding(monster));
    this.#fighters.catchUp(battle.monsters);
    const turn = this.#turn = this.#turnAt(battle, target ?? easiestTarget(table, hunt.heroes[battle.turn], battle));
    const counts = hunt.heroes.map((hero) => choicesOf({ hunt, battle, hero }, turn.target).length);
    this.#mostChoices = Math.max(this.#mostChoices, ...counts);
    const chosen = turn.choices.findIndex(({ action }) => next && JSON.stringify(action) === JSON.stringify(next));
    this.#grid.index = Math.max(0, chosen);
  }

  #turnAt(battle: Battle, target: Monster): Turn {
    const { hunt, controls } = this.presenter;
    return turnOf(hunt, battle, target, controls.isReplay || controls.mayAct(battle.turn));
  }

  #aimAtNext(by: number): void {
    const foes = this.#turn?.foes.map(({ monster }) => monster) ?? [];
    this.#aimAt(foes[wrapAround(foes.findIndex((monster) => monster === this.#turn?.target) + by, foes.length)]);
  }

  #aimAt(fighter: Fighter): void {
    const { hunt } = this.presenter;
    const target = hunt.battle?.monsters.find((monster) => monster === fighter);
    if (hunt.battle && target) this.#turn = this.#turnAt(hunt.battle, target);
  }

  /** A click aims at a monster, and another attacks it. */
  #clickOn(fighter: Fighter): void {
    if (this.#showsEnding) return;
    if (fighter === this.#turn?.target) this.#turn.choices.slice(0, 1).forEach((attack) => this.#choose(attack));
    else this.#aimAt(fighter);
  }

  #finish(): void {
    this.presenter.hints.clear();
    this.leave(this.#ending.filter((event) => !isAftermath(event)));
  }
}
