// Ways of typing that reach across the kinds of file.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { decode } from "../../src/files/decode.ts";
import { parse, serialize } from "../../src/files/parse.ts";
import { FileError } from "../../src/files/problems.ts";
import { ALL_KINDS } from "../support/kinds.ts";

const KINDS = ALL_KINDS.map(({ kind }) => kind);
const PLAYERS = "format monopoly 1\nplayer Bob\n";

function loaded(content: string | Uint8Array) {
  const { kind, value, warnings } = parse({ name: "a.sav", content }, KINDS);
  return { saved: serialize({ ...kind, write: kind.write! }, value), warnings };
}

function errors(content: string) {
  try {
    parse({ name: "a.sav", content: new TextEncoder().encode(content) }, KINDS);
  } catch (error) {
    if (error instanceof FileError) return error.sentences;
    throw error;
  }
  assert.fail("the file loaded");
}

function utf16(text: string, isLittleEndian: boolean) {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at), isLittleEndian);
  return new Uint8Array(view.buffer);
}

const CLEAN = `${PLAYERS}player René\nowns René 3\n`;

const ALIKE: Record<string, [typed: string | Uint8Array, clean: string]> = {
  "an accent apart from its letter": [CLEAN.replace("é", "e\u0301"), CLEAN],
  "zero-width characters": [`${PLAYERS}\u200bplayer René\u200b\nowns \u200b "Re\u00adné" \u20603\n`, CLEAN],
  "ideographic spaces": [CLEAN.replaceAll(" ", "\u3000"), CLEAN],
  "an ideographic space in a name": [
    `${PLAYERS}player\u3000森\u3000花\u3000at 3`,
    `${PLAYERS}player "森\u3000花" at 3`,
  ],
  "little-endian UTF-16 with no mark": [utf16(CLEAN, true), CLEAN],
  "big-endian UTF-16 with no mark": [utf16(CLEAN, false), CLEAN],
  "thousands in a world": ["chest c 1 1 $2,750\nvein v 2 2 12'000", "chest c 1 1 2750\nvein v 2 2 12000"],
  "a price with a currency sign": ["weapon Pin price £1,200", "weapon Pin price 1200"],
  "thousands in a party": [
    "format hunt 1\nhero I warrior level 60 experience 1,200\ngold 3,000€\nmonster-gold $20",
    "format hunt 1\nhero I warrior level 60 experience 1200\ngold 3000\nmonster-gold 20",
  ],
  "thousands in a score": ["format scores 1\nbest Moon 1,250,000", "format scores 1\nbest Moon 1250000"],
  "a comma that the bounds settle": [
    "format peggle 1\nsize 1,000 90\nangle 12,500",
    "format peggle 1\nsize 1000 90\nangle 12.5",
  ],
  "American keywords and labels": ["Armor Coat\nmonster M defense 70", "armour Coat\nmonster M defence 70"],
  "an American choice": ["format level 1\npeg Gray 30 30", "format level 1\npeg grey 30 30"],
  "JSON as people type it": [
    '{"objects":\u00a0[{"type": "peg", "color": "blue", "x": 030, "y": 30},], "name": null}',
    "format level 1\npeg blue 30 30",
  ],
};

for (const [way, [typed, clean]] of Object.entries(ALIKE)) {
  Deno.test(`a file with ${way} is the clean file`, () => {
    assert.deepEqual(loaded(typed), { saved: loaded(clean).saved, warnings: [] });
  });
}

Deno.test("a name keeps its joiners, and in quotes its ideographic space", () => {
  for (const name of ["👩\u200d🚀", '"山田\u3000花子"']) {
    assert.ok(loaded(`${PLAYERS}player ${name}`).saved.includes(name));
  }
});

Deno.test("only the line that is not UTF-8 is read as Windows-1252", () => {
  const utf8 = (text: string) => [...new TextEncoder().encode(text)];
  const bytes = [...utf8(`${PLAYERS}player Дима\r\nplayer Ren`), 0xe9, 0x80, ...utf8("\rplayer Søs")];
  const { saved, warnings } = loaded(Uint8Array.from(bytes));
  assert.match(saved, /player Дима .*\nplayer René€ .*\nplayer Søs /);
  assert.match(warnings.join(), /^a\.sav:4: warning: .*Windows-1252/);
});

Deno.test("one stray zero does not make a file binary", () => {
  assert.match(loaded(new TextEncoder().encode(`${PLAYERS}player Cy # x\0`)).warnings.join(), /:3: warning: control/);
});

