import assert from "node:assert/strict";
import { join } from "node:path";
import { MAY_LISTEN, plainGuest, screenGuest, sshCommand, startHost, Talker } from "../support/guests.ts";
import { CHECKOUT } from "../support/program.ts";
import { programTest, type Sandbox } from "../support/pty.ts";
import { RawClient } from "../support/raw_client.ts";

async function hosted(sandbox: Sandbox) {
  sandbox.write("secret-name.sav", "format monopoly 1\nrules classic\nplayer Ada\nplayer Bo\ndice 1 2\n");
  const { invitations } = await startHost(sandbox, "monopoly", "secret-name.sav");
  return { invitations, port: Number(invitations.Ada.split(" ")[2]) };
}

programTest("a guest gets no command, subsystem, forwarding or file, and is shown no secret", async (sandbox) => {
  const { invitations, port } = await hosted(sandbox);
  const attempts: [flags: string[], command: string[], refusal: RegExp][] = [
    [[], ["touch made"], /exec request failed/],
    [["-s"], ["sftp"], /subsystem request failed/],
    [["-W", `127.0.0.1:${port}`], [], /stdio forwarding failed/],
    [["-N", "-o", "ExitOnForwardFailure=yes", "-R", `0:127.0.0.1:${port}`], [], /forwarding failed/],
  ];
  await Promise.all(attempts.map(async ([flags, command, refusal]) => {
    const client = new Talker(sandbox, [...sshCommand(invitations.Ada, ...flags), ...command]);
    assert.equal(await client.ended, 255);
    assert.match(client.output, refusal);
  }));
  const ada = screenGuest(sandbox, invitations.Ada);
  await ada.waitFor("Your move");
  ada.press("s", "S", "l", "?");
  await ada.waitFor("Ctrl-T");
  const bo = plainGuest(sandbox, invitations.Bo).type("status", "help", "save made", "quit");
  assert.equal(await bo.ended, 0);
  assert.doesNotMatch(
    ada.output + bo.output,
    new RegExp(`secret-name|${sandbox.folder}|Save|Load|deck chance|random -?\\d`),
  );
  assert.deepEqual([sandbox.list(".").includes("made"), sandbox.list("saves")], [false, []]);
  ada.press("ctrl+c");
  await ada.waitFor("The same command brings you back");
  await plainGuest(sandbox, invitations.Bo).hears(/Ada away/);
});

programTest("wrong codes are told so, and never lock out a right one", async (sandbox) => {
  const { invitations } = await hosted(sandbox);
  const wrong = ["root", "a".repeat(14), "x".repeat(900)].map((code) =>
    plainGuest(sandbox, invitations.Ada.replace(/\w+@/, `${code}@`))
  );
  for (const client of wrong) await client.hears(/no code of this game/);
  await plainGuest(sandbox, invitations.Ada).hears(/You play Ada/);
});

programTest("past the limits of window, chat and input, that guest alone is told and dropped", async (sandbox) => {
  const { invitations } = await hosted(sandbox);
  const ada = plainGuest(sandbox, invitations.Ada);
  await ada.hears(/1\. roll/);
  const watcher = () => plainGuest(sandbox, invitations.watch);
  await Promise.all([
    screenGuest(sandbox, invitations.watch, { width: 401 }).waitFor("past the limit of 400x120"),
    watcher().type(`say ${"x".repeat(301)}`).hears(/limit of 300 characters/),
    watcher().type(...Array(30).fill("say hi")).hears(/Chat has a limit/),
    watcher().type("x".repeat(200_000)).hears(/faster than the limit/),
  ]);
  await ada.type("roll").hears(/Baltic Avenue/);
});

programTest("nothing opens before the login, no cipher is none, and a claimed length is checked", async (sandbox) => {
  const { invitations, port } = await hosted(sandbox);
  using offered = await RawClient.greet(port);
  const [exchanges, keys, ciphers, , macs] = await offered.algorithms();
  assert.deepEqual([exchanges, keys, ciphers, macs].join().split(",").filter((name) => /none|sha1|cbc/.test(name)), []);
  assert.match(ciphers, /aes256/);
  const channelOpen = [0, 0, 0, 28, 4, 90, 0, 0, 0, 7, ...new TextEncoder().encode("session"), ...Array(15).fill(0)];
  for (
    const bytes of [channelOpen, [0, 1, 0, 0, 4, 20, 0, 0], [0x7f, 255, 255, 255, 0, 0, 0, 0], Array(5000).fill(0x41)]
  ) {
    using client = await RawClient.greet(port);
    await client.send(bytes);
    assert.ok(await client.isClosedWithin(20_000), String(bytes.slice(0, 8)));
  }
  await plainGuest(sandbox, invitations.Ada).hears(/You play Ada/);
}, !MAY_LISTEN);

programTest("commands that cannot host give up the network first", async (sandbox) => {
  sandbox.write("a.sav", "format monopoly 1\nplayer Ada\nplayer Bo\n");
  sandbox.write(
    "probe.ts",
    `import { main } from "${join(CHECKOUT, "src/cli/main.ts")}";
    addEventListener("unload", () => console.error("net", Deno.permissions.querySync({ name: "net" }).state));
    await main(Deno.args);`,
  );
  const stateAfter = async (call: string) =>
    /^net (\w+)/m.exec(
      (await sandbox.shell(`${Deno.execPath()} run -A --config ${CHECKOUT}/deno.json probe.ts ${call}`)).stderr,
    )?.[1];
  const states = await Promise.all(["check a.sav", "monopoly a.sav --plain", "monopoly a.sav"].map(stateAfter));
  assert.deepEqual(states, ["prompt", "prompt", "granted"]);
});
