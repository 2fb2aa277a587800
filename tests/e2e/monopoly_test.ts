import assert from "node:assert/strict";
import { programTest } from "../support/pty.ts";

programTest("Monopoly is set up and played by keys, and goes on after leaving", async (sandbox) => {
  const terminal = sandbox.start(["monopoly", "--seed", "1"]);
  await terminal.waitFor("New game");
  await terminal.press("n").waitFor("Player 4");
  await terminal.press("enter").waitFor("Ada to roll");
  await terminal.press("r").waitFor("Ada rolls");
  assert.equal(await terminal.press("q").exited(), 0);
  const again = sandbox.start(["monopoly"]);
  await again.click("Continue");
  await again.waitFor("Boardwlk");
});

programTest("a game of Monopoly is played to its end by mouse and keys", async (sandbox) => {
  sandbox.write("game.sav", "format monopoly 1\nplayer Ada\nplayer Bob cash 100\ndice 2 3 2 3\n");
  const terminal = sandbox.start(["monopoly", "game.sav"]);
  await terminal.click("r Roll");
  await terminal.click("b Buy");
  await terminal.click("e End turn");
  await terminal.waitFor("Bob to roll");
  await terminal.press("s").waitFor("Saved to");
  assert.match(sandbox.read("game.sav"), /^player Ada cash 300 at 5$[^]*^owns Ada 5$/m);
  await terminal.press("r").waitFor("Ada wins as the last one left");
  assert.equal(await terminal.press("q").exited(), 0);
});

programTest("plain Monopoly plays a script through a pipe", async (sandbox) => {
  sandbox.write("game.sav", "format monopoly 1\nrules classic\nplayer Ada\nplayer Bob\ndice 2 3\n");
  const { status, stdout, stderr } = await sandbox.run(
    ["monopoly", "game.sav", "--plain"],
    "roll\npass\nbid 80\npass\nend\nsave out.sav\n",
  );
  assert.deepEqual([status, stderr, stdout.includes("\x1b")], [0, "", false]);
  assert.match(sandbox.read("out.sav"), /^player Bob cash 1420\nowns Bob 5\nturn Bob$/m);
});

programTest("simulate monopoly reports as JSON or as tables, and refuses a wrong call", async (sandbox) => {
  const call = ["simulate", "monopoly", "--games", "10", "--rules", "classic", "--bots", "hard,easy,easy"];
  const report = JSON.parse((await sandbox.run([...call, "--json"])).stdout);
  assert.deepEqual(Object.keys(report), [
    "games",
    "finished",
    "rounds",
    "rolls",
    "seconds",
    "wins",
    "leads",
    "landings",
  ]);
  assert.deepEqual([report.games, Object.keys(report.rounds), report.wins.length, report.landings.length], [
    10,
    ["median", "max"],
    3,
    40,
  ]);
  assert.match((await sandbox.run(call)).stdout, /1 hard[^]*Boardwalk/);
  assert.equal((await sandbox.run(["simulate", "monopoly", "--bots", "hard"])).status, 2);
});

programTest(
  "a game of Monopoly recorded in plain mode or in a simulation verifies, and gives its saves",
  async (sandbox) => {
    sandbox.write("game.sav", "format monopoly 1\nrules classic\nplayer Ada\nplayer Bob\ndice 2 3\n");
    await sandbox.run(["monopoly", "game.sav", "--plain", "--record", "plain.sav"], "roll\npass\nbid 80\npass\n");
    await sandbox.run(["replay", "plain.sav", "--moves", "3", "-o", "out.sav"]);
    assert.match(sandbox.read("out.sav"), /^auction 5 bid 80 Bob waiting Ada$/m);
    await sandbox.run(["simulate", "monopoly", "--games", "2", "--seed", "1", "--record", "bots.sav"]);
    assert.match(sandbox.read("bots.sav"), /^title "Bot \d wins/m);
    assert.equal((await sandbox.run(["replay", "bots.sav", "--verify"])).status, 0);
  },
);

programTest("simulate monopoly gives the same result on one thread and on three", async (sandbox) => {
  const call = ["simulate", "monopoly", "--games", "1500", "--seed", "4", "--rules", "official", "--json"];
  const reportOn = async (threads: string) => {
    const { stdout } = await sandbox.run(call, "", { QUARTET_THREADS: threads });
    return { ...JSON.parse(stdout), seconds: 0 };
  };
  assert.deepEqual(await reportOn("3"), await reportOn("1"));
});
