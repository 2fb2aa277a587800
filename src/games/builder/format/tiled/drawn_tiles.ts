/** Makes tiles of a world's own from the art of a map. */

import { basename } from "node:path";
import { brightness } from "../../../../base/colour.ts";
import { sum } from "../../../../base/numbers.ts";
import type { Sprite } from "../../../../base/sprite.ts";
import { grouped } from "../../../../base/words.ts";
import { parseColour } from "../../../../files/colour_field.ts";
import { imageOf } from "../../../../terminal/images/bitmap.ts";
import { type Ground, GROUNDS, MOST_TILES, type TileDefinition } from "../../../../world/tiles.ts";
import type { World } from "../../../../world/world.ts";
import { Flattening, piecesOf, type Pile } from "./flattening.ts";
import type { TiledMap } from "./tiled_map.ts";

const SIDES = [32, 16, 8];
/** With many tiles each is made smaller, so that the file stays quick to open. */
const PIXEL_BUDGET = 1_000_000;
const MOST_PIECES_PAINTED = 300_000;
/** For where there is no colour. */
const DARK_TO_LIGHT = "#%*+=-:.";

/** Gives the word for each of these cells of the map. The tiles and their sprites are added to the world. */
export function drawTiles(
  map: TiledMap,
  cells: readonly number[],
  world: World,
  note: (text: string) => void,
): string[] {
  const flattening = new Flattening(map);
  if (flattening.hasAnimation) note("an animated tile comes in as its first frame");
  const piles = [...new Set(cells.map((cell) => flattening.piles[cell]))];
  const tooMany = (): never =>
    map.node.refuse(`has more different cells than the limit of ${grouped(MOST_TILES)} tiles for a world.`);
  if (sum(piles.map(({ depth }) => depth)) > MOST_PIECES_PAINTED) tooMany();
  const finest = Math.min(SIDES[0], Math.max(map.cell.width, map.cell.height));
  const side = Math.min(finest, SIDES.find((each) => piles.length * each * each <= PIXEL_BUDGET) ?? 8);
  const background = parseColour(map.node.text("backgroundcolor").slice(-6)) ?? 0;
  const [tiles, sprites]: [TileDefinition[], Sprite[]] = [[...world.art.tiles], [...world.art.sprites]];
  const [words, wordsByLook] = [new Map<Pile, string>(), new Map<string, string>()];
  const names = freeNames(map, world);
  for (const pile of piles) {
    const [picture, ground] = [flattening.paint(pile, finest, background), groundOf(pile)];
    const frame = side < finest ? picture.resized(side, side) : picture;
    const look = `${ground} ${imageOf(frame).fingerprint}`;
    const word = wordsByLook.get(look) ?? names.next().value;
    words.set(pile, word);
    if (wordsByLook.has(look)) continue;
    wordsByLook.set(look, word);
    const colour = frame.resized(1, 1).pixels[0];
    const letter = DARK_TO_LIGHT[Math.floor(brightness(colour) / 256 * DARK_TO_LIGHT.length)];
    if (tiles.push({ word, ground, letter, colour, phrase: "open ground" }) > MOST_TILES) tooMany();
    sprites.push({ name: word, frames: [frame] });
  }
  world.art = { ...world.art, tiles, sprites };
  return cells.map((cell) => words.get(flattening.piles[cell]) ?? "");
}

/** The highest tile with a `ground` property says. Nobody walks where nothing is drawn. */
function groundOf(pile: Pile): Ground {
  const stated = piecesOf(pile).flatMap(({ tile }) =>
    GROUNDS.filter((each) => each === tile?.properties.get("ground"))
  );
  return stated[0] ?? (pile.depth === 0 ? "inaccessible" : "easy");
}

function* freeNames({ node }: TiledMap, { art }: World): Generator<string, never> {
  const stem = /[a-z][a-z\d]*/.exec(basename(node.file).toLowerCase())?.[0] ?? "tile";
  const taken = new Set([...art.tiles.map(({ word }) => word), ...art.sprites.map(({ name }) => name)]);
  for (let number = 1;; number++) if (!taken.has(`${stem}_${number}`)) yield `${stem}_${number}`;
}
