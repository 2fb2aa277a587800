import { ARROW_STEPS, contains, type Point, type Rect, rect, type Size } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import type { MouseEvent } from "../../../terminal/events.ts";
import type { Command } from "../../../ui/screen.ts";
import type { Pointer } from "../../../ui/surface.ts";
import { type Camera, tilesAcross, tileUnder, ZOOMS } from "../../../world/painting/camera.ts";

export const DEFAULT_ZOOM = 4;

const PAGES: Readonly<Record<string, Point>> = {
  pageup: ARROW_STEPS.up,
  pagedown: ARROW_STEPS.down,
  home: ARROW_STEPS.left,
  end: ARROW_STEPS.right,
};
const WHEEL_TILES = 2;

interface Position {
  corner: Point;
  zoom: number;
  cursor: Point;
  hasPointed: boolean;
  /** The cell of the map that the mouse rests on, until the keys take the cursor from it. */
  pointer?: Pointer;
}

/** Which part of the world is in sight, and the cursor: the tile that the mouse or the keys last pointed at. */
export class Viewport {
  #at: Position = { corner: { x: 0, y: 0 }, zoom: DEFAULT_ZOOM, cursor: { x: 0, y: 0 }, hasPointed: false };

  /** The sizes are asked for anew, since a window or a world may be resized at any time. */
  constructor(
    private readonly world: () => Size,
    private readonly cells: () => Size,
    private readonly cell: () => Size,
  ) {}

  /** The same view on another world. Moving either moves both. */
  on(world: Size): Viewport {
    const other = new Viewport(() => world, this.cells, this.cell);
    other.#at = this.#at;
    return other;
  }

