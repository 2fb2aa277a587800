import type { Size } from "../base/geometry.ts";
import type { CellBuffer } from "./cell_buffer.ts";
import { Display } from "./display.ts";
import type { InputEvent } from "./events.ts";
import { InputReader } from "./input_reader.ts";
import { RECEIPT_REQUEST } from "./link.ts";
import { type Look, showsImages } from "./look.ts";
import { ENTER, ExtraModes, LEAVE } from "./modes.ts";
import { type Ending, HUNG_UP, type Terminal } from "./terminal.ts";

/** What the loop runs. It never touches the terminal itself, so tests can drive it directly. */
export interface Program {
  /** Also called when the screen has to be painted anew at the same size. */
  resize(size: Size): void;
  /** Set before the first frame and whenever it changes, and followed by `resize`. */
  look: Look;
  /** Hands over what to call when something other than input has changed the program. */
  onWake(wake: () => void): void;
  handle(event: InputEvent): void;
  tick(seconds: number): void;
  /** Another buffer than last time is sent whole. */
  draw(): CellBuffer;
  /** While false, the loop sleeps until there is input or it is woken. */
  readonly isMoving: boolean;
  readonly isFinished: boolean;
  /** Text for the clipboard. It goes with the next frame, and is then unset. */
  clipboard?: string;
  notify(text: string): void;
  /** Called on a sudden way out, before the terminal is touched. Returns what to tell the user afterwards. */
  keepWork(): readonly string[];
}

export interface FrameCounts {
  frames: number;
  bytes: number;
  milliseconds: number;
}

const FRAME_MS = 1000 / 60;
/** After a stall the game loses time rather than jumping ahead. */
const LONGEST_TICK_MS = 250;
const DRAIN_POLL_MS = 2;

