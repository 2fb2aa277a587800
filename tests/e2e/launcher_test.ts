import assert from "node:assert/strict";
import { programTest } from "../support/pty.ts";

programTest("the launcher shows the four games, helps on ? and leaves on q", async (sandbox) => {
  const terminal = sandbox.start([]);
  for (const title of ["Hunt", "World builder", "Peggle", "Monopoly"]) await terminal.waitFor(title);
  await terminal.click("Help");
  await terminal.waitFor("Suspend to the shell");
  await terminal.press("escape").waitForNo("Suspend to the shell");
  assert.equal(await terminal.press("q").exited(), 0);
  assert.deepEqual(sandbox.list("."), []);
});
