import type { Colour } from "../../base/colour.ts";
import { Canvas } from "../../ui/pixels/canvas.ts";
import type { Floor } from "../tiles.ts";
import { placeHash } from "./place_hash.ts";

/** The floors of a cell and its eight neighbours, row by row. */
export type Neighbourhood = readonly Floor[];

/** From this zoom there is room for banks and ragged edges. */
const ROOMY_ZOOM = 8;

/** How far a rounded corner cuts in, as a share of the cell's side. */
const CORNER = 3 / 8;

const MIDDLE = 4;

/** How far outside its cell a shore looks for land, in pixels. */
const MARGIN = 2;

/** Paints a cell's floor with rounded corners, ragged edges and shores. `variant` picks one of many ragged edges. */
export function paintFloor(floors: Neighbourhood, zoom: number, variant: number): Canvas {
  const canvas = new Canvas(zoom, zoom, floors[MIDDLE].colour);
  if (isUniform(floors)) return canvas;
  const side = zoom + 2 * MARGIN;
  const owners: Floor[] = [];
  for (let y = -MARGIN; y < zoom + MARGIN; y++) {
    for (let x = -MARGIN; x < zoom + MARGIN; x++) owners.push(floorOfPixel(floors, zoom, variant, x, y));
  }
  for (let y = 0; y < zoom; y++) {
    for (let x = 0; x < zoom; x++) {
      canvas.set(x, y, colourOfPixel(owners, (y + MARGIN) * side + x + MARGIN, side, zoom >= ROOMY_ZOOM));
    }
  }
  return canvas;
}

export function isUniform(floors: Neighbourhood): boolean {
  return floors.every((floor) => floor === floors[0]);
}

/** `owners` holds the floor of each pixel, in rows of `side`. */
function colourOfPixel(owners: readonly Floor[], index: number, side: number, isRoomy: boolean): Colour {
  const { colour, level, rim, bank } = owners[index];
  const isHigher = (step: number): boolean => owners[index + step].level > level;
  if (bank !== undefined && isRoomy && isHigher(-side)) return bank;
  if (rim === undefined) return colour;
  const isEdge = isHigher(-side) || isHigher(-1) || isHigher(1) || isHigher(side) || isRoomy && isHigher(-2 * side);
  return isEdge ? rim : colour;
}

/** The pixel may lie a little outside the middle cell. */
function floorOfPixel(floors: Neighbourhood, zoom: number, variant: number, x: number, y: number): Floor {
  const cell = MIDDLE + Math.floor(y / zoom) * 3 + Math.floor(x / zoom);
  const across = (x + zoom) % zoom;
  const down = (y + zoom) % zoom;
  const toSide = across < zoom / 2 ? -1 : 1;
  const toEnd = down < zoom / 2 ? -3 : 3;
  const fromSide = Math.min(across, zoom - 1 - across);
  const fromEnd = Math.min(down, zoom - 1 - down);
  const own = floors[cell];
  const beside = floors[cell + toSide];
  const beyond = floors[cell + toEnd];
  const diagonal = floors[cell + toSide + toEnd];

  if (fromSide + fromEnd + 1 <= zoom * CORNER && beside === beyond) {
    // Where two floors cross at a corner the lower stays joined, so that a slanting stream does not fall into pools.
    if (diagonal !== own || beside.level < own.level) return beside;
  }
  if (zoom < ROOMY_ZOOM || cell !== MIDDLE || diagonal === own) return own;
  if (fromSide === 0 && beside.level > own.level && isLapped(down, toSide, variant)) return beside;
  if (fromEnd === 0 && beyond.level > own.level && isLapped(across, toEnd, variant)) return beyond;
  return own;
}

/** True for about half the pixels along an edge, in pairs. */
function isLapped(along: number, edge: number, variant: number): boolean {
  return placeHash((along >> 1) + 8 * edge, variant) % 2 === 0;
}
