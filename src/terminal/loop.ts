import type { Size } from "../base/geometry.ts";
import type { CellBuffer } from "./cell_buffer.ts";
import { FrameEncoder } from "./encoder.ts";
import type { InputEvent, Receipt } from "./events.ts";
import { CTRL_C, InputParser } from "./input_parser.ts";
import { Link, RECEIPT_REQUEST } from "./link.ts";
import type { Look } from "./look.ts";
import { mergeMoves } from "./mouse.ts";
import { LEAVING_SIGNALS, startingSize, terminalSize, Tty } from "./tty.ts";

/** What the loop runs. It never touches the terminal itself, so tests can drive it directly. */
export interface Program {
  /** Also called when the screen has to be painted anew at the same size. */
  resize(size: Size): void;
  handle(event: InputEvent): void;
  tick(seconds: number): void;
  /** Another buffer than last time is sent whole. */
  draw(): CellBuffer;
  /** While false, the loop sleeps until there is input. */
  readonly isMoving: boolean;
  readonly isFinished: boolean;
  notify(text: string): void;
  /** Called on a sudden way out, before the terminal is touched. Returns what to tell the user afterwards. */
  keepWork(): readonly string[];
}

export type Ending =
  | { readonly how: "finished" | "interrupted" }
  | { readonly how: "signalled"; readonly status: number }
  | { readonly how: "crashed"; readonly error: unknown };

export interface FrameCounts {
  frames: number;
  bytes: number;
  milliseconds: number;
}

const FRAME_MS = 1000 / 60;
/** After a stall the game loses time rather than jumping ahead. */
const LONGEST_TICK_MS = 250;
const DRAIN_POLL_MS = 2;

