import assert from "node:assert/strict";
import { Abilities } from "../../src/terminal/abilities.ts";
import { CellBuffer } from "../../src/terminal/cell_buffer.ts";
import type { InputEvent } from "../../src/terminal/events.ts";
// Without read permission, the display can load only what is loaded already.
import "../../src/terminal/images/image_encoder.ts";
import { Link, RECEIPT_REQUEST } from "../../src/terminal/link.ts";
import type { Look } from "../../src/terminal/look.ts";
import { Loop, type Program } from "../../src/terminal/loop.ts";
import type { Terminal, TerminalListener } from "../../src/terminal/terminal.ts";
import { pause } from "../support/program.ts";
import { QUESTIONS, RECORDED, type Replies, replyTo } from "../support/recorded_terminals.ts";

class FakeTerminal implements Terminal {
  readonly size = { width: 80, height: 24 };
  readonly abilities = new Abilities(() => undefined);
  readonly link = new Link();
  readonly isWriting = false;
  readonly isStalled = false;
  output = "";
  readonly writes: string[] = [];
  /** Replies that are still on their way. */
  owed = 0;
  #listener: TerminalListener | undefined;

  constructor(private readonly replies: Replies, public delayMs = 0) {}

  open(listener: TerminalListener) {
    this.#listener = listener;
  }

  type(text: string) {
    this.#listener?.input(new TextEncoder().encode(text));
  }

  send(text: string) {
    this.output += text;
    const mode: Replies = text.includes("?1016h") ? { [QUESTIONS.pixelMouse]: "\x1b[?1016;1$y" } : {};
    const reply = replyTo(text, { ...this.replies, ...mode, [QUESTIONS.status]: "\x1b[0n" });
    if (!reply) return;
    this.owed++;
    setTimeout(() => (this.owed--, this.type(reply)), this.delayMs);
  }

  write(bytes: Uint8Array) {
    const text = new TextDecoder().decode(bytes);
    this.writes.push(text);
    this.send(text);
    return Promise.resolve(true);
  }

  close() {}
}

/** Shows one letter, and notes its events. */
class Letter implements Program {
  look: Look = { colours: "none", ascii: false };
  letter = "Ä";
  readonly events: InputEvent[] = [];
  readonly isMoving = false;
  readonly isFinished = false;
  readonly #cells = new CellBuffer(80, 24);
  wake = () => {};
  onWake = (wake: () => void) => void (this.wake = wake);
  handle = (event: InputEvent) => void this.events.push(event);
  resize() {}
  tick() {}
  notify() {}
  keepWork = () => [];

  draw() {
    this.#cells.set(0, 0, this.letter.charCodeAt(0), 0xffffff, 0);
    return this.#cells;
  }
}

function start(replies: Replies, delayMs?: number) {
  const [terminal, program] = [new FakeTerminal(replies, delayMs), new Letter()];
  const ended = new Loop(program, terminal).run();
  return { terminal, program, leave: () => (terminal.type("\x03"), ended) };
}

async function until(isSo: () => unknown) {
  for (let tries = 0; !isSo(); tries++) await (tries < 2000 ? pause(5) : assert.fail(`Waited in vain for ${isSo}`));
}

Deno.test("loops run side by side: each draws at once, and then improves on its own terminal's answers", async () => {
  const runs = [RECORDED.kitty, RECORDED.vte, RECORDED.screen].map((replies) => start(replies));
  assert.ok(runs.every(({ terminal, program }) => terminal.output.includes("Ä") && program.look.colours === "16"));
  await until(() => runs.map(({ program }) => program.look.graphics).join() === "kitty,sextants,blocks");
  await Promise.all(runs.map(({ leave }) => leave()));
  assert.deepEqual(runs.flatMap(({ program }) => program.events), []);
});

Deno.test("a sleeping loop draws again when it is woken", async () => {
  const { terminal, program, leave } = start(RECORDED.screen);
  await until(() => terminal.output.includes(QUESTIONS.cell) && terminal.owed === 0);
  program.letter = "Ö";
  await pause(50);
  assert.ok(!terminal.output.includes("Ö"));
  program.wake();
  await until(() => terminal.output.includes("Ö"));
  await leave();
});

Deno.test("leaving waits for late answers, so that none reaches the shell", async () => {
  const { terminal, leave } = start(RECORDED.kitty, 400);
  await leave();
  assert.equal(terminal.owed, 0);
});

Deno.test("an answer that is torn after its ESC is no key", async () => {
  const { terminal, program, leave } = start({});
  await until(() => terminal.owed === 0);
  terminal.type("\x1b[>1;4000;26c\x1b");
  await pause(80);
  terminal.type("[?1;2c");
  await until(() => terminal.output.includes(QUESTIONS.cell));
  terminal.type("\x1b[?1;2c");
  await leave();
  assert.deepEqual(program.events, []);
});

Deno.test("the pixel mouse comes with images, counts as its terminal does, and is reset on leaving", async () => {
  for (const [replies, place] of [[RECORDED.kitty, "22;36"], [RECORDED.sixel, "23;39"]] as const) {
    const { terminal, program, leave } = start(replies);
    await until(() => program.look.hasPixelMouse);
    terminal.type(`\x1b[<0;${place}M`);
    const [event] = program.events;
    assert.ok(event.type === "mouse");
    assert.deepEqual([event.x, event.y, event.inCell?.x], [2, 2, 0.5]);
    await leave();
    for (const mode of [1016, 1036, 1006, 1003, 1002, 1000]) {
      assert.ok(terminal.output.lastIndexOf(`?${mode}l`) >= terminal.output.lastIndexOf(`?${mode}h`), `${mode}`);
    }
  }
});

Deno.test("a terminal without hovering gets clicks and drags, and one without a second screen is cleared", async () => {
  const { terminal, leave } = start(RECORDED.putty);
  await leave();
  assert.deepEqual(terminal.output.match(/\?100[023]h/g), ["?1000h", "?1002h", "?1003h"]);
  assert.match(terminal.output, /Ä[^Ä]*\[2J[^Ä]*\?1049l$/);
});

Deno.test("once frames queue, the link's delay is measured by a request with no frame beside it", async () => {
  const { terminal, program, leave } = start(RECORDED.vte);
  await until(() => program.look.graphics === "sextants" && terminal.owed === 0);
  for (; !terminal.link.isProbeDue && !terminal.writes.includes(RECEIPT_REQUEST); await pause(20)) {
    terminal.delayMs += 150;
    terminal.type("\x0c");
    await until(() => terminal.owed === 0);
  }
  program.letter = "Ö";
  program.wake();
  await until(() => terminal.output.includes("Ö"));
  assert.ok(terminal.writes.includes(RECEIPT_REQUEST));
  await leave();
});
