import { clamp } from "../../../base/numbers.ts";
import { Random } from "../../../base/random.ts";
import type { Command, HelpSection, Screen, ScreenEvent } from "../../../ui/screen.ts";
import { bold } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { movingScene, stillScene } from "../art/colony_scene.ts";
import { EventEffects } from "../art/event_effects.ts";
import { Colony } from "../rules/state.ts";
import { runUntil } from "../rules/turns.ts";
import { COLONY_HELP } from "../text/help.ts";
import { ColonyPanel } from "./colony_panel.ts";
import type { EditorContext } from "./editor/editor_context.ts";
import { colonyHint } from "./editor/hints.ts";
import { Minimap } from "./minimap.ts";
import { layOut } from "./panes.ts";
import { describeCell, drawStatus } from "./status_line.ts";
import { drawTopBar, type Tab, tabOf } from "./top_bar.ts";

const SPEEDS = [1, 2, 4, 8, 16, 64];
const FIRST_SPEED = 4;
/** A colony that needs longer than this for a frame falls behind, so that keys are still answered. */
const FRAME_BUDGET_MS = 12;

/** The world, alive. It runs on a colony of its own, so the world as built is untouched unless the result is kept. */
export class ColonyScreen implements Screen {
  readonly #colony: Colony;
  readonly #panel: ColonyPanel;
  readonly #minimap: Minimap;
  readonly #sparks = new EventEffects();
  #speed = FIRST_SPEED;
  #isPaused = false;

  constructor(private readonly context: EditorContext) {
    const { editor, painter, viewport, app } = context;
    this.#colony = new Colony(editor.world, painter.tiles.impassable, Random.fromSeed(app.storage.seed));
    this.#panel = new ColonyPanel(this.#colony, (place) => viewport.centreOn(place));
    this.#minimap = new Minimap(context);
  }

  isMoving(): boolean {
    return !this.#isPaused && this.#colony.actors.size > 0;
  }

  tick(seconds: number): void {
    const until = this.#colony.time + seconds * 1000 * this.#speed;
    const deadline = performance.now() + FRAME_BUDGET_MS;
    while (this.#colony.time < until && performance.now() < deadline) {
      runUntil(this.#colony, this.#colony.time + 10, (event) => {
        this.#panel.note(event);
        if (this.context.viewport.shows(event)) this.#sparks.add(event);
      });
    }
    this.#panel.update();
    this.#sparks.tick(seconds);
  }

  draw(view: View): void {
    const { painter, viewport: { cursor } } = this.context;
    const colony = this.#colony;
    const { top, map, minimap, side, status, hint } = layOut(view, colony.world);
    const state = bold(this.#isPaused ? "paused" : `running ${this.#speed}x`, THEME.accent);
    this.#drawTopBar(top);
    this.#drawMap(map);
    this.#minimap.draw(minimap);
    this.#panel.draw(side, painter);
    drawStatus(status, describeCell(colony.world, cursor, colony.entityAt(cursor.x, cursor.y), painter.tiles), state);
    hint.inset(1, 0).line(0, colonyHint(colony), { ink: THEME.muted });
  }

  commands(): Command[] {
    const { document, viewport } = this.context;
    const changeSpeed = (key: string): void => this.#changeSpeed(key === "-" ? -1 : 1);
    return [
      ...Object.values(this.#controls()),
      { keys: ["+", "-", "="], keyLabel: "+ -", label: "Speed", run: changeSpeed },
      ...viewport.commands(),
      { keys: ["s"], label: "Save the world as built", isMinor: true, run: () => document.save() },
      { keys: ["l"], label: "Stop, and load the file again", isMinor: true, run: () => this.#reload() },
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

  #controls(): Record<"pause" | "stop" | "keep", Command> {
    const stop = (): void => this.context.app.close(this);
    return {
      pause: { keys: ["space"], label: this.#isPaused ? "Run" : "Pause", run: () => this.#isPaused = !this.#isPaused },
      stop: { keys: ["escape"], label: "Stop", detail: "Stop, and return to the world as built", run: stop },
      keep: { keys: ["k"], label: "Keep", detail: "Stop, and keep the world as it is now", run: () => this.#keep() },
    };
  }

  #changeSpeed(by: -1 | 1): void {
    this.#speed = SPEEDS[clamp(SPEEDS.indexOf(this.#speed) + by, 0, SPEEDS.length - 1)];
  }

  #reload(): void {
    this.context.app.close(this);
    this.context.document.reload();
  }

  #refuseEdit(): void {
    this.context.app.notify("To edit, stop the colony: Esc returns to the world as built, k keeps this.");
  }

  #keep(): void {
    const { app, editor } = this.context;
    editor.beginStep("keeping the colony");
    editor.replaceWorld(this.#colony.snapshot());
    app.close(this);
    app.notify("The colony's result is kept. u undoes.", "good");
  }

  #drawTopBar(view: View): void {
    const { pause, stop, keep } = this.#controls();
    const speeds = SPEEDS.map((speed): Tab => ({
      label: `${speed}x`,
      isOn: speed === this.#speed,
      run: () => this.#speed = speed,
    }));
    drawTopBar(
      view,
      [tabOf({ ...pause, label: pause.label.padEnd("Pause".length) }), ...speeds],
      [stop, keep].map(tabOf),
    );
  }

  #drawMap(view: View): void {
    const { painter, viewport } = this.context;
    const { camera, visible } = viewport;
    const cursor = viewport.hasPointed ? viewport.cursor : undefined;
    const scene = camera.zoom < 2 ? stillScene(this.#colony) : movingScene(this.#colony, visible, cursor);
    if (view.showsPixels) {
      const canvas = view.canvas();
      painter.paint(canvas, scene, camera);
      this.#sparks.paint(canvas, camera);
      view.paint(canvas);
    } else {
      painter.draw(view, scene, camera);
    }
    view.onMouse((event) => {
      viewport.track(event);
      if (event.action === "press") this.#refuseEdit();
    });
  }
}
