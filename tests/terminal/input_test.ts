import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Incoming, InputEvent, MouseEvent } from "../../src/terminal/events.ts";
import { ESCAPE_WAIT_MS, InputParser, SEQUENCE_WAIT_MS } from "../../src/terminal/input_parser.ts";
import { mergeMoves, MouseTracker } from "../../src/terminal/mouse.ts";

const utf8 = (text: string) => new TextEncoder().encode(text);

function eventsOf(...reads: Uint8Array[]) {
  const parser = new InputParser();
  return [...reads.flatMap((bytes) => parser.feed(bytes)), ...parser.expire()];
}

function brief(event: Incoming) {
  if (event.type === "key") return event.key;
  if (event.type === "mouse") return [event.action, event.button, `${event.x},${event.y}`].filter(Boolean).join(" ");
  if (event.type === "paste") return `paste ${event.text}`;
  return event.type === "focus" ? (event.focused ? "focus" : "blur") : event.type;
}

const parsed = (text: string) => eventsOf(utf8(text)).map(brief);

const SEQUENCES: Record<string, string> = {
  "a": "a",
  "é": "é",
  "世": "世",
  "𝄞": "𝄞",
  " ": "space",
  "\r": "enter",
  "\x7f": "backspace",
  "\x03": "ctrl+c",
  "\x1b[A": "up",
  "\x1b[1;2D": "shift+left",
  "\x1b[1;5C": "ctrl+right",
  "\x1b[Z": "shift+tab",
  "\x1b[3~": "delete",
  "\x1b[6~": "pagedown",
  "\x1bOP": "f1",
  "\x1b[[A": "f1",
  "\x1b[24~": "f12",
  "\x1b\x7f": "alt+backspace",
  "\x1bq": "alt+q",
  "\x1bé": "alt+é",
  "\x1b\x17": "ctrl+alt+w",
  "\x1b\x1b[D": "alt+left",
  "\x1b[?62;4c": "answer",
  "\x1bP>|qs 1.0\x1b\\": "answer",
  "\x1b_Gi=31;OK\x1b\\": "answer",
  "\x1b[I": "focus",
  "\x1b[O": "blur",
  "\x1b[0n": "receipt",
  "\x1b[<0;10;5M": "press left 9,4",
  "\x1b[<2;10;5m": "release right 9,4",
  "\x1b[<32;300;5M": "drag left 299,4",
  "\x1b[<35;1;1M": "move 0,0",
  "\x1b[<65;1;1M": "wheel-down 0,0",
  "\x1b[200~héllo\x1b[201~": "paste héllo",
};

Deno.test("a sequence or character split at any byte is one event, and never stray keys", () => {
  for (const [sequence, meaning] of Object.entries(SEQUENCES)) {
    const bytes = utf8(sequence);
    for (let cut = 0; cut <= bytes.length; cut++) {
      assert.deepEqual(eventsOf(bytes.subarray(0, cut), bytes.subarray(cut)).map(brief), [meaning]);
    }
  }
});

