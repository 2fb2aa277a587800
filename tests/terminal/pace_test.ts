import assert from "node:assert/strict";
import { Pace } from "../../src/terminal/pace.ts";

const BUFFER = 12_000;

/** Offers 2 kB frames to a link whose full buffer blocks a write until it is empty, as a pseudo-terminal's does. */
function through(bytesPerMs: number) {
  const pace = new Pace();
  let [freeAt, sent, longestMs] = [0, 0, 0];
  for (let now = 0; now < 20_000; now += 16) {
    const [bytes, startedAt] = [Math.min(2000, pace.budget(now)), now];
    if (bytes <= 0) continue;
    freeAt = Math.max(freeAt, now) + bytes / bytesPerMs;
    if ((freeAt - now) * bytesPerMs > BUFFER) now = freeAt - bytes / bytesPerMs;
    pace.wrote(bytes, startedAt, now);
    if (now < 5000) continue;
    longestMs = Math.max(longestMs, freeAt - startedAt);
    sent += bytes;
  }
  return { longestMs, bytesPerMs: sent / 15_000 };
}

Deno.test("a slow link that gives no receipts is measured, and its buffer then stays empty", () => {
  const { longestMs, bytesPerMs } = through(25);
  assert.ok(longestMs < 100, `${longestMs} ms`);
  assert.ok(bytesPerMs > 17, `${bytesPerMs} kB/s`);
});

Deno.test("a fast link is not held back, nor one that pauses, nor a busy program", () => {
  assert.ok(through(10_000).bytesPerMs > 2000 / 16 * 0.98);
  for (const [bytes, waitMs] of [[20_000, 1000], [500, 400]]) {
    const pace = new Pace();
    for (let now = 0; now < 5000; now += waitMs + 100) pace.wrote(bytes, now, now + waitMs);
    assert.equal(pace.budget(6000), Infinity);
  }
});
