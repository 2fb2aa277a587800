import type { Size } from "../../base/geometry.ts";
import type { CellBuffer } from "../cell_buffer.ts";
import type { Colour } from "../../base/colour.ts";
import { type Bitmap, hashed } from "./bitmap.ts";
import { kittyCommand, KittyStore } from "./kitty_store.ts";
import { cellsOfPixels, OPACITY_STEPS, type Placement } from "./placement.ts";
import { cursorTo, type ImageFrame, type ImageProtocol } from "./protocol.ts";

/** A placement as the terminal is told it. */
interface Placed {
  readonly placement: Placement;
  readonly imageId: number;
  readonly depth: number;
  id: number;
}

/**
 * kitty's protocol: the terminal stores images, and a frame only says which placements have moved. They lie over the
 * cells and are cut around the words, since an image under the text spoils every background in kitty 0.26.
 */
export class KittyImages implements ImageProtocol {
  readonly #store: KittyStore;
  /** By their hashes, or the next number that is free. */
  #placed = new Map<number, Placed>();
  readonly #freeIds: number[] = [];
  #lastId = 0;

  constructor(private readonly cell: Size, filter: (colour: Colour) => Colour) {
    this.#store = new KittyStore(filter);
  }

  update(frame: CellBuffer): ImageFrame {
    const before: string[] = [];
    const wanted = new Map<number, Placed>();
    const depths = new Int16Array(frame.glyphs.length);
    for (const placement of frame.images.visible(this.cell)) {
      const depth = this.#stack(placement, depths, frame.width);
      const placed = { placement, imageId: this.#store.idOf(placement, before), depth, id: 0 };
      let key = hashOf(placed);
      while (wanted.has(key)) key++;
      wanted.set(key, placed);
    }
    // As one command, so that a slow link never shows half of the moves.
    const moves = this.#moveTo(wanted) + this.#store.endFrame().join("");
    return { before, cells: frame, after: moves ? [moves] : [] };
  }

  clear(wasCutShort: boolean): string {
    this.#placed.clear();
    this.#freeIds.length = this.#lastId = 0;
    // The terminal takes no other command until a transmission has had its last chunk.
    return (wasCutShort ? kittyCommand("m=0") : "") + this.#store.clear();
  }

  still(bitmap: Bitmap): string {
    return this.#store.transmission("a=T,C=1", { image: bitmap, scale: 1, opacity: OPACITY_STEPS, mirrored: false })
      .join("");
  }

  /** One above all that it overlaps. Its place in the list would change whenever an earlier one came or went. */
  #stack({ area }: Placement, depths: Int16Array, columns: number): number {
    const { x, y, width, height } = cellsOfPixels(area, this.cell);
    const [first, end] = [y * columns + x, (y + height) * columns + x];
    let depth = 0;
    for (let row = first; row < end; row += columns) {
      for (let at = row; at < row + width; at++) depth = Math.max(depth, depths[at]);
    }
    for (let row = first; row < end; row += columns) {
      for (let at = row; at < row + width; at++) depths[at] = depth + 1;
    }
    return depth;
  }

  #command({ placement: { image, scale, x, y, area }, imageId, depth, id }: Placed): string {
    const { width, height } = this.cell;
    const key = (name: string, value: number): string => value === 0 ? "" : `${name}=${value},`;
    const offset = key("X", area.x % width) + key("Y", area.y % height);
    const isWhole = area.width === image.width * scale && area.height === image.height * scale;
    const part = isWhole ? "" : `${key("x", area.x - x)}${key("y", area.y - y)}w=${area.width},h=${area.height},`;
    return cursorTo(Math.floor(area.x / width), Math.floor(area.y / height)) +
      kittyCommand(`a=p,i=${imageId},p=${id},${offset}${part}${key("z", depth)}C=1`);
  }

  /** A placement that is no longer wanted gives its number to a new one of the same image, which moves it. */
  #moveTo(wanted: Map<number, Placed>): string {
    const spare = new Map<number, number[]>();
    for (const [key, old] of this.#placed) {
      const { imageId, id } = old;
      const kept = wanted.get(key);
      if (kept && isSame(kept, old)) kept.id = id;
      else spare.get(imageId)?.push(id) ?? spare.set(imageId, [id]);
    }
    let commands = "";
    for (const placed of wanted.values()) {
      if (placed.id > 0) continue;
      placed.id = spare.get(placed.imageId)?.pop() ?? this.#freeIds.pop() ?? ++this.#lastId;
      commands += this.#command(placed);
    }
    for (const [imageId, ids] of spare) {
      for (const id of ids) commands += kittyCommand(`a=d,d=i,i=${imageId},p=${id}`);
      this.#freeIds.push(...ids);
    }
    this.#placed = wanted;
    return commands;
  }
}

/** A small whole number, which is far quicker to look up than the command itself. */
function hashOf({ placement: { area }, imageId, depth }: Placed): number {
  return hashed(hashed(hashed(hashed(0, imageId), depth), area.x), area.y) >> 2;
}

function isSame(one: Placed, other: Placed): boolean {
  const [a, b] = [one.placement, other.placement];
  return one.imageId === other.imageId && one.depth === other.depth && a.x === b.x && a.y === b.y &&
    a.area.x === b.area.x && a.area.y === b.area.y && a.area.width === b.area.width && a.area.height === b.area.height;
}
