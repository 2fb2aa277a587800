import assert from "node:assert/strict";
import { cellsOfTile, putSprite, putTile, removeArt } from "../../../../src/games/builder/rules/editor/art_edits.ts";
import { addMap, join, mapNameRefusal, removeMap } from "../../../../src/games/builder/rules/editor/map_edits.ts";
import { namesIn, newPart, partKinds, partsOf } from "../../../../src/games/builder/rules/editor/parts.ts";
import { withValues } from "../../../../src/games/builder/rules/editor/records.ts";
import { itemsOf, replaceItem } from "../../../../src/games/builder/rules/editor/references.ts";
import { BRUSH, SELECT } from "../../../../src/games/builder/rules/editor/tools.ts";
import { WorldEditor } from "../../../../src/games/builder/rules/editor/world_editor.ts";
import { at, drag, kindOf, linesOf, picture, toolsWith, worldOf } from "./editing.ts";

/** The lines after the item of a kind, the first unless `index` says otherwise, has got a new name. */
function renamed(lines: string[], word: string, name: string, index = 0) {
  const editor = new WorldEditor(worldOf(...lines));
  const located = itemsOf(editor.world, (kind) => kind.word === word)[index];
  replaceItem(editor, located, { ...located.item, name });
  const after = linesOf({ editor });
  editor.undo();
  assert.deepEqual(linesOf({ editor }), lines);
  return after;
}

Deno.test("a renamed place takes along its quests, lines, conditions and doors, on every map and in any letter case", () => {
  const lines = (name: string, other = name) => [
    `person ${name} 0 0 Ida`,
    `quest Ask ${other} Ida from ${name}`,
    `say ${other} Hello if Rain ${name}`,
    "monster Ida",
    "map Cellar",
    `door Up 0 0 ${name}`,
  ];
  assert.deepEqual(renamed(lines("Ida", "IDA"), "person", "Una"), lines("Una"));
});

Deno.test("of two with one name only the first is meant, and a line that goes to another owner renames nobody", () => {
  const lines = ["key K 0 0", "key K 1 0", "quest Q K", "say K One", "say K Two"];
  assert.deepEqual(renamed(lines, "key", "L", 1), lines.with(1, "key L 1 0"));
  assert.deepEqual(renamed(lines, "say", "L"), lines.with(3, "say L One"));
  assert.deepEqual(renamed(["key 0 0", 'quest Q "" Text'], "key", "L"), ["key L 0 0", 'quest Q "" Text']);
});

Deno.test("a renamed monster is still that of its moves, of its region, and of the boss that bore its name", () => {
  const after = renamed(
    ["monster Imp", "move Poke Imp", "boss Imp 0 0", "boss Other 1 0", "patrol P 2 0 Wisp Imp"],
    "monster",
    "Elf",
  );
  assert.deepEqual(after, [
    "monster Elf",
    "move Poke Elf",
    "boss Imp 0 0 Elf",
    "boss Other 1 0",
    "patrol P 2 0 Wisp Elf",
  ]);
});

Deno.test("a person's parts are their errands, lines and replies, and a new one names them", () => {
  const world = worldOf(
    "person Ida 0 0",
    "quest A Ida",
    "quest B Ida from ida",
    "say Ida Hi",
    "reply Bo No",
    "move M Ida",
  );
  const ida = world.entityAt(0, 0)!;
  assert.deepEqual(partsOf(world, ida).map(({ name }) => name), ["B", "Ida"]);
  assert.deepEqual(partsOf(world, { ...ida, name: "" }), []);
  const parts = partKinds(ida.kind).map((kind) => newPart(kind, ida)).map((
    { kind, name, values },
  ) => [kind.word, name, values]);
  assert.deepEqual(parts, [["quest", "", { from: "Ida" }], ["say", "Ida", {}], ["reply", "Ida", {}]]);
});

