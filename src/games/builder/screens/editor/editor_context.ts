import type { Size } from "../../../../base/geometry.ts";
import { Random } from "../../../../base/random.ts";
import { pixelsPerCell } from "../../../../terminal/look.ts";
import type { App } from "../../../../ui/app.ts";
import type { Origin } from "../../../../ui/saving/save_slot.ts";
import { tilesAcross } from "../../../../world/painting/camera.ts";
import { Painter } from "../../../../world/painting/painter.ts";
import { type Reach, registeredKinds } from "../../../../world/registry.ts";
import { MOST_SIDE, type World } from "../../../../world/world.ts";
import { ToolController } from "../../rules/editor/tool_controller.ts";
import { WorldEditor } from "../../rules/editor/world_editor.ts";
import { mapSize } from "../panes.ts";
import { DEFAULT_ZOOM, Viewport } from "../viewport.ts";
import { WorldDocument } from "./world_document.ts";

/** What all the builder's screens work with. */
export class EditorContext {
  readonly painter: Painter;
  readonly random: Random;
  readonly editor: WorldEditor;
  readonly tools: ToolController;
  readonly viewport: Viewport;
  readonly document: WorldDocument;
  #known: { readonly world: World; readonly revision: number; readonly reach: Reach | undefined } | undefined;

  constructor(readonly app: App, world: World, origin: Origin) {
    this.painter = new Painter(app.storage, world);
    this.random = Random.fromSeed(app.storage.freshSeed());
    this.editor = new WorldEditor(world);
    this.tools = new ToolController(this.editor, this.random);
    this.viewport = new Viewport(() => this.editor.world, () => mapSize(app.size), () => pixelsPerCell(app.look));
    this.document = new WorldDocument(app, this.editor, origin);
  }

  /** Where Hunt's party could go. It is found anew after each edit, though not in the middle of a stroke. */
  get reach(): Reach | undefined {
    const { world, revision } = this.editor;
    if (this.#known?.world !== world || (this.#known.revision !== revision && !this.tools.gesture)) {
      const reach = registeredKinds().find(({ reach }) => reach)?.reach?.(world, this.painter.tiles);
      this.#known = { world, revision, reach };
    }
    return this.#known.reach;
  }
}

/** Twice the viewport in both directions, in round numbers, and at least 40 x 30. */
export function newWorldSize(app: App): Size {
  const { width, height } = tilesAcross(mapSize(app.size), DEFAULT_ZOOM);
  const side = (tiles: number, least: number): number =>
    Math.min(MOST_SIDE, Math.max(least, Math.ceil(2 * Math.ceil(tiles) / 10) * 10));
  return { width: side(width, 40), height: side(height, 30) };
}
