import assert from "node:assert/strict";
import { asciiGlyph } from "../src/terminal/ascii.ts";
import { reachedFrom, type SourceFile, sourceFiles } from "./support/imports.ts";
import { HAS_PERMISSIONS } from "./support/program.ts";

/** What each folder of src/ may lead to, besides itself. */
const BELOW: Record<string, readonly string[]> = {
  base: [],
  physics: ["base"],
  terminal: ["base"],
  files: ["base"],
  ui: ["base", "terminal", "files"],
  world: ["base", "terminal", "files", "ui"],
  play: ["base", "terminal", "files", "ui"],
  host: ["base", "terminal", "files", "ui", "play"],
  games: ["base", "terminal", "files", "ui", "world", "physics", "play"],
  launcher: ["base", "terminal", "files", "ui", "world", "physics", "play", "host", "games"],
  lsp: ["base", "files"],
  cli: ["base", "terminal", "files", "ui", "world", "physics", "play", "host", "games", "launcher", "lsp"],
};

/** The same within a game. */
const BELOW_IN_GAME: Record<string, readonly string[]> = {
  rules: [],
  bot: ["rules"],
  text: ["rules", "bot"],
  format: ["rules", "text"],
  art: ["rules", "text", "format"],
  screens: ["rules", "bot", "text", "format", "art"],
  plain: ["rules", "bot", "text", "format"],
  "show.ts": ["rules", "bot", "text", "format", "art"],
  "simulation.ts": ["rules", "bot", "text", "format", "art", "show.ts"],
  "hostable.ts": ["rules", "bot", "text", "format", "art", "screens", "plain"],
  "game.ts": ["format", "whole_game.ts"],
  "whole_game.ts": [
    "hostable.ts",
    "rules",
    "bot",
    "text",
    "format",
    "art",
    "screens",
    "plain",
    "show.ts",
    "simulation.ts",
  ],
};

const IN_EVERY_GAME = [
  "game.ts",
  "whole_game.ts",
  "show.ts",
  "simulation.ts",
  "rules/state.ts",
  "rules/actions.ts",
  "rules/events.ts",
  "format/save_file.ts",
  "format/actions.ts",
  "screens/play_screen.ts",
  "screens/presenter.ts",
];

const layerOf = (path: string) => path.split("/")[0];
const gameOf = (path: string) => /^games\/(\w+)\//.exec(path)?.[1];
const partOf = (path: string) => /^games\/\w+\/([\w.]+)/.exec(path)?.[1];
const isPure = (path: string) => partOf(path) === "rules" || layerOf(path) === "physics";

/** `faults` lists what is wrong, so that a failure names every case. */
function holds(name: string, faults: (files: SourceFile[]) => string[]) {
  Deno.test(name, { ignore: !HAS_PERMISSIONS }, () => {
    assert.ok(sourceFiles().length > 100);
    assert.deepEqual(faults(sourceFiles()), []);
  });
}

function noImport(name: string, isWrong: (from: string, to: string) => boolean) {
  holds(
    name,
    (files) =>
      files.flatMap(({ path, imports }) => imports.filter((to) => isWrong(path, to)).map((to) => `${path} > ${to}`)),
  );
}

function noChain(name: string, starts: (path: string) => boolean, isWrong: (from: string, to: string) => boolean) {
  holds(
    name,
    (files) =>
      files.filter(({ path }) => starts(path)).flatMap(({ path }) =>
        [...reachedFrom(path, files)].filter(([to]) => isWrong(path, to)).map(([, chain]) => chain).slice(0, 1)
      ),
  );
}

function noCode(name: string, where: (path: string) => boolean, pattern: RegExp) {
  holds(
    name,
    (files) =>
      files.filter(({ path, code }) => where(path) && pattern.test(code)).map(({ path, code }) =>
        `${path}: ${pattern.exec(code)![0]}`
      ),
  );
}

