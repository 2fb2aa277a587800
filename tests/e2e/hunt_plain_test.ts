import assert from "node:assert/strict";
import { programTest } from "../support/pty.ts";

const WORLD = ["size 4 1", "start s 0 0", "key k 1 0", "gate g 2 0", "boss b 3 0 Guardian 1", 'ending "All is well."']
  .join("\n");

programTest("plain Hunt is saved, edited by hand, and played on to its ending through pipes", async (sandbox) => {
  sandbox.write("world.sav", WORLD);
  const begun = await sandbox.run(
    ["hunt", "world.sav", "--plain", "--seed", "1"],
    "1\nwarrior\nAnn\neast\nsave game.sav\n",
  );
  assert.match(begun.stdout, /You have the iron key\.[^]*Saved to game\.sav\./);
  assert.ok(!begun.stdout.includes("\x1b"));
  sandbox.write("game.sav", sandbox.read("game.sav").replace("level 1", "level 20"));
  const ended = await sandbox.run(["hunt", "game.sav", "--plain"], `east\neast\n${"attack\n".repeat(20)}`);
  assert.match(ended.stdout, /Ann, level 20 warrior/);
  assert.match(ended.stdout, /Victory![^]*All is well\.[^]*The end\./);
  assert.equal(ended.status, 0);
});

programTest("simulate hunt reports the same JSON for the same seed", async (sandbox) => {
  sandbox.write("world.sav", WORLD);
  const args = [
    "simulate",
    "hunt",
    "world.sav",
    "--games",
    "5",
    "--party",
    "warrior,sorcerer",
    "--tactics",
    "smart",
    "--json",
    "--seed",
    "2",
  ];
  const [first, second] = [await sandbox.run(args), await sandbox.run(args)];
  const { games, wins, battles, defeats, rounds } = JSON.parse(first.stdout);
  assert.deepEqual([games, wins, battles], [5, 5, { median: 1 }]);
  assert.deepEqual([Object.keys(defeats), Object.keys(rounds)], [["median", "mean"], ["median", "max"]]);
  assert.equal(second.stdout, first.stdout);
});

programTest("simulate hunt refuses a class that does not exist", async (sandbox) => {
  const { status, stderr } = await sandbox.run(["simulate", "hunt", "--party", "warrior,wizard"]);
  assert.equal(status, 2);
  assert.match(stderr, /--party is "wizard", but it should be warrior, sorcerer or paladin\./);
});
