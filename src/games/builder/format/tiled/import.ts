/**
 * A map of Tiled's as a world. An exported map carries its world's file, of which only what has been painted or moved
 * is changed. Any other tileset's art becomes tiles of the world's own.
 */

import { Buffer } from "node:buffer";
import { contains } from "../../../../base/geometry.ts";
import { counted, inQuotes, printable } from "../../../../base/words.ts";
import { inflateWithin } from "../../../../files/inflate.ts";
import { FILE_TOO_LARGE, MOST_FILE_BYTES, MOST_PROBLEMS_SHOWN } from "../../../../files/limits.ts";
import { parse } from "../../../../files/parse.ts";
import { revise } from "../../../../files/revision/revise.ts";
import type { Job } from "../../../../play/simulator.ts";
import { WORLD_FILE } from "../../../../world/format/world_file.ts";
import { newMap } from "../../../../world/maps.ts";
import { DEFAULT_TILE, type World } from "../../../../world/world.ts";
import { drawTiles } from "./drawn_tiles.ts";
import { EntityImport } from "./entity_import.ts";
import { framesOf, type MapFrame } from "./map_frames.ts";
import type { Node } from "./node.ts";
import { ENTITY_PROPERTY } from "./own_tileset.ts";
import { plainText } from "./properties.ts";
import { Sources } from "./sources.ts";
import { TiledMap, WORLD_PROPERTY } from "./tiled_map.ts";
import type { TiledTile } from "./tilesets.ts";

type Note = (text: string) => void;

/** What a layer may have that a world cannot, by the field that gives it. */
const LOST_EFFECTS = {
  tintcolor: "tint",
  parallaxx: "parallax",
  parallaxy: "parallax",
  repeatx: "repeating",
  repeaty: "repeating",
};

export function importTiled({ storage, write, warn }: Job, file: string, out: string): string {
  const sources = new Sources(storage);
  const tiled = new TiledMap(sources.read(file), sources);
  const notes = new Map<string, number>();
  const note: Note = (text) => void notes.set(text, (notes.get(text) ?? 0) + 1);
  const original = originalOf(tiled.node);
  const base = original
    ? parse({ name: `the world in ${file}`, content: original }, [WORLD_FILE], storage).value
    : Object.assign(newMap("", 1, 1), { header: undefined });
  const frames = framesOf(tiled, base, note);
  const entities = new EntityImport(tiled, frames, base, note);
  entities.addObjects();
  layTiles(tiled, frames, entities, original !== undefined, note);
  noteLosses(tiled, note);
  const content = revise(WORLD_FILE, frames[0].map, original, storage);
  if (content.length > MOST_FILE_BYTES) tiled.node.refuse(`makes a world that ${FILE_TOO_LARGE}`);
  const { value, warnings } = parse({ name: out, content }, [WORLD_FILE], storage);
  write(out, content);
  warn([...sentencesOf(notes, file), ...warnings]);
  return `Wrote ${out}, a world of ${WORLD_FILE.describe(value)}.`;
}

function originalOf(map: Node): Uint8Array | undefined {
  const packed = map.properties.get(WORLD_PROPERTY);
  try {
    return packed === undefined ? undefined : inflateWithin(Buffer.from(packed, "base64"), MOST_FILE_BYTES).slice();
  } catch {
    map.damaged(`its property ${inQuotes(WORLD_PROPERTY)} no longer holds the world`);
  }
}

/** The highest tile of a cell counts. In an exported map an empty cell is grass, and in another it is drawn. */
function layTiles(
  tiled: TiledMap,
  frames: readonly MapFrame[],
  entities: EntityImport,
  isExported: boolean,
  note: Note,
): void {
  const tops = topTiles(tiled, entities, isExported);
  const drawn: { map: World; x: number; y: number; cell: number }[] = [];
  const isFramed = new Uint8Array(tops.length);
  const whole = { x: 0, y: 0, width: tiled.width, height: tiled.height };
  for (const { map, area } of frames) {
    for (let y = 0; y < map.height; y++) {
      for (let x = 0; x < map.width; x++) {
        const cell = contains(whole, area.x + x, area.y + y) ? (area.y + y) * tiled.width + area.x + x : -1;
        const top = tops[cell];
        const word = top?.isOwn ? top.type : cell < 0 || (isExported && !top) ? DEFAULT_TILE : undefined;
        if (word === undefined) drawn.push({ map, x, y, cell });
        else if (word !== map.tileAt(x, y) && word !== plainText(map.tileAt(x, y))) map.setTile(x, y, word);
        isFramed[cell] = 1;
      }
    }
  }
  tops.forEach((top, cell) => top && !isFramed[cell] && note("a tile outside every map is left out"));
  if (drawn.length === 0) return;
  const words = drawTiles(tiled, drawn.map(({ cell }) => cell), frames[0].map, note);
  drawn.forEach(({ map, x, y }, index) => map.setTile(x, y, words[index]));
}

/** A layer of an exported map that is hidden has only been hidden to work on another. */
function topTiles(tiled: TiledMap, entities: EntityImport, isExported: boolean): (TiledTile | undefined)[] {
  const tops = new Array<TiledTile | undefined>(tiled.width * tiled.height).fill(undefined);
  for (const { gids, isVisible } of tiled.layers) {
    gids?.forEach((gid, cell) => {
      const tile = gid > 0 && (isVisible || isExported) ? tiled.tilesets.tile(gid) : undefined;
      if (tile?.isOwn && tile.properties.has(ENTITY_PROPERTY)) {
        entities.addPainted(tile.type, { x: cell % tiled.width, y: Math.floor(cell / tiled.width) });
      } else if (tile && (isVisible || tile.isOwn)) tops[cell] = tile;
    });
  }
  return tops;
}

function noteLosses({ node: map, layers }: TiledMap, note: Note): void {
  const isExported = map.properties.has(WORLD_PROPERTY);
  for (const name of map.properties.keys()) {
    if (name !== WORLD_PROPERTY) note(`the map's property ${inQuotes(name)} is left out`);
  }
  for (const { node, isVisible, objects } of layers) {
    const layer = `the layer ${inQuotes(node.text("name"))}`;
    const scenery = objects.filter(({ tile }) => tile && !tile.isOwn);
    if (isExported && (scenery.length > 0 || node.text("image") !== "")) note(`the pictures of ${layer} are left out`);
    else if (!isVisible && !isExported) note(`${layer} is hidden, and its pictures are left out`);
    else if (scenery.length > 0) note(`the objects of ${layer} are drawn into the ground, without names or properties`);
    const effects = Object.entries(LOST_EFFECTS).filter(([key]) => node.has(key) && node.raw(key) !== false);
    for (const effect of new Set(effects.map(([, effect]) => effect))) note(`the ${effect} of ${layer} is left out`);
  }
}

function sentencesOf(notes: ReadonlyMap<string, number>, file: string): string[] {
  const sentences = [...notes].map(([text, count]) => `warning: ${text}${count > 1 ? ` (${count} times)` : ""}.`);
  const rest = sentences.splice(MOST_PROBLEMS_SHOWN).length;
  if (rest > 0) sentences.push(`and ${counted(rest, "more warning")}.`);
  return sentences.map((sentence) => printable(`${file}: ${sentence}`));
}
