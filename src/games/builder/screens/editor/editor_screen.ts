import type { MouseEvent } from "../../../../terminal/events.ts";
import type { Command, HelpSection, Screen, Work } from "../../../../ui/screen.ts";
import { bold, type Text } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { buttonOf } from "../../../../ui/widgets/button.ts";
import { cellsOf } from "../../../../world/painting/camera.ts";
import type { Painter } from "../../../../world/painting/painter.ts";
import type { World } from "../../../../world/world.ts";
import type { Start } from "../../../game.ts";
import { markerAt } from "../../rules/editor/extents.ts";
import { wordOf } from "../../rules/editor/tool_controller.ts";
import { EDITOR_HELP } from "../../text/help.ts";
import { Minimap } from "../minimap.ts";
import { layOut, type Panes } from "../panes.ts";
import { scenariosCommand } from "../scenario_screen.ts";
import { describeCell, drawStatus } from "../status_line.ts";
import { drawTabs, drawTopBar, type Tab } from "../top_bar.ts";
import { runWorld } from "./colony_link.ts";
import { DoorJoiner } from "./door_joiner.ts";
import { editingScene } from "./editing_scene.ts";
import { editCommands, fileCommands, pageCommands } from "./editor_commands.ts";
import type { EditorContext } from "./editor_context.ts";
import { editEntity } from "./forms/item_dialog.ts";
import { editingHint } from "./hints.ts";
import { Palette } from "./palette.ts";
import { Playing } from "./playing.ts";
import { menuCommand, toolCommands, toolTabs } from "./tool_commands.ts";
import { ToolPointer } from "./tool_pointer.ts";

/** The keys that the top bar offers, from its right end. */
const TOP_BAR_KEYS = ["tab", "E", "W", "U", "u", "F"];

interface Panels {
  readonly painter: Painter;
  readonly map: World;
  readonly palette: Palette;
  readonly minimap: Minimap;
}

export class EditorScreen implements Screen {
  /** Only while Hunt is played: `q` in the running colony leaves the program, as it does here. */
  catchesLeaving = false;
  readonly work: Work;
  readonly #pointer: ToolPointer;
  readonly #doors: DoorJoiner;
  readonly #playing: Playing;
  #madePanels: Panels | undefined;
  #marksReach = true;

