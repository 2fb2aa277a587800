import assert from "node:assert/strict";
import { join } from "node:path";
import { CHECKOUT, HAS_PERMISSIONS, programCommand, shellWords } from "../support/program.ts";
import { programTest } from "../support/pty.ts";

const HAS_NEOVIM = HAS_PERMISSIONS && new Deno.Command("sh", { args: ["-c", "command -v nvim"] }).outputSync().success;

const SAVE = "format monopoly 1\nplayer Zoë\n  PLAYER Bob  cash $1,500\nowns Zoe 39 # hers\ngroup quay ff0000\n";

programTest("Neovim, set up as the manual says, mends and tidies a save through the server", async (sandbox) => {
  const manual = Deno.readTextFileSync(join(CHECKOUT, "docs", "editors.md"));
  sandbox.write("init.lua", /```lua\n(.*?)```/s.exec(manual)![1]);
  sandbox.write("edit.lua", Deno.readTextFileSync(join(CHECKOUT, "tests", "e2e", "neovim.lua")));
  sandbox.write("bin/quartet", `#!/bin/sh\nexec ${shellWords(programCommand())} "$@"\n`);
  Deno.chmodSync(sandbox.path("bin/quartet"), 0o755);
  sandbox.write("game.sav", SAVE);
  const { stdout, stderr } = await sandbox.shell(
    'PATH="$PWD/bin:$PATH" timeout 150 nvim --headless -n -i NONE -u init.lua game.sav -c "luafile edit.lua"',
  );
  assert.deepEqual(JSON.parse(stdout || JSON.stringify(stderr)), {
    opened: [[3, 5, 8, 'there is no player "Zoe". Did you mean "Zoë"?']],
    completion: ["Zoë", "Bob"],
    hover: "Square `Boardwalk`: street on square 39, group dark blue, price $400, rent 50 200 600 1400 1700 2000.\n\n" +
      "square (by its number or its name): a square.",
    definition: { line: 2, character: 9 },
    colour: { red: 1, green: 0, blue: 0, alpha: 1 },
    tokens: 18,
  });
  assert.equal(
    sandbox.read("game.sav"),
    'format monopoly 1\nplayer Zoë\nplayer "Big Bob" cash 1500\nowns Zoë 39  # hers\ngroup quay ff0000\nturn "Big Bob"\n',
  );
}, !HAS_NEOVIM);

programTest("the server takes --stdio, and its exit status tells whether it was shut down", async (sandbox) => {
  const framed = (...messages: object[]) =>
    messages.map((message) => JSON.stringify({ jsonrpc: "2.0", ...message }))
      .map((body) => `Content-Length: ${body.length}\r\n\r\n${body}`).join("");
  const start = { id: 1, method: "initialize", params: { processId: null, rootUri: null, capabilities: {} } };
  const [tidy, dropped] = await Promise.all([
    sandbox.run(["lsp", "--stdio"], framed(start, { id: 2, method: "shutdown" }, { method: "exit" })),
    sandbox.run(["lsp"], framed(start)),
  ]);
  assert.deepEqual([tidy.status, tidy.stderr, dropped.status], [0, "", 1]);
  assert.match(dropped.stdout, /^Content-Length: \d+\r\n\r\n\{.*"hoverProvider":true/);
});

programTest("check --json gives each finding its place, and a closed pipe does not hide an error", async (sandbox) => {
  sandbox.write("bad.sav", SAVE);
  sandbox.write("odd.sav", "background watre 1 1\n");
  const closedPipe = `exec 3> >(:); wait $!; ${shellWords([...programCommand(), "check", "odd.sav", "bad.sav"])} >&3`;
  const [bad, odd, closed] = await Promise.all([
    sandbox.run(["check", "--json", "bad.sav", "none.sav"]),
    sandbox.run(["check", "--json", "odd.sav"]),
    sandbox.shell(closedPipe),
  ]);
  assert.deepEqual(JSON.parse(bad.stdout), [
    {
      file: "bad.sav",
      line: 4,
      column: 6,
      severity: "error",
      message: 'there is no player "Zoe". Did you mean "Zoë"?',
    },
    { file: "none.sav", line: 1, column: 1, severity: "error", message: "none.sav does not exist." },
  ]);
  assert.deepEqual([JSON.parse(odd.stdout)[0].column, JSON.parse(odd.stdout)[0].severity], [12, "warning"]);
  assert.deepEqual([bad.status, odd.status, closed.status], [1, 0, 1]);
  assert.match(closed.stderr, /bad\.sav:4: /);
});
