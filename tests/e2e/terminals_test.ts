import assert from "node:assert/strict";
import { programCommand, shellWords } from "../support/program.ts";
import { programTest } from "../support/pty.ts";
import { QUESTIONS, RECORDED, replyTo } from "../support/recorded_terminals.ts";

const SETTINGS = "config/quartet/settings.sav";

programTest("quartet terminal asks, says what it found and why, and leaves the terminal as it was", async (sandbox) => {
  const line = `stty -g > before; ${shellWords([...programCommand(), "terminal"])}; stty -g > after`;
  const terminal = sandbox.startShell(line, { env: { TERM: "xterm", COLORTERM: "" } });
  for (const round of [1, 2]) {
    const asked = await terminal.until("it asks", () => {
      const rounds = terminal.output.split(QUESTIONS.features);
      return rounds.length > round && rounds[round - 1];
    });
    terminal.send(replyTo(asked + QUESTIONS.features, RECORDED.vte));
  }
  assert.equal(await terminal.exited(), 0);
  assert.match(terminal.text, /^Terminal: VTE.*\n.*true colour, because .*\n.*sextants, because .*9 x 18.*Test card/s);
  assert.equal(sandbox.read("after"), sandbox.read("before"));
});

programTest("quartet terminal ends where the terminal is silent, and asks nothing of a pipe", async (sandbox) => {
  const terminal = sandbox.start(["terminal"]);
  assert.equal(await terminal.exited(), 0);
  assert.match(terminal.text, /gave no answer/);
  const { stdout } = await sandbox.run(["terminal"]);
  assert.ok(stdout.includes("none, because the output is no terminal") && !stdout.includes("\x1b"));
});

programTest("TERM=dumb gets a sentence that names --plain, and no escape sequence", async (sandbox) => {
  const terminal = sandbox.start(["monopoly"], { env: { TERM: "dumb" } });
  assert.equal(await terminal.exited(), 1);
  assert.ok(terminal.output.includes("--plain") && !terminal.output.includes("\x1b"));
});

programTest("SIGTSTP hands the terminal back as Ctrl-Z does, and after fg it is raw again", async (sandbox) => {
  const terminal = sandbox.startShell("PS1='ready>' HISTFILE=/dev/null bash --norc --noediting -i", { answers: true });
  await terminal.waitFor("ready>");
  terminal.send(`${shellWords(["bash", "-c", 'echo $$ > pid; exec "$@"', "-", ...programCommand()])}\n`);
  await terminal.waitFor("Quit");
  Deno.kill(Number(sandbox.read("pid")), "SIGTSTP");
  await terminal.waitFor("Stopped");
  assert.deepEqual([terminal.emulator.buffer.active.type, terminal.emulator.modes.mouseTrackingMode], [
    "normal",
    "none",
  ]);
  await terminal.send("fg\n").waitFor("Quit");
  await terminal.press("?").waitFor("Your files");
});

programTest("a setting holds at once, and it and a bound key hold at the next start", async (sandbox) => {
  const first = sandbox.start([], { answers: true });
  await first.click("Settings");
  await first.waitFor("Test card");
  await first.press("right", "right").waitFor(/ 256 /);
  await first.until("256 colours are sent", () => first.output.includes("48;5;"));
  await first.press("b", "q", "x").waitFor("x Quit");
  assert.equal(await first.press("x").exited(), 0);
  assert.match(sandbox.read(SETTINGS), /^format settings 1\ncolour 256\n.*^bind everywhere q x$/ms);
  const second = sandbox.start(["peggle"]);
  await second.waitFor("x Quit");
  assert.ok(second.output.includes("48;5;") && !second.output.includes("48;2;"));
});

programTest("settings with a mistake are named at the start, and the program goes on", async (sandbox) => {
  sandbox.write(SETTINGS, "format settings 1\ncolour 265\n");
  const terminal = sandbox.start([]);
  await terminal.waitFor("The settings were not read");
  await terminal.press("enter").waitFor("Play");
});

programTest("a job in the background prints without asking, and is not stopped", async (sandbox) => {
  const terminal = sandbox.startShell(`set -m; ${shellWords([...programCommand(), "terminal"])} & wait $!`);
  assert.equal(await terminal.exited(), 0);
  assert.ok(terminal.text.includes("Test card") && !terminal.output.includes(QUESTIONS.name));
});
