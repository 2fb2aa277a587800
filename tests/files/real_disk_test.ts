import assert from "node:assert/strict";
import { realDisk } from "../../src/files/real_disk.ts";
import { programTest } from "../support/pty.ts";

const write = (path: string, text: string) => realDisk.write(path, new TextEncoder().encode(text));

programTest("a save makes its folder, keeps the file before as .bak, and leaves nothing else", (sandbox) => {
  for (const text of ["one", "two", "three"]) write(sandbox.path("saves/a.sav"), text);
  assert.deepEqual(sandbox.list("saves"), ["a.sav", "a.sav.bak"]);
  assert.deepEqual([sandbox.read("saves/a.sav"), sandbox.read("saves/a.sav.bak")], ["three", "two"]);
});

programTest("a symbolic link is written through, and the file's mode stays", async (sandbox) => {
  await sandbox.shell("mkdir real; echo old > real/a.sav; chmod 640 real/a.sav; ln -s real/a.sav link.sav");
  write(sandbox.path("link.sav"), "new");
  assert.ok(Deno.lstatSync(sandbox.path("link.sav")).isSymlink);
  assert.equal(sandbox.read("real/a.sav"), "new");
  assert.equal(Deno.statSync(sandbox.path("real/a.sav")).mode! & 0o777, 0o640);
});

programTest("what cannot be written says why, and stays as it was", async (sandbox) => {
  await sandbox.shell("mkdir folder; echo old > locked.sav; chmod 444 locked.sav; mkfifo pipe; ln -s loop loop");
  const reasons = {
    "folder": /a folder/,
    "locked.sav": /read-only/,
    "locked.sav/a.sav": /a file, not a folder/,
    "pipe": /not an ordinary file/,
    "loop": /circle/,
    ["x".repeat(300)]: /too long/,
  };
  for (const [name, reason] of Object.entries(reasons)) assert.throws(() => write(sandbox.path(name), "new"), reason);
  assert.equal(sandbox.read("locked.sav"), "old\n");
});

programTest("a file past the limit is refused without being read", async (sandbox) => {
  await sandbox.shell("truncate -s 100G huge.sav");
  assert.throws(() => realDisk.read(sandbox.path("huge.sav")), /limit of 64 MiB/);
});

programTest("what a file is expected to hold stands for it only if it does", (sandbox) => {
  const [path, bytesOf] = [sandbox.path("a.sav"), (text: string) => new TextEncoder().encode(text)];
  const text = "0123456789".repeat(120_000);
  for (const expected of [text, `${text}!`, text.slice(0, -1), `${text.slice(0, -1)}!`, ""]) {
    sandbox.write("a.sav", text);
    const bytes = bytesOf(expected);
    let given: Uint8Array | undefined;
    realDisk.write(path, bytesOf("new"), { expected: bytes, approve: (present) => void (given = present) });
    assert.deepEqual([given === bytes, new TextDecoder().decode(given) === text], [expected === text, true]);
  }
});
