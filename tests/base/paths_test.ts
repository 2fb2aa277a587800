import assert from "node:assert/strict";
import * as node from "node:path";
import * as fc from "fast-check";
import { basename, dirname, join, relative, resolve } from "../../src/base/paths.ts";

Deno.test("paths are worked out as node:path does it", () => {
  const path = fc.array(fc.constantFrom("/", "/", "a", "b.sav", ".", ".."), { maxLength: 7 })
    .map((parts) => parts.join("").replace(/^\/+/, "/"));
  fc.assert(
    fc.property(path, path, (a, b) => {
      const [from, to] = [`/${a}`, `/${b}`];
      assert.deepEqual(
        [join(a, b), resolve(from, b), relative(from, to), basename(a), dirname(a)],
        [node.join(a, b), node.resolve(from, b), node.relative(from, to), node.basename(a), node.dirname(a)],
      );
    }),
    { seed: 1, numRuns: 3000 },
  );
});