Deno.test("the names on offer are those of items and those that fields define, such as flags and the usual lock", () => {
  const world = worldOf("key K 0 0", "say K Hi set Rain Wind", "map Cellar", "lever L 0 0");
  const names = namesIn(world, ["flag", "lock", "lever"]).filter(({ name }) => name);
  assert.deepEqual(names.map((each) => Object.values(each).join()), [
    "Rain,flag",
    "Wind,flag",
    "iron,lock",
    "L,lever,Cellar",
  ]);
});

Deno.test("an emptied field and a folded one at its default are no longer given, but any other default is", () => {
  const chest = worldOf("chest C 0 0 5 Dagger reward 9 pay 1").entityAt(0, 0)!;
  const field = (key: string) => chest.kind.fields.find((each) => each.key === key)!;
  const { values } = withValues(chest, [[field("gold"), 60], [field("goods"), []], [field("reward"), 0], [
    field("pay"),
    2,
  ]]);
  assert.deepEqual(values, { gold: 60, pay: 2 });
});

Deno.test("edits go to the map in sight, an undo shows the map that it changes, and there is one start on all", () => {
  const tools = toolsWith(kindOf("start"), worldOf("size 3 1", "start s 0 0"));
  const { editor } = tools;
  addMap(editor, "Pit", { width: 4, height: 3 }, "sand", "water");
  drag(tools, SELECT, [0, 0, 1, 0]);
  editor.showMap(1);
  assert.equal(tools.selection, undefined);
  tools.take(BRUSH);
  tools.tap(at(2, 1));
  assert.deepEqual([picture(tools), editor.world.entityCount], [["wwww", "wsSw", "wwww"], 0]);
  editor.showMap(0);
  assert.deepEqual([editor.undo(), editor.mapIndex, editor.world.entityCount], ["brush", 1, 1]);
  assert.deepEqual([editor.undo(), editor.map === editor.world], ["new map", true]);
});

Deno.test("deleting a map keeps the one in sight, or else shows the first; and two maps cannot share a name", () => {
  const editor = new WorldEditor(worldOf(...["A", "B", "C"].map((name) => `map ${name}\nsize 2 2`)));
  const refusals = [["b"], [""], ["b", editor.maps[1]], ["D"]] as const;
  assert.deepEqual(refusals.map(([name, map]) => !!mapNameRefusal(editor.world, name, map)), [
    true,
    true,
    false,
    false,
  ]);
  editor.showMap(2);
  assert.deepEqual([1, 1].map((index) => (removeMap(editor, editor.maps[index]), editor.map.name)), ["C", "A"]);
});

Deno.test("a renamed tile or sprite takes along its cells and the fields that name it", () => {
  const editor = new WorldEditor(worldOf(
    ...["tile moss easy m 00aa00", "sprite mud-imp for monster", "legend a ff0000", 'pixels "a"', 'monster "Mud Imp"'],
    ...["background Moss 1 0", "patch P 0 0 moss", "map Pit", "background moss 0 0", "background sand 1 0"],
  ));
  const { tiles: [tile], sprites: [sprite] } = editor.world.art;
  putTile(editor, { ...tile, word: "turf" }, "moss");
  putSprite(editor, { ...sprite, name: "elf" }, sprite);
  assert.deepEqual(["turf", "moss", "sand"].map((word) => cellsOfTile(editor, word)), [2, 0, 1]);
  assert.deepEqual(linesOf({ editor }).filter((line) => /^(patch|monster|sprite)/.test(line)), [
    "sprite elf for monster",
    'monster "Mud Imp" sprite elf',
    "patch P 0 0 turf",
  ]);
  removeArt(editor, undefined, editor.world.art.tiles[0]);
  assert.deepEqual([editor.world.art.tiles.length, editor.world.art.sprites.length], [0, 1]);
});

/** The lines after a field of the first item of a kind has got another value. */
function withField(lines: string[], word: string, key: string, value: string | string[]) {
  const editor = new WorldEditor(worldOf(...lines));
  const [located] = itemsOf(editor.world, (kind) => kind.word === word);
  replaceItem(editor, located, { ...located.item, values: { ...located.item.values, [key]: value } });
  const after = linesOf({ editor });
  editor.undo();
  assert.deepEqual(linesOf({ editor }), lines);
  return after;
}

