import type { Point, Size } from "../../../../base/geometry.ts";
import { sum } from "../../../../base/numbers.ts";
import { Random } from "../../../../base/random.ts";
import { pixelsPerCell } from "../../../../terminal/look.ts";
import type { App } from "../../../../ui/app.ts";
import type { Origin } from "../../../../ui/saving/save_slot.ts";
import { tilesAcross } from "../../../../world/painting/camera.ts";
import { Painter } from "../../../../world/painting/painter.ts";
import { type Reach, registeredKinds } from "../../../../world/registry.ts";
import type { Entity } from "../../../../world/schema.ts";
import { MOST_SIDE, type OwnArt, type World } from "../../../../world/world.ts";
import { hasExtent } from "../../rules/editor/extents.ts";
import { type Problem, problemsOf } from "../../format/problems.ts";
import { itemsOf, type Located } from "../../rules/editor/references.ts";
import { ToolController } from "../../rules/editor/tool_controller.ts";
import { WorldEditor } from "../../rules/editor/world_editor.ts";
import { lossesText } from "../../text/editing.ts";
import { mapSize } from "../panes.ts";
import { DEFAULT_ZOOM, Viewport } from "../viewport.ts";
import { WorldDocument } from "./world_document.ts";

const MOST_CELLS_CHECKED = 20_000;

/** What takes a look at the whole world to find, and so is kept from frame to frame. */
interface Survey {
  readonly world: World;
  readonly revision: number;
  readonly reach: Reach | undefined;
  readonly missed: ReadonlySet<Entity>;
  readonly areas: readonly Located[];
  problems?: Problem[];
}

/** What all the builder's screens work with. */
export class EditorContext {
  readonly random: Random;
  readonly editor: WorldEditor;
  readonly tools: ToolController;
  readonly viewport: Viewport;
  readonly document: WorldDocument;
  #survey: Survey | undefined;
  #painting: { readonly art: OwnArt; readonly painter: Painter };
  /** The middle of the view on each map, when it was last left. */
  readonly #middles = new WeakMap<World, Point>();

  constructor(readonly app: App, world: World, origin: Origin) {
    this.#painting = { art: world.art, painter: new Painter(app.storage, world) };
    this.random = Random.fromSeed(app.storage.freshSeed());
    this.editor = new WorldEditor(world);
    this.tools = new ToolController(this.editor, this.random, {
      onLosses: (losses) => {
        const text = lossesText(losses);
        if (text) app.notify(text, "bad");
      },
    });
    this.viewport = new Viewport(() => this.editor.map, () => mapSize(app.size), () => pixelsPerCell(app.look));
    this.document = new WorldDocument(app, this.editor, origin);
  }

  /** Another one whenever the world's art has changed. If the data folder's art has gone bad since, the last one stays. */
  get painter(): Painter {
    const { app, editor: { world } } = this;
    if (this.#painting.art !== world.art) {
      const painter = app.attempt(() => new Painter(app.storage, world)) ?? this.#painting.painter;
      this.#painting = { art: world.art, painter };
    }
    return this.#painting.painter;
  }

  /** Where Hunt's party could go. */
  get reach(): Reach | undefined {
    return this.#surveyed.reach;
  }

  isOutOfReach(entity: Entity | undefined): boolean {
    return entity !== undefined && this.#surveyed.missed.has(entity);
  }

  /** What would not work in Hunt. */
  get problems(): Problem[] {
    const survey = this.#surveyed;
    return survey.problems ??= problemsOf(survey.world, survey.reach, this.app.storage);
  }

  /** The first with an item to lead to, in a world that is small enough to be checked after every edit. */
  get pressingProblem(): Problem | undefined {
    const isSmall = sum(this.editor.maps.map(({ tiles }) => tiles.length)) <= MOST_CELLS_CHECKED;
    return isSmall && !this.editor.world.recordList.packed ? this.problems.find(({ about }) => about) : undefined;
  }

  /** The entities of the map in sight that stand for rectangles. */
  get areas(): Entity[] {
    return this.#surveyed.areas.filter(({ map }) => map === this.editor.map).map(({ item }) => item as Entity);
  }

  /** Where the view last was there, or with the cursor on a place. */
  showMap(index: number, place?: Point): void {
    const { editor, viewport, viewport: { visible } } = this;
    if (index === editor.mapIndex && !place) return;
    const middle = { x: visible.x + Math.floor(visible.width / 2), y: visible.y + Math.floor(visible.height / 2) };
    this.#middles.set(editor.map, middle);
    editor.showMap(index);
    viewport.centreOn(place ?? this.#middles.get(editor.map) ?? { x: 0, y: 0 });
  }

  /** It is made anew after each edit, though not in the middle of a stroke. */
  get #surveyed(): Survey {
    const { world, revision } = this.editor;
    if (this.#survey?.world !== world || (this.#survey.revision !== revision && !this.tools.gesture)) {
      const reach = registeredKinds().find(({ reach }) => reach)?.reach?.(world, this.painter.tiles);
      this.#survey = { world, revision, reach, missed: new Set(reach?.missed), areas: itemsOf(world, hasExtent) };
    }
    return this.#survey;
  }
}

/** Twice the viewport in both directions, in round numbers, and at least 40 x 30. */
export function newWorldSize(app: App): Size {
  const { width, height } = tilesAcross(mapSize(app.size), DEFAULT_ZOOM);
  const side = (tiles: number, least: number): number =>
    Math.min(MOST_SIDE, Math.max(least, Math.ceil(2 * Math.ceil(tiles) / 10) * 10));
  return { width: side(width, 40), height: side(height, 30) };
}
