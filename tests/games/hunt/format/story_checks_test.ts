import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { serialize } from "../../../../src/files/parse.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import { read, tidiedStably, warningsOf } from "../../../support/file_properties.ts";
import "../support.ts";

/** On a corridor, whose first line is line 3. */
function warnings(...lines: string[]): string[] {
  return warningsOf(WORLD_FILE, ["size 9 1", "start Home 0 0", ...lines].join("\n"))
    .map((warning) => warning.replace(/^.*?(\d+):.*?warning: /, "$1: "));
}

Deno.test("a line that refers to nothing is named, with a suggestion", () => {
  const cases = {
    "say Maara Hi": '4: there is nobody and nothing named "Maara" that can speak. Did you mean "Mara"?',
    "say Mara Hi if opened": '4: nothing sets a flag "opened", and no quest or place has that name.',
    "say Mara Hi give Zzz": '4: there is no good or keepsake named "Zzz".',
    "say Mara Hi fight Zzz": '4: there is no monster named "Zzz".',
    "say Mara Hi next fare": '4: "Mara" has no reply with the topic "fare".',
    "reply Mara Hi topic fare": '4: this reply is never offered: no line of "Mara" has "next fare".',
    "door D 4 0": "4: this door leads nowhere: name the place that it leads to.",
    "door D 4 0 D": "4: this door leads to itself.",
    "patch P 4 0 zzz": '4: there is no tile named "zzz".',
    "change Zzz grass snow": '4: there is no region named "Zzz".',
    "person Ivo 4 0 Hi zzz": '4: there is no entity sprite named "zzz"; a stand-in is drawn.',
    "monster Imp dragon sprite zzz": '4: there is no monster sprite named "zzz"; a stand-in is drawn.',
  };
  for (const [line, warning] of Object.entries(cases)) assert.deepEqual(warnings("person Mara 1 0", line), [warning]);
});

Deno.test("an adventure that cannot be won says why, on the line of its goal", () => {
  const why = (...lines: string[]) =>
    warnings("boss Troll 8 0", ...lines).filter((each) => each.startsWith("3: ")).map((each) =>
      each.replace("3: the adventure cannot be won: ", "")
    );
  assert.deepEqual(why("gate Door 2 0 tin", "key K 4 0 tin"), [
    'the "tin" key lies behind its own gate, "Door" (line 4).',
  ]);
  assert.deepEqual(why("gate Door 2 0 tin", "key K 1 0 tin if x"), [
    'the "tin" key for "Door" (line 4) cannot be had.',
  ]);
  assert.deepEqual(why("bars Grate 2 0 if wind"), ['"Grate" (line 4) needs the flag "wind", which nothing sets.']);
  assert.deepEqual(why("bars Grate 2 0 if Wheel", "lever Wheel 4 0"), [
    '"Grate" (line 4) needs "Wheel", which cannot come first.',
  ]);
  assert.deepEqual(why("bars Grate 2 0"), ['nothing opens "Grate" (line 4).']);
  assert.deepEqual(why("background water 4 0"), ['no way leads to "Troll" (line 3).']);
});

Deno.test("a map with no way in, an ending out of reach and a quest that cannot be done are named", () => {
  assert.deepEqual(warnings("map Cave", "size 2 2"), [
    '3: there is no way into "Cave": no door and no "go" leads to a place on it.',
  ]);
  assert.deepEqual(warnings("person Mara 1 0", "keepsake Ring", "reply Mara Here take Ring end wed"), [
    '5: the adventure cannot be won: this line needs "Ring", which cannot come first.',
  ]);
  assert.deepEqual(warnings("obstacle o 2 0", "chest Box 5 0", "quest Find Box"), [
    '5: this quest can never be done: no way leads to "Box" (line 4).',
  ]);
});

Deno.test("a world whose changes cover too much is read without a search", () => {
  const patches = (count: number) => range(count).map((x) => `patch P ${x + 1} 0 water 1024 1024 if Troll`);
  assert.deepEqual([4, 5].map((count) => warnings("boss Troll 8 0", "obstacle o 7 0", ...patches(count)).length), [
    1,
    0,
  ]);
});

Deno.test("every way past a barrier counts as one", () => {
  const ways = [
    ["gate G 4 0 tin", "person P 1 0 give tin"],
    ["gate G 4 0 tin", "person P 1 0", "reply P Hi next more", "reply P Please topic more open G"],
    ["bars B 4 0 either L x", "lever L 1 0", "sign S 6 0 set x"],
    ["background water 4 0", "secret S 4 0"],
    ["background water 4 0", "patch P 4 0 bridge if Q", "chest C 1 0", "quest Q C"],
    ["background water 4 0", "region R 3 0", "change R water ice if C", "chest C 1 0"],
    ["background water 4 0", "trigger T 1 0 go S", "sign S 6 0"],
    ["background water 4 0", "door A 1 0 B", "door D 6 0", "map Tunnel", "size 3 1", "door B 0 0", "door C 2 0 D"],
  ];
  for (const way of ways) assert.deepEqual(warnings("boss Troll 8 0", ...way), [], way.join("; "));
});

Deno.test("a label ends the fields before it, unless it is in quotes or must be a value, and stays so when written", () => {
  const text = [
    "size 9 1",
    "chest C 1 0 5 Icicle if x",
    'sign S 2 0 "if" man',
    "key K 3 0 end set x",
    "quest Q C if x",
    'boss B 4 0 "" 0 reward Hello',
  ].join("\n");
  const values = (content: string) => {
    const world = read(WORLD_FILE, content);
    return [...world.entities(), ...world.records].map((item) => item.values);
  };
  assert.deepEqual(values(text), [
    { gold: 5, goods: ["Icicle"], if: ["x"] },
    { text: "if", look: "man" },
    { lock: "end", set: ["x"] },
    { monster: "", level: 0, lock: "reward", before: "Hello" },
    { goal: "C", if: ["x"] },
  ]);
  assert.deepEqual(values(serialize(WORLD_FILE, read(WORLD_FILE, text))), values(text));
  assert.deepEqual(values(tidiedStably(WORLD_FILE, text)), values(text));
});
