import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { serialize } from "../../../../src/files/parse.ts";
import {
  FLIP_ACROSS,
  FLIP_DOWN,
  type PasteLosses,
  TURN_LEFT,
  TURN_RIGHT,
} from "../../../../src/games/builder/rules/editor/clipboard.ts";
import { areaAround, extentOf } from "../../../../src/games/builder/rules/editor/extents.ts";
import { cropped, keptPart, lossesOf } from "../../../../src/games/builder/rules/editor/resizing.ts";
import { ToolController } from "../../../../src/games/builder/rules/editor/tool_controller.ts";
import { BRUSH, FILL, PASTE, RECTANGLE, SELECT } from "../../../../src/games/builder/rules/editor/tools.ts";
import { WorldEditor } from "../../../../src/games/builder/rules/editor/world_editor.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import { at, box, drag, kindOf, linesOf, picture, rows, toolsWith, worldOf } from "./editing.ts";

const HUT = [...rows("wr....", "s.....", "....s.", "......"), "key key_1_1 1 1", "vein Rich 5 2"];

/** With the losses that it has told of, each as the names in it. */
function telling(...lines: string[]) {
  const told: string[] = [];
  const onLosses = ({ covered, outside, tilesOutside }: PasteLosses) =>
    told.push([covered, outside].map((some) => some.map(({ name }) => name).join(" ")).join("/") + `/${tilesOutside}`);
  return { told, tools: new ToolController(new WorldEditor(worldOf(...lines)), Random.fromSeed(1), { onLosses }) };
}

function carry(tools: ToolController, [x, y, toX, toY]: number[]) {
  tools.press(at(x, y));
  tools.moveTo(at(toX, toY));
  tools.release();
}

Deno.test("a dragged selection takes both layers and its names along, as one step", () => {
  const tools = toolsWith(undefined, worldOf(...HUT));
  drag(tools, SELECT, [0, 0, 1, 1]);
  carry(tools, [1, 0, 2, 1]);
  assert.deepEqual(picture(tools), ["......", ".wr...", ".sK.sV", "......"]);
  assert.deepEqual([tools.selection, tools.editor.map.entityAt(2, 2)?.name], [box(1, 1, 2, 2), "key_1_1"]);
  assert.deepEqual([tools.editor.undo(), picture(tools)[1], tools.editor.canUndo], ["move", "sK....", false]);
  assert.deepEqual(tools.selection, box(0, 0, 2, 2));
});

Deno.test("a selection stops at each edge, says what it covers, and uncovers that when it moves on", () => {
  const { tools, told } = telling(...HUT);
  drag(tools, SELECT, [0, 0, 1, 1]);
  carry(tools, [0, 0, 5, 3]);
  assert.deepEqual([picture(tools), tools.selection], [["......", "......", "....wr", "....sK"], box(4, 2, 2, 2)]);
  carry(tools, [5, 3, 0, 0]);
  assert.deepEqual([picture(tools), told], [["wr....", "sK....", "....sV", "......"], ["Rich//0", "//0"]]);
});

Deno.test("after another edit a selection no longer floats, and leaves grass", () => {
  const tools = toolsWith(undefined, worldOf(...HUT));
  drag(tools, SELECT, [0, 0, 0, 0]);
  carry(tools, [0, 0, 4, 2]);
  tools.press(at(5, 2), true);
  tools.release();
  carry(tools, [4, 2, 4, 3]);
  assert.deepEqual(picture(tools).slice(2), ["......", "....w."]);
});

Deno.test("a click in a selection selects that cell, and a push against the edge changes nothing", () => {
  const tools = toolsWith(undefined, worldOf(...HUT));
  drag(tools, SELECT, [0, 0, 1, 1]);
  carry(tools, [1, 1, 0, 0]);
  carry(tools, [1, 0, 1, 0]);
  assert.deepEqual([tools.selection, tools.editor.canUndo], [box(1, 0, 1, 1), false]);
});

Deno.test("a selection flips and turns about its middle", () => {
  const cases = [
    [FLIP_ACROSS, [".....", ".srw.", ".K...", "....."]],
    [FLIP_DOWN, [".....", "...K.", ".wrs.", "....."]],
    [TURN_RIGHT, [".....", "..w..", "..r..", ".Ks.."]],
    [TURN_LEFT, [".....", ".sK..", ".r...", ".w..."]],
  ] as const;
  for (const [transform, expected] of cases) {
    const tools = toolsWith(undefined, worldOf(...rows(".....", ".wrs.", ".....", "....."), "key k 3 2"));
    assert.equal(tools.transform(transform), false);
    drag(tools, SELECT, [1, 1, 3, 2]);
    assert.deepEqual([tools.transform(transform), picture(tools)], [true, expected]);
  }
});

Deno.test("four turns of a long selection leave its surroundings, and its region, as they were", () => {
  const world = worldOf(...rows("..s..", "..s..", "wwrrw", "..s..", "..s.."), "vein v 2 0", "region Row 1 2 3 1");
  const [tools, before] = [toolsWith(undefined, world), serialize(WORLD_FILE, world)];
  drag(tools, SELECT, [0, 2, 4, 2]);
  tools.transform(TURN_RIGHT);
  assert.deepEqual([picture(tools)[0], world.entitiesOf("region").map(extentOf)], ["..w..", [box(2, 1, 1, 3)]]);
  for (const _ of range(3)) tools.transform(TURN_RIGHT);
  assert.equal(serialize(WORLD_FILE, world), before);
});

