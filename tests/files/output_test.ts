import assert from "node:assert/strict";
import { writeOutput } from "../../src/files/output.ts";
import { memoryStorage } from "../support/memory_disk.ts";

Deno.test("an output says what it replaced, and no later one loses that", () => {
  const { disk, storage } = memoryStorage({ "out": "first" });
  assert.deepEqual(writeOutput(storage, "new", "a"), []);
  assert.match(writeOutput(storage, "out", "a").join(), /Replaced out\..* \/data\/out\.bak$/);
  assert.match(writeOutput(storage, "out", "b").join(), /out\.2\.bak$/);
  assert.deepEqual(writeOutput(storage, "out", "b"), []);
  assert.deepEqual(["out", "out.bak", "out.2.bak"].map((path) => disk.text(path)), ["b", "first", "a"]);
});