Deno.test("any stream of bytes, split anywhere, gives the same events as it does whole", () => {
  const known = fc.constantFrom(...Object.keys(SEQUENCES), "\x1b", "\x1b[", "\x1b[M", "\x1b]", "\x1b[200~").map(utf8);
  const stream = fc.array(fc.oneof(known, fc.uint8Array({ maxLength: 4 })), { maxLength: 30 })
    .map((pieces) => Uint8Array.from(pieces.flatMap((piece) => [...piece])));
  fc.assert(
    fc.property(stream, fc.array(fc.nat(200)), (bytes, places) => {
      const cuts = [0, ...places.toSorted((a, b) => a - b), Infinity];
      const reads = cuts.slice(1).map((end, index) => bytes.subarray(cuts[index], end));
      assert.deepEqual(eventsOf(...reads), eventsOf(bytes));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("Esc directly followed by a mouse report, Esc or Ctrl-C is one Esc and that event", () => {
  assert.deepEqual(parsed("\x1b\x1b[<0;3;4M"), ["escape", "press left 2,3"]);
  assert.deepEqual(parsed("\x1b\x03\x1b\x1b\x1b"), ["escape", "ctrl+c", "escape", "escape", "escape"]);
});

Deno.test("a lone Esc waits briefly, and a sequence that has begun waits long", () => {
  const parser = new InputParser();
  assert.equal(parser.waitMs, undefined);
  assert.deepEqual(parser.feed(utf8("\x1b")), []);
  assert.equal(parser.waitMs, ESCAPE_WAIT_MS);
  parser.feed(utf8("[<0;1"));
  assert.equal(parser.waitMs, SEQUENCE_WAIT_MS);
  assert.deepEqual(parser.expire(), []);
  assert.deepEqual(parser.feed(utf8("s")).map(brief), ["s"]);
});

Deno.test("an old-style report past column 95, which is not valid UTF-8, is a mouse event", () => {
  assert.deepEqual(eventsOf(Uint8Array.of(0x1b, 0x5b, 0x4d, 32, 32 + 180, 32 + 7)).map(brief), ["press left 179,6"]);
});

Deno.test("arrows as ESC O A are the same as ESC [ A", () => {
  assert.deepEqual(eventsOf(utf8("\x1bOA\x1bOB\x1bOC\x1bOD")), eventsOf(utf8("\x1b[A\x1b[B\x1b[C\x1b[D")));
});

Deno.test("an unknown or endless sequence is swallowed whole", () => {
  const unknown = ["\x1b[?62;4x", "\x1b[99;99q", "\x1b]11;rgb:q/s\x07", "\x1bP+qs\x1b\\", "\x1b[[Z", "\x1b[44~"];
  const endless = [`\x1b[${"1;".repeat(100_000)}q`, `\x1b]${"q".repeat(100_000)}\x07`];
  for (const sequence of [...unknown, ...endless]) assert.deepEqual(parsed(`${sequence}x`), ["x"]);
});

Deno.test("Ctrl-C gets through a sequence that never ends", () => {
  for (const start of ["\x1b[1;", "\x1b]11;"]) assert.deepEqual(parsed(`${start}\x03`), ["ctrl+c"]);
});

Deno.test("pasted text is one event, whatever it holds, and of bounded length", () => {
  assert.deepEqual(parsed("\x1b[200~qs\x1b[A\x1b[20\x1b[201~q"), ["paste qs\x1b[A\x1b[20", "q"]);
  assert.equal(parsed(`\x1b[200~${"q".repeat(200_000)}\x1b[201~`)[0].length, "paste ".length + 64 * 1024);
});

function tracked(reports: string) {
  const tracker = new MouseTracker();
  return (eventsOf(utf8(reports)) as MouseEvent[]).flatMap((report) => tracker.track(report, { width: 80, height: 24 }))
    .map(brief);
}

Deno.test("a drag that leaves the window is clamped", () => {
  assert.deepEqual(
    tracked("\x1b[<0;5;5M\x1b[<32;-7;5M\x1b[<32;65535;999M\x1b[<0;65535;-3m"),
    ["press left 4,4", "drag left 0,4", "drag left 79,23", "release left 79,0"],
  );
});

Deno.test("a release away from its press ends a drag, and a pixel's tremor begins none", () => {
  assert.deepEqual(tracked("\x1b[<0;5;5M\x1b[<0;9;5m"), ["press left 4,4", "drag left 8,4", "release left 8,4"]);
  const tracker = new MouseTracker();
  const [press] = eventsOf(utf8("\x1b[<0;5;5M")) as MouseEvent[];
  const events = ([["press", 0.1], ["drag", 0.3], ["drag", 0.7], ["drag", 0.8]] as const)
    .map(([action, x]) => tracker.track({ ...press, action, inCell: { x, y: 0.5 } }, { width: 80, height: 24 }).length);
  assert.deepEqual(events, [1, 0, 1, 1]);
});

Deno.test("a release without a press is ignored, and a lost release is made up for", () => {
  assert.deepEqual(tracked("\x1b[<0;5;5m"), []);
  assert.deepEqual(tracked("\x1b[<0;5;5M\x1b[<35;9;9M"), ["press left 4,4", "release left 4,4", "move 8,8"]);
});

Deno.test("a flood of motion is merged without losing a stroke's path", () => {
  const along = (code: number) => [1, 2, 3].map((x) => `\x1b[<${code};${x};1M`).join("");
  const events = eventsOf(utf8(`${along(35).repeat(500)}\x1b[<0;3;1M${along(32)}`)) as InputEvent[];
  assert.deepEqual(
    mergeMoves(events).map(brief),
    ["move 2,0", "press left 2,0", "drag left 0,0", "drag left 1,0", "drag left 2,0"],
  );
});
