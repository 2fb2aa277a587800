import assert from "node:assert/strict";
import type { MarkupContent, TextEdit } from "vscode-languageserver";
import { completions } from "../../src/lsp/completion.ts";
import { diagnostics, quickFixes } from "../../src/lsp/diagnostics.ts";
import { colourText, semanticTokens, swatches, TOKEN_TYPES } from "../../src/lsp/highlighting.ts";
import { hover } from "../../src/lsp/hover.ts";
import { definitions, references, rename } from "../../src/lsp/names.ts";
import { analyse, atCursor, edited, textAt } from "./editing.ts";

const MONOPOLY = "format monopoly 1\nrules classic\nplayer Ada\nplayer Bob\n";
const HUNT = "format hunt 1\nhero Ida warrior\n";

async function underlined(text: string) {
  const file = await analyse(text);
  return diagnostics(file).map(({ range }) => textAt(file, range));
}

async function offered(marked: string) {
  return completions(...await atCursor(marked)).map(({ textEdit }) => textEdit!.newText);
}

async function hovered(marked: string) {
  return (hover(...await atCursor(marked))?.contents as MarkupContent | undefined)?.value ?? "";
}

async function renamed(marked: string, name: string) {
  const [file, position] = await atCursor(marked);
  return edited(file, rename(file, position, name));
}

Deno.test("a diagnostic is on the very field, whenever the fault is found", async () => {
  assert.deepEqual(await underlined(`${MONOPOLY}player 😀 cash lots at 3\nowns Bbo 1\nowns Ada 2\n\tturnn Ada`), [
    "lots",
    "Bbo",
    "2",
    "turnn",
  ]);
  assert.deepEqual(await underlined("size 5 5\nore x 1 x\nore a 7 2\nchest c 1 1 5\u00a0\u201cNo Such\u201d"), [
    "x",
    "7 2",
  ]);
  assert.deepEqual(await underlined("chest c 1 1 5\u00a0\u201cNo Such\u201d"), ["\u201cNo Such\u201d"]);
  assert.deepEqual(await underlined("format levle 1"), ["levle"]);
  const [{ start, end }] = (await analyse("format level 1\npeg blue 40  # y is missing")).findings;
  assert.deepEqual([start, end], [11, 11]);
});

Deno.test("a near miss is a quick fix, in quotes if it needs them", async () => {
  for (const [slip, right] of [["pack Ida Honeycake", 'pack Ida "Honey Cake"'], ["glod 5", "gold 5"]]) {
    const [file, position] = await atCursor(`${HUNT}|${slip}`);
    const [fix] = quickFixes(file, "uri", { start: position, end: position });
    assert.equal(edited(file, fix.edit!.changes!.uri), HUNT + right);
  }
});

Deno.test("completion offers the keywords of the file's kind, but no second of a single record", async () => {
  const keywords = await offered(`${MONOPOLY}|`);
  assert.deepEqual(["owns", "square", "rules", "format", "peg"].filter((word) => keywords.includes(word)), [
    "owns",
    "square",
  ]);
  assert.ok((await offered("for|")).includes("format"));
  assert.ok((await offered("format |")).includes("board"));
  assert.deepEqual(await offered(`${MONOPOLY}turn Ada # |`), []);
});

Deno.test("completion offers the labels that are left, and choices", async () => {
  assert.deepEqual(await offered(`${MONOPOLY}player Cy at 3 |`), ["cash", "jail", "cards", "lapped", "bot"]);
  assert.deepEqual(await offered(`${MONOPOLY}player Cy bot h| cash 5`), ["easy", "normal", "hard", "expert"]);
  assert.deepEqual(await offered("remedy Tea price 5 |"), ["level", "health", "mana", "also", "found"]);
  assert.deepEqual(await offered("spell Zap element |"), ["fire", "ice", "lightning"]);
  assert.ok((await offered('sign Post 1 1 "Go" |')).includes("elder"));
});

Deno.test("completion offers names, built in and the file's own, of the right sort", async () => {
  assert.deepEqual(await offered(`${MONOPOLY}turn |`), ["Ada", "Bob"]);
  const cases = [
    [`${MONOPOLY}owns Ada |`, '"Baltic Avenue"', "Ada"],
    ["format board 1\ncard chance advance |", "Boardwalk", "brown"],
    [`${HUNT}hands Ida |`, "Hatchet", "Smock"],
    ["monster Grub\nboss Lair 1 1 |", "Grub", "Hatchet"],
    ["boss Lair 1 1 |", "Wisp", "Lair"],
    ["background | 1 1", "water", "Wisp"],
    ["key Brass 1 1 brass\ngate Door 2 2 |", "brass", "Door"],
  ];
  for (const [marked, wanted, unwanted] of cases) {
    const names = await offered(marked);
    assert.deepEqual([names.includes(wanted), names.includes(unwanted)], [true, false], marked);
  }
});

Deno.test("completion replaces a name whose quote is still open", async () => {
  const [file, position] = await atCursor(`${HUNT}pack Ida "Honey C|`);
  const item = completions(file, position).find(({ label }) => label === "Honey Cake")!;
  assert.equal(edited(file, [item.textEdit as TextEdit]), `${HUNT}pack Ida "Honey Cake"`);
});

