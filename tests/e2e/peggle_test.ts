import assert from "node:assert/strict";
import { programTest } from "../support/pty.ts";

const LEVEL = "format level 1\nname Tiny\npeg orange 61 40\npeg blue 100 50\n";

programTest("a level is designed and saved with the mouse, and then won from the list", async (sandbox) => {
  const terminal = sandbox.start(["peggle"]);
  for (const word of ["Design a Level", "Orange"]) await terminal.click(word);
  await terminal.click({ x: 30, y: 12 });
  terminal.drag({ x: 30, y: 12 }, { x: 65, y: 6 });
  await terminal.click("My level");
  terminal.send("Mine");
  await terminal.click("Save");
  await terminal.waitFor("Saved to");
  assert.match(sandbox.read("worlds/levels/mine.sav"), /peg orange 91\.5 25\.6/);
  await terminal.click("Back");
  for (const word of ["Play", "Mine", "Explosion"]) await terminal.click(word);
  await terminal.waitForNo("Choose a power");
  await terminal.drag({ x: 40, y: 20 }, { x: 65, y: 5 }).waitFor("60.73");
  await terminal.click({ x: 30, y: 18 });
  await terminal.waitFor("You won");
  await terminal.click("OK");
  await terminal.waitFor(/Mine +[\d,]+ ✓/);
  assert.equal(await terminal.press("q").exited(), 0);
});

programTest("a game is aimed by keys, saved in mid-flight, and finished from its file", async (sandbox) => {
  sandbox.write("tiny.sav", LEVEL);
  const first = sandbox.start(["peggle", "tiny.sav"]);
  await first.waitFor("Spooky ball");
  await first.press("2", "right", "left", "space", "p", "s").waitFor("Saved to");
  assert.equal(await first.press("q").exited(), 0);
  assert.match(sandbox.read("saves/peggle.sav"), /balls 9[^]*power spooky[^]*\nball 60 /);
  await sandbox.start(["peggle", "saves/peggle.sav"]).waitFor("You won");
});

programTest(
  "simulate follows one shot, as JSON or as a picture, and the same from an exported level",
  async (sandbox) => {
    sandbox.write("tiny.sav", LEVEL);
    assert.equal((await sandbox.run(["export", "tiny.sav", "--to", "json", "-o", "tiny.json"])).status, 0);
    const shots = ["tiny.sav", "tiny.json"].map((file) =>
      sandbox.run(["simulate", "peggle", file, "--angle", "-30", "--json"])
    );
    const [own, exported] = (await Promise.all(shots)).map(({ stdout }) => JSON.parse(stdout));
    assert.deepEqual(exported, own);
    sandbox.write("green.sav", `${LEVEL}peg green 60 25\n`);
    const scores = ["zen", "flower"].map((power) =>
      sandbox.run(["simulate", "peggle", "green.sav", "--angle", "-2", "--power", power, "--json"])
    );
    assert.deepEqual((await Promise.all(scores)).map(({ stdout }) => JSON.parse(stdout).score > 90_000), [false, true]);
    assert.deepEqual(Object.keys(own), ["gravity", "ballRadius", "path", "removed", "score"]);
    assert.ok(own.path[0][3] < 0 && own.path.at(-1)[2] > 90);
    assert.match((await sandbox.run(["simulate", "peggle", "tiny.sav", "--angle", "0"])).stdout, /\*[^]*1 peg lit/);
  },
);

programTest("simulate rates levels, and refuses a wrong call or a bad file", async (sandbox) => {
  sandbox.write("tiny.sav", LEVEL);
  const { stdout } = await sandbox.run(["simulate", "peggle", "tiny.sav", "--games", "2", "--json"]);
  const { levels: [{ winningShots, ...rest }] } = JSON.parse(stdout);
  assert.deepEqual(rest, { name: "Tiny", games: 2, wins: 2, unreachable: 0, stuckShots: 0 });
  assert.ok(winningShots > 7 && winningShots < 20, "about 14 of the 181 angles hit the orange peg at once");
  const calls = [["--angle", "0"], ["tiny.sav", "--angle", "91"], ["missing.sav"], ["tiny.sav", "--power", "zen"]];
  const results = await Promise.all(calls.map((call) => sandbox.run(["simulate", "peggle", ...call])));
  assert.deepEqual(results.map(({ status }) => status), [2, 2, 1, 2]);
});
