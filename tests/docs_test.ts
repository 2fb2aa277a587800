import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { KIND_WORDS } from "../src/files/catalogue.ts";
import { parse } from "../src/files/parse.ts";
import { FROZEN } from "./support/frozen.ts";
import { ALL_KINDS } from "./support/kinds.ts";
import { CHECKOUT, HAS_PERMISSIONS } from "./support/program.ts";

const options = { ignore: !HAS_PERMISSIONS };
const kinds = ALL_KINDS.map(({ kind }) => kind);
const textOf = (path: string) => Deno.readTextFileSync(join(CHECKOUT, path));

function filesIn(folder: string, pattern: RegExp): string[] {
  return [...Deno.readDirSync(join(CHECKOUT, folder))].map(({ name }) => `${folder}/${name}`)
    .filter((path) => pattern.test(path));
}

const pages = () => ["README.md", ...filesIn("docs", /\.md$/)];

/** Loads a file, insists that it has no warning, and tells its kind. */
function kindOfSound(name: string, content: string) {
  const { kind, warnings } = parse({ name, content }, kinds);
  assert.deepEqual(warnings, []);
  return kind.word;
}

Deno.test("every example in the docs loads, and there is one of each kind", options, () => {
  const kindsIn = (page: string) =>
    [...textOf(page).matchAll(/^```sav\n(.*?)^```/gms)].map(([, example]) => kindOfSound(page, example));
  assert.deepEqual(new Set(pages().flatMap(kindsIn)), new Set(KIND_WORDS));
});

Deno.test("the manual names every record that the frozen files use", options, () => {
  const reference = pages().map(textOf).join("\n");
  const keywords = Object.values(FROZEN).flatMap((text) => text.match(/^[a-z][a-z-]*/gm) ?? []);
  const unnamed = [...new Set(keywords)].filter((keyword) => !new RegExp(`\`${keyword}[ \`]`).test(reference));
  assert.deepEqual(unnamed, []);
});

Deno.test("saves/ holds a commented example for each game", options, () => {
  const examples = filesIn("saves", /example-.*\.sav$/);
  const found = examples.map((path) => kindOfSound(path, textOf(path)));
  assert.deepEqual(found.sort(), ["hunt", "monopoly", "peggle", "world"]);
  for (const path of examples) assert.match(textOf(path), /^# /m);
});

Deno.test("every link and picture in the docs leads to a file", options, () => {
  for (const page of pages()) {
    for (const [, target] of textOf(page).matchAll(/\]\((?!http)([^)#]+)/g)) {
      Deno.statSync(join(CHECKOUT, dirname(page), target));
    }
  }
});
