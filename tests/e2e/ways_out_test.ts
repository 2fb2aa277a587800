import assert from "node:assert/strict";
import { damagedAfterKills } from "../support/killing.ts";
import { CHECKOUT, pause, programCommand, shellWords } from "../support/program.ts";
import { programTest, type Sandbox } from "../support/pty.ts";
import type { Terminal } from "../support/terminal.ts";

const WORLD = "format world 1\nsize 40 30\n";
const PROMPT = "ready>";

/** Starts the builder in a shell that outlives it, and makes one edit. `pid` in the sandbox names the program. */
async function editing(sandbox: Sandbox, command = programCommand()): Promise<Terminal> {
  sandbox.write("w.sav", WORLD);
  const program = shellWords(["bash", "-c", 'echo $$ > pid; exec "$@"', "-", ...command, "build", "w.sav"]);
  const line = `stty -g > before; ${program}; status=$?; stty -g > after; exit $status`;
  const terminal = sandbox.startShell(line, { answers: true, env: { TMPDIR: sandbox.path("tmp") } });
  await placeMiner(terminal);
  return terminal;
}

async function placeMiner(terminal: Terminal) {
  await terminal.waitFor("Quit");
  await terminal.press("m").click({ x: 20, y: 10 });
  await terminal.waitFor(/miner_\d+_\d+/);
}

function assertModesOff({ emulator }: Terminal) {
  const { mouseTrackingMode, bracketedPasteMode, sendFocusMode, wraparoundMode } = emulator.modes;
  assert.deepEqual(
    [emulator.buffer.active.type, mouseTrackingMode, bracketedPasteMode, sendFocusMode, wraparoundMode],
    ["normal", "none", false, false, true],
  );
}

