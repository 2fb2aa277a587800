import assert from "node:assert/strict";
import { Keeper } from "../../src/ui/saving/keeper.ts";
import { openFile } from "../../src/ui/saving/save_slot.ts";
import { latestSave } from "../../src/ui/saving/saves.ts";
import { Driver } from "../support/driver.ts";
import { NOTE_FILE, notes, noteText } from "../support/note_kind.ts";

const PATH = "/data/saves/a.sav";

/** A screen whose work is a list of notes; `n` adds one. */
function working(role: "game" | "editor", driver = new Driver({ files: { [PATH]: noteText("old") } }), path = PATH) {
  const opened = openFile(driver.storage, path, NOTE_FILE);
  let work = opened.value;
  const keeper = new Keeper(driver.app, {
    kind: NOTE_FILE,
    role,
    current: () => work,
    adopt: (value) => work = value,
  }, opened);
  driver.app.push({
    work: keeper,
    draw: (view) => view.line(0, `[${work.map(({ name }) => name).join(" ")}]`),
    commands: () => [{ keys: ["n"], label: "Note", run: () => work.push(...notes("new")) }, ...keeper.commands()],
  });
  return driver;
}

const automaticPaths = (driver: Driver) => driver.disk.paths.filter((path) => path.startsWith("saves/automatic/"));

Deno.test("s saves and l loads", () => {
  const driver = working("game").press("n", "s").expect("Saved to saves/a.sav");
  assert.equal(driver.disk.text(PATH), noteText("old", "new"));
  driver.press("n").expect("[old new new]").press("l", "enter").expect("[old new]");
});

Deno.test("with nothing to lose, q asks nothing and writes nothing", () => {
  for (const role of ["game", "editor"] as const) {
    const driver = working(role).press("q");
    assert.deepEqual([driver.app.isFinished, driver.disk.paths], [true, ["saves/a.sav"]]);
  }
});

Deno.test("an editor asks before edits would be lost", () => {
  const driver = working("editor").press("n", "q").expect("Unsaved changes").press("escape").expect("[old new]");
  assert.equal(driver.app.isFinished, false);
  driver.press("q", "s");
  assert.deepEqual([driver.app.isFinished, driver.disk.text(PATH)], [true, noteText("old", "new")]);
});

