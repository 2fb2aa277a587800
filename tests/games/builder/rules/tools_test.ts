import assert from "node:assert/strict";
import {
  areaOfPoints,
  areaOfRect,
  cellCount,
  cellsIn,
  floodFrom,
} from "../../../../src/games/builder/rules/editor/areas.ts";
import { copyOut, pasteIn } from "../../../../src/games/builder/rules/editor/clipboard.ts";
import { withExtent } from "../../../../src/games/builder/rules/editor/extents.ts";
import { withRecord, withRecordMoved } from "../../../../src/games/builder/rules/editor/records.ts";
import { cropped, lossesOf } from "../../../../src/games/builder/rules/editor/resizing.ts";
import { wordOf } from "../../../../src/games/builder/rules/editor/tool_controller.ts";
import { BRUSH, FILL, LINE, PASTE, PICK, RECTANGLE, SELECT } from "../../../../src/games/builder/rules/editor/tools.ts";
import { MINER, OBSTACLE, VEIN } from "../../../../src/games/builder/rules/kinds.ts";
import { cellKey, World } from "../../../../src/world/world.ts";
import { at, box, drag, picture, rows, toolsWith, worldOf } from "./editing.ts";

Deno.test("an area has each of its cells once, and no other", () => {
  const area = areaOfRect(box(3, 5, 2, 2));
  assert.deepEqual([...cellsIn(area)], [at(3, 5), at(4, 5), at(3, 6), at(4, 6)]);
  assert.deepEqual([cellCount(area), area.has(4, 6), area.has(5, 6)], [4, true, false]);
  assert.equal(cellCount(areaOfPoints([at(1, 2), at(2, 1), at(1, 2)])), 2);
});

Deno.test("a flood holds the joined cells of one tile, and stops at entities only when asked", () => {
  const world = worldOf(...rows("..w..", "w.ww.", "w...w"), "obstacle o 2 2");
  const [past, stopped] = [false, true].map((stops) => floodFrom(world, at(1, 1), stops));
  assert.deepEqual([cellCount(past), past.has(3, 2), past.has(3, 0), past.has(0, 1)], [6, true, false, false]);
  assert.deepEqual([cellCount(stopped), stopped.has(1, 2), stopped.has(3, 2)], [4, true, false]);
});

Deno.test("a copy from the middle is pasted elsewhere with both layers, and replaces just what it covers", () => {
  const world = worldOf(...rows("s.....", ".wr...", ".rs...", "......"), "vein vein_2_2 2 2", "miner Out 3 1");
  const clip = copyOut(world, box(1, 1, 2, 2));
  const tools = toolsWith("grass", worldOf("size 6 5", "obstacle in 3 2", "obstacle out 2 2", "obstacle out 3 1"));
  pasteIn(tools.editor, clip, at(3, 2));
  assert.deepEqual(picture(tools), ["......", "...O..", "..Owr.", "...rV.", "......"]);
  assert.deepEqual([clip.entityCount, tools.editor.world.entityAt(4, 3)?.name], [1, "vein_2_2"]);
});

Deno.test("a paste at the corner leaves out what falls beyond either edge", () => {
  const clip = worldOf(...rows("wr", "sw"), "miner right 1 0", "vein below 0 1");
  const cases = [[at(3, 0), ["...w", "...V", "...."]], [at(0, 2), ["....", "....", "wM.."]]] as const;
  for (const [corner, expected] of cases) {
    const tools = toolsWith("grass", new World(4, 3));
    pasteIn(tools.editor, clip, corner);
    assert.deepEqual([picture(tools), tools.editor.world.entityCount], [expected, 1]);
  }
});

Deno.test("a smaller size loses what is on and past its first missing column and row", () => {
  const world = worldOf(...rows("ww.w", ".ww.", "ww.w"), "ore in 1 1", "ore right 2 0", "ore below 0 2");
  const { tiles, items } = lossesOf(world, box(0, 0, 2, 2));
  assert.deepEqual([tiles, items.map(({ name }) => name)], [5, ["right", "below"]]);
  assert.deepEqual(lossesOf(world, box(0, 0, 4, 3)), { tiles: 0, items: [] });
});