  constructor(private readonly context: EditorContext, playWorld: Start["playWorld"]) {
    this.work = context.document.keeper;
    this.#pointer = new ToolPointer(context.viewport, context.tools);
    this.#doors = new DoorJoiner(context);
    this.#playing = new Playing(context, (...call) => {
      this.catchesLeaving = true;
      playWorld(...call);
    });
  }

  draw(view: View): void {
    const { editor: { map: world, mapIndex, revision }, viewport, painter, document } = this.context;
    const panes = layOut(view, world);
    const { map, minimap, side, status, hint } = panes;
    const { cursor } = viewport;
    const reach = this.#marksReach ? this.context.reach : undefined;
    painter.draw(map, editingScene(this.context, reach), viewport.camera);
    if (view.look.colours === "16" && viewport.hasPointed) this.#bracketCursor(map);
    map.onMouse((event) => this.#handleMouse(event, map));
    this.#panels.minimap.draw(minimap, mapIndex > 0 ? world.name : document.title, world, revision);
    this.#panels.palette.draw(side);
    this.#drawTabs(panes);
    drawStatus(status, describeCell(world, cursor, markerAt(world, cursor), painter.tiles), this.#state());
    if (this.context.app.showsNotice) return;
    hint.inset(1, 0).line(0, editingHint(this.context, reach, this.#doors), { ink: THEME.muted });
  }

  commands(): Command[] {
    const { context } = this;
    // A selection needs the room on the bottom line for what can be done with it.
    const isMinor = context.tools.selection !== undefined;
    const menu: Command[] = [
      { keys: ["space"], label: "Run", detail: "Run the colony", isMinor, run: () => runWorld(context) },
      { keys: ["p"], label: "Play", detail: "Play this world in Hunt", isMinor, run: () => this.#playing.fromStart() },
      {
        keys: ["P"],
        label: "Play from the cursor, with a ready party",
        isMinor: true,
        run: () => this.#playing.fromCursor(),
      },
      ...pageCommands(context),
      scenariosCommand(context.app),
      ...fileCommands(context),
      ...editCommands(context),
      {
        keys: ["T"],
        label: `${this.#marksReach ? "Hide" : "Show"} what Hunt's party cannot reach`,
        isMinor: true,
        run: () => this.#marksReach = !this.#marksReach,
      },
    ];
    const cancel = (): void => {
      context.tools.cancel();
      this.#doors.cancel();
    };
    const [place, ...others] = toolCommands(context, "Remove the entity, or all in the selection; or a right click");
    return [
      ...context.tools.isBusy || this.#doors.first ? [{ keys: ["escape"], label: "Cancel", run: cancel }] : [],
      ...this.#panels.palette.commands(),
      ...menu,
      ...context.viewport.commands(() => context.tools.moveTo(context.viewport.cursor)),
      this.#doors.kind ? { ...place, run: () => this.#doors.place(context.viewport.cursor) } : place,
      ...others,
      menuCommand(context.app, [...menu, ...context.viewport.zoomCommands()]),
    ];
  }

  help(): readonly HelpSection[] {
    return EDITOR_HELP;
  }

  resume(): void {
    this.catchesLeaving = false;
    if (this.context.tools.gesture) this.context.tools.cancel();
  }

  /** The side panels hold pictures, so they are made anew for other art or another map. */
  get #panels(): Panels {
    const { painter, viewport, editor: { map } } = this.context;
    const old = this.#madePanels;
    if (old?.painter === painter && old.map === map) return old;
    const palette = old?.painter === painter ? old.palette : new Palette(this.context);
    return this.#madePanels = { painter, map, palette, minimap: new Minimap(painter, viewport) };
  }

  #handleMouse(event: MouseEvent, view: View): void {
    const { viewport } = this.context;
    const isOwn = event.action === "press" &&
      (event.button === "middle" || (event.button === "left" && this.#doors.kind));
    if (!isOwn) return this.#pointer.handle(event, view);
    viewport.track(event);
    const tile = viewport.tileAt(event);
    if (!viewport.shows(tile)) return;
    if (event.button === "middle") editEntity(this.context, tile);
    else this.#doors.place(tile);
  }

  /** Among 16 colours a green tint on grass is no tint at all. */
  #bracketCursor(map: View): void {
    const { viewport: { camera, cursor }, editor: { map: world } } = this.context;
    const { x, y, width } = cellsOf(camera, cursor);
    const style = { ink: world.entityAt(cursor.x, cursor.y) ? THEME.red : THEME.green, paper: THEME.background };
    map.text(x, y, "[", style);
    map.text(x + width - 1, y, "]", style);
  }

  /** The top bar, and the ways to the other pages on the panels' lower edges. */
  #drawTabs({ top, minimap, side }: Panes): void {
    const commands = this.commands();
    const tabsOf = (...keys: string[]): Tab[] =>
      keys.flatMap((key) => commands.filter(({ keys }) => keys[0] === key).map(buttonOf));
    drawTopBar(top, toolTabs(this.context.tools), tabsOf(...TOP_BAR_KEYS));
    drawTabs(minimap.row(minimap.height - 1).inset(1, 0), [], tabsOf("#"));
    drawTabs(side.row(side.height - 1).inset(1, 0), [], tabsOf("A"));
  }

  #state(): Text {
    const { material, sizeInHand } = this.context.tools;
    if (sizeInHand) return bold(`${sizeInHand.width} x ${sizeInHand.height}`, THEME.cyan);
    return material === undefined ? "nothing selected" : ["placing ", bold(wordOf(material), THEME.text)];
  }
}
