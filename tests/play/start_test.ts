import assert from "node:assert/strict";
import { recordTo } from "../../src/play/record_file.ts";
import { replayFile } from "../../src/play/replay_file.ts";
import { startGame } from "../../src/play/start.ts";
import { openTitle, type Title } from "../../src/play/title_screen.ts";
import { Driver } from "../support/driver.ts";
import { read } from "../support/file_properties.ts";
import { type Count, COUNTING, COUNTING_ON_SCREEN as PLAYABLE, newCount } from "./counting_game.ts";

function atTitle(driver = new Driver()) {
  const { app } = driver;
  const title: Title<Count> = {
    playable: PLAYABLE,
    kinds: [COUNTING.saveKind],
    open: (opened) => startGame(app, PLAYABLE, opened.value, opened),
    items: (
      { goOn, replays },
    ) => [...goOn, { label: "New", key: "n", run: () => startGame(app, PLAYABLE, newCount()) }, replays],
    draw: (view, menu) => menu.draw(view),
    help: () => [],
  };
  openTitle(app, title, {});
  return driver;
}

/** The next run, on what this one has left on the disk. */
const nextRun = ({ disk }: Driver) =>
  atTitle(new Driver({ files: Object.fromEntries(disk.paths.map((path) => [path, disk.text(path)!])) }));
const add = (driver: Driver, ...digits: string[]) =>
  digits.reduce((driver, digit) => driver.press(digit).wait(1), driver);
const filesIn = ({ disk }: Driver, folder: string) => disk.paths.filter((path) => path.startsWith(`saves/${folder}/`));
const amountsIn = ({ disk }: Driver, path: string) =>
  read(replayFile([COUNTING]), disk.text(path)!).moves.map(({ action }) => action);
const keptAmounts = (driver: Driver) => filesIn(driver, "replays").map((path) => amountsIn(driver, path));
const finished = () => add(atTitle().press("n"), "2", "3", "5");

Deno.test("a finished game is kept as a replay, and needs nothing else", async () => {
  const driver = add(atTitle().press("n"), "5");
  await driver.app.works[0].keepInBackground();
  add(driver, "5").press("q");
  assert.deepEqual([keptAmounts(driver), driver.disk.paths.length], [[[50, 50]], 1]);
});

Deno.test("a finished game whose replay cannot be written stays in an automatic save", () => {
  const driver = add(atTitle().press("n"), "5");
  driver.disk.fault = "the disk is full";
  add(driver, "5").disk.fault = undefined;
  assert.match(driver.press("q").disk.text(filesIn(driver, "automatic")[0])!, /total 100/);
});

Deno.test("after a kill, Continue goes on with the game and its replay, in one automatic save", async () => {
  let driver = atTitle().press("n");
  for (const digit of ["1", "2", "3"]) {
    await add(driver, digit).app.works[0].keepInBackground();
    assert.deepEqual([filesIn(driver, "automatic").length, filesIn(driver, "unfinished").length], [1, 1]);
    driver = nextRun(driver).press("c");
  }
  assert.deepEqual(keptAmounts(add(driver, "4")), [[10, 20, 30, 40]]);
});

Deno.test("from the player's own save, Continue goes on with the replay, and Load begins one", () => {
  const first = add(add(atTitle().press("n"), "2").press("s"), "3").press("s", "q");
  assert.equal(filesIn(first, "unfinished").length, 1);
  assert.deepEqual(keptAmounts(add(nextRun(first).press("c"), "5")), [[20, 30, 50]]);
  assert.deepEqual(keptAmounts(add(nextRun(first).press("l", "enter"), "5")), [[50]]);
});

Deno.test("beginning again keeps the game before, and --record holds the last one that had a move", () => {
  const driver = atTitle();
  recordTo(driver.storage, "r.sav");
  add(driver.press("n"), "2").press("R").expect("[total 0]").app.keepWork();
  assert.match(driver.disk.text(filesIn(driver, "automatic")[0])!, /total 20/);
  assert.deepEqual(amountsIn(driver, "r.sav"), [20]);
  add(driver, "1").press("q");
  assert.deepEqual(amountsIn(driver, "r.sav"), [10]);
});

Deno.test("a replay plays to its end by itself, and then costs nothing", () => {
  const driver = nextRun(finished()).press("r").expect("Up to 100").press("enter").expect("[total 0]", "0/3", "Pause");
  driver.wait(0.2).press("space").expect("1/3", "Play").wait(9).expect("[total 11]");
  assert.equal(driver.app.isMoving, false);
  driver.press("space").wait(9).expect("[total 100]", "3/3", "Again");
  assert.equal(driver.app.isMoving, false);
});

Deno.test("the arrows show a move, and the bar and End seek", () => {
  const driver = finished().press("w", "right", "right").wait(9).expect("[total 50]", "2/3");
  driver.press("left").wait(9).expect("[total 20]", "1/3").press("end").expect("[total 100]");
  driver.click(driver.find("━")).expect("[total 0]", "0/3");
});

Deno.test("taking over plays on from there, and leaves the replay as it was", () => {
  const driver = finished().press("w", "right", "right").wait(9).press("t").expect("[total 50]", "yours");
  assert.deepEqual(keptAmounts(add(driver, "1", "4")).sort(), [[10, 40], [20, 30, 50]]);
});

Deno.test("a replay that no longer fits says where, and can be played on from its end", () => {
  const driver = add(atTitle().press("n"), "2", "3");
  recordTo(driver.storage, "saves/replays/old.sav");
  driver.press("q").disk.put(
    "saves/replays/old.sav",
    driver.disk.text("saves/replays/old.sav")!.replace("add 30", "add 99"),
  );
  const next = nextRun(driver).press("r", "enter").expect("old.sav:11: move 2").press("enter", "end", "t");
  add(next.expect("[total 50]"), "1").expect("[total 60]");
});

Deno.test("a game on a content file begins again when that changes, and asks first if there is play to keep", () => {
  const driver = new Driver({ files: { "start.sav": "format scores\ntotal 1\n" } });
  const content = { path: "start.sav", kind: COUNTING.saveKind, begin: (state: unknown) => state as Count };
  startGame(driver.app, PLAYABLE, driver.storage.load("start.sav", content.kind).value, { content });
  const edit = (total: number) => {
    driver.disk.put("start.sav", `format scores\ntotal ${total}\n`);
    driver.app.works[0].followed!.forEach((file) => file.look());
    return driver;
  };
  add(edit(2).expect("[total 2]"), "1");
  edit(3).expect("Changed on disk").press("l").expect("[total 3]");
  assert.match(driver.disk.text(filesIn(driver, "automatic")[0])!, /total 12/);
});
