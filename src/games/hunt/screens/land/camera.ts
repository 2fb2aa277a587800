import type { Point, Size } from "../../../../base/geometry.ts";
import { clamp, lerp } from "../../../../base/numbers.ts";
import { type Camera, tilesAcross } from "../../../../world/painting/camera.ts";

/** In cells, each of so many pixels. */
type ViewSize = Size & Pick<Camera, "cell">;

/** The party may stray this share of the view from its middle before the view moves. */
const SLACK = 0.25;
/** The view then looks this share ahead of the party. */
const LEAD = 0.15;
/** Each frame of a scroll sends the whole map, which is dear over a slow link. */
const SCROLL_FRAMES = 2;

/** A camera that stands still until the party nears the edge of the view. */
export class FollowingCamera {
  #middle: Point | undefined;
  /** Where the middle was before the step to `#party`. */
  #before: Point | undefined;
  #party: Point | undefined;

  /** `stride` is how far the party's step to `party` has come, from 0 to 1. */
  cameraFor(party: Point, stride: number, world: Size, view: ViewSize, zoom: number): Camera {
    const across = tilesAcross(view, zoom, view.cell);
    const old = this.#middle ?? party;
    const middle = { x: followed(old.x, party.x, across.width), y: followed(old.y, party.y, across.height) };
    const before = party === this.#party ? this.#before ?? old : old;
    [this.#middle, this.#before, this.#party] = [middle, before, party];
    const share = Math.ceil(stride * SCROLL_FRAMES) / SCROLL_FRAMES;
    return cameraOn({ x: lerp(before.x, middle.x, share), y: lerp(before.y, middle.y, share) }, world, view, zoom);
  }
}

/** The middle of the view along one axis, which shows so many squares. */
function followed(middle: number, party: number, shown: number): number {
  const distance = Math.abs(party - middle);
  if (distance <= shown * SLACK) return middle;
  const hasWalked = distance <= shown * SLACK + 1;
  return hasWalked ? party + Math.sign(party - middle) * Math.floor(shown * LEAD + 0.5) : party;
}

/** Puts a point in the middle, but never looks past the world's edge. A small world is centred. */
export function cameraOn(point: Point, world: Size, view: ViewSize, zoom: number): Camera {
  const across = tilesAcross(view, zoom, view.cell);
  const corner = (middle: number, shown: number, whole: number): number =>
    shown >= whole ? (whole - shown) / 2 : clamp(middle + 0.5 - shown / 2, 0, whole - shown);
  const tilesACell = tilesAcross({ width: 1, height: 1 }, zoom, view.cell);
  // Whole cells, which the terminal can move.
  const snapped = (tiles: number, step: number): number => Math.round(tiles / step) * step;
  return {
    x: snapped(corner(point.x, across.width, world.width), tilesACell.width),
    y: snapped(corner(point.y, across.height, world.height), tilesACell.height),
    zoom,
    cell: view.cell,
  };
}
