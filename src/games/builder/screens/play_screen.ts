import { serialize } from "../../../files/parse.ts";
import type { GameScreen, Playable } from "../../../play/controls.ts";
import { stateFrom } from "../../../play/game_format.ts";
import type { App } from "../../../ui/app.ts";
import { keyName } from "../../../ui/key_bar.ts";
import type { Command, HelpSection, ScreenEvent, Work } from "../../../ui/screen.ts";
import { bold } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { buttonOf } from "../../../ui/widgets/button.ts";
import { movingScene, stillScene } from "../art/colony_scene.ts";
import { EventEffects } from "../art/event_effects.ts";
import { COLONY_FORMAT } from "../format/actions.ts";
import { COLONY_FILE } from "../format/save_file.ts";
import type { ColonyAction } from "../rules/actions.ts";
import type { ColonyEvent } from "../rules/events.ts";
import type { Colony } from "../rules/state.ts";
import { outcomeOf } from "../rules/outcome.ts";
import { COLONY_HELP, colonyHint, GAME_HELP, gameHint } from "../text/help.ts";
import { ColonyPanel } from "./colony_panel.ts";
import { type MapTools, ownMapTools } from "./map_tools.ts";
import { Minimap } from "./minimap.ts";
import { layOut } from "./panes.ts";
import { type ColonyControls, Presenter, SPEEDS } from "./presenter.ts";
import { showBriefing, showResult } from "./result_screen.ts";
import { Shop } from "./shop.ts";
import { describeCell, drawStatus } from "./status_line.ts";
import { drawTopBar, type Tab } from "./top_bar.ts";

/** The editor under a colony. */
export interface EditorLink extends MapTools {
  readonly document: { readonly title: string };
  /** They come before the colony's own for its file. `stop` closes the colony, and then does something. */
  commands(colony: Readonly<Colony>, stop: (then?: () => void) => void): Command[];
}

export function playable(editor?: EditorLink): Playable<Colony, ColonyAction, ColonyEvent> {
  return { format: COLONY_FORMAT, screen: (app, controls) => new PlayScreen(app, controls, editor) };
}

/** The world, alive. It runs on a colony of its own, so the world as built is untouched unless the result is kept. */
class PlayScreen implements GameScreen<Colony> {
  readonly work: Work | undefined;
  readonly #map: MapTools;
  readonly #presenter: Presenter;
  readonly #panel: ColonyPanel;
  readonly #minimap: Minimap;
  readonly #effects = new EventEffects();
  /** Only a game has one. */
  readonly #shop: Shop | undefined;
  /** The save of a game that began on this screen, for playing it again. */
  #start: string | undefined;
  #awaitsResult = false;
  #moves = 0;

