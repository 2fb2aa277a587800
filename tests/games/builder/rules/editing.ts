import { range } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { serialize } from "../../../../src/files/parse.ts";
import { type Material, ToolController } from "../../../../src/games/builder/rules/editor/tool_controller.ts";
import type { Tool } from "../../../../src/games/builder/rules/editor/tools.ts";
import { WorldEditor } from "../../../../src/games/builder/rules/editor/world_editor.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import { entityKinds } from "../../../../src/world/registry.ts";
import { World } from "../../../../src/world/world.ts";
import { read } from "../../../support/file_properties.ts";

export function toolsWith(material: Material | undefined, world = new World(6, 4)) {
  const tools = new ToolController(new WorldEditor(world), Random.fromSeed(1));
  tools.choose(material);
  return tools;
}

export function drag(tools: ToolController, tool: Tool, [x, y, toX, toY]: number[], erases = false) {
  tools.take(tool);
  tools.press({ x, y }, erases);
  tools.moveTo({ x: toX, y: toY });
  tools.release();
}

/** An entity's initial in upper case, or else the tile's, with a dot for grass. */
export function picture({ editor: { map: world } }: ToolController) {
  const letter = (x: number, y: number) =>
    world.entityAt(x, y)?.kind.word[0].toUpperCase() ?? world.tileAt(x, y)[0].replace("g", ".");
  return range(world.height).map((y) => range(world.width).map((x) => letter(x, y)).join(""));
}

export const worldOf = (...lines: string[]) => read(WORLD_FILE, lines.join("\n"));
export const rows = (...texts: string[]) => [
  `size ${texts[0].length} ${texts.length}`,
  "legend . grass\nlegend w water\nlegend r rocks\nlegend s sand",
  ...texts.map((text, y) => `row ${y} "${text}"`),
];
export const at = (x: number, y: number) => ({ x, y });
export const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });
export const kindOf = (word: string) => entityKinds().find((kind) => kind.word === word)!;

/** As they would be saved, without the size and the tiles. */
export function linesOf({ editor }: Pick<ToolController, "editor">) {
  return serialize(WORLD_FILE, editor.world).split("\n").filter((line) =>
    !/^(format|size|legend|row|background) |^$/.test(line)
  );
}
