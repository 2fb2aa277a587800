import assert from "node:assert/strict";
import { dirname, join, relative } from "node:path";
import { asciiGlyph } from "../src/terminal/ascii.ts";
import { CHECKOUT, HAS_PERMISSIONS } from "./support/program.ts";

/** What each folder of src/ may import, besides itself. */
const MAY_IMPORT: Record<string, readonly string[]> = {
  base: [],
  physics: ["base"],
  terminal: ["base"],
  files: ["base", "terminal"],
  ui: ["base", "terminal", "files"],
  world: ["base", "terminal", "files", "ui"],
  play: ["base", "terminal", "files", "ui"],
  games: ["base", "terminal", "files", "ui", "world", "physics", "play"],
  launcher: ["play", "base", "terminal", "files", "ui", "world", "games"],
  lsp: ["base", "files"],
  cli: ["lsp", "play", "base", "terminal", "files", "ui", "world", "games", "launcher"],
};

const SOURCE = join(CHECKOUT, "src");

function sourceFiles(folder = SOURCE): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? sourceFiles(join(folder, name)) : [join(folder, name)]
  );
}

/** Each import as two paths from src/, split at their slashes. */
function imports(): [from: string[], to: string[]][] {
  const parts = (path: string) => relative(SOURCE, path).split("/");
  return sourceFiles().flatMap((path) =>
    [...Deno.readTextFileSync(path).matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)]
      .map(([, target]): [string[], string[]] => [parts(path), parts(join(dirname(path), target))])
  );
}

function forbid(name: string, isWrong: (from: string[], to: string[]) => boolean) {
  Deno.test(name, { ignore: !HAS_PERMISSIONS }, () => {
    const all = imports();
    assert.ok(all.length > 100);
    assert.deepEqual(all.filter(([from, to]) => isWrong(from, to)).map((ends) => ends.map((end) => end.join("/"))), []);
  });
}

forbid("imports point down", ([from], [to]) => from !== to && !MAY_IMPORT[from].includes(to));

forbid(
  "no game imports another",
  (from, to) => from[0] === "games" && to[0] === "games" && to.length > 2 && from[1] !== to[1],
);

forbid(
  "rules import no terminal, no screen and no file",
  (from, to) => from.includes("rules") && (["ui", "terminal", "files"].includes(to[0]) || to.includes("screens")),
);

Deno.test("rules and physics have no clock and no chance of their own", { ignore: !HAS_PERMISSIONS }, () => {
  const pure = sourceFiles().filter((path) => /\/(rules|physics)\//.test(relative(CHECKOUT, path)));
  assert.ok(pure.length > 10);
  assert.deepEqual(
    pure.filter((path) => /Math\.random|Date\b|performance\.|Deno\./.test(Deno.readTextFileSync(path))),
    [],
  );
});

Deno.test("the source needs nothing that the older runtime of a binary lacks", { ignore: !HAS_PERMISSIONS }, () => {
  const iteratorHelpers =
    /\.(keys|values|entries)\(\)\s*\.(map|filter|flatMap|find|some|every|reduce|take|drop|toArray)\(/;
  const others = /\.(union|intersection|difference|isSubsetOf|isDisjointFrom)\(|Iterator\.|Promise\.try|RegExp\.escape/;
  const isTooNew = (text: string) => iteratorHelpers.test(text) || others.test(text);
  assert.deepEqual(sourceFiles().filter((path) => isTooNew(Deno.readTextFileSync(path))), []);
});

Deno.test("every symbol in the source has a stand-in for --ascii", { ignore: !HAS_PERMISSIONS }, () => {
  const symbols = new Set(sourceFiles().flatMap((path) => Deno.readTextFileSync(path).match(/\P{ASCII}/gu) ?? []));
  // The half block is no symbol but two pixels, which the encoder blends.
  symbols.delete("▄");
  assert.ok(symbols.size > 20);
  assert.deepEqual([...symbols].filter((symbol) => asciiGlyph(symbol.codePointAt(0)!) === "?".charCodeAt(0)), []);
});