Deno.test("imports are followed through other files, and round a circle", () => {
  const files = [{ path: "a", imports: ["b"] }, { path: "b", imports: ["c"] }, { path: "c", imports: ["a"] }];
  assert.deepEqual([...reachedFrom("a", files).values()], ["a > b", "a > b > c", "a > b > c > a"]);
});

noImport(
  "imports point down",
  (from, to) => layerOf(from) !== layerOf(to) && !BELOW[layerOf(from)].includes(layerOf(to)),
);

noImport(
  "within a game too",
  (from, to) =>
    !!partOf(from) && !!partOf(to) && partOf(from) !== partOf(to) &&
    !BELOW_IN_GAME[partOf(from)!].includes(partOf(to)!),
);

noChain("no import goes round in a circle, not even one of types", () => true, (from, to) => from === to);

noChain(
  "no game leads to another",
  (path) => !!gameOf(path),
  (from, to) => !!gameOf(to) && gameOf(to) !== gameOf(from),
);

noImport(
  "the layers above see a game only through its game.ts",
  (from, to) => !gameOf(from) && !!gameOf(to) && partOf(to) !== "game.ts",
);

noChain(
  "rules and physics lead to no terminal, screen or file",
  isPure,
  (_, to) => ["ui", "terminal", "files"].includes(layerOf(to)),
);

holds("every game has the one layout", (files) => {
  const paths = files.map(({ path }) => path);
  const games = new Set(paths.flatMap((path) => gameOf(path) ?? []));
  return [
    ...paths.filter((path) => partOf(path) && !(partOf(path)! in BELOW_IN_GAME)).map((path) =>
      `${path} is out of place`
    ),
    ...[...games].flatMap((game) => IN_EVERY_GAME.map((file) => `games/${game}/${file}`))
      .filter((path) => !paths.includes(path)).map((path) => `${path} is missing`),
  ];
});

holds(
  "rules, and all that they lead to, have no clock, no chance of their own and no mathematics that differs between engines",
  (files) => {
    const reached = new Set(
      files.filter(({ path }) => isPure(path)).flatMap(({ path }) => [path, ...reachedFrom(path, files).keys()]),
    );
    const impure =
      /Math\.(random|a?(sin|cos|tan)h?|atan2|pow|exp|log|hypot|cbrt)|(?<!\b2) \*\* |\bDate\b|performance\.|Deno\.|toLocale|localeCompare/;
    return files.filter(({ path, code }) => reached.has(path) && impure.test(code)).map(({ path, code }) =>
      `${path}: ${impure.exec(code)![0]}`
    );
  },
);

noCode(
  "screens and plain mode change a game only through its controls",
  (path) => ["screens", "plain"].includes(partOf(path) ?? ""),
  /(RULES|rules)\.(apply|step)\(|[^.\w]apply\(/,
);

noCode(
  "the source needs nothing that the older runtime of a binary lacks",
  () => true,
  /\.(keys|values|entries)\(\)\s*\.(map|filter|flatMap|find|some|every|reduce|take|drop|toArray)\(|\.(union|intersection|difference|isSubsetOf|isDisjointFrom)\(|Iterator\.|Promise\.try|RegExp\.escape/,
);

noCode("nothing but hosting opens a socket", (path) => path !== "host/ssh/server.ts", /Deno\.(listen|serve)/);

noCode(
  "the program never connects out",
  () => true,
  /Deno\.(connect|startTls|resolveDns)|\bfetch\(|WebSocket|SshClientSession/,
);

holds("every symbol in the source has a stand-in for --ascii", (files) => {
  const uncommented = files.map(({ text }) => text.replace(/^\s*(\/\*\*|\*|\/\/).*/gm, ""));
  const symbols = new Set(uncommented.flatMap((text) => text.match(/\P{ASCII}/gu) ?? []));
  // The half block is no symbol but two pixels, which the encoder blends.
  symbols.delete("▄");
  assert.ok(symbols.size > 20);
  return [...symbols].filter((symbol) => asciiGlyph(symbol.codePointAt(0)!) === "?".charCodeAt(0));
});
