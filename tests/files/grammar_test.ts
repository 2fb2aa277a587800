import assert from "node:assert/strict";
import * as fc from "fast-check";
import { kindOf } from "../../src/files/parse.ts";
import { checkMutations, errorsOf, read, roundTrip, tidiedStably, warningsOf } from "../support/file_properties.ts";
import { NOTE_FILE, notes } from "../support/note_kind.ts";

const TIDY = 'format scores 1\nnote "Mary Ann" 1500 7.5 orange\nnote Zoë 7 7 blue\n';
const HEAD = "format scores 1\n";

function utf16(text: string, isLittleEndian: boolean) {
  const view = new DataView(new ArrayBuffer(text.length * 2 + 2));
  [...`\ufeff${text}`].forEach((character, at) => view.setUint16(at * 2, character.charCodeAt(0), isLittleEndian));
  return new Uint8Array(view.buffer);
}

const AS_TYPED: Record<string, string | Uint8Array> = {
  "CRLF line ends": TIDY.replaceAll("\n", "\r\n"),
  "CR line ends": TIDY.replaceAll("\n", "\r"),
  "a byte-order mark": new TextEncoder().encode(`\ufeff${TIDY}`),
  "little-endian UTF-16": utf16(TIDY, true),
  "big-endian UTF-16": utf16(TIDY, false),
  "no last newline": TIDY.trimEnd(),
  "blank lines and indentation": `\n\n${TIDY.replaceAll("\n", "\n\n \t")}`,
  "tabs and runs of spaces": TIDY.replaceAll("note ", "note\t  ").replace(" 7 ", "    7\t"),
  "no-break spaces": TIDY.replaceAll(" ", "\u00a0"),
  "curly quotes": TIDY.replace('"Mary Ann"', "\u201cMary Ann\u201d"),
  "keywords and kind words in any case": TIDY.replace("format scores", "FORMAT Scores").replace("note", "Note")
    .replace("orange", "ORANGE"),
  "leading zeros and signs": TIDY.replace("7 7", "007 +7"),
  "a whole number with a point": TIDY.replace("7 7", "7.0 7.00"),
  "money with a sign and commas": TIDY.replace("1500", "$$1,500"),
  "a decimal comma": TIDY.replace("7.5", "7,5"),
};

for (const [way, content] of Object.entries(AS_TYPED)) {
  Deno.test(`a file with ${way} is the tidy file`, () => {
    assert.deepEqual(read(NOTE_FILE, content), read(NOTE_FILE, TIDY));
    assert.deepEqual(warningsOf(NOTE_FILE, content), []);
    assert.equal(tidiedStably(NOTE_FILE, content), TIDY);
  });
}

Deno.test("text that is not UTF-8 is read as Windows-1252, with a warning", () => {
  const content = Uint8Array.from(TIDY, (character) => character.charCodeAt(0));
  assert.equal(read(NOTE_FILE, content)[1].name, "Zoë");
  assert.match(warningsOf(NOTE_FILE, content).join(), /^test\.sav:3: warning: .*Windows-1252/);
});

Deno.test("any printable name reads back as it was written", () => {
  const character = fc.constantFrom(..."ab 7#\"\\'{世é\u201c\u201d\u201e");
  fc.assert(
    fc.property(fc.string({ unit: character }), (name) => {
      assert.equal(roundTrip(NOTE_FILE, notes(name))[0].name, name);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("a # begins a comment only at the start of a field, and fmt keeps each comment with its line", () => {
  const typed = '# top\nformat scores 1 # kind\n  # above\nNOTE a#b   # beside\nnote "#c"\n# end';
  assert.deepEqual(read(NOTE_FILE, typed).map(({ name }) => name), ["a#b", "#c"]);
  assert.equal(
    tidiedStably(NOTE_FILE, typed),
    '# top\nformat scores 1  # kind\n\n# above\nnote a#b  # beside\nnote "#c"\n\n# end\n',
  );
});

Deno.test("all errors come in one run, each with its line, its value and what would be right", () => {
  assert.deepEqual(errorsOf(NOTE_FILE, `${HEAD}note\nnote a -5\nnote a 1 1 ornage\nnoet a\nnote "a\nnote a 1 1e999`), [
    "test.sav:2: the name is missing; it should be a word, or text in quotes.",
    'test.sav:3: the cash is "-5", but it should be a whole amount of money of 0 or more.',
    'test.sav:4: the colour is "ornage", but it should be blue or orange. Did you mean "orange"?',
    'test.sav:5: "noet" is not a record of this kind of file. Did you mean "note"?',
    'test.sav:6: a quote is opened and never closed; end the text with ".',
    'test.sav:7: the angle is "1e999", which is past the limit of 2^53 for a number.',
  ]);
});

Deno.test("past 20 errors the rest are counted", () => {
  const errors = errorsOf(NOTE_FILE, HEAD + "note\n".repeat(50));
  assert.deepEqual([errors.length, errors[19].split(" ")[0], errors[20]], [
    21,
    "test.sav:21:",
    "test.sav: and 30 more errors.",
  ]);
});

Deno.test("another kind, a newer version and a binary file each get their own sentence", () => {
  assert.match(errorsOf(NOTE_FILE, "format monopoly 1")[0], /is a saved game of Monopoly.*"quartet monopoly" opens it/);
  assert.match(errorsOf(NOTE_FILE, "format scores 2")[0], /^test\.sav:1: .*version 2, from a newer Quartet/);
  assert.match(errorsOf(NOTE_FILE, Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0))[0], /is a binary file/);
});

Deno.test("a file's kind is found below any number of comments", () => {
  for (const count of [0, 408, 409, 410, 100_000]) {
    const content = new TextEncoder().encode(`${"# comment\n".repeat(count)}format board 1\n`);
    assert.equal(kindOf({ name: "a.sav", content }), "board");
  }
});

Deno.test("a line past 64 KiB and a file past 64 MiB are refused, naming the limit", () => {
  assert.equal(read(NOTE_FILE, `${HEAD}note ${"x".repeat(65_531)}`).length, 1);
  assert.match(errorsOf(NOTE_FILE, `${HEAD}note ${"x".repeat(65_532)}`)[0], /^test\.sav:2: .*64 KiB/);
  assert.match(errorsOf(NOTE_FILE, `${HEAD}# ${"世".repeat(22_000)}`)[0], /^test\.sav:2: .*64 KiB/);
  assert.match(errorsOf(NOTE_FILE, new Uint8Array(64 * 1024 * 1024 + 1))[0], /64 MiB/);
});

Deno.test("control characters reach neither a value nor a message", () => {
  assert.equal(read(NOTE_FILE, `${HEAD}note a\x1b[2Jb`)[0].name, "a\ufffd[2Jb");
  assert.doesNotMatch(errorsOf(NOTE_FILE, `${HEAD}\x1b]0;x\x07 \x9b`).join(), /\p{Cc}/u);
});

Deno.test("a damaged file loads or names its line", () => {
  checkMutations(NOTE_FILE, `${TIDY}# a comment\nnote "a \\"b\\"" 1 # another\n`, { runs: 2000 });
});
