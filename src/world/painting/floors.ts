import type { Colour } from "../../terminal/colour.ts";
import { Canvas } from "../../ui/pixels/canvas.ts";
import type { Floor } from "../tiles.ts";
import { scatter } from "./scatter.ts";

/** The floors of a cell and its eight neighbours, row by row. */
export type Neighbourhood = readonly Floor[];

/** Of the pixels along a ragged edge, one pair in so many is lapped over. */
const FRINGE_RARITY = 2;

/** Paints a cell's floor with rounded corners, ragged edges and shores. `variant` picks one of many ragged edges. */
export function paintFloor(floors: Neighbourhood, zoom: number, variant: number): Canvas {
  const canvas = new Canvas(zoom, zoom);
  const floorOf = (x: number, y: number): Floor => floorOfPixel(floors, zoom, variant, x, y);
  for (let y = 0; y < zoom; y++) {
    for (let x = 0; x < zoom; x++) canvas.set(x, y, colourOfPixel(floorOf, zoom, x, y));
  }
  return canvas;
}

function colourOfPixel(floorOf: (x: number, y: number) => Floor, zoom: number, x: number, y: number): Colour {
  const floor = floorOf(x, y);
  const isHigher = (dx: number, dy: number): boolean => floorOf(x + dx, y + dy).level > floor.level;
  const isRoomy = zoom >= 8;
  if (floor.bank !== undefined && isRoomy && isHigher(0, -1)) return floor.bank;
  const isEdge = isHigher(0, -1) || isHigher(-1, 0) || isHigher(1, 0) || isHigher(0, 1) || isRoomy && isHigher(0, -2);
  return isEdge ? floor.rim ?? floor.colour : floor.colour;
}

/** The pixel may lie a little outside the middle cell, which is how a shore finds the land next to it. */
function floorOfPixel(floors: Neighbourhood, zoom: number, variant: number, x: number, y: number): Floor {
  const [column, row] = [Math.floor(x / zoom) + 1, Math.floor(y / zoom) + 1];
  const [across, down] = [(x + zoom) % zoom, (y + zoom) % zoom];
  const [dx, dy] = [across < zoom / 2 ? -1 : 1, down < zoom / 2 ? -3 : 3];
  const [fromSide, fromEnd] = [Math.min(across, zoom - 1 - across), Math.min(down, zoom - 1 - down)];
  const index = row * 3 + column;
  const [own, beside, beyond, diagonal] = [0, dx, dy, dx + dy].map((step) => floors[index + step]);

  // Where two floors cross at a corner the lower stays joined, so that a slanting stream does not fall into pools.
  const yields = diagonal !== own || beside === beyond && beside.level < own.level;
  const isCut = beside !== own && beyond !== own && yields;
  if (isCut && fromSide + fromEnd < zoom * 3 / 8 - 0.5) return beside.level > beyond.level ? beside : beyond;

  if (zoom < 8) return own;
  const isLapped = (along: number): boolean => scatter(along >> 1, variant) % FRINGE_RARITY === 0;
  if (index === 4 && fromSide === 0 && beside.level > own.level && isLapped(down + 16 * dx)) return beside;
  if (index === 4 && fromEnd === 0 && beyond.level > own.level && isLapped(across + 16 * dy)) return beyond;
  return own;
}
