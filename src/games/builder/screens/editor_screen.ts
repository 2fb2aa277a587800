import type { MouseEvent } from "../../../terminal/events.ts";
import type { Command, HelpSection, Screen, Work } from "../../../ui/screen.ts";
import { bold, type Text } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { cellsOf } from "../../../world/painting/camera.ts";
import type { World } from "../../../world/world.ts";
import { TOOLS } from "../rules/tools.ts";
import { wordOf } from "../rules/workbench.ts";
import { ColonyScreen } from "./colony_screen.ts";
import { describeCell, drawStatus } from "./descriptions.ts";
import { editCommands, fileCommands, menuCommand, toolCommands } from "./editor_commands.ts";
import { editingScene } from "./editing_scene.ts";
import { EDITOR_HELP } from "./help.ts";
import { editingHint } from "./hints.ts";
import { editEntity } from "./item_panel.ts";
import { layOut } from "./layout.ts";
import { Minimap } from "./minimap.ts";
import { Palette } from "./palette.ts";
import type { Studio } from "./studio.ts";
import { drawTopBar, type Tab, tabOf } from "./top_bar.ts";

/** The keys that the top bar offers, from its right end. */
const TOP_BAR_KEYS = ["tab", "E", "W", "U", "u"];

export class EditorScreen implements Screen {
  /** Only while Hunt is played: `q` in the running colony leaves the program, as it does here. */
  catchesLeaving = false;
  readonly work: Work;
  readonly #palette: Palette;
  readonly #minimap: Minimap;
  #marksReach = true;

  constructor(private readonly studio: Studio, private readonly playWorld: (world: World) => void) {
    this.work = studio.desk.keeper;
    this.#palette = new Palette(studio);
    this.#minimap = new Minimap(studio);
  }

  draw(view: View): void {
    const { editor: { world }, viewport, painter } = this.studio;
    const { top, map, minimap, side, status, hint } = layOut(view, world);
    const { cursor } = viewport;
    const reach = this.#marksReach ? this.studio.reach : undefined;
    this.#drawTopBar(top);
    painter.draw(map, editingScene(this.studio, reach), viewport.camera);
    if (view.look.colours === "16" && viewport.hasPointed) this.#bracketCursor(map);
    map.onMouse((event) => this.#handleMouse(event));
    this.#minimap.draw(minimap);
    this.#palette.draw(side);
    drawStatus(status, describeCell(world, cursor, world.entityAt(cursor.x, cursor.y), painter.tiles), this.#state());
    hint.inset(1, 0).line(0, editingHint(this.studio, reach), { ink: THEME.muted });
  }

  commands(): Command[] {
    const { studio } = this;
    // A selection needs the room on the bottom line for what can be done with it.
    const isMinor = studio.bench.selection !== undefined;
    const menu: Command[] = [
      { keys: ["space"], label: "Run", detail: "Run the colony", isMinor, run: () => this.#runColony() },
      { keys: ["p"], label: "Play", detail: "Play this world in Hunt", isMinor, run: () => this.#play() },
      ...fileCommands(studio),
      ...editCommands(studio),
      {
        keys: ["T"],
        label: `${this.#marksReach ? "Hide" : "Show"} what Hunt's party cannot reach`,
        isMinor: true,
        run: () => this.#marksReach = !this.#marksReach,
      },
    ];
    return [
      ...studio.bench.isBusy ? [{ keys: ["escape"], label: "Cancel", run: () => studio.bench.cancel() }] : [],
      ...this.#palette.commands(),
      ...menu,
      ...studio.viewport.commands(() => studio.bench.moveTo(studio.viewport.cursor)),
      ...toolCommands(studio),
      menuCommand(studio.app, [...menu, ...studio.viewport.zoomCommands()]),
    ];
  }

  help(): readonly HelpSection[] {
    return EDITOR_HELP;
  }

  resume(): void {
    this.catchesLeaving = false;
    if (this.studio.bench.gesture) this.studio.bench.cancel();
  }

  #runColony(): void {
    this.studio.app.push(new ColonyScreen(this.studio));
  }

  #play(): void {
    const { app, editor, reach } = this.studio;
    if (!reach) return app.notify("The party needs somewhere to stand. Place a start with @.", "bad");
    this.catchesLeaving = true;
    this.playWorld(editor.world.clone());
  }

  #handleMouse(event: MouseEvent): void {
    const { viewport, bench } = this.studio;
    viewport.track(event);
    const tile = viewport.tileAt(event);
    if (event.action !== "press") {
      // A stroke that leaves the map goes on along its edge, and never paints what is out of sight.
      if (event.action !== "move" || bench.tool.shape) bench.moveTo(viewport.cursor);
      if (event.action === "release") bench.release();
    } else if (viewport.shows(tile)) {
      if (event.button === "middle") editEntity(this.studio, tile);
      else if (bench.gesture && event.button === "left") bench.moveTo(tile);
      else bench.press(tile, event.button === "right");
    }
  }

  /** Among 16 colours a green tint on grass is no tint at all. */
  #bracketCursor(map: View): void {
    const { viewport: { camera, cursor }, editor: { world } } = this.studio;
    const { x, y, width } = cellsOf(camera, cursor);
    const style = { ink: world.entityAt(cursor.x, cursor.y) ? THEME.red : THEME.green, paper: THEME.background };
    map.text(x, y, "[", style);
    map.text(x + width - 1, y, "]", style);
  }

  #drawTopBar(view: View): void {
    const { bench } = this.studio;
    const commands = this.commands();
    const tools = TOOLS.map((tool, index): Tab => ({
      key: String(index + 1),
      label: tool.name,
      isOn: tool === bench.tool,
      run: () => bench.take(tool),
    }));
    const others = TOP_BAR_KEYS.flatMap((key) => commands.filter(({ keys }) => keys[0] === key).map(tabOf));
    drawTopBar(view, tools, others);
  }

  #state(): Text {
    const { material, sizeInHand } = this.studio.bench;
    if (sizeInHand) return bold(`${sizeInHand.width} x ${sizeInHand.height}`, THEME.cyan);
    return material === undefined ? "nothing selected" : ["placing ", bold(wordOf(material), THEME.text)];
  }
}