Deno.test("a new record follows the last of its kind, even the very first record, and a moved one swaps lines", () => {
  const { records } = worldOf("intro a", "title t", "intro b", "ending e");
  const listed = (list: typeof records) => list.map(({ name, line }) => `${name}${line ?? ""}`).join(" ");
  const added = (list: typeof records, like: number) =>
    listed(withRecord(list, { kind: records[like].kind, name: "new", values: {} }));
  assert.equal(added(records, 0), "a1 t2 b3 new3 e4");
  assert.equal(added(records.slice(1), 1), "t2 new2 b3 e4");
  assert.equal(added(records.slice(0, 2), 3), "a1 t2 new");
  assert.equal(listed(withRecordMoved(records, 0, 2)), "b1 t2 a3 e4");
});

Deno.test("the brush paints on the press and along the way, but nothing outside the world", () => {
  const tools = toolsWith("water");
  tools.press(at(3, 1));
  assert.deepEqual([picture(tools)[1], tools.sizeInHand, tools.isBusy], ["...w..", undefined, true]);
  for (const to of [at(8, 1), at(8, 3), at(4, 3)]) tools.moveTo(to);
  tools.release();
  assert.deepEqual([picture(tools), tools.isBusy], [["......", "...www", "......", "....ww"], false]);
  assert.deepEqual([tools.editor.undo(), tools.editor.canUndo], ["brush", false]);
});

Deno.test("a shape keeps its last corner inside the world, and tells its size and cells meanwhile", () => {
  const tools = toolsWith("water");
  tools.take(RECTANGLE);
  assert.equal(cellCount(tools.pendingArea(at(0, 0))), 1);
  tools.press(at(4, 3));
  for (const to of [at(2, 2), at(-3, 2)]) tools.moveTo(to);
  assert.deepEqual([tools.sizeInHand, cellCount(tools.pendingArea(at(0, 0)))], [box(2, 2, 3, 2), 6]);
  tools.cancel();
  tools.release();
  assert.deepEqual([tools.tool, tools.editor.canUndo], [RECTANGLE, false]);
});

Deno.test("a selection lasts as far as it lies in the world, and names its first entity", () => {
  const tools = toolsWith("water", worldOf("size 6 4", "vein out 0 0", "miner in 4 2"));
  drag(tools, SELECT, [5, 3, 3, 1]);
  assert.deepEqual([tools.sizeInHand, tools.selectedEntity?.name, tools.isBusy], [box(3, 1, 3, 3), "in", true]);
  assert.equal(tools.editor.canUndo, false);
  tools.editor.replaceWorld(new World(4, 4));
  assert.deepEqual(tools.selection, box(3, 1, 1, 3));
  tools.editor.replaceWorld(new World(3, 4));
  assert.deepEqual([tools.selection, tools.selectedEntity, tools.isBusy], [undefined, undefined, false]);
});

Deno.test("the right button erases at once with Select, Fill and Pick, and on release with a shape", () => {
  for (const [tool, left] of [[SELECT, 0], [FILL, 0], [PICK, 0], [LINE, 1]] as const) {
    const tools = toolsWith("water", worldOf("size 6 4", "vein v 1 1"));
    tools.take(tool);
    tools.press(at(1, 1), true);
    assert.equal(tools.editor.world.entityCount, left, tool.name);
    tools.release();
    assert.deepEqual([tools.selection, picture(tools)[1], tools.editor.undo()], [undefined, "......", "erase"]);
  }
});

Deno.test("pasting is in hand until it is cancelled, and a clip does not turn other tools into it", () => {
  const tools = toolsWith("rocks", worldOf(...rows("w..", "...")));
  const clip = tools.copy(at(0, 0));
  tools.take(PASTE);
  tools.tap(at(2, 1));
  assert.deepEqual([tools.isBusy, tools.sizeInHand], [true, clip]);
  tools.cancel();
  assert.deepEqual([tools.tool, tools.isBusy, tools.sizeInHand], [BRUSH, false, undefined]);
  drag(tools, FILL, [1, 0, 1, 0]);
  assert.deepEqual(picture(tools), ["wrr", "rrw"]);
});

