import assert from "node:assert/strict";
import { join } from "node:path";
import { Failure } from "../../src/base/failure.ts";
import { Random } from "../../src/base/random.ts";
import { kindOf } from "../../src/files/parse.ts";
import type { Analysis } from "../../src/lsp/analysis.ts";
import { completions } from "../../src/lsp/completion.ts";
import { diagnostics, quickFixes } from "../../src/lsp/diagnostics.ts";
import { fieldList } from "../../src/lsp/field_list.ts";
import { semanticTokens, swatches } from "../../src/lsp/highlighting.ts";
import { hover } from "../../src/lsp/hover.ts";
import { references, rename } from "../../src/lsp/names.ts";
import { CHECKOUT, HAS_PERMISSIONS } from "../support/program.ts";
import { analyse } from "./editing.ts";

const OPTIONS = { ignore: !HAS_PERMISSIONS };
const SLIPS = ["", "", " ", '"', " #", " 0", " -1", " 1e99", " constructor", ' ""', "\u200b", " 😀", "\x1b", "\\"];

/** The shortest frozen file or example of each kind, so that a new kind is tried as soon as it has one. */
function samples() {
  const texts = ["tests/frozen", "saves"].flatMap((folder) =>
    [...Deno.readDirSync(join(CHECKOUT, folder))].filter(({ name }) => name.endsWith(".sav"))
      .map(({ name }) => Deno.readTextFileSync(join(CHECKOUT, folder, name)))
  ).sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
  const byKind = new Map(texts.map((content) => [kindOf({ name: "a", content }), content]));
  assert.ok(byKind.size >= 10);
  return [...byKind.values()];
}

Deno.test("every record of every kind says what it means, and lists the fields that it has", OPTIONS, async () => {
  for (const text of samples()) {
    const file = await analyse(text);
    const seen = new Set<string>();
    for (const [number, { keyword, record, taken }] of file.reading.lines) {
      if (!record || seen.has(keyword)) continue;
      seen.add(keyword);
      for (const [word, { about }] of Object.entries(file.reading.sectionAt(number).records)) {
        assert.match(about, /^\S.*\.$/, word);
      }
      if (taken.length > 1) assert.notDeepEqual(fieldList(file, number - 1), [], file.rows[number - 1]);
    }
    assert.ok(seen.size >= 2, text);
  }
});

Deno.test("no request falls over on a half-typed line, or points outside the text", OPTIONS, async () => {
  const random = Random.fromSeed(Number(Deno.env.get("QUARTET_SEED") ?? 1));
  for (const text of samples()) {
    for (let run = 0; run < 15; run++) {
      const rows = text.split(/\r\n?|\n/);
      const row = random.integer(0, rows.length - 1);
      const copied = rows[run % 3 === 0 ? random.integer(0, rows.length - 1) : row];
      rows[row] = copied.slice(0, random.integer(0, copied.length)) + SLIPS[random.integer(0, SLIPS.length - 1)];
      try {
        askEverything(await analyse(rows.join("\n")), row, random.integer(0, rows[row].length));
      } catch (cause) {
        throw new Error(`Line ${row + 1} as ${JSON.stringify(rows[row])} in:\n${text.slice(0, 200)}`, { cause });
      }
    }
  }
});

function askEverything(file: Analysis, line: number, character: number) {
  const [inside, end] = [{ line, character }, { line, character: file.rows[line].length }];
  const ranges = [
    ...diagnostics(file).map(({ range }) => range),
    ...quickFixes(file, "", { start: inside, end }).map(({ diagnostics }) => diagnostics![0].range),
    ...completions(file, end).map(({ textEdit }) => "range" in textEdit! ? textEdit.range : textEdit!.insert),
    ...[inside, { line, character: 0 }].flatMap((position) => hover(file, position)?.range ?? []),
    ...references(file, inside, true),
    ...swatches(file).map(({ range }) => range),
  ];
  for (const { start, end } of ranges) {
    assert.ok(0 <= start.character && start.character <= end.character && end.character <= file.rows[end.line].length);
  }
  assert.ok(semanticTokens(file).every((number) => Number.isInteger(number) && number >= 0));
  file.tidied();
  try {
    rename(file, inside, "New name");
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
}
