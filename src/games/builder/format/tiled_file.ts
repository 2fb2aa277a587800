/** A world as a map for the Tiled editor, in its JSON format, with one image that holds every picture in it. */

import { basename } from "node:path";
import { encode } from "fast-png";
import type { Job } from "../../../play/simulator.ts";
import { Canvas, TRANSPARENT } from "../../../ui/pixels/canvas.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import { Painter } from "../../../world/painting/painter.ts";
import { pictureOf, sceneOf } from "../../../world/painting/world_scene.ts";
import { type Entity, keywordOf, valueOf } from "../../../world/schema.ts";
import { inFileOrder, type World } from "../../../world/world.ts";

const SIDE = 8;
const COLUMNS = 16;
/** Tiled hides a layer that lacks these. */
const SHOWN = { x: 0, y: 0, opacity: 1, visible: true };

export function exportTiled(job: Job, file: string, out: string): string {
  const imagePath = `${out.replace(/\.\w+$/, "")}-tiles.png`;
  const { map, image } = toTiled(job.read(file, WORLD_FILE), new Painter(job.storage), basename(imagePath));
  job.write(out, map);
  job.write(imagePath, image);
  return `Wrote ${out} and its tileset image, ${imagePath}.`;
}

/** The pictures in use, numbered from 1 as Tiled's gids are. */
class Tileset {
  readonly pictures: { readonly canvas: Canvas; readonly type: string }[] = [];
  readonly #gids = new Map<string, Map<Canvas, number>>();

  gidOf(type: string, canvas: Canvas): number {
    const gids = this.#gids.get(type) ?? new Map<Canvas, number>();
    const gid = gids.get(canvas) ?? this.pictures.push({ canvas, type });
    this.#gids.set(type, gids.set(canvas, gid));
    return gid;
  }

  sheet(): Canvas {
    const sheet = new Canvas(COLUMNS * SIDE, Math.ceil(this.pictures.length / COLUMNS) * SIDE);
    this.pictures.forEach(({ canvas }, id) =>
      sheet.stamp(canvas, id % COLUMNS * SIDE, Math.floor(id / COLUMNS) * SIDE)
    );
    return sheet;
  }
}

/** `imageName` is where the image will lie, seen from the map. */
function toTiled(world: World, painter: Painter, imageName: string): { map: string; image: Uint8Array } {
  const { width, height } = world;
  const [tileset, scene] = [new Tileset(), sceneOf(world)];
  const data = Array.from(world.tiles, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return tileset.gidOf(world.tileAt(x, y), painter.groundPicture(scene, x, y, SIDE));
  });
  const objects = [...world.entities()].sort(inFileOrder).map((entity, index) => {
    const picture = painter.entityPicture(pictureOf(entity), SIDE);
    return objectOf(entity, index + 1, tileset.gidOf(entity.kind.word, picture));
  });
  const sheet = tileset.sheet();
  const map = {
    type: "map",
    version: "1.10",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    width,
    height,
    tilewidth: SIDE,
    tileheight: SIDE,
    nextlayerid: 3,
    nextobjectid: objects.length + 1,
    tilesets: [describeTileset(tileset, sheet, imageName)],
    layers: [
      { id: 1, type: "tilelayer", name: "background", ...SHOWN, width, height, data },
      { id: 2, type: "objectgroup", name: "entities", ...SHOWN, draworder: "topdown", objects },
    ],
  };
  return { map: `${JSON.stringify(map)}\n`, image: pngOf(sheet) };
}

function describeTileset({ pictures }: Tileset, sheet: Canvas, image: string): object {
  return {
    firstgid: 1,
    name: "quartet",
    image,
    imagewidth: sheet.width,
    imageheight: sheet.height,
    tilewidth: SIDE,
    tileheight: SIDE,
    margin: 0,
    spacing: 0,
    columns: COLUMNS,
    tilecount: COLUMNS * sheet.height / SIDE,
    tiles: pictures.map(({ type }, id) => ({ id, type })),
  };
}

function objectOf(entity: Entity, id: number, gid: number): object {
  const { kind, name, x, y, extra } = entity;
  const properties = kind.fields.map(({ key }) => {
    const value = valueOf(entity, key);
    if (typeof value === "number" && value < 2 ** 31) return { name: key, type: "int", value };
    return { name: key, type: "string", value: [value].flat().join(", ") };
  });
  if (extra) properties.push({ name: "extra", type: "string", value: extra.join(" ") });
  // An object with a gid is anchored at its bottom left.
  const place = { x: x * SIDE, y: (y + 1) * SIDE, width: SIDE, height: SIDE, rotation: 0 };
  return { id, gid, name, type: keywordOf(kind), ...place, visible: true, properties };
}

function pngOf({ width, height, pixels }: Canvas): Uint8Array {
  const data = new Uint8Array(pixels.length * 4);
  pixels.forEach((colour, at) => {
    if (colour !== TRANSPARENT) data.set([colour >> 16, colour >> 8 & 255, colour & 255, 255], at * 4);
  });
  return encode({ width, height, data, channels: 4 });
}