Deno.test("the eyedropper takes the entity, then the tile, and then puts itself down", () => {
  const tools = toolsWith(undefined, worldOf(...rows(".s"), "vein v 1 0"));
  const picks = [at(1, 0), at(1, 0), at(0, 0)].map((place) => {
    tools.take(PICK);
    tools.tap(place);
    return tools.material;
  });
  assert.deepEqual([picks, tools.tool, wordOf(VEIN), wordOf("sand")], [[VEIN, "sand", "grass"], BRUSH, "vein", "sand"]);
});

Deno.test("a fill's preview follows the cursor, the material and each edit, and is otherwise reused", () => {
  const tools = toolsWith(undefined, worldOf(...rows("...w."), "obstacle o 1 0"));
  const pending = (x: number) => cellCount(tools.pendingArea(at(x, 0)));
  tools.take(FILL);
  tools.tap(at(0, 0));
  assert.deepEqual([pending(0), tools.editor.canUndo], [1, false]);
  tools.choose("sand");
  assert.equal(tools.pendingArea(at(0, 0)), tools.pendingArea(at(2, 0)));
  assert.deepEqual([pending(0), pending(4), pending(0)], [3, 1, 3]);
  tools.choose(MINER);
  assert.equal(pending(0), 1);
  tools.erase(at(1, 0));
  assert.equal(pending(0), 3);
  tools.take(BRUSH);
  assert.equal(pending(0), 1);
});

Deno.test("one stroke places 20,000 entities, and not one more", () => {
  const tools = toolsWith(OBSTACLE, new World(200, 177));
  assert.throws(() => drag(tools, RECTANGLE, [0, 0, 112, 176]), /20,001 entities/);
  drag(tools, RECTANGLE, [0, 0, 199, 99]);
  assert.equal(tools.editor.world.entityCount, 20_000);
});

Deno.test("undo gives back mixed tiles, also where the first of them already had the new one", () => {
  const tools = toolsWith("water", worldOf(...rows("wwrs.", "wwwww")));
  drag(tools, RECTANGLE, [0, 1, 4, 1]);
  assert.equal(tools.editor.canUndo, false);
  drag(tools, RECTANGLE, [0, 0, 3, 1]);
  assert.deepEqual(picture(tools), ["wwww.", "wwwww"]);
  tools.editor.undo();
  assert.deepEqual(picture(tools), ["wwrs.", "wwwww"]);
});

Deno.test("only a tool that works between corners is shaping, and nothing is being placed while one selects or erases", () => {
  const tools = toolsWith("water");
  const stateWith = (tool: typeof BRUSH) => (tools.take(tool), [tools.isShaping, tools.placing]);
  assert.deepEqual([BRUSH, LINE, PICK].map(stateWith), [[false, "water"], [true, "water"], [false, undefined]]);
  tools.take(RECTANGLE);
  tools.press(at(0, 0), true);
  assert.equal(tools.placing, undefined);
});

Deno.test("further fields of a cell's line move with the cell when the map is cropped", () => {
  const world = worldOf("size 4 3", "background water 3 2 deep", "background sand 0 0 dry");
  const { cellExtras } = cropped(world, box(2, 1, 2, 2)).layout;
  assert.deepEqual([...cellExtras], [[cellKey(1, 1), "deep"]]);
});

Deno.test("an area takes a new width or a new height alone, and one that only moves keeps its defaults unwritten", () => {
  const region = worldOf("region R 0 0").areaAt(0, 0)!;
  assert.deepEqual([box(1, 1, 12, 8), box(0, 0, 3, 8), box(0, 0, 12, 3)].map((to) => withExtent(region, to).values), [
    {},
    { width: 3, height: 8 },
    { width: 12, height: 3 },
  ]);
});

Deno.test("a pasted region replaces the one whose corner it lands on, and says so", () => {
  const tools = toolsWith(undefined, worldOf("size 6 4", "region Old 3 1 1 1", "region Other 2 1 1 1"));
  const { covered } = pasteIn(tools.editor, worldOf("size 2 1", "region New 1 0 1 1"), at(2, 1));
  assert.deepEqual(covered.map(({ name }) => name), ["Old"]);
});
