import assert from "node:assert/strict";
import { Failure } from "../../src/base/failure.ts";
import { hostedRecords, Invitations } from "../../src/host/invitations.ts";
import { startHost } from "../support/guests.ts";
import { memoryStorage } from "../support/memory_disk.ts";
import { programTest } from "../support/pty.ts";

const SAVE = "format monopoly 1\nplayer Ada\nplayer Bo\n";

Deno.test("a game that is being hosted is not offered or hosted again until it is closed", () => {
  const { storage } = memoryStorage({ "game.sav": SAVE });
  const game = { game: "monopoly", save: "/data/game.sav" };
  const first = new Invitations(storage, game, 2);
  assert.deepEqual(hostedRecords(storage, "monopoly"), []);
  assert.throws(() => new Invitations(storage, game, 2), Failure);
  first.release();
  assert.deepEqual(hostedRecords(storage, "monopoly").map(({ save }) => save), [game.save]);
  assert.equal(new Invitations(storage, game, 2).codeOf(1), first.codeOf(1));
});

Deno.test("a hosting that could not keep its codes does not hold the game", () => {
  const { storage, disk } = memoryStorage({ "game.sav": SAVE });
  const game = { game: "monopoly", save: "/data/game.sav" };
  disk.fault = "the disk is full";
  assert.throws(() => new Invitations(storage, game, 2), /the disk is full/);
  disk.fault = undefined;
  assert.equal(new Invitations(storage, game, 2).codeOf(0).length, 14);
});

programTest("a second Quartet is refused a save that is being hosted, and without one begins anew", async (sandbox) => {
  const codeOf = ({ watch }: Record<string, string>) => /(\w+)@/.exec(watch)![1];
  const first = await startHost(sandbox, "monopoly");
  const [save] = sandbox.list("saves").filter((name) => name.endsWith(".sav"));
  const refused = await sandbox.run(["host", "monopoly", `saves/${save}`, "--headless", "--port", "0"]);
  assert.match(refused.stderr, /is being hosted by another Quartet/);
  assert.equal(refused.status, 1);
  assert.notEqual(codeOf((await startHost(sandbox, "monopoly")).invitations), codeOf(first.invitations));
  await first.host.close();
  assert.equal(codeOf((await startHost(sandbox, "monopoly", `saves/${save}`)).invitations), codeOf(first.invitations));
});