Deno.test("a renamed flag takes its conditions along, once nothing else sets it", () => {
  const lines = (flag: string) => [`sign S 0 0 Hi set met ${flag}`, `say S Bye if met unless ${flag} clear ${flag}`];
  assert.deepEqual(withField(lines("rung"), "sign", "set", ["met", "tolled"]), lines("tolled"));
  assert.equal(withField([...lines("rung"), "say S Ho set Rung"], "sign", "set", ["met", "x"])[1], lines("rung")[1]);
  for (const flags of [["met"], ["met", "a", "b"], ["a", "b"]]) {
    assert.equal(withField(lines("rung"), "sign", "set", flags)[1], lines("rung")[1]);
  }
});

Deno.test("a renamed lock takes its gates along, but a key that goes over to another gate does not", () => {
  const lines = ["key K 0 0", "gate G 1 0", "sign S 2 0 Hi has Iron", "gate H 3 0 gold"];
  const renamed = ["key K 0 0 tin", "gate G 1 0 tin", "sign S 2 0 Hi has tin", lines[3]];
  assert.deepEqual(withField(lines, "key", "lock", "tin"), renamed);
  assert.deepEqual(withField(lines, "key", "lock", "gold"), lines.with(0, "key K 0 0 gold"));
  assert.deepEqual(withField(lines, "gate", "lock", "tin"), lines.with(1, "gate G 1 0 tin"));
});

Deno.test("a renamed topic takes along the lines of its own speaker alone, and the first topic stays", () => {
  const talk = (who: string, topic: string) => [`reply ${who} Why topic ${topic}`, `say ${who} Well next ${topic}`];
  const lines = [...talk("Ida", "war"), ...talk("Bo", "war")];
  assert.deepEqual(withField(lines, "reply", "topic", "peace"), [...talk("Ida", "peace"), ...talk("Bo", "war")]);
  assert.equal(withField(["reply Ida Why", "say Ida Well"], "reply", "topic", "war")[1], "say Ida Well");
});

Deno.test("a renamed good stays in the kits that hold it", () => {
  const lines = (name: string) => [`weapon ${name}`, `kit warrior ${name}`];
  assert.deepEqual(renamed(lines("Pike"), "weapon", "Lance"), lines("Lance"));
});

Deno.test("a renamed good leaves alone a class of the same name, and a kit that holds other goods", () => {
  const lines = (name: string) => [`weapon ${name}`, "armour Vest", "kit warrior Vest", `kit paladin ${name}`];
  const editor = new WorldEditor(worldOf(...lines("Warrior")));
  const [weapon] = itemsOf(editor.world, ({ word }) => word === "weapon");
  const untouched = editor.world.records[2];
  replaceItem(editor, weapon, { ...weapon.item, name: "Lance" });
  assert.deepEqual(linesOf({ editor }), lines("Lance"));
  assert.equal(editor.world.records[2], untouched);
});

Deno.test("a new map has its border on the outermost cells only", () => {
  const tools = toolsWith(undefined);
  addMap(tools.editor, "Cave", { width: 4, height: 3 }, "sand", "water");
  addMap(tools.editor, "Yard", { width: 3, height: 3 }, "sand", "grass");
  const pictures = [1, 2].map((index) => (tools.editor.showMap(index), picture(tools).join(" ")));
  assert.deepEqual(pictures, ["wwww wssw wwww", "... .s. ..."]);
});

Deno.test("two doors that are joined lead to each other", () => {
  const editor = new WorldEditor(worldOf("door A 0 0", "door B 2 0"));
  const [a, b] = [...editor.world.entities()].map((item) => ({ item, map: editor.world }));
  join(editor, [a, b]);
  assert.deepEqual(linesOf({ editor }), ["door A 0 0 B", "door B 2 0 A"]);
});