function assertRestored(sandbox: Sandbox, terminal: Terminal) {
  assertModesOff(terminal);
  assert.ok(terminal.output.lastIndexOf("\x1b[?25h") > terminal.output.lastIndexOf("\x1b[?25l"), "the cursor shows");
  assert.equal(sandbox.read("after"), sandbox.read("before"));
  assert.doesNotMatch(terminal.text, /\n\s+at |\[0n/);
}

function assertKept(sandbox: Sandbox) {
  const [name, ...others] = sandbox.list("saves/automatic");
  assert.match(sandbox.read(`saves/automatic/${name}`), /^miner miner_/m);
  assert.deepEqual([sandbox.read("w.sav"), others], [WORLD, []]);
}

programTest("after q the terminal is restored, and the next start offers the kept work", async (sandbox) => {
  const terminal = await editing(sandbox);
  await terminal.press("q").click("Keep for later");
  assert.equal(await terminal.exited(), 0);
  assertRestored(sandbox, terminal);
  assertKept(sandbox);
  const next = sandbox.start(["build", "w.sav"]);
  await next.waitFor("Continue where you left off?");
  await next.press("enter", "s").waitFor("Saved");
  assert.match(sandbox.read("w.sav"), /^miner miner_/m);
  assert.deepEqual(sandbox.list("saves/automatic"), []);
});

programTest("after Ctrl-C the terminal is restored and the work is kept", async (sandbox) => {
  const terminal = await editing(sandbox);
  assert.equal(await terminal.press("?", "ctrl+c").exited(), 0);
  assertRestored(sandbox, terminal);
  assertKept(sandbox);
});

for (
  const [signal, number] of Object.entries({ SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGUSR1: 10, SIGALRM: 14, SIGTERM: 15 })
) {
  programTest(`after ${signal} the terminal is restored and the work is kept`, async (sandbox) => {
    const terminal = await editing(sandbox);
    Deno.kill(Number(sandbox.read("pid")), signal as Deno.Signal);
    assert.equal(await terminal.exited(), 128 + number);
    assertRestored(sandbox, terminal);
    assertKept(sandbox);
  });
}

programTest("when its terminal closes, the program keeps the work and ends", async (sandbox) => {
  await (await editing(sandbox)).close();
  const isRunning = async () => (await sandbox.shell(`ps -o stat= -p $(cat pid) | grep -qv Z`)).status === 0;
  for (let tries = 0; tries < 500 && await isRunning(); tries++) await pause(20);
  assert.equal(await isRunning(), false);
  assertKept(sandbox);
});

for (const fault of ["throw new Error('Ouch')", "Promise.reject(new Error('Ouch'))"]) {
  programTest(`after an uncaught "${fault}" the terminal is restored and the work is kept`, async (sandbox) => {
    const main = new URL("../../main.ts", import.meta.url);
    sandbox.write("faulty.ts", `Deno.addSignalListener("SIGURG", () => { ${fault}; }); await import("${main}");`);
    const deno = [Deno.execPath(), "run", "--quiet", "--allow-all", "--config", `${CHECKOUT}/deno.json`];
    const terminal = await editing(sandbox, [...deno, "faulty.ts"]);
    Deno.kill(Number(sandbox.read("pid")), "SIGURG");
    assert.equal(await terminal.exited(), 1);
    assert.match(terminal.text, /Ouch/);
    assertRestored(sandbox, terminal);
    assertKept(sandbox);
  });
}

const LAUNCHES = {
  "the program": programCommand,
  "deno task run": () => [Deno.execPath(), "task", "--config", `${CHECKOUT}/deno.json`, "run"],
};

for (const [how, command] of Object.entries(LAUNCHES)) {
  programTest(`Ctrl-Z hands the terminal to the shell and fg takes it back, under ${how}`, async (sandbox) => {
    sandbox.write("w.sav", WORLD);
    const terminal = sandbox.startShell(`PS1='${PROMPT}' HISTFILE=/dev/null bash --norc --noediting -i`, {
      answers: true,
    });
    await terminal.waitFor(PROMPT);
    await placeMiner(terminal.send(`${shellWords([...command(), "build", "w.sav"])}\n`));
    await terminal.press("ctrl+z").waitFor("Stopped");
    assertModesOff(terminal);
    assertKept(sandbox);
    await terminal.send("echo $((6 * 7))th; fg\n").waitFor(/miner_\d+_\d+/);
    await terminal.press("s").waitFor("Saved");
    await terminal.press("q").waitFor("42th");
    assertModesOff(terminal);
    assert.match(sandbox.read("w.sav"), /^miner miner_/m);
    assert.deepEqual(sandbox.list("saves/automatic"), []);
  });
}

programTest("a window that shrinks says what it needs, and the game goes on when it grows", async (sandbox) => {
  const terminal = await editing(sandbox);
  const resize = (size: string) => sandbox.shell(`stty -F /proc/$(cat pid)/fd/0 ${size}`);
  await resize("cols 50 rows 10");
  await terminal.waitFor("needs 80x24");
  await resize("cols 80 rows 24");
  await terminal.waitFor(/miner_\d+_\d+/);
});

programTest("a full disk gives a message, leaves the file whole, and the game goes on", async (sandbox) => {
  const terminal = await editing(sandbox);
  // A limit on the size of files refuses a write as a full disk does, and needs no mount.
  await sandbox.shell("prlimit --pid $(cat pid) --fsize=10");
  await terminal.press("s").waitFor("Save elsewhere");
  await terminal.press("escape").waitForNo("Save elsewhere");
  await terminal.hover({ x: 20, y: 10 }).waitFor(/miner_\d+_\d+/);
  assert.deepEqual([sandbox.read("w.sav"), sandbox.list(".").filter((name) => name.includes("w.sav"))], [WORLD, [
    "w.sav",
  ]]);
});

programTest("Ctrl-C leaves even inside a paste that never ends", async (sandbox) => {
  const terminal = (await editing(sandbox)).send("\x1b[200~");
  const presses = setInterval(() => terminal.press("ctrl+c"), 100);
  assert.equal(await terminal.exited().finally(() => clearInterval(presses)), 0);
  assertKept(sandbox);
});

programTest("SIGTERM ends the program even when its terminal has stopped reading", async (sandbox) => {
  const terminal = await editing(sandbox);
  const stalled = await sandbox.shell(`
    pid=$(cat pid); reader=$(ps -o ppid= -p $(ps -o ppid= -p $pid)); kill -STOP $reader
    stty -F /proc/$pid/fd/0 cols 400 rows 200; sleep 1; kill $pid
    timeout 20 tail --sleep-interval=0.1 --pid=$pid -f /dev/null; status=$?; kill -CONT $reader; exit $status`);
  assert.equal(stalled.status, 0);
  await terminal.exited();
  assertKept(sandbox);
});

programTest("work that the data folder refuses is kept elsewhere, and the next start offers it", async (sandbox) => {
  sandbox.write("no folder", "");
  const start = () => sandbox.start(["build", "w.sav", "--data-dir", "no folder"], { env: { TMPDIR: sandbox.folder } });
  const first = start();
  await placeMiner(first);
  await first.press("ctrl+c").exited();
  await start().waitFor("Continue where you left off?");
});

programTest("killed at random moments while it saves, the program leaves whole files", async (sandbox) => {
  assert.equal(await damagedAfterKills(sandbox, 8), 0);
});
