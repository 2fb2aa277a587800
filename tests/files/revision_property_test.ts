// Untidy, commented files of every kind that the program saves, edited at random.
import assert from "node:assert/strict";
import { range } from "../../src/base/numbers.ts";
import { Random } from "../../src/base/random.ts";
import type { SavedKind } from "../../src/files/kind.ts";
import { embeddedDefaults, kindOf, parse, serialize } from "../../src/files/parse.ts";
import { FileError } from "../../src/files/problems.ts";
import { respelled, tokensOf } from "../../src/files/revision/tokens.ts";
import { Written } from "../../src/files/revision/written.ts";
import { Canvas } from "../../src/ui/pixels/canvas.ts";
import { WORLD_FILE } from "../../src/world/format/world_file.ts";
import { allMaps, newMap } from "../../src/world/maps.ts";
import { entityKinds, recordKinds } from "../../src/world/registry.ts";
import { World } from "../../src/world/world.ts";
import builderExample from "../../saves/example-builder.sav" with { type: "text" };
import huntExample from "../../saves/example-hunt.sav" with { type: "text" };
import monopolyExample from "../../saves/example-monopoly.sav" with { type: "text" };
import peggleExample from "../../saves/example-peggle.sav" with { type: "text" };
import board from "../frozen/board-1.sav" with { type: "text" };
import colony from "../frozen/colony-1.sav" with { type: "text" };
import fame from "../frozen/fame-1.sav" with { type: "text" };
import hunt from "../frozen/hunt-1.sav" with { type: "text" };
import level from "../frozen/level-1.sav" with { type: "text" };
import monopoly from "../frozen/monopoly-1.sav" with { type: "text" };
import peggle from "../frozen/peggle-1.sav" with { type: "text" };
import scores from "../frozen/scores-1.sav" with { type: "text" };
import settings from "../frozen/settings-1.sav" with { type: "text" };
import world from "../frozen/world-1.sav" with { type: "text" };
import { contentsOf, MANY_MAPS } from "../world/many_maps.ts";
import { read, savedOver } from "../support/file_properties.ts";
import { ALL_KINDS } from "../support/kinds.ts";
import { difference, linesOf, untidy } from "../support/untidy.ts";

const EXAMPLES = [builderExample, huntExample, monopolyExample, peggleExample];
const FILES = [...EXAMPLES, board, colony, hunt, level, monopoly, peggle, scores, settings, world, fame];
const RUNS = Number(Deno.args[0] ?? 8);

const wordOf = (content: string) => kindOf({ name: "", content });
const kindFor = (text: string) => ALL_KINDS.find(({ kind }) => kind.word === wordOf(text))!.kind as SavedKind<unknown>;
const records = <T>(kind: SavedKind<T>, value: T) => new Written(serialize(kind, value));

