import type { MouseEvent } from "../../../../terminal/events.ts";
import type { Command, HelpSection, Screen, Work } from "../../../../ui/screen.ts";
import { bold, type Text } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { cellsOf } from "../../../../world/painting/camera.ts";
import type { World } from "../../../../world/world.ts";
import { wordOf } from "../../rules/editor/tool_controller.ts";
import { TOOLS } from "../../rules/editor/tools.ts";
import { EDITOR_HELP } from "../../text/help.ts";
import { Minimap } from "../minimap.ts";
import { layOut } from "../panes.ts";
import { scenariosCommand } from "../scenario_screen.ts";
import { describeCell, drawStatus } from "../status_line.ts";
import { drawTopBar, type Tab, tabOf } from "../top_bar.ts";
import { runWorld } from "./colony_link.ts";
import { editingScene } from "./editing_scene.ts";
import { editCommands, fileCommands, menuCommand, toolCommands } from "./editor_commands.ts";
import type { EditorContext } from "./editor_context.ts";
import { editingHint } from "./hints.ts";
import { editEntity } from "./item_dialog.ts";
import { Palette } from "./palette.ts";

/** The keys that the top bar offers, from its right end. */
const TOP_BAR_KEYS = ["tab", "E", "W", "U", "u", "F"];

export class EditorScreen implements Screen {
  /** Only while Hunt is played: `q` in the running colony leaves the program, as it does here. */
  catchesLeaving = false;
  readonly work: Work;
  readonly #palette: Palette;
  readonly #minimap: Minimap;
  #marksReach = true;

  constructor(private readonly context: EditorContext, private readonly playWorld: (world: World) => void) {
    this.work = context.document.keeper;
    this.#palette = new Palette(context);
    this.#minimap = new Minimap(context.painter, context.viewport);
  }

  draw(view: View): void {
    const { editor: { world, revision }, viewport, painter, document } = this.context;
    const { top, map, minimap, side, status, hint } = layOut(view, world);
    const { cursor } = viewport;
    const reach = this.#marksReach ? this.context.reach : undefined;
    this.#drawTopBar(top);
    painter.draw(map, editingScene(this.context, reach), viewport.camera);
    if (view.look.colours === "16" && viewport.hasPointed) this.#bracketCursor(map);
    map.onMouse((event) => this.#handleMouse(event));
    this.#minimap.draw(minimap, document.title, world, revision);
    this.#palette.draw(side);
    drawStatus(status, describeCell(world, cursor, world.entityAt(cursor.x, cursor.y), painter.tiles), this.#state());
    hint.inset(1, 0).line(0, editingHint(this.context, reach), { ink: THEME.muted });
  }

  commands(): Command[] {
    const { context } = this;
    // A selection needs the room on the bottom line for what can be done with it.
    const isMinor = context.tools.selection !== undefined;
    const menu: Command[] = [
      { keys: ["space"], label: "Run", detail: "Run the colony", isMinor, run: () => runWorld(context) },
      { keys: ["p"], label: "Play", detail: "Play this world in Hunt", isMinor, run: () => this.#play() },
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
    return [
      ...context.tools.isBusy ? [{ keys: ["escape"], label: "Cancel", run: () => context.tools.cancel() }] : [],
      ...this.#palette.commands(),
      ...menu,
      ...context.viewport.commands(() => context.tools.moveTo(context.viewport.cursor)),
      ...toolCommands(context),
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

  #play(): void {
    const { app, editor, reach } = this.context;
    if (!reach) return app.notify("The party needs somewhere to stand. Place a start with @.", "bad");
    this.catchesLeaving = true;
    this.playWorld(editor.world.clone());
  }

  #handleMouse(event: MouseEvent): void {
    const { viewport, tools } = this.context;
    viewport.track(event);
    const tile = viewport.tileAt(event);
    if (event.action !== "press") {
      // A stroke that leaves the map goes on along its edge, and never paints what is out of sight.
      if (event.action !== "move" || tools.tool.shape) tools.moveTo(viewport.cursor);
      if (event.action === "release") tools.release();
    } else if (viewport.shows(tile)) {
      if (event.button === "middle") editEntity(this.context, tile);
      else if (tools.gesture && event.button === "left") tools.moveTo(tile);
      else tools.press(tile, event.button === "right");
    }
  }

  /** Among 16 colours a green tint on grass is no tint at all. */
  #bracketCursor(map: View): void {
    const { viewport: { camera, cursor }, editor: { world } } = this.context;
    const { x, y, width } = cellsOf(camera, cursor);
    const style = { ink: world.entityAt(cursor.x, cursor.y) ? THEME.red : THEME.green, paper: THEME.background };
    map.text(x, y, "[", style);
    map.text(x + width - 1, y, "]", style);
  }

  #drawTopBar(view: View): void {
    const { tools } = this.context;
    const commands = this.commands();
    const toolTabs = TOOLS.map((tool, index): Tab => ({
      key: String(index + 1),
      label: tool.name,
      isOn: tool === tools.tool,
      run: () => tools.take(tool),
    }));
    const others = TOP_BAR_KEYS.flatMap((key) => commands.filter(({ keys }) => keys[0] === key).map(tabOf));
    drawTopBar(view, toolTabs, others);
  }

  #state(): Text {
    const { material, sizeInHand } = this.context.tools;
    if (sizeInHand) return bold(`${sizeInHand.width} x ${sizeInHand.height}`, THEME.cyan);
    return material === undefined ? "nothing selected" : ["placing ", bold(wordOf(material), THEME.text)];
  }
}
