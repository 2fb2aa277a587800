import assert from "node:assert/strict";
import { dirname, join, relative } from "node:path";
import { CHECKOUT, HAS_PERMISSIONS } from "./support/program.ts";

/** All that is loaded before the launcher's first frame: no types, and nothing that is imported when needed. */
function loadedAtStart() {
  const [files, libraries] = [new Set([join(CHECKOUT, "main.ts")]), new Set<string>()];
  let bytes = 0;
  for (const file of files) {
    const text = Deno.readTextFileSync(file);
    bytes += text.length;
    for (const [, target] of text.matchAll(/^(?:import|export) (?!type )(?:[^;"]*? from )?"([^"]+)"/gm)) {
      if (target.startsWith(".")) files.add(join(dirname(file), target));
      else libraries.add(target.split("/")[0]);
    }
  }
  return { files: [...files].map((file) => relative(CHECKOUT, file)), libraries: [...libraries], bytes };
}

Deno.test("the launcher starts with few modules, no game and no library", { ignore: !HAS_PERMISSIONS }, () => {
  const { files, libraries, bytes } = loadedAtStart();
  assert.ok(files.includes("src/launcher/launcher.ts"));
  assert.deepEqual(files.filter((file) => /^src\/(games|lsp|physics|world)\//.test(file)), []);
  assert.deepEqual(libraries, []);
  assert.ok(files.length <= 105 && bytes <= 360_000, `${files.length} files, ${bytes} bytes:\n${files.join("\n")}`);
});