/** Runs a program in the real terminal, and restores the terminal on every way out. */
export class Loop {
  readonly counts: FrameCounts = { frames: 0, bytes: 0, milliseconds: 0 };
  /** What the program had to say about the work that it kept. */
  farewells: readonly string[] = [];
  readonly #tty = new Tty();
  readonly #parser = new InputParser();
  readonly #link = new Link();
  readonly #encoder: FrameEncoder;
  readonly #ended = Promise.withResolvers<Ending>();
  #state: "running" | "suspending" | "ending" = "running";
  #isStale = true;
  #lastCells: CellBuffer | undefined;
  #nextFrameAt = 0;
  #lastTickAt: number | undefined;
  #frameTimer: ReturnType<typeof setTimeout> | undefined;
  #inputTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly program: Program, look: Look) {
    this.#encoder = new FrameEncoder(look);
  }

  /** Resolves once the terminal is restored. A read is still pending then, so the caller has to exit. */
  run(): Promise<Ending> {
    this.#listen();
    this.#tty.enter(RECEIPT_REQUEST);
    this.#link.probe(performance.now());
    this.#guarded(() => this.#measure(startingSize()));
    void this.#readInput();
    return this.#ended.promise;
  }

  #listen(): void {
    for (const [signal, number] of Object.entries(LEAVING_SIGNALS)) {
      Deno.addSignalListener(signal as Deno.Signal, () => this.#end({ how: "signalled", status: 128 + number }));
    }
    Deno.addSignalListener("SIGWINCH", () => this.#guarded(() => this.#measure()));
    const crash = (event: Event, error: unknown): void => {
      event.preventDefault();
      void this.#end({ how: "crashed", error });
    };
    globalThis.addEventListener("error", (event) => crash(event, event.error));
    globalThis.addEventListener("unhandledrejection", (event) => crash(event, event.reason));
    globalThis.addEventListener("unload", () => this.#tty.restore());
  }

  /** Runs a reaction of the program, if there is one, and then whatever frame or ending is due. */
  #guarded(reaction?: () => void): void {
    if (this.#state === "ending") return;
    try {
      reaction?.();
      if (this.program.isFinished) void this.#end({ how: "finished" });
      else this.#scheduleFrame();
    } catch (error) {
      void this.#end({ how: "crashed", error });
    }
  }

  #measure(size: Size = terminalSize()): void {
    this.program.resize(size);
    this.#isStale = true;
  }

  async #readInput(): Promise<void> {
    for (let bytes; (bytes = await this.#tty.read());) {
      // Ctrl-C on its own is a person's, even inside a paste whose end never came.
      if (bytes.length === 1 && bytes[0] === CTRL_C) this.#parser.expire();
      this.#receive(this.#parser.feed(bytes));
    }
    this.#terminalClosed();
  }

  #receive(parsed: readonly (InputEvent | Receipt)[]): void {
    clearTimeout(this.#inputTimer);
    const { waitMs } = this.#parser;
    if (waitMs !== undefined) this.#inputTimer = setTimeout(() => this.#receive(this.#parser.expire()), waitMs);
    const events: InputEvent[] = [];
    for (const event of parsed) {
      if (event.type === "receipt") this.#link.receipt(performance.now());
      else events.push(event);
    }
    this.#guarded(() => mergeMoves(events).forEach((event) => this.#handle(event)));
  }

  #handle(event: InputEvent): void {
    if (this.#state === "ending" || this.program.isFinished) return;
    this.#isStale = true;
    const key = event.type === "key" ? event.key : undefined;
    if (key === "ctrl+c") void this.#end({ how: "interrupted" });
    else if (key === "ctrl+z") void this.#suspend();
    else if (key === "ctrl+l") this.#measure();
    else this.program.handle(event);
  }

  #scheduleFrame(): void {
    const { isMoving } = this.program;
    const now = performance.now();
    this.#lastTickAt = isMoving ? this.#lastTickAt ?? now : undefined;
    clearTimeout(this.#frameTimer);
    if (this.#state !== "running" || !(isMoving || (this.#isStale && !this.#tty.isWriting))) return;
    const wait = !isMoving && this.#link.budget(now) <= 0 ? FRAME_MS : this.#nextFrameAt - now;
    if (wait <= 0 && !isMoving) this.#frame();
    else this.#frameTimer = setTimeout(() => this.#guarded(() => this.#frame()), Math.max(0, wait));
  }

  #frame(): void {
    const now = performance.now();
    // Deadlines are absolute: a fixed delay after each frame would add the frame's own work to it.
    this.#nextFrameAt = (now - this.#nextFrameAt < FRAME_MS ? this.#nextFrameAt : now) + FRAME_MS;
    if (this.#lastTickAt !== undefined) {
      this.program.tick(Math.min(now - this.#lastTickAt, LONGEST_TICK_MS) / 1000);
      this.#lastTickAt = now;
      this.#isStale = true;
    }
    const budget = this.#link.budget(now);
    if (this.#tty.isWriting || budget <= 0) return;
    const cells = this.program.draw();
    if (cells !== this.#lastCells) this.#encoder.invalidate();
    this.#lastCells = cells;
    const bytes = this.#encoder.encode(cells, budget);
    this.#isStale = this.#encoder.isBehind;
    if (bytes.length > 0) void this.#write(bytes, now);
  }

  async #write(frame: Uint8Array, startedAt: number): Promise<void> {
    const now = performance.now();
    this.counts.frames++;
    this.counts.bytes += frame.length;
    this.counts.milliseconds += now - startedAt;
    const bytes = this.#link.send(frame.length, now) ? withRequest(frame) : frame;
    const isOpen = await this.#tty.write(bytes, this.#link.pace);
    if (isOpen) this.#guarded();
    else this.#terminalClosed();
  }

  async #suspend(): Promise<void> {
    if (this.#state !== "running") return;
    this.#state = "suspending";
    this.program.handle({ type: "focus", focused: false });
    // A stopped process cannot answer a signal, and may never be woken.
    this.program.keepWork();
    await this.#drain();
    if (this.#state !== "suspending") return;
    const wasStopped = this.#tty.suspend();
    this.#state = "running";
    this.#lastTickAt = undefined;
    this.#link.forget();
    this.#guarded(() => {
      this.#measure();
      this.program.handle({ type: "focus", focused: true });
      if (!wasStopped) this.program.notify("Suspending needs the kill program, which is missing.");
    });
  }

  #terminalClosed(): void {
    this.#link.forget();
    void this.#end({ how: "signalled", status: 128 + LEAVING_SIGNALS.SIGHUP });
  }

  async #end(ending: Ending): Promise<void> {
    if (this.#state === "ending") return;
    this.#state = "ending";
    clearTimeout(this.#frameTimer);
    try {
      if (ending.how !== "finished") this.farewells = this.program.keepWork();
    } finally {
      await this.#drain();
      if (this.#tty.isStalled && ending.how === "signalled") this.#tty.abandon();
      this.#tty.restore();
      this.#ended.resolve(ending);
    }
  }

  /** Waits for the frame in flight and its receipts, which would otherwise land in the shell. */
  async #drain(): Promise<void> {
    while (this.#tty.isWriting && !this.#tty.isStalled) await pause();
    const start = performance.now();
    while (!this.#tty.isStalled && performance.now() - start < this.#link.patienceMs) await pause();
  }
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, DRAIN_POLL_MS));
}

const REQUEST_BYTES = new TextEncoder().encode(RECEIPT_REQUEST);

function withRequest(frame: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(frame.length + REQUEST_BYTES.length);
  bytes.set(frame);
  bytes.set(REQUEST_BYTES, frame.length);
  return bytes;
}
