import type { Size } from "../../../base/geometry.ts";
import { Random } from "../../../base/random.ts";
import type { App } from "../../../ui/app.ts";
import { LEAST_SIZE } from "../../../ui/notices.ts";
import type { Origin } from "../../../ui/saving/save_slot.ts";
import { tilesAcross } from "../../../world/painting/camera.ts";
import { Painter } from "../../../world/painting/painter.ts";
import { type Reach, reachable } from "../../../world/reach.ts";
import { MOST_SIDE, type World } from "../../../world/world.ts";
import { Editor } from "../rules/editor.ts";
import { Workbench } from "../rules/workbench.ts";
import { Desk } from "./desk.ts";
import { mapSizeIn } from "./layout.ts";
import { DEFAULT_ZOOM, Viewport } from "./viewport.ts";

/** What all the builder's screens work with. */
export class Studio {
  readonly painter: Painter;
  readonly random: Random;
  readonly editor: Editor;
  readonly bench: Workbench;
  readonly viewport: Viewport;
  readonly desk: Desk;
  #survey: { readonly world: World; readonly revision: number; readonly reach: Reach | undefined } | undefined;

  constructor(readonly app: App, world: World, origin: Origin) {
    this.painter = new Painter(app.storage);
    this.random = Random.fromSeed(app.storage.freshSeed());
    this.editor = new Editor(world);
    this.bench = new Workbench(this.editor, this.random);
    this.viewport = new Viewport(() => this.editor.world, () => mapSize(app));
    this.desk = new Desk(app, this.editor, origin);
  }

  /** Where Hunt's party could go. It is found anew after each edit, though not in the middle of a stroke. */
  get reach(): Reach | undefined {
    const { world, revision } = this.editor;
    if (this.#survey?.world !== world || (this.#survey.revision !== revision && !this.bench.gesture)) {
      this.#survey = { world, revision, reach: reachable(world, this.painter.tiles) };
    }
    return this.#survey.reach;
  }
}

/** Twice the viewport in both directions, in round numbers, and at least 40 x 30. */
export function newWorldSize(app: App): Size {
  const { width, height } = tilesAcross(mapSize(app), DEFAULT_ZOOM);
  const side = (tiles: number, least: number): number =>
    Math.min(MOST_SIDE, Math.max(least, Math.ceil(2 * Math.ceil(tiles) / 10) * 10));
  return { width: side(width, 40), height: side(height, 30) };
}

function mapSize({ size }: App): Size {
  const bottomLine = 1;
  const height = Math.max(size.height, LEAST_SIZE.height) - bottomLine;
  return mapSizeIn({ width: Math.max(size.width, LEAST_SIZE.width), height });
}
