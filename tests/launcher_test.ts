import assert from "node:assert/strict";
import { GAMES } from "../src/launcher/games.ts";
import { Launcher } from "../src/launcher/launcher.ts";
import "./support/all_games.ts";
import { Driver, type DriverOptions, MONOCHROME } from "./support/driver.ts";
import { FROZEN } from "./support/frozen.ts";
import { pause } from "./support/program.ts";

function launched(options?: DriverOptions) {
  const driver = new Driver(options);
  driver.app.push(new Launcher(driver.app));
  return driver;
}

/** Waits for the chosen game's code. */
async function loaded(driver: Driver) {
  for (const waiting = driver.app.top; driver.app.top === waiting; driver.app.tick(0)) await pause(1);
  return driver;
}

Deno.test("the launcher shows each game with its line, and stands still", () => {
  for (const options of [{}, { width: 160, height: 48 }, { look: MONOCHROME }]) {
    const driver = launched(options).expect("Hunt", "World builder", "Peggle", "Monopoly", "Paint a world,");
    assert.equal(driver.expectNo("Continue", "…").app.isMoving, false);
  }
});

Deno.test("a game opens by keys or by a click, and Esc leads back", async () => {
  const driver = await loaded(launched().press("right", "right", "enter"));
  driver.expect("Design a Level").press("escape").expect("World builder");
  (await loaded(driver.click("World builder"))).expect("gaia.sav");
});

Deno.test("keys that are typed while a game loads reach that game", async () => {
  (await loaded(launched().press("2", "s"))).expect("Saved to saves/gaia.sav");
});

Deno.test("Continue is offered where there is a save, and goes on with it", async () => {
  const driver = launched({ files: { "saves/mine.sav": FROZEN.peggle, "saves/example-hunt.sav": FROZEN.hunt } });
  assert.equal(driver.text.match(/Continue/g)?.length, 1);
  driver.hover("Peggle").expect("Continue: mine.sav, just now");
  (await loaded(driver.press("c"))).expect("Balls");
});

Deno.test("a save that is broken gives its error, and the launcher stays", async () => {
  const driver = await loaded(
    launched({ files: { "saves/mine.sav": "format monopoly 1\nplyer Ada\n" } }).click("Continue"),
  );
  driver.expect("mine.sav:2:").press("enter").expect("World builder");
});

Deno.test("each game reads and shows the very kinds that its row names", async () => {
  for (const entry of GAMES) {
    const files = await entry.files();
    const shown = (await files.load()).kinds.map(({ kind }) => kind.word);
    assert.deepEqual([files.kinds.map(({ word }) => word).sort(), shown.sort()], [
      entry.reads.toSorted(),
      entry.reads.toSorted(),
    ]);
  }
});
