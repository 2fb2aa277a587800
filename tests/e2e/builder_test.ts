import assert from "node:assert/strict";
import { WORLD_FILE } from "../../src/world/format/world_file.ts";
import { cell } from "../games/builder/building.ts";
import { madeAdventure } from "../games/builder/made_adventure.ts";
import { read } from "../support/file_properties.ts";
import { programTest } from "../support/pty.ts";

programTest("a colony is built by keys and mouse, saved, run and loaded again", async (sandbox) => {
  const terminal = sandbox.start(["build", "new.sav"]);
  await terminal.waitFor("nothing selected");
  await terminal.click("water");
  terminal.drag(cell(0, 8), cell(2, 8));
  for (const [key, x] of [["b", 1], ["m", 3], ["O", 5], ["O", 6], ["o", 9]] as const) {
    await terminal.press(key).click(cell(x, 2));
  }
  await terminal.click(cell(9, 2), "right");
  await terminal.press("right").hover(cell(2, 2)).waitFor("3,2  grass  miner miner_3_2");
  await terminal.press("s").waitFor("Saved to");
  const world = read(WORLD_FILE, sandbox.read("new.sav"));
  assert.deepEqual([0, 1, 2, 3].map((x) => world.tileAt(x, 8)), ["water", "water", "water", "grass"]);
  assert.deepEqual([...world.entities()].map(({ name }) => name), [
    "blacksmith_1_2",
    "miner_3_2",
    "ore_5_2",
    "ore_6_2",
  ]);

  await terminal.press("space", "+", "+").waitFor(/Delivered +2/);
  await terminal.press("escape", "delete").waitFor("3,2  grass  free");
  await terminal.press("l").waitFor("miner miner_3_2");
  assert.equal(await terminal.press("q").exited(), 0);
});

programTest(
  "an adventure made in the builder alone is sound, and is won with an empty data folder",
  async (sandbox) => {
    sandbox.write("ring.sav", madeAdventure());
    const [checked, played] = await Promise.all([
      sandbox.run(["check", "ring.sav"]),
      sandbox.run(["simulate", "hunt", "ring.sav", "--games", "2", "--seed", "1", "--json"]),
    ]);
    assert.match(checked.stdout, /1 more map.*1 tile, 2 sprites/);
    assert.deepEqual([checked.stderr, JSON.parse(played.stdout).wins], ["", 2]);
  },
);

programTest("simulate world reports its counts, repeats from its seed, and saves the result", async (sandbox) => {
  sandbox.write("w.sav", "# Mine\nminer m 1 1 1 300\nvein v 6 1 4000\nblacksmith b 0 0\n");
  const simulate = (out: string) =>
    sandbox.run(["simulate", "world", "w.sav", "--seconds", "60", "--json", "--seed", "5", "-o", out]);
  const [first, second] = await Promise.all([simulate("a.sav"), simulate("b.sav")]);
  const counts = JSON.parse(first.stdout);
  assert.deepEqual(Object.keys(counts), ["delivered", "miners", "veins", "ore", "blobs", "outcome"]);
  assert.equal(counts.outcome, null);
  assert.ok(counts.delivered > 5);
  assert.deepEqual([second.stdout, sandbox.read("b.sav")], [first.stdout, sandbox.read("a.sav")]);
  assert.equal(read(WORLD_FILE, sandbox.read("a.sav")).all("ore").length, counts.ore);
  assert.match(sandbox.read("a.sav"), /# Mine\nminer m /);
});

programTest("simulate world -o and export -o say what they replace, and never lose the first file", async (sandbox) => {
  sandbox.write("w.sav", "miner m 1 1 1 300\nvein v 6 1 4000\nblacksmith b 0 0\n");
  for (const out of ["notes.txt", "map.tmj"]) sandbox.write(out, "mine");
  for (const seconds of ["30", "60"]) {
    const simulated = await sandbox.run(["simulate", "world", "w.sav", "--seconds", seconds, "-o", "notes.txt"]);
    const exported = await sandbox.run(["export", "notes.txt", "--to", "tiled", "-o", "map.tmj"]);
    assert.match(simulated.stderr + exported.stderr, /Replaced notes\.txt.*Replaced map\.tmj/s);
  }
  assert.deepEqual([sandbox.read("notes.txt.bak"), sandbox.read("map.tmj.bak")], ["mine", "mine"]);
});