/** Runs a program in a terminal, and restores the terminal on every way out. Many can run at once. */
export class Loop {
  readonly counts: FrameCounts = { frames: 0, bytes: 0, milliseconds: 0 };
  /** What the program had to say about the work that it kept. */
  farewells: readonly string[] = [];
  /** Called once the first frame is out: the time for work that would have delayed it. */
  onFirstFrame: () => void = () => {};
  readonly #reader: InputReader;
  readonly #extraModes = new ExtraModes();
  readonly #ended = Promise.withResolvers<Ending>();
  #state: "running" | "suspending" | "ending" = "running";
  readonly #display: Display;
  #isEntered = false;
  #isStale = true;
  #nextFrameAt = 0;
  #lastTickAt: number | undefined;
  #frameTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly program: Program, private readonly terminal: Terminal) {
    this.#reader = new InputReader(terminal, (events) => this.#guarded(() => events.forEach((e) => this.#handle(e))));
    this.#display = new Display(terminal.abilities.look, () => this.#guarded());
    program.look = this.#display.look;
  }

  /** Resolves once the terminal is restored. */
  run(): Promise<Ending> {
    this.terminal.open({
      input: (bytes) => this.#reader.read(bytes),
      resized: () => this.#guarded(() => this.#resized()),
      suspend: () => void this.#suspend(),
      end: (ending) => void this.#end(ending),
      exiting: () => this.#close(),
    });
    // The one who wakes it may be half way through a change, or be the program itself.
    this.program.onWake(() => queueMicrotask(() => this.#guarded(() => this.#isStale = true)));
    this.#enter();
    this.terminal.send(RECEIPT_REQUEST);
    this.terminal.link.probe(performance.now());
    this.#guarded(() => this.#measure());
    return this.#ended.promise;
  }

  #enter(): void {
    this.#isEntered = true;
    this.terminal.send(ENTER);
  }

  #leave(): void {
    this.#isEntered = false;
    this.terminal.send(this.#display.leave() + this.#extraModes.leave() + LEAVE);
  }

  #close(): void {
    if (!this.#isEntered) return;
    this.#leave();
    this.terminal.close();
  }

  /** Runs a reaction of the program, if there is one, and then whatever frame or ending is due. */
  #guarded(reaction?: () => void): void {
    if (this.#state === "ending") return;
    try {
      reaction?.();
      if (this.#display.follow(this.terminal.abilities.look, this.terminal.link.isSlow)) this.#changeLook();
      if (this.terminal.abilities.due) this.#isStale = true;
      if (this.program.isFinished) void this.#end({ how: "finished" });
      else this.#scheduleFrame();
    } catch (error) {
      void this.#end({ how: "crashed", error });
    }
  }

  #measure(): void {
    this.program.resize(this.terminal.size);
    this.#isStale = true;
  }

  #resized(): void {
    this.terminal.abilities.resized();
    this.#measure();
  }

  #changeLook(): void {
    this.program.look = this.#display.look;
    this.#measure();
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
    // The first use of any timer loads them all, which the first frame need not wait for.
    if (this.#frameTimer !== undefined) clearTimeout(this.#frameTimer);
    if (this.#state !== "running" || !(isMoving || (this.#isStale && !this.terminal.isWriting))) return;
    const wait = !isMoving && this.#budget(now) <= 0 ? FRAME_MS : this.#nextFrameAt - now;
    if (wait <= 0 && !isMoving) this.#frame();
    else this.#frameTimer = setTimeout(() => this.#guarded(() => this.#frame()), Math.max(0, wait));
  }

  #frame(): void {
    const now = performance.now();
    const frameMs = this.terminal.framesASecond ? 1000 / this.terminal.framesASecond : FRAME_MS;
    // Deadlines are absolute: a fixed delay after each frame would add the frame's own work to it.
    this.#nextFrameAt = (now - this.#nextFrameAt < frameMs ? this.#nextFrameAt : now) + frameMs;
    if (this.#lastTickAt !== undefined) {
      this.program.tick(Math.min(now - this.#lastTickAt, LONGEST_TICK_MS) / 1000);
      this.#lastTickAt = now;
      this.#isStale = true;
    }
    const budget = this.#budget(now);
    if (this.terminal.isWriting || budget <= 0) return;
    if (this.terminal.link.isProbeDue) return this.#probe(now);
    const cells = this.program.draw();
    const { abilities } = this.terminal;
    // Questions go ahead of a whole frame, which covers whatever a terminal may print of them.
    const questions = abilities.ask(now) + this.#extraModes.update(abilities) + this.#takeClipboard();
    if (questions) this.#display.invalidate();
    const bytes = this.#display.encode(cells, budget);
    this.#isStale = this.#display.isBehind;
    if (bytes.length > 0) this.#send(questions, bytes, now);
  }

  #budget(now: number): number {
    return this.terminal.link.budget(now, showsImages(this.#display.look));
  }

  #takeClipboard(): string {
    const text = this.program.clipboard;
    this.program.clipboard = undefined;
    return text === undefined ? "" : `\x1b]52;c;${btoa(String.fromCharCode(...UTF8.encode(text)))}\x07`;
  }

  #send(questions: string, frame: Uint8Array, startedAt: number): void {
    const now = performance.now();
    this.counts.frames++;
    this.counts.bytes += frame.length;
    this.counts.milliseconds += now - startedAt;
    const request = this.terminal.link.send(frame.length, now) ? RECEIPT_REQUEST : "";
    void this.#write(joined(questions, frame, request), this.counts.frames === 1 ? this.onFirstFrame : undefined);
  }

  /** It takes a frame's turn: in one packet with a frame, it would arrive only when all of that has. */
  #probe(now: number): void {
    this.terminal.link.probe(now);
    void this.#write(UTF8.encode(RECEIPT_REQUEST));
  }

  async #write(bytes: Uint8Array, onWritten?: () => void): Promise<void> {
    if (await this.terminal.write(bytes)) this.#guarded(onWritten);
    else void this.#end(HUNG_UP);
  }

  async #suspend(): Promise<void> {
    if (this.#state !== "running" || !this.terminal.suspend) return;
    this.#state = "suspending";
    this.program.handle({ type: "focus", focused: false });
    // A stopped process cannot answer a signal, and may never be woken.
    this.program.keepWork();
    await this.#drain();
    if (this.#state !== "suspending") return;
    this.#leave();
    const wasStopped = this.terminal.suspend();
    this.#enter();
    this.#state = "running";
    this.#lastTickAt = undefined;
    this.terminal.link.forget();
    this.#guarded(() => {
      this.#resized();
      this.program.handle({ type: "focus", focused: true });
      if (!wasStopped) this.program.notify("Suspending needs the kill program, which is missing.");
    });
  }

  async #end(ending: Ending): Promise<void> {
    if (this.#state === "ending") return;
    this.#state = "ending";
    clearTimeout(this.#frameTimer);
    try {
      if (ending.how !== "finished") this.farewells = this.program.keepWork();
    } finally {
      await this.#drain(ending !== HUNG_UP);
      if (this.terminal.isStalled && ending.how === "signalled") this.terminal.abandon?.();
      this.#reader.stop();
      this.#close();
      this.#ended.resolve(ending);
    }
  }

  /** Waits for the frame in flight, and for receipts and answers, which would otherwise land in the shell. */
  async #drain(isThere = true): Promise<void> {
    const { terminal } = this;
    while (terminal.isWriting && !terminal.isStalled) await pause();
    const start = performance.now();
    const isOwed = (now: number): boolean =>
      now - start < terminal.link.patienceMs || terminal.abilities.patienceMs(now) > 0;
    while (isThere && !terminal.isStalled && isOwed(performance.now())) await pause();
  }
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, DRAIN_POLL_MS));
}

const UTF8 = new TextEncoder();

/** `before` and `after` are ASCII. */
function joined(before: string, frame: Uint8Array, after: string): Uint8Array {
  if (!before && !after) return frame;
  const bytes = new Uint8Array(before.length + frame.length + after.length);
  bytes.set(UTF8.encode(before));
  bytes.set(frame, before.length);
  bytes.set(UTF8.encode(after), before.length + frame.length);
  return bytes;
}