  get camera(): Camera {
    const [world, whole] = [this.world(), this.#wholeTiles];
    const x = clamp(this.#at.corner.x, 0, Math.max(0, world.width - whole.width));
    const y = clamp(this.#at.corner.y, 0, Math.max(0, world.height - whole.height));
    return { x, y, zoom: this.#at.zoom, cell: this.cell() };
  }

  /** The tiles of the world that are in sight, wholly or partly. */
  get visible(): Rect {
    const [{ x, y }, world, across] = [
      this.camera,
      this.world(),
      tilesAcross(this.cells(), this.#at.zoom, this.cell()),
    ];
    const width = clamp(Math.ceil(across.width), 1, world.width - x);
    return rect(x, y, width, clamp(Math.ceil(across.height), 1, world.height - y));
  }

  /** Always in the world and in sight. */
  get cursor(): Point {
    return this.#nearestVisible(this.#at.pointer ? this.tileAt(this.#at.pointer) : this.#at.cursor);
  }

  set zoom(zoom: number) {
    this.#at.zoom = zoom;
  }

  /** Whether the mouse or the keys have yet been used to point. */
  get hasPointed(): boolean {
    return this.#at.hasPointed;
  }

  /** It may lie outside the world. */
  tileAt(cell: Pointer): Point {
    return tileUnder(this.camera, cell);
  }

  shows({ x, y }: Point): boolean {
    return contains(this.visible, x, y);
  }

  /** Follows the mouse over the map, and scrolls or zooms by its wheel. */
  track({ action, x, y, inCell, shift, ctrl }: MouseEvent): void {
    this.#at.pointer = { x, y, inCell };
    this.#at.hasPointed = true;
    const turn = ARROW_STEPS[action.replace("wheel-", "")];
    if (!turn) return;
    if (ctrl) return this.#zoomBy(turn.x + turn.y < 0 ? 1 : -1);
    this.#scroll(shift ? { x: turn.y, y: turn.x } : turn, WHEEL_TILES * Math.max(1, DEFAULT_ZOOM / this.#at.zoom));
  }

  centreOn({ x, y }: Point): void {
    const { width, height } = this.#wholeTiles;
    this.#at.corner = { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2) };
    this.#putCursor({ x, y });
  }

  /** Takes the largest zoom with sprites that shows the whole world, or else the usual one. */
  fit(): void {
    const world = this.world();
    const showsAll = (zoom: number): boolean => {
      const { width, height } = tilesAcross(this.cells(), zoom, this.cell());
      return zoom >= 2 && width >= world.width && height >= world.height;
    };
    this.#at.zoom = ZOOMS.findLast(showsAll) ?? DEFAULT_ZOOM;
  }

  /** Shows the cursor, in the middle of the view if nobody has pointed yet. */
  point(): void {
    const { x, y, width, height } = this.visible;
    if (!this.hasPointed) this.#putCursor({ x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) });
  }

  /** For a screen on which the bare arrows move the cursor, and the view follows. */
  cursorCommand(): Command {
    const run = (key: string): void => this.hasPointed ? this.#moveCursor(ARROW_STEPS[key], 1) : this.point();
    return { keys: Object.keys(ARROW_STEPS), label: "Cursor", detail: "Move the cursor", run };
  }

  /** `moved` is called after each, since the cursor may be on another tile. */
  commands(moved: () => void = () => {}): Command[] {
    const stride = Math.max(1, 1 / this.#at.zoom);
    const { width, height } = this.#wholeTiles;
    const commands: Command[] = [
      {
        keys: Object.keys(ARROW_STEPS),
        label: "Scroll",
        detail: "Move the view one tile; the wheel does too, and sideways with Shift",
        run: (key) => this.#scroll(ARROW_STEPS[key], stride),
      },
      ...this.zoomCommands(),
      {
        keys: Object.keys(ARROW_STEPS).map((name) => `shift+${name}`),
        keyLabel: "Shift-←↑→↓",
        label: "Cursor",
        detail: "Move the cursor",
        run: (key) => this.#moveCursor(ARROW_STEPS[key.replace("shift+", "")], stride),
      },
      {
        keys: Object.keys(PAGES),
        label: "Move the view a page up, down, left or right",
        isMinor: true,
        run: (key) => this.#scroll(PAGES[key], Math.max(1, (PAGES[key].x ? width : height) - 1)),
      },
    ];
    return commands.map((command) => ({
      ...command,
      run: (key) => {
        command.run(key);
        moved();
      },
    }));
  }

  zoomCommands(): Command[] {
    return [
      { keys: ["z"], label: "Zoom in", detail: "Zoom in; or Ctrl and the wheel", run: () => this.#zoomBy(1) },
      { keys: ["Z"], label: "Zoom out", run: () => this.#zoomBy(-1) },
    ];
  }

  get #wholeTiles(): Size {
    const { width, height } = tilesAcross(this.cells(), this.#at.zoom, this.cell());
    return { width: Math.max(1, Math.floor(width)), height: Math.max(1, Math.floor(height)) };
  }

  #nearestVisible(tile: Point): Point {
    const { x, y, width, height } = this.visible;
    return { x: clamp(tile.x, x, x + width - 1), y: clamp(tile.y, y, y + height - 1) };
  }

  /** The cursor's tile keeps its place in the window. Zooming out ends once the whole world is in sight. */
  #zoomBy(steps: -1 | 1): void {
    const [zoom, camera, cursor] = [ZOOMS[ZOOMS.indexOf(this.#at.zoom) + steps], this.camera, this.cursor];
    const [world, whole] = [this.world(), this.#wholeTiles];
    const showsAll = whole.width >= world.width && whole.height >= world.height;
    if (zoom === undefined || (steps < 0 && showsAll && zoom < 2)) return;
    const corner = (at: number, from: number): number => Math.round(at + 0.5 - (at + 0.5 - from) * camera.zoom / zoom);
    this.#at.corner = { x: corner(cursor.x, camera.x), y: corner(cursor.y, camera.y) };
    this.#at.zoom = zoom;
    this.#at.cursor = cursor;
  }

  #putCursor(tile: Point): void {
    this.#at.cursor = tile;
    this.#at.pointer = undefined;
    this.#at.hasPointed = true;
  }

  #scroll(direction: Point, tiles: number): void {
    const { x, y } = this.camera;
    this.#at.cursor = this.cursor;
    this.#at.corner = { x: x + direction.x * tiles, y: y + direction.y * tiles };
  }

  #moveCursor(direction: Point, tiles: number): void {
    const [{ cursor, camera }, world, whole] = [this, this.world(), this.#wholeTiles];
    const x = clamp(cursor.x + direction.x * tiles, 0, world.width - 1);
    const y = clamp(cursor.y + direction.y * tiles, 0, world.height - 1);
    this.#at.corner = { x: clamp(camera.x, x - whole.width + 1, x), y: clamp(camera.y, y - whole.height + 1, y) };
    this.#putCursor({ x, y });
  }
}