Deno.test("hover on a keyword lists the fields that the line has yet to give", async () => {
  assert.match(await hovered("format level 1\npe|g"), /^`peg`: A round peg.*\n\n- colour: `blue`.*\n- x .*\n- y /);
  assert.match(await hovered("format level 1\npe|g"), /- radius: a number from 0\.001 to 2000\. Default: 2\.2\./);
  assert.match(await hovered("format board 1\n|card chest repairs"), /cost of a house.*\n.*cost of a hotel/);
  assert.match(await hovered("|vein v 1 1"), /- rate \(milliseconds between ores\).* Default: 12000\./);
});

Deno.test("hover gives a field's limits and default, and the figures of a good or a square", async () => {
  assert.match(
    await hovered("format board 1\nfine 7|5"),
    /^fine: an amount of money from 0 to 1,000,000\. Default: 50/,
  );
  assert.match(await hovered(`${MONOPOLY}owns Ada 1 hou|ses 0`), /^`houses` .*from 0 to 5/);
  assert.match(await hovered(`${MONOPOLY}owns Ada 3|9`), /^Square `Boardwalk`: .*price \$400, rent 50 200/);
  assert.match(await hovered("weapon Pin damage 3\nchest c 1 1 0 p|in"), /^Weapon `Pin`: price 50, level 1, damage 3/);
  assert.equal(await hovered("ore a 1 1 # a com|ment"), "");
});

Deno.test("definition and references follow a name in any letter case, and only of its own sort", async () => {
  const [file, position] = await atCursor("quest Wolf Lair\nboss Lair 1 1 w|olf\nmonster Wolf\nmove Bite WOLF");
  assert.deepEqual(definitions(file, position).map(({ start }) => start), [{ line: 2, character: 8 }]);
  assert.deepEqual(references(file, position, false).map((range) => textAt(file, range)), ["wolf", "WOLF"]);
  const [board, number] = await atCursor("format board 1\ncard chance advance 0|7\nsquare 7 parking");
  assert.equal(definitions(board, number)[0].start.line, 2);
});

Deno.test("rename changes each use and nothing else", async () => {
  assert.equal(
    await renamed(`${MONOPOLY}owns   ada 1  # Ada's\nturn A|da\nname Ada`, "Mary Ann"),
    `${MONOPOLY.replace("Ada", '"Mary Ann"')}owns   "Mary Ann" 1  # Ada's\nturn "Mary Ann"\nname Ada`,
  );
  assert.equal(await renamed("key k 1 1 ti|n\ngate g 2 2 tin", "7"), 'key k 1 1 "7"\ngate g 2 2 "7"');
});

Deno.test("rename refuses what would break the file, and says why", async () => {
  await assert.rejects(renamed(`${MONOPOLY}turn A|da`, "bob"), /The player "Bob" has that name/);
  await assert.rejects(renamed(`${MONOPOLY}turn A|da`, "x".repeat(61)), /line 3 would be wrong/);
  await assert.rejects(renamed(`${MONOPOLY}turn A|da\nowsn Ada 1`, "Cy"), /error on line 6/);
  await assert.rejects(renamed(`${HUNT}pack Ida Sm|ock`, "Frock"), /No line of this file defines "Smock"/);
  await assert.rejects(renamed(`${MONOPOLY}tu|rn Ada`, "Cy"), /no name here/);
});

Deno.test("highlighting tells each field by what its reader took it for", async () => {
  const file = await analyse(`${MONOPOLY}player "C y" bot hard cash $5 # new`);
  const types = semanticTokens(file).filter((_, at) => at % 5 === 3).map((type) => TOKEN_TYPES[type]);
  assert.equal(types.slice(-7).join(" "), "keyword variable property enumMember property number comment");
});

Deno.test("colours get swatches, and a picked one is written as a field", async () => {
  const file = await analyse('format level 1\nname ff0000\nsky 0080ff "#102030"');
  assert.deepEqual(swatches(file).map(({ color }) => colourText(color)), ["0080ff", "102030"]);
});

Deno.test("formatting is fmt, and leaves a file with errors alone", async () => {
  assert.equal((await analyse("FORMAT board\r\n  fine  $75 # dear")).tidied(), "format board 1\nfine 75  # dear\n");
  assert.equal((await analyse("format board\nfine x")).tidied(), undefined);
});

Deno.test("a level in JSON has its findings on the right lines", async () => {
  const { findings } = await analyse('{"objects": [\n  {"type": "peg", "color": "bleu", "x": 9, "y": 30}]}');
  assert.deepEqual(findings.map(({ line, start, end }) => [line, start, end]), [[2, 27, 33]]);
});

Deno.test("a world's own tiles, sprites and maps are known, and a name is followed from map to map", async () => {
  const art = 'tile moss easy , 2d6a3e on turf\nsprite moss\nlegend g 88cc66\npixels "g"\n';
  assert.deepEqual(await underlined(`background moss 0 0\nmap cave\nbackground mos 0 0\n${art}`), ["cave", "mos"]);
  assert.ok((await offered(`${art}legend m |`)).includes("moss"));
  assert.ok((await offered("tile moss easy , 2d6a3e on |")).includes("turf"));
  assert.deepEqual((await offered("sprite elf |")).sort(), ["for", "frames"]);
  assert.match(await hovered("ma|p cave"), /Begins a map/);
  assert.equal(swatches(await analyse(art)).length, 2);
  assert.equal(
    await renamed("quest Q Wo|rm\nsize 2 2\nmap cave\nboss Worm 0 0 Guardian", "Wyrm"),
    "quest Q Wyrm\nsize 2 2\nmap cave\nboss Wyrm 0 0 Guardian",
  );
});