Deno.test("a game is kept in an automatic save, which goes on as its file and goes once that is saved", () => {
  const driver = working("game").press("n", "q");
  assert.deepEqual([driver.app.isFinished, driver.disk.text(PATH)], [true, noteText("old")]);
  assert.match(driver.app.farewells.join(), /kept in \/data\/saves\/automatic\//);
  working("game", driver, latestSave(driver.storage, "scores")!.path).expect("[old new]").press("s");
  assert.deepEqual([driver.disk.text(PATH), automaticPaths(driver)], [noteText("old", "new"), []]);
});

Deno.test("a sudden way out keeps unsaved edits apart from the player's file", () => {
  const driver = working("editor").press("n", "?");
  driver.app.keepWork();
  assert.equal(driver.disk.text(PATH), noteText("old"));
  assert.ok(driver.disk.text(automaticPaths(driver)[0])?.endsWith(noteText("old", "new")));
});

Deno.test("a failed save says why, offers another place, and the game goes on", () => {
  const driver = working("game").press("n");
  driver.disk.fault = "the disk is full";
  driver.press("s").expect("the disk is full", "Save elsewhere");
  driver.disk.fault = undefined;
  driver.press("enter").type("/spare/q s.sav").press("enter").expect("[old new]");
  assert.equal(driver.disk.text("/spare/q s.sav"), noteText("old", "new"));
});

Deno.test("a game that cannot be kept is not left without asking", () => {
  const driver = working("game").press("n");
  driver.disk.fault = "the disk is read-only";
  assert.equal(driver.press("q").expect("could not be kept", "read-only").app.isFinished, false);
});

Deno.test("a file that changed on disk is overwritten only after asking", () => {
  const driver = working("game").press("n");
  driver.disk.put(PATH, noteText("edited"));
  driver.press("s").expect("has changed on disk").press("escape");
  assert.equal(driver.disk.text(PATH), noteText("edited"));
  driver.press("s").click(/o Overwrite/);
  assert.equal(driver.disk.text(PATH), noteText("old", "new"));
});

Deno.test("a file that does not load shows its errors, stays as it is, and so does the game", () => {
  const driver = working("game").press("n");
  driver.disk.put(PATH, "format scores 1\nnoet a\n");
  driver.press("l", "enter").expect('a.sav:2: "noet"').press("enter").expect("[old new]");
  driver.press("s").expect("Not saved");
  assert.equal(driver.disk.text(PATH), "format scores 1\nnoet a\n");
});

Deno.test("an edit made elsewhere before the work was kept is still asked about in the next run", () => {
  const first = working("editor").press("n");
  first.disk.put(PATH, noteText("edited"));
  first.app.keepWork();
  const next = new Driver({
    files: Object.fromEntries(first.disk.paths.map((path) => [path, first.disk.text(path)!])),
  });
  working("editor", next, `/data/${automaticPaths(next)[0]}`).press("s").expect("has changed on disk");
});

Deno.test("work is kept again if another copy has removed the automatic save that it came from", () => {
  const driver = working("game").press("n", "q");
  const [path] = automaticPaths(driver);
  working("game", driver, `/data/${path}`).disk.remove(path);
  driver.app.keepWork();
  assert.ok(driver.disk.text(automaticPaths(driver)[0])?.endsWith(noteText("old", "new")));
});

Deno.test("a game that is opened from its file mentions a later automatic save of it", () => {
  working("game", working("game").press("n", "q")).expect("[old]", "An automatic save of this game");
});

Deno.test("saving onto the automatic save that was opened keeps it, as the player's own from then on", () => {
  const driver = working("game").press("n", "q");
  const path = `/data/${automaticPaths(driver)[0]}`;
  working("game", driver, path).press("S", "ctrl+u").type(path).press("enter", "o").expect("Saved to");
  assert.equal(driver.disk.text(path), noteText("old", "new"));
  working("game", driver, path).press("n").app.keepWork();
  working("game", driver, path).press("n", "S", "ctrl+u").type("b").press("enter").expect("Saved to");
  assert.equal(driver.disk.text(path), noteText("old", "new"));
});

Deno.test("loading the work's own file leaves unsaved play or edits in an automatic save", () => {
  for (const role of ["game", "editor"] as const) {
    const driver = working(role).press("n", "l", "enter").expect("[old]");
    driver.expect("Loaded saves/a.sav. What was here is kept as an automatic save").press("s", "q");
    assert.ok(driver.disk.text(automaticPaths(driver)[0])?.endsWith(noteText("old", "new")));
  }
});

Deno.test("an automatic save moves with its data folder", () => {
  const first = working("game").press("n", "q");
  const [path] = automaticPaths(first);
  const marks = ['"saves/a.sav"', '"/gone/saves/a.sav"'];
  for (const mark of marks) {
    const files = { [PATH]: noteText("old"), [path]: first.disk.text(path)!.replace(marks[0], mark) };
    const driver = working("game", new Driver({ files }), `/data/${path}`).press("s");
    assert.equal(driver.disk.text(PATH), noteText("old", "new"));
    assert.deepEqual(driver.disk.paths, ["saves/a.sav", "saves/a.sav.bak"]);
  }
});

Deno.test("work that is kept as it goes on has one automatic save, which is written only after a change", async () => {
  const driver = working("editor");
  const keep = () => driver.app.top!.work!.keepInBackground();
  await keep();
  assert.deepEqual(automaticPaths(driver), []);
  for (const kept of [["old", "new"], ["old", "new", "new"]]) {
    driver.press("n");
    await keep();
    assert.equal(automaticPaths(driver).length, 1);
    assert.ok(driver.disk.text(automaticPaths(driver)[0])?.endsWith(noteText(...kept)));
  }
  driver.disk.fault = "the disk is full";
  assert.equal(await keep(), undefined);
  driver.press("n");
  assert.match(await keep() ?? "", /could not be kept.*the disk is full/);
  assert.equal(await keep(), undefined);
});

Deno.test("a save overtakes an automatic save that is being written", async () => {
  const driver = working("editor").press("n");
  const keeping = driver.app.top!.work!.keepInBackground();
  driver.press("s");
  await keeping;
  assert.deepEqual(automaticPaths(driver), []);
});

/** What the watcher does when another program has written the file. */
function editedElsewhere(driver: Driver, text: string) {
  driver.disk.put(PATH, text);
  for (const { followed = [] } of driver.app.works) followed.forEach((file) => file.look());
  return driver;
}

Deno.test("a change on disk is shown at once, and the program's own save is no such change", () => {
  for (const role of ["game", "editor"] as const) {
    const driver = editedElsewhere(working(role), noteText("edited")).expect("[edited]", "changed on disk");
    driver.press("n", "s", "n");
    editedElsewhere(driver, driver.disk.text(PATH)!).expect("[edited new new]").expectNo("on disk");
  }
});

Deno.test("errors on disk leave the work as it was, and go away when the file is mended", () => {
  const driver = editedElsewhere(working("editor"), "format scores 1\nnoet a\n").expect('a.sav:2: "noet"', "[old]");
  editedElsewhere(driver, noteText("mended")).expect("[mended]").expectNo("noet");
  editedElsewhere(driver.press("n"), "format scores 1\nnoet a\n").expect("noet");
  editedElsewhere(driver, noteText("mended")).expect("[mended new]").expectNo("noet", "on disk");
});

Deno.test("when both sides have changed, loading the file keeps the unsaved side", () => {
  for (const role of ["game", "editor"] as const) {
    const driver = editedElsewhere(working(role).press("n"), noteText("theirs")).expect("Changed on disk");
    driver.press("l").expect("[theirs]").press("n", "s", "q");
    assert.ok(driver.disk.text(automaticPaths(driver)[0])?.endsWith(noteText("old", "new")));
  }
});

Deno.test("when both sides have changed, saving over the file keeps its side for good", () => {
  const driver = editedElsewhere(working("editor").press("n"), noteText("theirs")).press("enter").expect("[old new]");
  editedElsewhere(driver, noteText("theirs")).expectNo("Changed on disk");
  driver.press("s", "o").expect("a.sav.other.bak").press("n", "s", "n", "s");
  assert.equal(driver.disk.text(`${PATH}.other.bak`), noteText("theirs"));
});
