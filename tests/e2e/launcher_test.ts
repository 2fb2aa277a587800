import assert from "node:assert/strict";
import { CHECKOUT, programCommand, shellWords } from "../support/program.ts";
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

programTest("a game that the launcher loads is painted whole, whatever Deno itself prints", async (sandbox) => {
  const terminal = sandbox.startShell(shellWords(programCommand().filter((word) => word !== "--quiet")));
  await terminal.click("Monopoly");
  await terminal.waitFor("New game");
  await terminal.waitFor("? Help  q Quit");
});

programTest("deno task run writes no escape sequence of its own", async (sandbox) => {
  const task = [Deno.execPath(), "task", "--quiet", "--config", `${CHECKOUT}/deno.json`, "run", "--version"];
  const terminal = sandbox.startShell(shellWords(task));
  await terminal.exited();
  assert.match(terminal.output, /^quartet [\d.]+\r\n$/);
});
