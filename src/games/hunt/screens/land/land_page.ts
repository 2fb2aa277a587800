import { clamp } from "../../../../base/numbers.ts";
import { keyName } from "../../../../ui/key_bar.ts";
import type { Command, Screen } from "../../../../ui/screen.ts";
import { bold, inked, widthOf } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import type { Action } from "../../rules/actions.ts";
import type { HuntEvent } from "../../rules/events.ts";
import { visibleAt } from "../../rules/ground.ts";
import { markOf } from "../../rules/journal.ts";
import { type Halt, Journey, type Manner } from "../../rules/journey.ts";
import { regionAt } from "../../rules/land.ts";
import { type Direction, type Position, stepsBetween } from "../../rules/positions.ts";
import { withdrawalOf } from "../../rules/withdrawal.ts";
import { describeHalt, useWord } from "../../text/events.ts";
import { HeroesScreen } from "../party/heroes_screen.ts";
import { InventoryScreen } from "../party/inventory_screen.ts";
import type { Presenter } from "../presenter.ts";
import { askWhereTo } from "./destinations.ts";
import { MapScreen } from "./map_screen.ts";
import { QuestLog } from "./quest_log.ts";
import { describeSquare } from "./scene.ts";
import { drawSidebar } from "./sidebar.ts";
import { type StepInProgress, Viewport } from "./viewport.ts";

const ARROWS: Readonly<Record<string, Direction>> = { left: "west", up: "north", right: "east", down: "south" };

const WARNING_HALTS: readonly Halt["why"][] = ["shut", "patrol", "camp"];

const STEP_SECONDS = 0.08;

/** Exploring: the land around the party, and beside it the heroes, the quest and the log. */
export class LandPage {
  readonly #viewport: Viewport;
  #journey: Journey | undefined;
  /** Where the last journey was bound, until the party gets there. */
  #destination: Position | undefined;
  #stride: StepInProgress | undefined;

  constructor(private readonly presenter: Presenter) {
    this.#viewport = new Viewport(presenter, (to) => this.#travel(to));
  }

  get isMoving(): boolean {
    return this.#journey !== undefined || this.#stride !== undefined;
  }

  tick(seconds: number): void {
    if (this.#stride && (this.#stride.progress += seconds / STEP_SECONDS) < 1) return;
    this.#stride = undefined;
    const step = this.#journey?.nextStep();
    if (step) this.#act(step);
    if (this.#journey?.halt) this.#endJourney(this.#journey.halt);
  }

  /** Shows the step that a move took, if any. */
  show(events: readonly HuntEvent[]): void {
    const step = events.find((event) => event.type === "moved");
    this.#journey?.notice(events);
    if (!step) return;
    this.#stride = events.some(({ type }) => type === "carried") ? undefined : { from: step.from, progress: 0 };
    if (this.#destination && stepsBetween(step.to, this.#destination) === 0) this.#destination = undefined;
    this.presenter.hints.age();
  }

  /** Any key stops a journey, and is used up by that. After a single step it does what it always does. */
  interrupt(): boolean {
    const wasTravelling = this.#journey !== undefined;
    this.halt();
    return wasTravelling;
  }

  halt(): void {
    this.#journey = this.#stride = undefined;
  }

  commands(): Command[] {
    const { presenter } = this;
    const open = (screen: Screen): void => presenter.open(screen);
    const travel = (to?: Position): void => this.#travel(to);
    const walk = (key: string): void => this.#act({ type: "move", direction: ARROWS[key] });
    const use = useWord(presenter.hunt, visibleAt(presenter.hunt, presenter.hunt.position));
    return [
      {
        keys: ["enter"],
        label: use ?? "",
        detail: "Use this square",
        isMinor: !use,
        run: () => this.#act({ type: "use" }),
      },
      ...this.#destination
        ? [{ keys: ["space"], label: "Onward", detail: "Go on with the journey", run: () => travel(this.#destination) }]
        : [],
      { keys: Object.keys(ARROWS), label: "Walk", isMinor: true, run: walk },
      {
        keys: ["t"],
        label: "Travel",
        detail: "Travel to a known place",
        run: () => askWhereTo(presenter, travel, () => this.#act({ type: "withdraw" })),
      },
      { keys: ["x"], label: "Explore", detail: "Make for land not yet seen", run: () => this.#travel() },
      { keys: ["m"], label: "Map", run: () => open(new MapScreen(presenter, travel)) },
      { keys: ["i"], label: "Inventory", run: () => open(new InventoryScreen(presenter)) },
      { keys: ["h"], label: "Heroes", run: () => open(new HeroesScreen(presenter)) },
      { keys: ["o"], label: "Go on toward the quest's goal", isMinor: true, run: () => this.#followQuest() },
      {
        keys: ["j"],
        label: "Quest log",
        isMinor: true,
        run: () => open(new QuestLog(presenter, () => this.#followQuest())),
      },
      { keys: ["z"], label: "Zoom", isMinor: true, run: () => this.#viewport.changeZoom() },
    ];
  }

  draw(view: View): void {
    const [left, sidebar] = view.splitAtColumn(-Math.round(clamp(view.width * 0.27, 30, 44)));
    const [heading, land] = left.splitAtRow(1);
    this.#viewport.draw(land, this.#stride, this.#journey?.route);
    this.#drawHeading(heading);
    const press = (key: string): void => this.commands().find(({ keys }) => keys.includes(key))?.run(key);
    drawSidebar(sidebar, this.presenter, press);
    if (this.#journey) view.onClick(() => this.halt());
  }

  #drawHeading(view: View): void {
    const { hunt } = this.presenter;
    const region = regionAt(hunt.land, hunt.position)?.name ?? hunt.position.map ?? hunt.land.title;
    const square = describeSquare(hunt, this.#viewport.hovered ?? hunt.position);
    const inside = view.fill(THEME.panel).inset(1, 0);
    inside.line(0, square, { align: "right" });
    inside.splitAtColumn(-widthOf(square) - 1)[0].line(0, bold(region, THEME.accent));
  }

  #followQuest(): void {
    const { hunt, quest, app } = this.presenter;
    const mark = quest && markOf(hunt, quest);
    if (mark) this.#travel(mark, { isHeedful: true, heedsMarkets: true });
    else app.notify(quest ? `The way is yours to find. ${quest.text}`.trimEnd() : "No quest is open.");
  }

  /** Without a destination it explores. To choose the party's own square is to use it. */
  #travel(to?: Position, manner?: Manner): void {
    const { hunt } = this.presenter;
    if (to && stepsBetween(to, hunt.position) === 0) return this.#act({ type: "use" });
    [this.#journey, this.#destination] = [new Journey(hunt, to, manner), to];
  }

  #endJourney(halt: Halt): void {
    const sentence = describeHalt(halt);
    if (sentence) this.presenter.log.add(inked(sentence, WARNING_HALTS.includes(halt.why) ? THEME.orange : THEME.cyan));
    if ((halt.why === "no-way" || halt.why === "explored") && withdrawalOf(this.presenter.hunt)) {
      this.presenter.hints.show(() => `If the party is shut in, ${keyName("t")} offers to withdraw.`, 2);
    }
    if (halt.why === "no-way") this.#destination = undefined;
    this.#journey = undefined;
  }

  #act(action: Action): void {
    const { app, controls, seat } = this.presenter;
    const page = app.top;
    const reason = controls.act(seat, action);
    if (reason !== undefined) app.notify(reason);
    if (reason !== undefined || app.top !== page) this.halt();
  }
}
