import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { COLONY_FORMAT } from "../../../src/games/builder/format/actions.ts";
import { COLONY_FILE } from "../../../src/games/builder/format/save_file.ts";
import { GAME } from "../../../src/games/builder/whole_game.ts";
import { tellReplay } from "../../../src/play/plain_loop.ts";
import { recordTo } from "../../../src/play/record_file.ts";
import { replayFile } from "../../../src/play/replay_file.ts";
import { openReplay } from "../../../src/play/start.ts";
import FROZEN from "../../frozen/colony-1.sav" with { type: "text" };
import STARTER_RUN from "../../replays/colony-starter.sav" with { type: "text" };
import { Driver } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { building } from "./building.ts";

const REPLAY_FILE = replayFile([COLONY_FORMAT]);
const COLONY = ["blacksmith b 0 0", "miner m 2 0 1 100", "ore o 6 0 900000"];

function watching(text: string) {
  const driver = new Driver({ files: { "r.sav": text } });
  openReplay(driver.app, GAME.playable!, "r.sav");
  return driver;
}

Deno.test("a run is recorded up to however it is left, the last run wins, and nothing else is kept", () => {
  const driver = building(COLONY);
  recordTo(driver.storage, "r.sav");
  for (const [key, seconds] of [["escape", 1], ["k", 0.5], ["q", 0.25]] as const) {
    driver.press("u", "space").wait(seconds).press(key);
    const { lastStep } = read(REPLAY_FILE, driver.disk.text("r.sav")!);
    assert.ok(lastStep > 0 && lastStep <= seconds * 400, `${key}: ${lastStep}`);
  }
  assert.deepEqual(driver.disk.paths.filter((path) => /automatic|unfinished/.test(path)), []);
});

Deno.test("whatever is pressed or clicked while a colony runs, its recording verifies", () => {
  const [driver, random] = [building([...COLONY, "vein v 5 3 900"]), Random.fromSeed(2)];
  recordTo(driver.storage, "r.sav");
  driver.press("space");
  for (const _ of range(60)) {
    driver.press(random.pick(["space", "+", "-", "z", "Z", "down", "m", "enter", "delete", "s"]));
    driver.click({ x: random.integer(0, 79), y: random.integer(1, 20) }).wait(0.05);
  }
  assert.ok(read(REPLAY_FILE, driver.press("escape").disk.text("r.sav")!).lastStep > 100);
});

Deno.test("a running colony is saved with S, and its file opens where it was and saves with s", () => {
  const driver = building(COLONY).press("space").waitFor(/Delivered +1/, 5).press("S", "enter").expect("Saved to");
  const files = { "c.sav": driver.disk.text("saves/colony.sav")! };
  const again = new Driver({ files }).open(GAME, { file: "c.sav" }).expect(/Delivered +1/).wait(1).press("s");
  assert.ok(read(COLONY_FILE, again.disk.text("c.sav")!).time > read(COLONY_FILE, files["c.sav"]).time);
  again.press("escape").expect("LAUNCHER");
});

Deno.test("a saved colony shows its own clock", () => {
  new Driver({ files: { "c.sav": FROZEN } }).open(GAME, { file: "c.sav" }).expect("0:40", /Delivered +3/, "running 4x");
});

Deno.test("a replay is shown, keeps its view through a seek, comes to rest at its end, and can be taken over", () => {
  const driver = watching(STARTER_RUN).expect("0:00", "replay").waitFor("0:04", 3);
  driver.mouse("wheel-down", { x: 0, y: 1 }).expect(" 0,2 ").press("end").expect("3:00", " 0,2 ").wait(1);
  assert.equal(driver.app.isMoving, false);
  driver.press("t").expect("running 4x").waitFor("3:02", 3);
});

Deno.test("a replay is told in sentences", () => {
  const lines: string[] = [];
  tellReplay(read(REPLAY_FILE, STARTER_RUN), GAME.narrator!, (...said) => lines.push(...said));
  assert.match(lines.join("\n"), /^At 0:00: \d+ miners.*A blob destroys the vein at \d+,\d+\..*^At 3:00: /ms);
});

Deno.test("a replay with a move, or with a wrong check, does not verify", () => {
  assert.throws(() => read(REPLAY_FILE, STARTER_RUN.replace(/^check /m, "play dig\ncheck ")), /:\d+: .*no moves/);
  assert.throws(() => read(REPLAY_FILE, STARTER_RUN.replace("check delivered ", "check delivered 1")), /does not fit/);
});
