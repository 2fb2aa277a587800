/** What `quartet show` prints for a world, a colony and a table of tiles. */

import { rect } from "../../base/geometry.ts";
import { grouped, inQuotes } from "../../base/words.ts";
import type { Storage } from "../../files/storage.ts";
import { cellsOfPixels } from "../../terminal/images/placement.ts";
import { pixelsPerCell, showsPixels } from "../../terminal/look.ts";
import type { Page } from "../../ui/page.ts";
import { padded, widthOf } from "../../ui/text.ts";
import { TILES_FILE } from "../../world/format/tiles_file.ts";
import { WORLD_FILE } from "../../world/format/world_file.ts";
import { cameraToFit, sideOf } from "../../world/painting/camera.ts";
import { allMaps } from "../../world/maps.ts";
import { entityLook } from "../../world/painting/entity_looks.ts";
import { Painter } from "../../world/painting/painter.ts";
import { sceneOf } from "../../world/painting/world_scene.ts";
import type { TileTable } from "../../world/tiles.ts";
import type { World } from "../../world/world.ts";
import { COLONY_FILE } from "./format/save_file.ts";
import type { Colony } from "./rules/state.ts";

const MOST_ROWS = 200;
const MOST_LISTED = 60;
const LEGEND_COLUMN = 24;

export function showWorld(world: World, page: Page, storage: Storage): void {
  const painter = new Painter(storage, world);
  page.say(`A world of ${WORLD_FILE.describe(world)}`);
  for (const map of allMaps(world)) {
    if (map.header) page.say(`The map ${inQuotes(map.name)}, ${map.width} x ${map.height}`);
    showMap(map, page, painter);
  }
  showLegend(page, countsOf(world.recordList, ({ kind }) => kind.word), () => " ");
}

function showMap(world: World, page: Page, painter: Painter): void {
  if (showsPixels(page.look)) {
    const cell = pixelsPerCell(page.look);
    const camera = { ...cameraToFit(world, { width: page.width, height: MOST_ROWS }, 4, cell), x: 0, y: 0 };
    const { width, height } = cellsOfPixels(
      rect(0, 0, world.width * sideOf(camera), world.height * sideOf(camera)),
      cell,
    );
    page.picture(width, height, (view) => painter.draw(view, sceneOf(world), camera));
  } else {
    showLetters(world, page, painter.tiles);
  }
  showLegend(
    page,
    countsOf(world.tiles, (number) => world.tileWords[number]),
    (word) => painter.tiles.get(word).letter,
  );
  showLegend(page, countsOf(world.entities(), ({ kind }) => kind.word), (word) => entityLook(word).letter);
}

export function showColony(colony: Colony, page: Page, storage: Storage): void {
  page.say(`A colony of ${COLONY_FILE.describe(colony)}`);
  showWorld(colony.snapshot(), page, storage);
}

export function showTiles(tiles: TileTable, page: Page): void {
  page.say(`A table of ${TILES_FILE.describe(tiles)}`);
  const rows = tiles.all.map(({ word, ground, letter, phrase }) => [word, ground, letter, phrase]);
  page.table([["Tile", "Ground", "Letter", "Phrase"], ...rows]);
}

/** A letter a cell. A world that is wider than the page shows every second cell, or third, and so on. */
function showLetters(world: World, page: Page, tiles: TileTable): void {
  const stride = Math.ceil(world.width / page.width);
  for (let y = 0; y < world.height; y += stride) {
    let row = "";
    for (let x = 0; x < world.width; x += stride) {
      const entity = world.entityAt(x, y) ?? world.areaAt(x, y);
      row += (entity ? entityLook(entity.kind.word) : tiles.get(world.tileAt(x, y))).letter;
    }
    page.say(row);
  }
}

function showLegend(page: Page, counts: ReadonlyMap<string, number>, letterOf: (word: string) => string): void {
  const entries = [...counts].sort(([, a], [, b]) => b - a).slice(0, MOST_LISTED)
    .map(([word, count]) => `${letterOf(word)} ${word} ${grouped(count)}  `);
  const column = Math.max(LEGEND_COLUMN, ...entries.map(widthOf));
  const perLine = Math.max(1, Math.floor(page.width / column));
  if (entries.length > 0) page.say("");
  for (let at = 0; at < entries.length; at += perLine) {
    page.say(entries.slice(at, at + perLine).map((entry) => padded(entry, column)).join("").trimEnd());
  }
}

function countsOf<T>(things: Iterable<T>, wordOf: (thing: T) => string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const thing of things) counts.set(wordOf(thing), (counts.get(wordOf(thing)) ?? 0) + 1);
  return counts;
}
