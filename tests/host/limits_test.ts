import assert from "node:assert/strict";
import { GAME } from "../../src/games/monopoly/whole_game.ts";
import { Hosting, loadServer } from "../../src/host/hosting.ts";
import { Invitations, WATCHERS } from "../../src/host/invitations.ts";
import { Allowance, LIMITS, type Limits } from "../../src/host/limits.ts";
import { openToHost } from "../../src/host/opening.ts";
import { MAY_LISTEN, plainGuest } from "../support/guests.ts";
import { memoryStorage } from "../support/memory_disk.ts";
import { HAS_PERMISSIONS, pause } from "../support/program.ts";
import { Sandbox } from "../support/pty.ts";
import { RawClient } from "../support/raw_client.ts";

/** The server in this process, so that its limits can be small. Its last timers outlast the test. */
function withLimits(
  name: string,
  changes: Partial<Limits>,
  body: (hosting: Hosting, guest: (seat: number) => ReturnType<typeof plainGuest>) => Promise<void>,
) {
  Deno.test(
    name,
    { ignore: !HAS_PERMISSIONS || !MAY_LISTEN, sanitizeOps: false, sanitizeResources: false },
    async () => {
      await using sandbox = new Sandbox();
      const [{ storage }, limits, hostable] = [memoryStorage(), { ...LIMITS, ...changes }, GAME.hostable!];
      const game = openToHost(storage, hostable, undefined);
      const hosting = new Hosting(storage, await loadServer(storage, limits), hostable, game, {
        address: "127.0.0.1",
        port: 0,
      }, limits);
      try {
        await body(hosting, (seat) => plainGuest(sandbox, hosting.invitation(seat, "127.0.0.1")));
      } finally {
        hosting.stop();
      }
    },
  );
}

withLimits("a connection that does not log in in time is closed", { loginSeconds: 0.2 }, async ({ port }) => {
  using idle = await RawClient.connect(port);
  assert.ok(await idle.isClosedWithin(20_000));
});

withLimits("idle connections give way to a guest, the oldest first", { waiting: 2 }, async ({ port }, guest) => {
  using first = await RawClient.greet(port);
  using second = await RawClient.greet(port);
  await guest(0).hears(/You play Ada/);
  assert.deepEqual([await first.isClosedWithin(20_000), await second.isClosedWithin(50)], [true, false]);
});

withLimits("a watcher too many is told, and a player still gets in", { watchers: 1 }, async (_, guest) => {
  await guest(WATCHERS).hears(/You are watching/);
  await guest(WATCHERS).hears(/limit of 1 watchers/);
  await guest(1).hears(/You play Bruno/);
});

withLimits(
  "a guest who stops reading is dropped, and the others go on",
  { stalledSeconds: 0.3 },
  async ({ room }, guest) => {
    const [ada, stuck] = [guest(0), guest(1)];
    await Promise.all([ada.hears(/You play/), stuck.hears(/You play/)]);
    stuck.signal("SIGSTOP");
    const person = room.people.find(({ seat }) => seat === 1)!;
    for (let sent = 0; sent < 400 && room.presenceOf(1) === "here"; sent++, await pause(5)) {
      person.hear({
        text: "x".repeat(50_000),
      });
    }
    await ada.hears(/Bruno is away/);
  },
);

withLimits("a guest who floods the wire is told so", { wireBytesASecond: 1000 }, async (_, guest) => {
  const ada = guest(0);
  await ada.hears(/You play Ada/);
  await ada.type("x".repeat(20_000)).hears(/more than the limit of 1000 bytes/);
  await guest(1).hears(/You play Bruno/);
});

withLimits("a guest whose input takes too long is told so", { inputMillisecondsASecond: 0 }, async (_, guest) => {
  const ada = guest(0);
  await ada.hears(/You play Ada/);
  await ada.type("status").hears(/more than its share of the host's time/);
});

withLimits("a second terminal with a seat's code takes the seat from the first", {}, async (_, guest) => {
  const first = guest(0);
  await first.hears(/You play Ada/);
  await guest(0).hears(/You play Ada/);
  await first.hears(/taken up from another terminal/);
});

Deno.test("an allowance can be saved up to its burst, and no further", () => {
  const allowance = new Allowance(10, 2, 0);
  assert.deepEqual(
    [[20, 0], [1, 0], [5, 500], [21, 99_000], [20, 99_000]].map(([amount, now]) => allowance.take(amount, now)),
    [true, false, true, false, true],
  );
});

Deno.test("each code has over 60 bits, opens its own seat alone, and lasts until it is revoked", () => {
  const { storage } = memoryStorage();
  const open = () => {
    const invitations = new Invitations(storage, { game: "monopoly", save: "/a.sav" }, 8);
    invitations.release();
    return invitations;
  };
  const seats = [WATCHERS, 0, 1, 2, 3, 4, 5, 6, 7];
  const codes = seats.map((seat) => open().codeOf(seat));
  assert.ok(codes.every((code) => /^[a-z2-9]{14}$/.test(code)) && new Set(codes.join("")).size > 24);
  open().revoke(1);
  assert.deepEqual(codes.map((code) => open().seatOf(code)), seats.with(2, undefined!));
  assert.deepEqual([open().seatOf(""), open().seatOf(codes[0].slice(1)), open().seatOf(open().codeOf(1))], [
    undefined,
    undefined,
    1,
  ]);
});
