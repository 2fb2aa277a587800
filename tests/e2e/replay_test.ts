import assert from "node:assert/strict";
import { join } from "node:path";
import { shownReplays } from "../../src/cli/replay_kind.ts";
import { read } from "../support/file_properties.ts";
import { CHECKOUT } from "../support/program.ts";
import { programTest } from "../support/pty.ts";

const RECORDED = join(CHECKOUT, "tests", "replays");
const TABLE = "format monopoly 1\nrules classic\nplayer Ada\nplayer Robo bot hard\n";

// These tests run from source, so against the binary they hold each runtime to the other's recordings.
programTest("the whole games that were recorded from source verify", async (sandbox) => {
  const names = [...Deno.readDirSync(RECORDED)].map(({ name }) => name);
  assert.deepEqual(new Set(names.map((name) => name.split("-")[0])), new Set(["colony", "hunt", "monopoly", "peggle"]));
  const { status, stdout, stderr } = await sandbox.run(["check", ...names.map((name) => join(RECORDED, name))]);
  assert.deepEqual([status, stderr, stdout.match(/ is a replay: /g)?.length], [0, "", names.length]);
});

programTest("what simulate records of each game verifies from source", async (sandbox) => {
  const { kind } = await shownReplays();
  const calls = [["hunt", "--games", "1"], ["monopoly", "--games", "2"], ["world", "--seconds", "90"], [
    "peggle",
    "a.sav",
    "--games",
    "1",
  ]];
  sandbox.write(
    "a.sav",
    Deno.readTextFileSync(join(CHECKOUT, "saves", "example-peggle.sav")).match(/^(peg|block) .*\n/gm)!.reduce(
      (text, line) => text + line,
      "format level 1\n",
    ),
  );
  for (const call of calls) {
    const { status, stderr } = await sandbox.run(["simulate", ...call, "--seed", "5", "--record", `${call[0]}.sav`]);
    assert.deepEqual([status, stderr], [0, ""]);
    const { moves, lastStep } = read(kind, sandbox.read(`${call[0]}.sav`));
    assert.ok(moves.length > 1 || lastStep > 100, call[0]);
  }
});

programTest("a game in plain mode is recorded, told again, and gives its save after any move", async (sandbox) => {
  sandbox.write("game.sav", `${TABLE}dice 1 2\n`);
  await sandbox.run(["monopoly", "game.sav", "--plain", "--record", "r.sav"], "roll\nbuy\n");
  assert.match(sandbox.read("r.sav"), /^play roll\nplay buy\n/m);
  const told = await sandbox.run(["replay", "r.sav", "--plain"]);
  assert.match(told.stdout, /Ada (buys|bought) Baltic Avenue/);
  await sandbox.run(["replay", "r.sav", "--moves", "1", "-o", "one.sav"]);
  await sandbox.run(["replay", "r.sav", "-o", "all.sav"]);
  assert.deepEqual(["one.sav", "all.sav"].map((name) => /^owns Ada 3$/m.test(sandbox.read(name))), [false, true]);
  const [past, refused] = await Promise.all([
    sandbox.run(["replay", "r.sav", "--moves", "3", "-o", "x.sav"]),
    sandbox.run(["monopoly", "--plain", "--record", "game.sav"]),
  ]);
  assert.deepEqual([past.status, refused.status, sandbox.read("game.sav")], [2, 1, `${TABLE}dice 1 2\n`]);

  const damaged = sandbox.read("r.sav").replace("play buy", "play end");
  const line = damaged.split("\n").indexOf("play end") + 1;
  sandbox.write("bad.sav", damaged);
  for (const flags of [["--verify"], ["--plain"], ["-o", "end.sav"]]) {
    const { status, stderr } = await sandbox.run(["replay", "bad.sav", ...flags]);
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`^bad.sav:${line}: move 2 does not fit`));
  }
  assert.equal(sandbox.read("end.sav"), sandbox.read("all.sav"));
});

programTest("a game that is killed on the screen is offered by the next start, with its replay", async (sandbox) => {
  sandbox.write("game.sav", `${TABLE}dice 1 2\n`);
  const terminal = sandbox.start(["monopoly", "game.sav", "--record", "r.sav"]);
  await terminal.waitFor("Roll");
  terminal.press("r");
  await terminal.until("it is kept", () => sandbox.list("saves/automatic").some((name) => name.endsWith(".sav")));
  await terminal.kill();
  assert.match(sandbox.read("r.sav"), /^play roll$/m);
  const next = sandbox.start(["monopoly"]);
  await next.click("Continue");
  await next.waitFor("Baltic Avenue");
});
