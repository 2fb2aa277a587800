import assert from "node:assert/strict";
import { brightness } from "../../../src/base/colour.ts";
import { GAME } from "../../../src/games/peggle/whole_game.ts";
import { Driver, type DriverOptions, MONOCHROME } from "../../support/driver.ts";
import { levelText, stateOn } from "./helpers.ts";

const [A, B, C] = [{ x: 30, y: 10 }, { x: 50, y: 10 }, { x: 60, y: 16 }];
const PATH = "worlds/levels/my-level.sav";

function designer(options: DriverOptions = {}): Driver {
  return new Driver({ look: MONOCHROME, ...options }).open(GAME).click("Design a Level");
}

/** The letters on the board below the cannon, row by row, once the pointer has left it. */
function board(driver: Driver): string {
  return driver.hover({ x: 0, y: 0 }).lines.slice(4, 20).map((line) => line.slice(19)).join("").replace(
    /[^o@+=#]/g,
    "",
  );
}

const letterAt = (driver: Driver, { x, y }: typeof A) => driver.hover({ x: 0, y: 0 }).lines[y][x];
const named = (driver: Driver, name: string) => driver.click("Name").type(name);

Deno.test("the palette has four pegs, a block and Delete, and only the chosen one is bright", () => {
  const driver = designer({ look: { colours: "truecolor", ascii: false } });
  const tools = ["Blue", "Orange", "Green", "Grey", "Block", "Delete"];
  for (const chosen of tools) {
    driver.click(chosen);
    assert.deepEqual(tools.filter((tool) => brightness(driver.coloursAt(driver.find(tool)).paper) > 128), [chosen]);
  }
});

Deno.test("a click adds the chosen object only where it fits, and each kind is counted", () => {
  const driver = designer().click(A).click("Orange").click(B).click({ x: 52, y: 10 }).click({ x: 79, y: 10 });
  assert.equal(board(driver), "o@");
  driver.click("Block").click(C).expect(/Blue +1/, /Orange +1/, /Green +0/, /Block +1/);
});

Deno.test("what does not fit is previewed in red", () => {
  const driver = designer({ look: { colours: "truecolor", ascii: false } }).click(A);
  const isRed = (cell: typeof A) => (({ ink }) => ink >> 16 > 2 * (ink & 255))(driver.hover(cell).coloursAt(cell));
  assert.deepEqual([isRed({ x: 32, y: 10 }), isRed(B)], [true, false]);
});

Deno.test("a click on an object deletes it only if Delete is chosen, and Delete on empty board does nothing", () => {
  const driver = designer().click(A).click(B).click("Green").click(A);
  assert.equal(board(driver), "oo");
  assert.equal(board(driver.click("Delete").click(C)), "oo");
  assert.deepEqual([letterAt(driver.click(A), A), letterAt(driver, B)], [" ", "o"]);
});

Deno.test("a long press or a right click deletes whatever is chosen, and adds nothing in its place", () => {
  const driver = designer().click(A).click(B).mouse("press", A).wait(0.3).mouse("release", A);
  assert.equal(board(driver), "oo");
  assert.equal(board(driver.mouse("press", A).wait(1).mouse("release", A)), "o");
  assert.equal(board(driver.click(B, "right")), "");
  assert.equal(driver.app.isMoving, false);
});

Deno.test("a drag keeps to valid places, is never a long press, and is undone as one", () => {
  const driver = designer().click(A).click("Orange").click(B);
  driver.mouse("press", A).mouse("drag", { x: 40, y: 10 }).wait(2).mouse("drag", B).mouse("release", B);
  assert.deepEqual([A, { x: 40, y: 10 }, B].map((cell) => letterAt(driver, cell)), [" ", "o", "@"]);
  assert.equal(letterAt(driver.drag({ x: 40, y: 10 }, C), C), "o");
  assert.equal(letterAt(driver.click("Undo"), { x: 40, y: 10 }), "o");
  assert.equal(letterAt(driver.click("Redo"), C), "o");
});

Deno.test("Reset empties the board at once", () => {
  assert.equal(board(designer().click(A).click(B).click("Reset")), "");
});

Deno.test("Save writes under the name and replaces without asking, and Load shows the level of a name", () => {
  const driver = designer({ files: { "worlds/levels/older.sav": levelText("name Twice", "peg green 9 9") } });
  named(driver.click(A), "Twice").click("Save").expect("Saved");
  named(driver.click(B), "../Other").click("Save").click("Reset");
  assert.equal(board(named(driver, "twice").click("Load")), "o");
  assert.equal(board(named(driver, "../Other").click("Load")), "oo");
  assert.deepEqual(
    driver.disk.paths,
    ["older.sav", "older.sav.bak", "other.sav"].map((name) => `worlds/levels/${name}`),
  );
});

Deno.test("two names that give one file name do not replace each other", () => {
  const driver = designer().click(A);
  for (const name of ["a b", "a/b", "a b"]) named(driver, name).click("Save");
  assert.deepEqual(driver.disk.paths.filter((path) => path.endsWith(".sav")), [
    "worlds/levels/a-b-2.sav",
    "worlds/levels/a-b.sav",
  ]);
});

Deno.test("a level that cannot be loaded or saved gives a message, and the board stays as it was", () => {
  const broken = levelText("peg pink 9 9");
  const driver = designer({ files: { [PATH]: broken } }).click(A);
  driver.click("Load").expect("my-level.sav:2:").press("escape").click("Save").expect("Not saved").press("escape");
  assert.equal(driver.disk.text(PATH), broken);
  named(driver, "Sunrse").click("Load").expect('no level named "Sunrse"', '"Sunrise"').press("escape");
  driver.disk.fault = "the disk is full";
  assert.equal(board(driver.click("Save").expect("the disk is full").press("escape")), "o");
});

Deno.test("a level that was edited elsewhere is overwritten only after asking", () => {
  const driver = designer().click(A).click("Save");
  driver.disk.put(PATH, levelText('name "My level"', "peg green 9 9"));
  driver.click("Save").expect("changed on disk");
  assert.match(driver.disk.text(PATH) ?? "", /green/);
  assert.match(driver.press("o").disk.text(PATH) ?? "", /blue/);
});

Deno.test("Start plays at once, resumes an unchanged board, and starts afresh on a changed one", () => {
  const driver = designer().click("Orange").click(A).click("Start").click("Explosion").press("space").wait(0.2);
  driver.click("Back").click(B).click("Undo").click("Start").expect("Balls 9").expectNo("Choose a power");
  assert.equal(stateOn(driver).phase, "flying");
  driver.click("Back").click(B).click("Start").expect("Balls 10", "Choose a power");
  assert.deepEqual(driver.disk.paths, []);
});

Deno.test("the alert leads back to the designer, and a test play sets no best score", () => {
  const driver = designer().click("Orange").click(B).click("Start").click("Explosion").press("space");
  assert.equal(driver.waitFor("You won").click("OK").expect("Reset").disk.text("saves/scores.sav"), undefined);
});

Deno.test("a level can be made, shaped, mirrored, named and saved by keyboard alone", () => {
  const driver = designer().press("2", "left", "left", "left", "space", "+", "g", "up", "shift+left", "g");
  driver.press(...Array(8).fill("down"), ...Array(5).fill("left"), "5", "]", "]", "+", "}", "space", "m");
  driver.press("n").type("By keys").press("enter", "s");
  const expected = [
    "peg orange 53.5 43 2.6",
    "block 43.5 59 14 4 30",
    "peg orange 66.5 43 2.6",
    "block 76.5 59 14 4 -30",
  ];
  assert.equal(driver.disk.text("worlds/levels/by-keys.sav"), levelText('name "By keys"', "size 120 90", ...expected));
  driver.press("x").expect(/Block +1/);
});

Deno.test("a line is laid by a drag or two clicks, and an arc by three", () => {
  const driver = designer().press("t").drag(A, B).expect(/Blue +6/).click("Reset").click(A).click(B).expect(/Blue +6/);
  driver.click("Reset").press("t").click(A).click(B).expect(/Blue +0/).click({ x: 40, y: 15 }).expect(/Blue +10/);
});

Deno.test("the wheel resizes a peg and turns a block", () => {
  const driver = designer().click(A).click("Block").click(C).mouse("wheel-up", A).mouse("wheel-up", C).click("Save");
  assert.match(driver.disk.text(PATH) ?? "", /peg blue .* 2\.6\nblock .* 12 3 15\n/);
});

Deno.test("Rate tells how often an unsteady hand wins, and marks the pegs that no shot reached", () => {
  const level = levelText(
    'name "My level"',
    "peg orange 60 30 6",
    "peg blue 116 3",
    "block 111 5 2 10",
    "block 115 11 10 2",
  );
  const driver = named(designer({ files: { [PATH]: level } }), "My level").click("Load").click("Rate").waitFor(
    "30 of 30 games",
  );
  driver.expect("wins 100%", "No shot reached 1 peg").click("OK").expect("!o!");
});

Deno.test("unsaved work is asked about on leaving, kept on a sudden way out, and opened in the designer again", () => {
  const driver = designer().click(A).press("escape").expect("not saved").press("escape");
  driver.app.keepWork();
  const [path] = driver.disk.paths;
  const files = { [path]: driver.disk.text(path) ?? "" };
  assert.equal(board(designer({ files }).press("c")), "o");
  const continued = new Driver({ files, look: MONOCHROME }).open(GAME, { file: `/data/${path}` });
  assert.equal(board(continued), "o");
  assert.deepEqual(continued.press("escape", "s").expect("Design a Level").disk.paths, [PATH]);
});

/** The kinds of the automatic saves, which are all the files outside the folder of levels. */
function keptKinds({ disk }: Driver): string[] {
  const kept = disk.paths.filter((path) => !/^worlds|^saves\/unfinished/.test(path));
  return kept.map((path) => disk.text(path)?.match(/^format (\w+)/m)?.[1] ?? path).sort();
}

Deno.test("a game that waits behind the designer is kept on every way out, as is the unsaved board", () => {
  const inTestPlay = () =>
    designer().click("Orange").click(A).click("Start").click("Explosion").press("space").wait(0.2);
  for (const driver of [inTestPlay(), inTestPlay().click("Back")]) {
    assert.equal(driver.app.keepWork().join("\n").match(/is kept in/g)?.length, 2);
    assert.deepEqual(keptKinds(driver), ["level", "peggle"]);
  }
  for (const driver of [inTestPlay(), inTestPlay().click("Back")]) {
    assert.deepEqual(keptKinds(driver.press("q", "q")), ["level", "peggle"]);
    assert.ok(driver.app.isFinished);
  }
  inTestPlay().click("Back").click("Save").click("Back").click("Continue").expect("Balls 9");
});

Deno.test("an unsaved board is kept when another level or its own file replaces it", () => {
  assert.deepEqual(keptKinds(named(designer().click(A), "Smile").click("Load").press("q")), ["level"]);
  assert.deepEqual(keptKinds(designer().click(A).click("Save").click(B).click("Load").press("q")), ["level"]);
  named(designer().click(A), "Smile").click("Load").click("Undo").expect("My level");
});

Deno.test("saving over another level says where that one is, and loading over edits says how to get them back", () => {
  const driver = designer({ files: { "worlds/levels/old.sav": levelText("name Old", "peg blue 60 45") } }).click(A);
  named(driver, "Old").click("Save").expect("is now old.sav.bak");
  assert.match(driver.disk.text("worlds/levels/old.sav.bak") ?? "", /peg blue 60 45/);
  driver.click(B).click("Save").expect("Saved to").click("Load").expectNo("brings back");
  driver.click(C).click("Load").expect("Undo brings back your edits");
});

Deno.test("the board is resized around its middle, but never at the cost of an object", () => {
  const driver = designer().press("space").click("Board size").type("5").press("enter").expect("from 10 to 1000");
  driver.press("backspace").type("200").press("tab").type("40").press("enter").expect("no room for 1 object");
  driver.press("backspace", "backspace").type("100").press("enter", "down", "down", "space", "s");
  assert.match(driver.disk.text(PATH) ?? "", /size 200 100\npeg blue 100 45\npeg blue 100 56.7\n/);
  assert.match(driver.press("u", "u", "s").disk.text(PATH) ?? "", /size 120 90\npeg blue 60 45\n$/);
});