Deno.test("a turn that just fits is made, and one that does not is refused", () => {
  const tools = toolsWith(undefined, worldOf(...HUT));
  drag(tools, SELECT, [0, 0, 4, 0]);
  assert.throws(() => tools.transform(TURN_LEFT), /1 x 5/);
  drag(tools, SELECT, [0, 0, 3, 0]);
  tools.transform(TURN_LEFT);
  assert.deepEqual(tools.selection, box(1, 0, 1, 4));
});

Deno.test("what is being pasted turns too, and a paste tells what it replaces and what falls outside", () => {
  const { tools, told } = telling(...HUT);
  drag(tools, SELECT, [0, 0, 1, 1]);
  tools.cut(at(0, 0));
  tools.take(PASTE);
  tools.transform(FLIP_DOWN);
  tools.tap(at(5, 2));
  assert.deepEqual([picture(tools).slice(2), told], [["....ss", ".....w"], ["Rich/key_1_1/1"]]);
});

Deno.test("a copy gets a made-up name of its own, keeps a given one, and a new entity never takes a name in use", () => {
  const tools = toolsWith(kindOf("key"), worldOf("size 6 4", "key key_0_0 1 0", "key Old 2 0"));
  tools.tap(at(0, 0));
  tools.tap(at(0, 0));
  drag(tools, SELECT, [0, 0, 2, 0]);
  tools.copy(at(0, 0));
  drag(tools, PASTE, [0, 2, 0, 2]);
  const names = [0, 2].map((y) => range(3).map((x) => tools.editor.map.entityAt(x, y)?.name).join(" "));
  assert.deepEqual(names, ["key_0_0_2 key_0_0 Old", "key_0_2 key_1_2 Old"]);
});

Deno.test("with any tool a region is one rectangle, which displaces nothing, and is resized from its corner", () => {
  for (const tool of [BRUSH, RECTANGLE, FILL]) {
    const tools = toolsWith(kindOf("region"), worldOf("size 9 9", "camp c 1 2"));
    drag(tools, tool, [4, 3, 1, 2]);
    assert.deepEqual(linesOf(tools), ["camp c 1 2", "region region_1_2 1 2 4 2"]);
    drag(tools, tool, [1, 2, 2, 7]);
    drag(tools, tool, [1, 2, 1, 2]);
    drag(tools, tool, [5, 5, 5, 5]);
    assert.deepEqual(linesOf(tools).slice(1), ["region region_1_2 1 2 2 6", "region region_5_5 5 5"]);
  }
});

Deno.test("a region and a start on one cell both load, and are erased one after the other", () => {
  const tools = toolsWith(kindOf("patch"), worldOf("size 9 9", "region Moor 3 4 2 2", "start Home 3 4"));
  assert.throws(() => drag(tools, BRUSH, [3, 4, 5, 5]), /The region Moor is at 3,4/);
  const left = range(2).map(() => (tools.erase(at(3, 4)), linesOf(tools)));
  assert.deepEqual(left, [["region Moor 3 4 2 2"], []]);
});

Deno.test("a region goes only with a selection that holds all of it on the map, and stays under a paste", () => {
  const tools = toolsWith(undefined, worldOf("size 6 4", "region Moor 3 2 9 2"));
  const cuts = [[3, 2, 4, 3], [3, 2, 5, 2], [3, 2, 5, 3]].map((corners) => {
    drag(tools, PASTE, [3, 2, 3, 2]);
    drag(tools, SELECT, corners);
    return tools.cut(at(0, 0)).entityCount;
  });
  assert.deepEqual(cuts, [0, 0, 1]);
});

Deno.test("of the areas round a cell, the smallest is meant", () => {
  const areas = worldOf("region Wide 0 0 9 9", "region Small 2 2 2 2").entitiesOf("region");
  assert.deepEqual([at(3, 3), at(4, 3), at(9, 0)].map((cell) => areaAround(areas, cell)?.name), [
    "Small",
    "Wide",
    undefined,
  ]);
});

Deno.test("a resize keeps the side of its anchor, with all that stands and lies there", () => {
  const world = worldOf(
    ...rows("w..r", "....", "s..w"),
    "key k 3 2",
    "camp c 0 0",
    "region R 0 1 3 9",
    "ruin v x 2 y 1",
  );
  const resized = (width: number, height: number, x: number, y: number) => {
    const part = keptPart(world, { width, height }, { x, y });
    const [tools, { tiles, items }] = [toolsWith(undefined, cropped(world, part)), lossesOf(world, part)];
    return [picture(tools).join(" "), linesOf(tools).slice(-2).join(), tiles, items.map(({ name }) => name).join()];
  };
  assert.deepEqual(resized(2, 2, 1, 1), [".. .K", "region R 0 0 1 2,ruin v x 0 y 0", 3, "c"]);
  assert.deepEqual(resized(5, 3, 1, 0), [".C..r ..... .s..K", "region R 1 1 3 9,ruin v x 3 y 1", 0, ""]);
  assert.deepEqual(resized(4, 4, 0, 1), [".... C..r .... s..K", "region R 0 2 3 9,ruin v x 2 y 2", 0, ""]);
  assert.deepEqual(resized(1, 1, 1, 0), ["r", "", 3, "k,c,R,v"]);
  assert.deepEqual(resized(7, 4, 0.5, 1), [
    "....... .C..r.. ....... .s..K..",
    "region R 1 2 3 9,ruin v x 3 y 2",
    0,
    "",
  ]);
});

Deno.test("a stroke paints only within what it is given", () => {
  const tools = toolsWith("water");
  tools.press(at(0, 0));
  tools.moveTo(at(5, 0), box(0, 0, 3, 4));
  assert.equal(picture(tools)[0], "www...");
});
