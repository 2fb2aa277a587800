import assert from "node:assert/strict";
import { range } from "../../src/base/numbers.ts";
import { serialize } from "../../src/files/parse.ts";
import { WORLD_FILE } from "../../src/world/format/world_file.ts";
import { errorsOf, read } from "../support/file_properties.ts";

Deno.test("1,000 errors are counted, and one more ends the reading", () => {
  const errors = (count: number, line = "ore x\n") => errorsOf(WORLD_FILE, `size 9 9\n${line.repeat(count)}`);
  assert.equal(errors(1000).at(-1), "test.sav: and 980 more errors.");
  for (const said of [errors(1001), errors(5000, 'ore "x\n')]) {
    assert.deepEqual(said.slice(20), ["test.sav: there are over 1,000 errors; the rest is not read."]);
  }
});

Deno.test("prose is refused as no file of ours", () => {
  assert.match(
    errorsOf(WORLD_FILE, "It was a dark night.\n".repeat(500)).at(-1)!,
    /first 100 lines.*no file of Quartet's/,
  );
});

Deno.test("the fast way of reading a long file's cell lines gives what the usual way does", () => {
  const odd = ["background  lava 1 1", "background Lava 02 1 # hot", "background sand 3 1 x", "background moon 1 1"];
  const cells = range(60_000).map((at) =>
    `background ${["sand", "water", "Moon"][at % 7 % 3]} ${at % 300} ${at % 211}`
  );
  const lines = [...cells, ...odd, "background water 1023 7"];
  const [fast, usual] = ["", " "].map((indent) =>
    read(WORLD_FILE, lines.map((line) => indent + line).join(indent ? "\n" : "\r\n"))
  );
  assert.equal(serialize(WORLD_FILE, fast), serialize(WORLD_FILE, usual));
  assert.match(errorsOf(WORLD_FILE, `${cells.join("\n")}\nbackground sand 4 x\n`)[0], /:60001: y is "x"/);
});
