import { type Rect, rect } from "../../../../base/geometry.ts";
import { sum } from "../../../../base/numbers.ts";
import { grouped, inQuotes } from "../../../../base/words.ts";
import { allMaps, headerOf, MOST_CELLS, MOST_MAPS, newMap } from "../../../../world/maps.ts";
import { MOST_SIDE, type World } from "../../../../world/world.ts";
import { MAP_TYPE } from "./arrangement.ts";
import type { Node } from "./node.ts";
import { changedBy } from "./properties.ts";
import type { TiledMap } from "./tiled_map.ts";

/** A map of the world, without entities, and where it lies in Tiled's. */
export interface MapFrame {
  readonly map: World;
  readonly area: Rect;
  /** The rectangle that marks it, if there is one. */
  readonly object?: Node;
}

/** One for each rectangle of the type `map`, or else one for the whole. The first is the world. */
export function framesOf(tiled: TiledMap, base: World, note: (text: string) => void): MapFrame[] {
  const marks = marksOf(tiled);
  checkSizes(tiled.node, marks.map(({ area }) => area));
  const firstId = sum(allMaps(base).map(({ entityCount }) => entityCount)) + 1;
  const names = new Set<string>();
  const frames = marks.map(({ area, object }, index): MapFrame => {
    const old = object ? allMaps(base)[object.number("id", 0) - firstId] : base;
    const map = old?.resized(area.width, area.height, []) ?? newMap("", area.width, area.height);
    if (!object) return { map, area };
    const header = changedBy(object, headerOf(map), note);
    const isPlain = index === 0 && header.name === "" && Object.keys(header.values).length === 0;
    map.header = isPlain ? undefined : { ...header, name: header.name.trim() ? header.name : `map_${index + 1}` };
    if (names.has(map.name.toLowerCase())) tiled.node.refuse(`has two maps named ${inQuotes(map.name)}; rename one.`);
    names.add(map.name.toLowerCase());
    return { map, area, object };
  });
  for (const { name } of base.maps.filter(({ name }) => !names.has(name.toLowerCase()))) {
    note(`there is no longer a map named ${inQuotes(name)}`);
  }
  const [world, ...maps] = frames.map(({ map }) => Object.assign(map, { maps: [], records: [] }));
  Object.assign(world, { maps, records: base.records, art: base.art });
  return frames;
}

function marksOf({ layers, cell, width, height }: TiledMap): Omit<MapFrame, "map">[] {
  const marks = layers.flatMap((layer) =>
    layer.objects.filter(({ node, tile }) => !tile && node.type === MAP_TYPE).map(({ node }) => {
      const across = (pixels: number): number => Math.round(pixels / cell.width);
      const down = (pixels: number): number => Math.round(pixels / cell.height);
      const [x, y] = [across(layer.x + node.number("x", 0)), down(layer.y + node.number("y", 0))];
      const [columns, rows] = [across(node.number("width", 0)), down(node.number("height", 0))];
      return { object: node, area: rect(x, y, Math.max(1, columns), Math.max(1, rows)) };
    })
  ).sort((a, b) => a.object.number("id", 0) - b.object.number("id", 0));
  return marks.length > 0 ? marks : [{ area: rect(0, 0, width, height) }];
}

function checkSizes(file: Node, areas: readonly Rect[]): void {
  if (areas.length > MOST_MAPS) file.refuse(`is past the limit of ${MOST_MAPS} maps.`);
  for (const { width, height } of areas) {
    if (Math.max(width, height) <= MOST_SIDE) continue;
    file.refuse(`has a map of ${width} x ${height}, past the limit of ${MOST_SIDE} x ${MOST_SIDE} tiles.`);
  }
  if (sum(areas.map(({ width, height }) => width * height)) > MOST_CELLS) {
    file.refuse(`is past the limit of ${grouped(MOST_CELLS)} cells for all maps together.`);
  }
}
