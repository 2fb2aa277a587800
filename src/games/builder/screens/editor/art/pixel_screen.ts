import { ARROW_STEPS, type Size } from "../../../../../base/geometry.ts";
import type { Sprite, SpriteUse } from "../../../../../base/sprite.ts";
import { HALF_BLOCK_PIXELS } from "../../../../../terminal/look.ts";
import type { Command, HelpSection, Screen } from "../../../../../ui/screen.ts";
import { bold } from "../../../../../ui/text.ts";
import { THEME } from "../../../../../ui/theme.ts";
import type { View } from "../../../../../ui/view.ts";
import { buttonOf } from "../../../../../ui/widgets/button.ts";
import { drawPanel } from "../../../../../ui/widgets/panel.ts";
import { subjectOf } from "../../../../../world/art.ts";
import { ZOOMS } from "../../../../../world/painting/camera.ts";
import { averageColour, drawingOf, frameOf, PAINTS } from "../../../art/drawing.ts";
import { putSprite, putTile } from "../../../rules/editor/art_edits.ts";
import { ToolController } from "../../../rules/editor/tool_controller.ts";
import { BRUSH } from "../../../rules/editor/tools.ts";
import { WorldEditor } from "../../../rules/editor/world_editor.ts";
import { lossesText } from "../../../text/editing.ts";
import { ART_HELP } from "../../../text/help.ts";
import { drawTopBar } from "../../top_bar.ts";
import { Viewport } from "../../viewport.ts";
import type { EditorContext } from "../editor_context.ts";
import { historyCommands, menuCommand, selectionCommands, toolCommands, toolTabs } from "../tool_commands.ts";
import { ToolPointer } from "../tool_pointer.ts";
import { drawFrameBar, frameCommands } from "./frames.ts";
import { drawPaints, paintCommands, PAINTS_ROWS } from "./paints.ts";
import { drawPixels } from "./pixel_grid.ts";
import { drawPreview } from "./preview.ts";

/** The top bar, the hint, the bottom line, and the frame round the drawing. */
const OTHER_ROWS = 5;
const FIRST_PAINT = PAINTS[10];
const BRUSH_HINT = "Paint with the left button or Enter; the right button or Del clears.";

/** Draws one sprite with the map's tools. Each stroke goes into the world at once, where all of them are one step. */
export class PixelScreen implements Screen {
  readonly tools: ToolController;
  readonly viewport: Viewport;
  readonly #pointer: ToolPointer;
  #storedRevision = 0;

  constructor(private readonly context: EditorContext, private sprite: Sprite, private readonly use: SpriteUse) {
    const editor = new WorldEditor(drawingOf(sprite.frames));
    editor.showMap(1);
    this.tools = new ToolController(editor, context.random, {
      erasesTiles: true,
      onLosses: (losses) => {
        const text = lossesText(losses, "pixel");
        if (text) this.app.notify(text, "bad");
      },
    });
    this.tools.choose(FIRST_PAINT);
    this.viewport = new Viewport(() => editor.map, () => this.#room, () => HALF_BLOCK_PIXELS);
    this.#pointer = new ToolPointer(this.viewport, this.tools);
    this.fit();
    context.editor.beginStep("drawing");
  }

  get app(): EditorContext["app"] {
    return this.context.app;
  }

  draw(view: View): void {
    const { tools, viewport, tools: { editor: { map } } } = this;
    const commands = this.commands();
    const [top, rest] = view.splitAtRow(1);
    const [middle, hint] = rest.splitAtRow(-1);
    const [left, right] = middle.splitAtColumn(this.#room.width + 2);
    const [paints, preview] = right.splitAtRow(PAINTS_ROWS);
    const tabs = ["escape", "tab", "u"].flatMap((key) => commands.filter(({ keys }) => keys[0] === key).slice(0, 1));
    drawTopBar(top, toolTabs(tools), tabs.map(buttonOf));
    const inside = drawPanel(left, { title: this.sprite.name, note: `${map.width}x${map.height}` });
    const { zoom } = viewport.camera;
    const grid = inside.centred(Math.ceil(map.width * zoom), Math.ceil(map.height * zoom / 2));
    drawPixels(grid, tools, viewport);
    grid.onMouse((event) => this.#andStore(() => this.#pointer.handle(event, grid)));
    drawFrameBar(left.row(left.height - 1).inset(2, 0), tools.editor, commands);
    drawPaints(paints, this);
    drawPreview(drawPanel(preview, { title: "In place" }), this.context, subjectOf(this.sprite.name), this.use);
    if (this.app.showsNotice) return;
    const { x, y } = viewport.cursor;
    const advice = tools.tool === BRUSH ? BRUSH_HINT : tools.tool.about;
    hint.inset(1, 0).line(0, [bold(`${x},${y}  `, THEME.accent), advice], { ink: THEME.muted });
  }

  commands(): Command[] {
    const { app, tools, viewport } = this;
    const moves = viewport.commands(() => tools.moveTo(viewport.cursor));
    const cursor = moves.find(({ keys }) => keys.includes("shift+up"));
    const storing = (command: Command): Command => ({
      ...command,
      run: (key) => this.#andStore(() => command.run(key)),
    });
    const menu = [
      ...historyCommands(this),
      ...selectionCommands(this),
      ...frameCommands(this, () => this.#andStore()),
      { keys: ["s"], label: "Save the world", isMinor: true, run: () => this.context.document.save() },
    ].map(storing);
    const others: Command[] = [
      tools.isBusy
        ? { keys: ["escape"], label: "Cancel", run: () => tools.cancel() }
        : { keys: ["escape"], label: "Done", run: () => app.close(this) },
      { keys: Object.keys(ARROW_STEPS), label: "Cursor", run: (key) => cursor?.run(`shift+${key}`) },
      ...toolCommands(this, "Clear the pixel, or the selection; or a right click").map((each) => ({
        ...each,
        isMinor: !!tools.selection || each.isMinor,
      })),
      ...paintCommands(this),
    ];
    const views = moves.filter(({ keys }) => !keys.includes("up")).map((command) => ({ ...command, isMinor: true }));
    return [...others.map(storing), ...menu, ...views.map(storing), menuCommand(app, menu)];
  }

  help(): readonly HelpSection[] {
    return ART_HELP;
  }

  /** The largest zoom that shows all of the drawing, though none at which two pixels share a cell. */
  fit(): void {
    const [{ width, height }, room] = [this.tools.editor.map, this.#room];
    this.viewport.zoom =
      ZOOMS.findLast((zoom) => zoom <= 2 || (width * zoom <= room.width && height * zoom / 2 <= room.height)) ?? 2;
  }

  get #room(): Size {
    const { width, height } = this.app.size;
    return { width: width - (width >= 120 ? 50 : 30) - 2, height: height - OTHER_ROWS };
  }

  /** A tile's colour, which overviews show, follows its drawing. */
  #andStore(act?: () => void): void {
    act?.();
    const [{ editor }, { revision, world }] = [this.context, this.tools.editor];
    if (revision === this.#storedRevision || this.tools.gesture) return;
    this.#storedRevision = revision;
    this.sprite = { ...this.sprite, frames: world.maps.map(frameOf) };
    putSprite(editor, this.sprite);
    const tile = editor.world.art.tiles.find(({ word }) => this.use === "tile" && word === this.sprite.name);
    const colour = averageColour(this.sprite.frames[0]);
    if (tile && colour !== undefined) putTile(editor, { ...tile, colour });
  }
}
