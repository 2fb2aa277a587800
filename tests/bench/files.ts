// How soon the real program refuses input past each limit, from its start to its exit.
import assert from "node:assert/strict";
import { Sandbox } from "../support/pty.ts";
import type { Benchmark } from "./harness.ts";

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join("\n");

const PAST_LIMITS: [what: string, text: () => string, limit: RegExp][] = [
  ["a file of 65 MiB", () => "# comment\n".repeat(6_816_000), /64 MiB/],
  ["a line of 60 MiB", () => `# ${"x".repeat(60 * 2 ** 20)}`, /64 KiB/],
  ["a long line at the end of 50 MB", () => "background grass 1 1\n".repeat(2_400_000) + "#".repeat(70_000), /64 KiB/],
  ["a world of 100,000 x 100,000", () => "size 100000 100000", /1024/],
  [
    "2000 x 1000 as cell lines",
    () => lines(2e6, (i) => `background grass ${i % 2000} ${Math.floor(i / 2000)}`),
    /1024/,
  ],
  [
    "a level of a million pegs",
    () => `format level 1\nsize 1000 1000\n${lines(1e6, () => "peg blue 50 50")}`,
    /5,?000/,
  ],
  ["a level of 5000 x 5000", () => "format level 1\nsize 5000 5000", /1,?000/],
  ["a number past 2^53", () => "miner m 1 1 2 99999999999999999999", /2\^53/],
];

export const measure: Benchmark = async (report) => {
  await using sandbox = new Sandbox();
  for (const [what, text, limit] of PAST_LIMITS) {
    sandbox.write("large.sav", text());
    const start = performance.now();
    const { status, stderr } = await sandbox.run(["check", "large.sav"]);
    report({ what: `refusing ${what}`, value: performance.now() - start, unit: "ms", atMost: 1000 });
    assert.equal(status, 1);
    assert.match(stderr, limit);
  }
};