/** Checks what holds of every save, and gives the text. */
function checkedSave<T>(kind: SavedKind<T>, text: string, value: T): string {
  const saved = savedOver(kind, text, value);
  const readBack = parse({ name: "saved.sav", content: saved }, [kind], embeddedDefaults(4711)).value;
  const wanted = read(kind, serialize(kind, value));
  if (value instanceof World) assert.deepEqual(contentsOf(readBack as World), contentsOf(value), saved);
  else assert.ok(records(kind, readBack).equals(records(kind, wanted), kind.isUnordered), `reads back:\n${saved}`);
  const commentsAbove = (text: string) => linesOf(text).filter((line) => /^\s*# ?above/.test(line));
  assert.deepEqual(commentsAbove(saved), commentsAbove(text), `${text}\nbecame\n${saved}`);
  assert.deepEqual(new Set(saved.match(/\r\n?|\n/g)), new Set(text.match(/\r\n?|\n/g)));
  assert.equal(saved.startsWith("\ufeff"), text.startsWith("\ufeff"));
  assert.equal(savedOver(kind, saved, value), saved, "saving again changes nothing");
  return saved;
}

/** The file with one number changed or one record removed, and the value that it then has, if it has one. */
function editedByHand<T>(kind: SavedKind<T>, text: string, random: Random): T | undefined {
  const lines = linesOf(text);
  const at = random.integer(0, lines.length - 1);
  const tokens = tokensOf(lines[at]);
  const numbers = range(tokens.length).filter((index) => typeof tokens[index].value === "number");
  if (tokens.length === 0 || /^format$/i.test(tokens[0].text)) return undefined;
  const index = numbers.length > 0 && random.chance(0.75) ? random.pick(numbers) : undefined;
  const changed = index && respelled(lines[at], tokens, new Map([[index, String(Number(tokens[index].value) + 1)]]));
  try {
    return read(kind, lines.with(at, changed || "").join("\n"));
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

Deno.test("there is a file here of every kind that the program saves", () => {
  const saved = ALL_KINDS.filter(({ kind }) => kind.write).map(({ kind }) => kind.word);
  assert.deepEqual(new Set(FILES.map(wordOf)), new Set(saved));
});

FILES.forEach((file, seed) => {
  const kind = kindFor(file);
  const name = `${EXAMPLES.includes(file) ? "a typed" : "a written"} ${kind.word} file`;

  Deno.test(`${name} keeps every line when saved unchanged, and all but those that change when edited`, () => {
    const random = Random.fromSeed(seed);
    for (const run of range(file === huntExample ? RUNS / 4 : RUNS)) {
      const typed = untidy(file, random);
      const text = run % 4 === 0
        ? checkedSave(kind, typed, read(kind, typed))
        : savedOver(kind, typed, read(kind, typed));
      const { removed, added } = difference(typed, text);
      assert.deepEqual([removed, added.filter((line) => !/^\s*(random|seed|deck)\s/.test(line))], [[], []]);
      let value: unknown;
      while (value === undefined) value = editedByHand(kind, text, random);
      const meant = difference(...[read(kind, text), value].map((each) => serialize(kind, each)) as [string, string]);
      const made = difference(text, checkedSave(kind, text, value));
      const report = JSON.stringify({ run, meant, made }, undefined, 1);
      assert.ok(made.removed.length <= meant.removed.length, report);
      assert.ok(made.added.length <= meant.added.length, report);
    }
  });

  const rules = ALL_KINDS.find((each) => each.game?.playable?.format.saveKind === kind)?.game?.playable?.format.rules;
  if (!rules) return;
  Deno.test(`${name} is played and saved again and again, and changes only where the game has`, () => {
    const random = Random.fromSeed(seed);
    let text = untidy(file, random);
    const state = read(kind, text);
    for (const _ of range(RUNS)) {
      const before = serialize(kind, state);
      for (const _ of range(15)) {
        const [seat] = rules.seatsToAct(state);
        const actions = seat === undefined ? [] : rules.legalActions(state, seat);
        if (actions.length > 0) rules.apply(state, seat, random.pick(actions), () => {});
        for (const _ of range(20)) rules.step?.(state, () => {});
      }
      const saved = checkedSave(kind, text, state);
      const [meant, made] = [difference(before, serialize(kind, state)), difference(text, saved)];
      // The cards that a typed deck leaves out are shuffled by the random state, so they are named once that changes.
      const removed = made.removed.filter((line) => !/^\s*deck/i.test(line));
      assert.ok(removed.length <= meant.removed.length, JSON.stringify({ meant, made }, undefined, 1));
      text = saved;
    }
  });
});

const SECTIONED =
  "Rows:\n3\nCols:\n4\nBackgrounds:\nsand sand grass water\ngrass rocks\nEntities:\nore  1 1 2.5\nyak  3 2";
const CELLS =
  "background sand 3 0\nbackground water 1 1\nbackground rocks 0 0\nbackground sand 1 1\nore a 2 2\nvein b 2 2";

Deno.test("a world in any form is painted, peopled and resized, and each step changes few lines", () => {
  const random = Random.fromSeed(12);
  const kinds = entityKinds().filter(({ isCommon }) => isCommon);
  for (const file of range(RUNS / 2).flatMap(() => [world, builderExample, CELLS, SECTIONED])) {
    let text = untidy(file, random);
    let edited = read(WORLD_FILE, text);
    for (const step of range(10)) {
      const [x, y] = [
        random.integer(0, Math.min(edited.width, 5) - 1),
        random.integer(0, Math.min(edited.height, 4) - 1),
      ];
      const action = random.pick(["paint", "paint", "place", "remove", "resize"]);
      if (action === "paint") edited.setTile(x, y, random.pick(["grass", "water", "lava", "moon"]));
      else if (action === "place") edited.place({ kind: random.pick(kinds), name: `n${step}`, x, y, values: {} });
      else if (action === "remove") edited.remove(x, y);
      else edited = edited.resized(random.integer(1, 14), random.integer(1, 8));
      const saved = checkedSave(WORLD_FILE, text, edited);
      const { removed, added } = difference(text, saved);
      const others = added.filter((line) => !/^\s*legend/.test(line));
      if (action === "paint" && file !== SECTIONED) assert.ok(removed.length <= 1 && others.length <= 1, saved);
      if (action === "place" || action === "remove") assert.ok(removed.length <= 2 && added.length <= 2, saved);
      text = saved;
    }
  }
});

/** Each edit gives the most lines that it may remove and add, legends and blank lines aside. */
const MAP_EDITS: Record<string, (world: World, map: World, random: Random, name: string) => number[] | undefined> = {
  paint(_, map, random) {
    map.setTile(random.integer(0, map.width - 1), random.integer(0, map.height - 1), random.pick(["moss", "lava"]));
    return [1, 1];
  },
  place(_, map, random, name) {
    const kind = random.pick(entityKinds().filter(({ isCommon }) => isCommon));
    map.place({ kind, name, x: random.integer(0, map.width - 1), y: random.integer(0, map.height - 1), values: {} });
    return [2, 2];
  },
  remove(_, map) {
    for (const { x, y } of [...map.entities()].slice(0, 1)) map.remove(x, y);
    return [2, 1];
  },
  rename(_, map, __, name) {
    map.header = newMap(name, 1, 1).header;
    return [1, 2];
  },
  resize(world, map, random) {
    const size = [random.integer(1, 7), random.integer(1, 5)] as const;
    world.maps = world.maps.map((each) => each === map ? map.resized(...size) : each);
    return undefined;
  },
  addMap(world, _, random, name) {
    world.maps = world.maps.toSpliced(random.integer(0, world.maps.length), 0, newMap(name, 3, 2));
    return [0, 4];
  },
  removeMap(world, map) {
    world.maps = world.maps.filter((each) => each !== map);
    return [Infinity, 0];
  },
  addRecord(world, _, __, name) {
    world.records = [...world.records, { kind: recordKinds().find(({ word }) => word === "intro")!, name, values: {} }];
    return [0, 1];
  },
  addTile(world, _, __, word) {
    const tile = { word, ground: "hard", letter: "#", colour: 0x001122, phrase: word } as const;
    world.art = { ...world.art, tiles: [...world.art.tiles, tile] };
    return [0, 1];
  },
  addSprite(world, _, __, name) {
    world.art = { ...world.art, sprites: [...world.art.sprites, { name, frames: [new Canvas(2, 2, 0x808080)] }] };
    return [0, 3];
  },
  drawPixel(world, _, random) {
    const sprite = random.pick(world.art.sprites);
    const frame = { ...sprite.frames[0], pixels: sprite.frames[0].pixels.slice() };
    frame.pixels[random.integer(0, frame.pixels.length - 1)] = random.pick([-1, 0x123456, 0x2d6a3e]);
    const drawn = { ...sprite, frames: sprite.frames.with(0, frame) };
    world.art = { ...world.art, sprites: world.art.sprites.map((each) => each === sprite ? drawn : each) };
    return [1, 1];
  },
};

Deno.test("a world of several maps and its own art is edited in every way, and each step changes few lines", () => {
  const random = Random.fromSeed(15);
  for (const _ of range(RUNS)) {
    let text = untidy(MANY_MAPS, random);
    const edited = read(WORLD_FILE, text);
    assert.equal(savedOver(WORLD_FILE, text, edited), text);
    for (const step of range(12)) {
      const edit = random.pick(Object.keys(MAP_EDITS));
      const most = MAP_EDITS[edit](edited, random.pick(allMaps(edited)), random, `n${step}`);
      const saved = checkedSave(WORLD_FILE, text, edited);
      const { removed, added } = difference(text, saved);
      const counts = [removed, added].map((lines) => lines.filter((line) => !/^\s*(legend|$)/.test(line)).length);
      assert.ok(!most || (counts[0] <= most[0] && counts[1] <= most[1]), JSON.stringify({ edit, removed, added }));
      text = saved;
    }
  }
});
