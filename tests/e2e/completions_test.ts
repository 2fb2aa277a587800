import assert from "node:assert/strict";
import { HAS_PERMISSIONS } from "../support/program.ts";
import { programTest, type Sandbox } from "../support/pty.ts";

/** What is typed before Tab, and the line that it should become. */
const COMPLETED = {
  "quartet mono": "quartet monopoly",
  "quartet --seed 3 simulate mo": "quartet --seed 3 simulate monopoly",
  "quartet simulate hunt --tac": "quartet simulate hunt --tactics",
  "quartet simulate hunt --tactics sm": "quartet simulate hunt --tactics smart",
  "quartet peggle --graphics=six": "quartet peggle --graphics=sixel",
  "quartet --data-dir hunt completions z": "quartet --data-dir hunt completions zsh",
  "quartet show val": "quartet show valley.sav",
  "quartet build --data-dir va": "quartet build --data-dir vault/",
};

const SHELLS = {
  bash: "bash --norc -i",
  zsh: "zsh -f -i",
  fish: "fish --no-config -i -C 'set fish_autosuggestion_enabled 0'",
};

const SETUPS = {
  bash: "PS1='> '; source ./script",
  zsh: "PS1='> '; autoload compinit; compinit -u -D; source ./script",
  fish: "function fish_prompt; echo '> '; end; source ./script",
};

async function tryShell(sandbox: Sandbox, shell: keyof typeof SHELLS) {
  const { status, stdout } = await sandbox.run(["completions", shell]);
  assert.equal(status, 0);
  sandbox.write("script", stdout);
  sandbox.write("valley.sav", "");
  sandbox.write("vault/a.sav", "");
  const env = { HOME: sandbox.folder, XDG_DATA_HOME: sandbox.path("share"), XDG_CACHE_HOME: sandbox.path("cache") };
  const terminal = sandbox.startShell(SHELLS[shell], { env, answers: true });
  await terminal.until("there is a prompt", () => terminal.text.trim() !== "");
  await terminal.send(`${SETUPS[shell]}\r`).waitFor(/^>\s*$/);
  for (const [typed, completed] of Object.entries(COMPLETED)) {
    await terminal.send(`${typed}\t`).waitFor(`> ${completed}`);
    await terminal.press("ctrl+u").waitForNo("> quartet");
  }
}

for (const shell of ["bash", "zsh", "fish"] as const) {
  const isMissing = HAS_PERMISSIONS &&
    !new Deno.Command("bash", { args: ["-c", `type ${shell}`] }).outputSync().success;
  const name = `${shell} completes commands, options, their values and files`;
  programTest(name, (sandbox) => tryShell(sandbox, shell), isMissing);
}