  constructor(
    private readonly app: App,
    private readonly controls: ColonyControls,
    private readonly editor?: EditorLink,
  ) {
    const { world, terms } = controls.state;
    const shared = editor ?? ownMapTools(app, controls);
    const { painter, viewport } = this.#map = { painter: shared.painter, viewport: shared.viewport.on(world) };
    this.work = controls.files?.work;
    this.#shop = terms && new Shop(app, controls, viewport, terms);
    this.#presenter = new Presenter(controls);
    this.#panel = new ColonyPanel(controls.state, (place) => viewport.centreOn(place));
    this.#minimap = new Minimap(painter, viewport);
    controls.watch({
      event: (event) => {
        this.#panel.note(event);
        if (event.type === "breached" && this.#shop?.isOpen) this.#pauseForBreach();
        if (viewport.shows(event) && !app.prefersLessMotion) this.#effects.show(event);
      },
      afterStep: () => this.#panel.update(),
      afterMove: () => this.#moves++,
    });
  }

  begin(): void {
    const { state, state: { terms, time } } = this.controls;
    if (!terms || this.controls.isReplay) return;
    if (outcomeOf(state)) return this.#showResult();
    this.#awaitsResult = true;
    if (time > 0) return;
    this.#start = serialize(COLONY_FILE, state as Colony);
    showBriefing(this.app, terms);
  }

  isMoving(): boolean {
    return this.#presenter.isRunning || !(this.#presenter.isPaused || this.#effects.isIdle);
  }

  isBusy(): boolean {
    return this.isMoving();
  }

  tick(seconds: number): void {
    this.#presenter.tick(seconds);
    this.#effects.tick(seconds);
    if (this.#awaitsResult && outcomeOf(this.controls.state) && this.#effects.isIdle) this.#showResult();
  }

  draw(view: View): void {
    const [{ painter, viewport: { cursor } }, colony] = [this.#map, this.controls.state];
    const { top, map, minimap, side, status, hint } = layOut(view, colony.world);
    const { isPaused, speed } = this.#presenter;
    const shop = this.#shop;
    const pace = outcomeOf(colony) ?? (isPaused ? "paused" : `running ${speed}x`);
    const state = bold(this.controls.isReplay ? "replay" : pace, THEME.accent);
    this.#drawTopBar(top);
    this.#drawMap(map);
    this.#minimap.draw(
      minimap,
      colony.terms?.title ?? this.editor?.document.title ?? "Map",
      colony.world,
      this.#presenter.beat + this.#moves,
      stillScene(colony),
    );
    this.#panel.draw(side, painter, shop);
    drawStatus(
      status,
      shop?.status ?? describeCell(colony.world, cursor, colony.entityAt(cursor.x, cursor.y), painter.tiles),
      state,
    );
    if (this.app.showsNotice) return;
    hint.inset(1, 0).line(0, shop ? gameHint(colony, shop.terms, shop.ware, isPaused) : colonyHint(colony), {
      ink: THEME.muted,
    });
  }

  commands(): Command[] {
    const [presenter, { state, files }] = [this.#presenter, this.controls];
    const pause = (): void => void (presenter.isPaused = !presenter.isPaused);
    const stop = (then?: () => void): void => this.work?.confirmLeaving(() => (this.app.close(this), then?.()));
    const ofEditor = this.editor?.commands(state, stop) ?? [];
    return [
      outcomeOf(state) && !this.controls.isReplay
        ? { keys: ["space", "enter"], label: "Result", run: () => this.#showResult() }
        : { keys: ["space"], label: presenter.isPaused ? "Run" : "Pause", run: pause },
      ...this.#shop?.commands() ?? [],
      ...ofEditor,
      {
        keys: ["+", "-", "="],
        keyLabel: "+ -",
        label: "Speed",
        run: (key) => presenter.changeSpeed(key === "-" ? -1 : 1),
      },
      ...(files?.commands() ?? []).filter(({ keys }) => !ofEditor.some((command) => command.keys[0] === keys[0]))
        .map((command) => ({ ...command, detail: `${command.label}: the running colony` })),
      ...this.#map.viewport.commands().filter(({ keys }) => !(this.#shop?.isOpen && keys.includes("up"))),
    ];
  }

  /** A letter that would edit says why it does not. */
  handle(event: ScreenEvent): boolean {
    const isOwn = (key: string): boolean => key === "q" || this.commands().some(({ keys }) => keys.includes(key));
    if (event.type !== "key" || !/^\w$/.test(event.key) || isOwn(event.key)) return false;
    this.#refuseEdit();
    return true;
  }

  help(): readonly HelpSection[] {
    return this.#shop ? GAME_HELP : COLONY_HELP;
  }

  #pauseForBreach(): void {
    this.#presenter.isPaused = true;
    this.app.notify(`A wall is down, so the game is paused. ${keyName("space")} goes on.`, "bad");
  }

  #showResult(): void {
    const [{ app, controls }, start] = [this, this.#start];
    this.#awaitsResult = false;
    const again = start === undefined ? undefined : () => stateFrom(COLONY_FILE, start, app.storage);
    showResult(app, controls, controls.state.terms!, again);
  }

  #refuseEdit(): void {
    if (this.editor) {
      this.app.notify(
        `To edit, stop the colony: ${keyName("escape")} returns to the world as built, ${keyName("k")} keeps this.`,
      );
    }
  }

  #drawTopBar(view: View): void {
    if (this.controls.isReplay) {
      return void view.fill(THEME.panel).inset(1, 0).line(0, "The wheel and the small map move the view.", {
        ink: THEME.muted,
      });
    }
    const [pause, ...others] = this.commands();
    const speeds = SPEEDS.map((speed): Tab => ({
      label: `${speed}x`,
      isOn: speed === this.#presenter.speed,
      run: () => this.#presenter.speed = speed,
    }));
    const waysOut = others.filter(({ keys }) => keys[0] === "escape" || keys[0] === "k").map(buttonOf);
    drawTopBar(view, [buttonOf({ ...pause, label: pause.label.padEnd("Pause".length) }), ...speeds], waysOut);
  }

  #drawMap(view: View): void {
    const [{ painter, viewport }, colony] = [this.#map, this.controls.state];
    const { camera, visible } = viewport;
    const cursor = viewport.hasPointed ? viewport.cursor : undefined;
    const scene = camera.zoom < 2
      ? stillScene(colony)
      : movingScene(colony, visible, cursor, !this.app.prefersLessMotion);
    painter.draw(
      view,
      this.#shop?.preview(scene) ?? scene,
      camera,
      (canvas, camera) => this.#effects.draw({ canvas, camera }),
    );
    view.onMouse((event) => {
      viewport.track(event);
      if (this.#shop) this.#shop.handleMouse(event);
      else if (event.action === "press") this.#refuseEdit();
    });
  }
}
