import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { serialize } from "../../../../src/files/parse.ts";
import { FLIP_ACROSS, FLIP_DOWN } from "../../../../src/games/builder/rules/editor/clipboard.ts";
import { addMap } from "../../../../src/games/builder/rules/editor/map_edits.ts";
import { withRecord } from "../../../../src/games/builder/rules/editor/records.ts";
import { cropped } from "../../../../src/games/builder/rules/editor/resizing.ts";
import {
  FILL,
  FRAME,
  LINE,
  PASTE,
  RECTANGLE,
  SELECT,
  type Tool,
  TOOLS,
} from "../../../../src/games/builder/rules/editor/tools.ts";
import { MINER, OBSTACLE } from "../../../../src/games/builder/rules/kinds.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import { entityKinds, recordKinds } from "../../../../src/world/registry.ts";
import { World } from "../../../../src/world/world.ts";
import FROZEN from "../../../frozen/world-1.sav" with { type: "text" };
import { read } from "../../../support/file_properties.ts";
import { drag, picture, toolsWith } from "./editing.ts";

Deno.test("the shapes cover their cells, and nothing changes before the release", () => {
  const shapes: [Tool, string[]][] = [
    [LINE, ["w.....", ".ww...", "...w..", "......"]],
    [FRAME, ["wwww..", "w..w..", "wwww..", "......"]],
    [RECTANGLE, ["wwww..", "wwww..", "wwww..", "......"]],
  ];
  for (const [tool, expected] of shapes) {
    const tools = toolsWith("water");
    tools.take(tool);
    tools.tap({ x: 0, y: 0 });
    tools.moveTo({ x: 3, y: 2 });
    assert.equal(tools.editor.revision, 0);
    tools.tap({ x: 3, y: 2 });
    assert.deepEqual(picture(tools), expected);
  }
});

Deno.test("a fill stops at other tiles, and does not slip between diagonal ones", () => {
  const tools = toolsWith("water");
  drag(tools, LINE, [3, 0, 0, 3]);
  tools.choose("rocks");
  drag(tools, FILL, [5, 3, 5, 3]);
  assert.deepEqual(picture(tools), ["...wrr", "..wrrr", ".wrrrr", "wrrrrr"]);
});

Deno.test("the right button erases with the tool's shape, and leaves the tiles", () => {
  const tools = toolsWith("rocks");
  drag(tools, RECTANGLE, [0, 0, 5, 1]);
  tools.choose(OBSTACLE);
  drag(tools, RECTANGLE, [0, 0, 5, 2]);
  drag(tools, RECTANGLE, [1, 1, 4, 3], true);
  assert.deepEqual(picture(tools), ["OOOOOO", "OrrrrO", "O....O", "......"]);
});

Deno.test("a cut and a paste move both layers, keep the names, and stop at the edge", () => {
  const text = "size 6 4\nbackground water 0 0\nminer miner_1_0 1 0\nvein Rich 0 1\nore o 2 1\nobstacle x 5 3";
  const tools = toolsWith("grass", read(WORLD_FILE, text));
  drag(tools, SELECT, [0, 0, 2, 1]);
  tools.cut({ x: 0, y: 0 });
  drag(tools, PASTE, [4, 2, 4, 2]);
  assert.deepEqual(picture(tools), ["......", "......", "....wM", "....V."]);
  assert.deepEqual([...tools.editor.world.entities()].map(({ name }) => name), ["miner_1_0", "Rich"]);
});

Deno.test("a second start takes the place of the first", () => {
  const tools = toolsWith(entityKinds().find(({ word }) => word === "start")!);
  tools.tap({ x: 0, y: 0 });
  tools.tap({ x: 2, y: 0 });
  assert.equal(picture(tools)[0], "..S...");
});

Deno.test("a fill with entities is refused where it would make a multitude", () => {
  const tools = toolsWith(MINER, new World(200, 200));
  assert.throws(() => drag(tools, FILL, [0, 0, 0, 0]), /40,000 entities/);
  assert.equal(tools.editor.world.entityCount, 0);
});

Deno.test("a gesture that changes nothing leaves no step, and a load ends a half-made shape", () => {
  const tools = toolsWith("water");
  tools.tap({ x: 1, y: 1 });
  tools.tap({ x: 1, y: 1 });
  assert.deepEqual([tools.editor.undo(), tools.editor.undo()], ["brush", undefined]);
  tools.take(RECTANGLE);
  tools.press({ x: 5, y: 3 });
  tools.editor.replaceWorld(new World(2, 1));
  tools.release();
  assert.deepEqual(picture(tools), [".."]);
});

Deno.test("any sequence of edits, undone, gives back the first world exactly, and redone the last", () => {
  for (const seed of range(25)) {
    const random = Random.fromSeed(seed);
    const tools = toolsWith("water", read(WORLD_FILE, FROZEN));
    const { editor } = tools;
    const text = () => serialize(WORLD_FILE, editor.world);
    const x = () => random.integer(0, editor.map.width - 1);
    const y = () => random.integer(0, editor.map.height - 1);
    const at = () => ({ x: x(), y: y() });
    const stroke = () => drag(tools, random.pick([...TOOLS, PASTE]), [x(), y(), x(), y()], random.chance(0.2));
    const edits = [
      ...range(5).map(() => stroke),
      () =>
        tools.choose(
          random.pick([
            ...entityKinds().filter(({ word }) => !["patch", "trigger"].includes(word)),
            "grass",
            "rocks",
            "water",
            "sand",
            "odd",
            "lava",
            "road",
          ]),
        ),
      () => drag(tools, SELECT, [x(), y(), x(), y()]),
      () => tools.cut({ x: x(), y: y() }),
      () => tools.transform(random.pick([FLIP_ACROSS, FLIP_DOWN])),
      () => [at(), at()].forEach((cell) => tools.tap(cell)),
      () => addMap(editor, `m${editor.revision}`, { width: 5, height: 6 }, "sand"),
      () => editor.showMap(random.integer(0, 2)),
      () => tools.erase({ x: x(), y: y() }),
      () =>
        editor.replaceMap(cropped(editor.map, { ...at(), width: random.integer(1, 15), height: random.integer(1, 9) })),
      () => editor.replaceWorld(read(WORLD_FILE, "size 7 7\nbackground ice 3 3")),
      () =>
        editor.setRecords(
          withRecord(editor.world.records, { kind: random.pick(recordKinds()), name: "r", values: {} }),
        ),
      () => editor.undo(),
      () => editor.redo(),
    ];
    const first = text();
    for (let count = 0; count < 80; count++) {
      editor.beginStep("edit");
      random.pick(edits)();
    }
    while (editor.redo());
    const last = text();
    assert.notEqual(last, first);
    while (editor.undo());
    assert.equal(text(), first);
    while (editor.redo());
    assert.equal(text(), last);
  }
});
