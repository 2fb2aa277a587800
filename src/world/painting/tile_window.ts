import type { Point, Rect } from "../../base/geometry.ts";
import { clamp } from "../../base/numbers.ts";
import type { Floor, Tile, TileTable } from "../tiles.ts";
import type { Neighbourhood } from "./floors.ts";
import { placeHash } from "./place_hash.ts";
import type { Scene } from "./scene.ts";

/** A cell's picture depends on its neighbours' floors, and those on their neighbours' tiles. */
const MARGIN = 2;

/** One square in so many that could be a clump is left as four small tiles. */
const UNCLUMPED_RARITY = 5;

/** South first: a house stands on the ground that its door opens to. */
const AROUND = [[0, 1], [-1, 0], [1, 0], [0, -1], [-1, 1], [1, 1], [-1, -1], [1, -1]] as const;

/** The tiles and floors in and around an area, each looked up once. Past the world's edge, the edge goes on. */
export class TileWindow {
  readonly #tiles: Tile[] = [];
  readonly #floors: (Floor | undefined)[];

  constructor(scene: Scene, table: TileTable, private readonly area: Rect) {
    for (let y = area.y - MARGIN; y < area.y + area.height + MARGIN; y++) {
      for (let x = area.x - MARGIN; x < area.x + area.width + MARGIN; x++) {
        this.#tiles.push(table.get(scene.tileAt(clamp(x, 0, scene.width - 1), clamp(y, 0, scene.height - 1))));
      }
    }
    this.#floors = new Array(this.#tiles.length);
  }

  tileAt(x: number, y: number): Tile {
    return this.#tiles[this.#indexOf(x, y)];
  }

  floorsAround(x: number, y: number): Neighbourhood {
    const floors: Floor[] = [];
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        floors.push(this.#floors[this.#indexOf(column, row)] ??= this.#chooseFloor(column, row));
      }
    }
    return floors;
  }

  /** A wall shows its face where it ends in the south, and a bridge turns to follow the way. */
  poseAt(x: number, y: number): "foot" | "upright" | undefined {
    const tile = this.tileAt(x, y);
    if (tile.ground === "inaccessible") return this.tileAt(x, y + 1) === tile ? undefined : "foot";
    const way = (dx: number, dy: number): number => Number(this.tileAt(x + dx, y + dy).ground !== "inaccessible");
    return way(0, -1) + way(0, 1) > way(-1, 0) + way(1, 0) ? "upright" : undefined;
  }

  /** The top left cell of the clump of four that a cell is drawn as part of. Clumps lie as bricks do. */
  clumpAt(x: number, y: number): Point | undefined {
    const tile = this.tileAt(x, y);
    if (!tile.clumps) return undefined;
    const [left, top] = [x - (x + (y >> 1)) % 2, y - y % 2];
    const isWhole = this.tileAt(left, top) === tile && this.tileAt(left + 1, top) === tile &&
      this.tileAt(left, top + 1) === tile && this.tileAt(left + 1, top + 1) === tile;
    return isWhole && placeHash(top, left) % UNCLUMPED_RARITY > 0 ? { x: left, y: top } : undefined;
  }

  #indexOf(x: number, y: number): number {
    return (y - this.area.y + MARGIN) * (this.area.width + 2 * MARGIN) + x - this.area.x + MARGIN;
  }

  #chooseFloor(x: number, y: number): Floor {
    const tile = this.tileAt(x, y);
    if (!tile.innerFloor && !tile.blends) return tile.floor;
    const others = AROUND.map(([dx, dy]) => this.tileAt(x + dx, y + dy)).filter((other) => other !== tile);
    if (others.length === 0) return tile.innerFloor ?? tile.floor;
    return (tile.blends ? others.find((other) => lendsFloor(other, tile)) ?? tile : tile).floor;
  }
}

/** What blocks the way stands on wild ground, and what is walked on spans what blocks it. */
function lendsFloor(lender: Tile, borrower: Tile): boolean {
  if (lender.blends || lender.ground === "plain") return false;
  return (lender.ground === "inaccessible") !== (borrower.ground === "inaccessible");
}
