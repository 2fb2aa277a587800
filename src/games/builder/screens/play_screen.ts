import type { GameScreen, Playable } from "../../../play/controls.ts";
import { pixelsPerCell } from "../../../terminal/look.ts";
import type { App } from "../../../ui/app.ts";
import { keyName } from "../../../ui/key_bar.ts";
import type { Command, HelpSection, ScreenEvent, Work } from "../../../ui/screen.ts";
import { bold } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { Painter } from "../../../world/painting/painter.ts";
import { movingScene, stillScene } from "../art/colony_scene.ts";
import { EventEffects } from "../art/event_effects.ts";
import { COLONY_FORMAT } from "../format/actions.ts";
import type { ColonyAction } from "../rules/actions.ts";
import type { ColonyEvent } from "../rules/events.ts";
import type { Colony } from "../rules/state.ts";
import { COLONY_HELP, colonyHint } from "../text/help.ts";
import { ColonyPanel } from "./colony_panel.ts";
import { Minimap } from "./minimap.ts";
import { layOut, mapSize } from "./panes.ts";
import { type ColonyControls, Presenter, SPEEDS } from "./presenter.ts";
import { describeCell, drawStatus } from "./status_line.ts";
import { drawTopBar, type Tab, tabOf } from "./top_bar.ts";
import { Viewport } from "./viewport.ts";

interface MapTools {
  readonly painter: Painter;
  readonly viewport: Viewport;
}

/** For a colony with no editor under it. Each seek in a replay makes a new screen, which must not move the view. */
const ownMapTools = new WeakMap<App, MapTools>();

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

  constructor(
    private readonly app: App,
    private readonly controls: ColonyControls,
    private readonly editor?: EditorLink,
  ) {
    const { world } = controls.state;
    const shared = editor ?? ownMapTools.get(app) ??
      {
        painter: new Painter(app.storage, world),
        viewport: new Viewport(() => world, () => mapSize(app.size), () => pixelsPerCell(app.look)),
      };
    if (!editor) ownMapTools.set(app, shared);
    const { painter, viewport } = this.#map = { painter: shared.painter, viewport: shared.viewport.on(world) };
    this.work = controls.files?.work;
    this.#presenter = new Presenter(controls);
    this.#panel = new ColonyPanel(controls.state, (place) => viewport.centreOn(place));
    this.#minimap = new Minimap(painter, viewport);
    controls.watch({
      event: (event) => {
        this.#panel.note(event);
        if (viewport.shows(event) && !app.prefersLessMotion) this.#effects.show(event);
      },
      afterStep: () => this.#panel.update(),
    });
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
  }

  draw(view: View): void {
    const [{ painter, viewport: { cursor } }, colony] = [this.#map, this.controls.state];
    const { top, map, minimap, side, status, hint } = layOut(view, colony.world);
    const { isPaused, speed } = this.#presenter;
    const state = bold(this.controls.isReplay ? "replay" : isPaused ? "paused" : `running ${speed}x`, THEME.accent);
    this.#drawTopBar(top);
    this.#drawMap(map);
    this.#minimap.draw(minimap, this.editor?.document.title ?? "Map", colony.world);
    this.#panel.draw(side, painter);
    drawStatus(status, describeCell(colony.world, cursor, colony.entityAt(cursor.x, cursor.y), painter.tiles), state);
    hint.inset(1, 0).line(0, colonyHint(colony), { ink: THEME.muted });
  }

  commands(): Command[] {
    const [presenter, { state, files }] = [this.#presenter, this.controls];
    const pause = (): void => void (presenter.isPaused = !presenter.isPaused);
    const stop = (then?: () => void): void => this.work?.confirmLeaving(() => (this.app.close(this), then?.()));
    const ofEditor = this.editor?.commands(state, stop) ?? [];
    return [
      { keys: ["space"], label: presenter.isPaused ? "Run" : "Pause", run: pause },
      ...ofEditor,
      {
        keys: ["+", "-", "="],
        keyLabel: "+ -",
        label: "Speed",
        run: (key) => presenter.changeSpeed(key === "-" ? -1 : 1),
      },
      ...(files?.commands() ?? []).filter(({ keys }) => !ofEditor.some((command) => command.keys[0] === keys[0]))
        .map((command) => ({ ...command, detail: `${command.label}: the running colony` })),
      ...this.#map.viewport.commands(),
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
    return COLONY_HELP;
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
    const waysOut = others.filter(({ keys }) => keys[0] === "escape" || keys[0] === "k").map(tabOf);
    drawTopBar(view, [tabOf({ ...pause, label: pause.label.padEnd("Pause".length) }), ...speeds], waysOut);
  }

  #drawMap(view: View): void {
    const [{ painter, viewport }, colony] = [this.#map, this.controls.state];
    const { camera, visible } = viewport;
    const cursor = viewport.hasPointed ? viewport.cursor : undefined;
    const scene = camera.zoom < 2
      ? stillScene(colony)
      : movingScene(colony, visible, cursor, !this.app.prefersLessMotion);
    painter.draw(view, scene, camera, (canvas, camera) => this.#effects.draw({ canvas, camera }));
    view.onMouse((event) => {
      viewport.track(event);
      if (event.action === "press") this.#refuseEdit();
    });
  }
}
