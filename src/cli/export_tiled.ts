import { basename } from "node:path";
import { toTiled } from "../games/builder/tiled.ts";
import { printErrors } from "../terminal/stdio.ts";
import { WORLD_FILE } from "../world/format/world_file.ts";
import { Painter } from "../world/painting/painter.ts";
import type { Context } from "./context.ts";

export function exportTiled({ storage, page }: Context, file: string, out: string): void {
  const { value: world, warnings } = storage.peek(file, WORLD_FILE);
  printErrors(warnings);
  const imagePath = `${out.replace(/\.\w+$/, "")}-tiles.png`;
  const { map, image } = toTiled(world, new Painter(storage), basename(imagePath));
  storage.write(out, new TextEncoder().encode(map));
  storage.write(imagePath, image);
  page.say(`Wrote ${out} and its tileset image, ${imagePath}.`);
}
