import { basename } from "node:path";
import { toTiled } from "../games/builder/format/tiled_file.ts";
import { WORLD_FILE } from "../world/format/world_file.ts";
import { Painter } from "../world/painting/painter.ts";
import { type Context, readFile } from "./context.ts";

export function exportTiled(context: Context, file: string, out: string): void {
  const { storage, page } = context;
  const world = readFile(context, file, WORLD_FILE);
  const imagePath = `${out.replace(/\.\w+$/, "")}-tiles.png`;
  const { map, image } = toTiled(world, new Painter(storage), basename(imagePath));
  storage.write(out, new TextEncoder().encode(map));
  storage.write(imagePath, image);
  page.say(`Wrote ${out} and its tileset image, ${imagePath}.`);
}
