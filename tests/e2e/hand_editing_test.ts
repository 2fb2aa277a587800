import assert from "node:assert/strict";
import { programCommand, shellWords } from "../support/program.ts";
import { programTest } from "../support/pty.ts";

const TABLE = "format monopoly 1\nplayer Ada cash 777\nplayer Bo\n";

programTest("an open file is shown again after each save of an editor, in place or by renaming", async (sandbox) => {
  sandbox.write("game.sav", TABLE);
  const terminal = sandbox.start(["monopoly", "game.sav"]);
  await terminal.waitFor("$777");
  sandbox.write("game.sav", TABLE.replace("777", "888"));
  await terminal.waitFor("$888");
  for (const [cash, shown] of [["lots", 'game.sav:2: the cash is "lots"'], ["999", "$999"]]) {
    sandbox.write("draft", TABLE.replace("777", cash));
    Deno.renameSync(sandbox.path("draft"), sandbox.path("game.sav"));
    await terminal.waitFor(shown);
  }
  await terminal.waitForNo("lots");
});

programTest("fmt --write says that another hard link keeps the old text", async (sandbox) => {
  sandbox.write("a.sav", "size   50 50\n");
  Deno.linkSync(sandbox.path("a.sav"), sandbox.path("b.sav"));
  assert.match((await sandbox.run(["fmt", "a.sav", "--write"])).stderr, /a.sav had 1 other hard link/);
});

programTest("a new data folder is private", async (sandbox) => {
  sandbox.write("game.sav", TABLE);
  await sandbox.run(["monopoly", "game.sav", "--plain", "--data-dir", "new/data"], "roll\n");
  assert.equal(Deno.statSync(sandbox.path("new/data")).mode! & 0o777, 0o700);
});

programTest("a signal ends the wait for a pipe that nobody writes to", async (sandbox) => {
  const call = shellWords([...programCommand(), "monopoly", "pipe", "--plain"]);
  // Opening the pipe's other end returns once the program is reading it.
  const { stdout } = await sandbox.shell(
    `mkfifo pipe; timeout -s KILL 60 ${call} & exec 3>pipe; kill $!; wait $!; echo $?`,
  );
  assert.equal(stdout, "143\n");
});

programTest("a name that is not UTF-8 is named as the cause", async (sandbox) => {
  assert.match((await sandbox.run(["check", "caf\ufffd.sav"])).stderr, /not UTF-8/);
});
