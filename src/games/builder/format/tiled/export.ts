/** A world as a map for the Tiled editor, with one image that holds every picture in it. */

import { zlibSync } from "fflate";
import { Buffer } from "node:buffer";
import { basename, dirname, extname, join } from "node:path";
import { WrongCall } from "../../../../base/failure.ts";
import type { Rect } from "../../../../base/geometry.ts";
import { parse } from "../../../../files/parse.ts";
import type { Job } from "../../../../play/simulator.ts";
import { writePng } from "../../../../ui/pixels/png.ts";
import { WORLD_FILE } from "../../../../world/format/world_file.ts";
import { allMaps, headerOf } from "../../../../world/maps.ts";
import { packedFile } from "../../../../world/packing.ts";
import { Painter } from "../../../../world/painting/painter.ts";
import { pictureOf, sceneOf } from "../../../../world/painting/world_scene.ts";
import { type Item, keywordOf } from "../../../../world/schema.ts";
import type { World } from "../../../../world/world.ts";
import { areasOf, MAP_TYPE, numberedEntities } from "./arrangement.ts";
import { OwnTileset, SIDE } from "./own_tileset.ts";
import { plainText, propertiesOf } from "./properties.ts";
import { WORLD_PROPERTY } from "./tiled_map.ts";
import { xmlOfMap } from "./xml.ts";

/** Tiled hides a layer that lacks these. */
const SHOWN = { x: 0, y: 0, opacity: 1, visible: true };

export function exportTiled(job: Job, file: string, out: string): string {
  const ending = extname(out).toLowerCase();
  if (![".tmj", ".tmx", ".json"].includes(ending)) {
    throw new WrongCall("Tiled knows a map by its ending; give an OUT that ends in .tmj or .tmx.");
  }
  // Tiled takes the image's name for a URL, in which these signs mean something.
  const imageName = `${plainText(basename(out, extname(out))).replace(/[:?#%\\]/g, "-")}-tiles.png`;
  const content = packedFile(job.storage.input(file), job.storage);
  const { value: world, warnings } = parse({ name: file, content }, [WORLD_FILE], job.storage);
  job.warn(warnings);
  const painter = new Painter(job.storage, world);
  const tileset = new OwnTileset(painter);
  const map = {
    ...mapOf(world, painter, tileset),
    properties: [{ name: WORLD_PROPERTY, type: "string", value: Buffer.from(zlibSync(content)).toString("base64") }],
    tilesets: [tileset.describe(imageName)],
  };
  const imagePath = join(dirname(out), imageName);
  job.write(out, ending === ".tmx" ? xmlOfMap(map) : `${JSON.stringify(map)}\n`);
  job.write(imagePath, writePng(tileset.sheet()));
  return `Wrote ${out} and its tileset image, ${imagePath}.`;
}

function mapOf(world: World, painter: Painter, tileset: OwnTileset): Record<string, unknown> {
  const [maps, areas] = [allMaps(world), areasOf(world)];
  const width = Math.max(...areas.map((area) => area.x + area.width));
  const height = Math.max(...areas.map((area) => area.y + area.height));
  const data = new Array<number>(width * height).fill(0);
  maps.forEach((map, index) => {
    const [scene, area] = [sceneOf(map), areas[index]];
    for (let y = 0; y < map.height; y++) {
      for (let x = 0; x < map.width; x++) {
        const picture = painter.groundPicture(scene, x, y, SIDE);
        data[(area.y + y) * width + area.x + x] = tileset.gidOf(map.tileAt(x, y), picture);
      }
    }
  });
  const objects = numberedEntities(world).map(({ entity, mapIndex }, index) => {
    const gid = tileset.gidOf(entity.kind.word, painter.entityPicture(pictureOf(entity), SIDE), true);
    // An object with a gid is anchored at its bottom left.
    const area = { x: areas[mapIndex].x + entity.x, y: areas[mapIndex].y + entity.y + 1, width: 1, height: 1 };
    return { ...objectOf(entity, index + 1, keywordOf(entity.kind), area), gid };
  });
  const frames = maps.some(({ header }) => header)
    ? maps.map((map, index) => objectOf(headerOf(map), objects.length + index + 1, MAP_TYPE, areas[index]))
    : [];
  const layers = [
    { id: 1, type: "tilelayer", name: "background", ...SHOWN, width, height, data },
    { id: 2, type: "objectgroup", name: "entities", ...SHOWN, draworder: "topdown", objects },
    { id: 3, type: "objectgroup", name: "maps", ...SHOWN, draworder: "index", objects: frames },
  ];
  return {
    type: "map",
    version: "1.10",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    width,
    height,
    tilewidth: SIDE,
    tileheight: SIDE,
    nextlayerid: 4,
    nextobjectid: objects.length + maps.length + 1,
    layers: frames.length > 0 ? layers : layers.slice(0, 2),
  };
}

function objectOf(item: Item, id: number, type: string, { x, y, width, height }: Rect): object {
  const place = { x: x * SIDE, y: y * SIDE, width: width * SIDE, height: height * SIDE, rotation: 0 };
  return {
    id,
    name: plainText(item.name),
    type: plainText(type),
    ...place,
    visible: true,
    properties: propertiesOf(item),
  };
}
