import assert from "node:assert/strict";
import { Link } from "../../src/terminal/link.ts";

/** Offers a 6 kB frame 60 times a second to a link with a large buffer, and gives how long each then waits in it. */
function waitsThrough(bytesPerMs: number, latencyMs: number, startingMs = 0) {
  const link = new Link();
  link.probe(0);
  const receipts = [latencyMs + startingMs];
  const waits: number[] = [];
  let [freeAt, sent] = [0, 0];
  for (let now = 0; now < 10_000; now++) {
    while (receipts[0] <= now) link.receipt(receipts.shift()!);
    const bytes = now % 16 === 0 ? Math.min(6000, link.budget(now)) : 0;
    if (bytes <= 0) continue;
    if (link.isProbeDue) {
      link.probe(now);
      receipts.push(Math.max(freeAt, now) + latencyMs);
      continue;
    }
    freeAt = Math.max(freeAt, now) + bytes / bytesPerMs;
    if (link.send(bytes, now)) receipts.push(freeAt + latencyMs);
    if (now < 5000) continue;
    waits.push(freeAt - now);
    sent += bytes;
  }
  return { longestMs: Math.max(...waits), bytesPerMs: sent / 5000 };
}

Deno.test("a slow link is kept busy, and frames do not queue up in it", () => {
  for (const latencyMs of [2, 60]) {
    const { longestMs, bytesPerMs } = waitsThrough(25, latencyMs);
    assert.ok(longestMs < 150, `${longestMs} ms`);
    assert.ok(bytesPerMs > 20, `${bytesPerMs} kB/s`);
  }
});

Deno.test("a slow start of the program is not taken for the link's delay", () => {
  const { longestMs } = waitsThrough(25, 2, 200);
  assert.ok(longestMs < 100, `${longestMs} ms`);
});

Deno.test("a fast link loses no frame, however far away its end is", () => {
  for (const latencyMs of [1, 200]) assert.ok(waitsThrough(10_000, latencyMs).bytesPerMs > 6000 / 16 * 0.98);
});

Deno.test("a terminal that never answers is soon asked no more, and is not held back", () => {
  const link = new Link();
  assert.deepEqual([0, 1, 2].map((now) => link.send(100_000, now)), [true, true, false]);
  assert.equal(link.budget(3), Infinity);
});

Deno.test("images wait a while for the first receipt, but not for ever", () => {
  const link = new Link();
  link.probe(0);
  link.send(100_000, 1);
  assert.ok(link.budget(500, true) <= 0);
  assert.equal(link.budget(2500, true), Infinity);
});

Deno.test("a terminal that stops answering does not freeze the screen", () => {
  const link = new Link();
  link.send(1000, 0);
  link.receipt(1);
  link.send(100_000, 2);
  assert.ok(link.budget(6000) <= 0);
  assert.ok(link.budget(16_000) > 0);
});

Deno.test("a link is too slow for images at 25 kB/s but not at 200, and fast again once it proves so", () => {
  const link = new Link();
  link.probe(0);
  let now = 40;
  link.receipt(now);
  const isSlowAfter = ([bytesPerMs, bytes]: number[]) => {
    for (let slice = 0; slice < 3; slice++) {
      link.send(bytes, now);
      link.receipt(now += 40 + bytes / bytesPerMs);
    }
    return link.isSlow;
  };
  const trials = [[200, 16_400], [5, 600], [25, 16_400], [200, 16_400], [2000, 16_400]];
  assert.deepEqual(trials.map(isSlowAfter), [false, false, true, true, false]);
});