Deno.test("each line is decoded as UTF-8 exactly if it is valid", () => {
  const byte = fc.constantFrom(
    0x41,
    0x80,
    0x8f,
    0x90,
    0x9f,
    0xa0,
    0xbf,
    0xc1,
    0xc2,
    0xe0,
    0xe1,
    0xed,
    0xf0,
    0xf4,
    0xf5,
  );
  fc.assert(
    fc.property(fc.array(byte, { maxLength: 4 }), (line) => {
      const asUtf8 = new TextDecoder().decode(Uint8Array.from(line));
      const expected = asUtf8.includes("\ufffd")
        ? new TextDecoder("windows-1252").decode(Uint8Array.from(line))
        : asUtf8;
      assert.equal(decode("a", Uint8Array.of(0xe9, 0x0a, ...line)).text, `é\n${expected}`);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

Deno.test("a comma that could part thousands or decimals gets a warning with both readings", () => {
  const { warnings } = loaded("format level 1\nsize 900 900\nblock 400 400 1,200 3");
  assert.match(warnings.join(), /^a\.sav:3: warning: the width is "1,200", which could be 1\.2 or 1200/);
});

Deno.test("a # that cuts a name short is pointed out, and an ordinary comment is not", () => {
  assert.match(loaded(`${PLAYERS}player Seat #2 at 5`).warnings.join(), /:3: warning: "#2 at 5" is read as a comment/);
  assert.match(loaded(`${PLAYERS}player Team #B cash 70`).warnings.join(), /double quotes/);
  assert.match(errors("chest Box #2 1 1")[0], /with a # in it/);
  assert.match(errors("format level 1\nsky #102030 #405060")[0], /six hex digits without a #/);
  for (const line of ["Cy # 2nd", "Cy #rich", "Cy cash 5 #1 fan", '"C y" #2']) {
    assert.deepEqual(loaded(`${PLAYERS}player ${line}`).warnings, []);
  }
});

Deno.test("what another program left in a file, or saved it as, gets one message", () => {
  const conflict = "<<<<<<< ours\nplayer Cy\n=======\nplayer Di\n>>>>>>> theirs\n";
  const cases = [
    [PLAYERS + conflict, /^a\.sav:3: .*merge/],
    [`# mine\r\n${conflict}${PLAYERS}`, /^a\.sav:2: .*merge/],
    ["{\\rtf1\\ansi format level 1\\par}", /^a\.sav is rich text \(RTF\).*plain text/],
    [`\x1b[32m${PLAYERS}\x1b[0m`, /^a\.sav:1: .*colour code/],
    ["\n```sav\nformat level 1\n```", /^a\.sav:2: .*Markdown/],
    ['// mine\n{"objects": []}', /^a\.sav:1: JSON has no comments/],
    ["<!DOCTYPE html>\n<p>format level 1", /^a\.sav is a web page/],
  ] as const;
  for (const [content, message] of cases) {
    assert.equal(errors(content).length, 1);
    assert.match(errors(content)[0], message);
  }
});

Deno.test("JSON that is too deep, or gives a member twice, is refused at its line", () => {
  assert.match(errors(`{"objects":\n${"[".repeat(50_000)}`)[0], /^a\.sav:2: .*limit of 16 brackets/);
  assert.match(errors('{"objects": [],\n"objects": []}')[0], /^a\.sav:2: "objects" is given twice/);
});

Deno.test("a habit from other kinds of text is refused with what to type here", () => {
  const habits: [typed: string, advice: string][] = [
    [`${PLAYERS}player Ada cash $ 1,500`, "Leave no space after a currency sign."],
    [`${PLAYERS}player Ada cash 1 500`, "A number has no spaces."],
    [`${PLAYERS}player Ada cash 1.500`, "Thousands are parted by a comma, or not at all."],
    [`${PLAYERS}player Ada cash １５００`, "Type the digits in their narrow form, 0 to 9."],
    [`${PLAYERS}player Ada cash=900`, "Fields are parted by spaces alone."],
    [`${PLAYERS}player Mary Ann cash 5`, "A name with spaces goes in double quotes."],
    [`${PLAYERS}player 'Mary Ann'`, "Text with spaces goes in double quotes."],
    [`${PLAYERS}player Ada\n// Her turn`, "A comment begins with #."],
    ["ore a 1, 2", "Fields are parted by spaces alone."],
    ["size 40x30", "Fields are parted by spaces alone."],
    ["size,4,4", "Fields are parted by spaces alone."],
    ["ore a 1 2#near", "A comment needs a space before its #."],
    ["ore a 1 2\n\x1a", "which an editor may not show; delete it."],
    ["row 0 ####", "since a # without them begins a comment."],
    ["hero Ada warrior", 'If this is a saved game of Hunt, begin it with the line "format hunt 1".'],
    ["ore a 1,5 2", "a whole number of 0 or more."],
  ];
  for (const [typed, advice] of habits) assert.equal(errors(typed)[0].slice(-advice.length), advice, typed);
  assert.match(loaded("peg orange 40 30").warnings[0], /If this is a Peggle level, begin it with .*"format level 1"/);
});
