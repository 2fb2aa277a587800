/** A sprite as a world, so that the map's tools work on it: each frame is a map, and each colour a tile. */

import { type Colour, mix } from "../../../base/colour.ts";
import type { Frame } from "../../../base/sprite.ts";
import { colourField, parseColour } from "../../../files/colour_field.ts";
import { opacityOf } from "../../../terminal/images/bitmap.ts";
import { Canvas, TRANSPARENT } from "../../../ui/pixels/canvas.ts";
import { DEFAULT_TILE, World } from "../../../world/world.ts";

/** The word of a pixel that is not there, as in a cell that was never painted. */
export const CLEAR = DEFAULT_TILE;

/** Clear, and then the colours of the built-in monsters, from dark to light in each hue. */
export const PAINTS: readonly string[] = [
  CLEAR,
  ..."14121c 35304a 565170 827f9c a9aec2 dfe4ee ffffff f29ac0".split(" "),
  ..."781c2e c4323a f26a50 f28a24 ffd23f fff5b0 46287a 7a45b8 bd8af0".split(" "),
  ..."4a2e1c 7d4c2c b57c42 d9ae62 f4dea0 1f2f70 3562c8 6fa8f5 b8e6ff".split(" "),
  ..."1f5130 3f8f3f 7fcf55 d4f59a 525c2a 8c9440 1b6066 2f9c94 7fe8d0".split(" "),
];

export function colourOf(word: string): Colour {
  return parseColour(word) ?? TRANSPARENT;
}

/** The frames are its further maps, so that any of them can be deleted. */
export function drawingOf(frames: readonly Frame[]): World {
  return Object.assign(new World(1, 1), { maps: frames.map(mapOf) });
}

export function mapOf({ width, height, pixels }: Frame): World {
  const map = new World(width, height);
  pixels.forEach((pixel, at) => {
    if (opacityOf(pixel) >= 0.5) map.tiles[at] = map.tileNumber(colourField(pixel & 0xffffff));
  });
  return map;
}

export function frameOf({ width, height, tiles, tileWords }: World): Canvas {
  const [frame, colours] = [new Canvas(width, height), tileWords.map(colourOf)];
  tiles.forEach((number, at) => frame.pixels[at] = colours[number]);
  return frame;
}

/** Undefined for an empty frame. */
export function averageColour({ pixels }: Frame): Colour | undefined {
  const colours = [...pixels].filter((pixel) => pixel !== TRANSPARENT);
  return colours.length > 0
    ? colours.reduce((average, colour, count) => mix(average, colour, 1 / (count + 1)))
    : undefined;
}
