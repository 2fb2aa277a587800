import { Buffer } from "node:buffer";
import type { Size } from "../../base/geometry.ts";
import type { Channel, ChannelListener } from "../channel.ts";
import { Allowance, type Limits } from "../limits.ts";
import { type ssh, TerminalRequest } from "./library.ts";

const VARIABLES = ["LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR"];
const LONGEST_VALUE = 64;
const USUAL_WINDOW: Size = { width: 80, height: 24 };

/** How long the guest's client gets to close the connection by itself. */
const CLOSING_MS = 3000;

export interface ChannelOwner {
  begin(channel: Channel): void;
  whenWritable(): Promise<void> | undefined;
  drop(sentence?: string): void;
}

/** A guest's one channel. It takes a terminal, its size and a shell, which is the game, and refuses all else. */
export class ShellChannel implements Channel {
  window: Size | undefined;
  onDrop: (sentence: string) => void = (sentence) => this.owner.drop(sentence);
  readonly #variables = new Map<string, string>();
  readonly #bytes: Allowance;
  readonly #time: Allowance;
  #listener: ChannelListener | undefined;
  #early: ((listener: ChannelListener) => void)[] = [];
  #state: "new" | "open" | "closing" | "lost" = "new";
  #isDropped = false;
  #lastWrite = Promise.resolve(true);
  #interruptWrite = (): void => {};

  constructor(
    private readonly channel: ssh.SshChannel,
    readonly code: string,
    private readonly limits: Limits,
    private readonly owner: ChannelOwner,
  ) {
    this.#bytes = new Allowance(limits.inputBytesASecond, limits.burstSeconds);
    this.#time = new Allowance(limits.inputMillisecondsASecond, limits.burstSeconds);
    channel.onRequest((event) => event.isAuthorized = this.#grant(event.request as ssh.ChannelRequestMessage));
    channel.onDataReceived((bytes) => this.#receive(Uint8Array.from(bytes)));
    channel.onEof(() => this.#tell((listener) => listener.endOfInput()));
    channel.onClosed(() => this.#state === "closing" || this.#state === "lost" || owner.drop());
  }

  variable(name: string): string | undefined {
    return this.#variables.get(name);
  }

  listen(listener: ChannelListener): void {
    this.#listener = listener;
    for (const tell of this.#early.splice(0)) this.#tell(tell);
    if (this.#state === "lost") listener.closed();
  }

  write(bytes: Uint8Array): Promise<boolean> {
    if (this.#state !== "open") return Promise.resolve(false);
    return this.#lastWrite = this.#lastWrite.then((isThere) => isThere && this.#send(bytes));
  }

  close(status: number): void {
    if (this.#state !== "open") return;
    this.#state = "closing";
    void this.#lastWrite.then(() => {
      Promise.resolve(this.channel.close(status)).catch(() => {});
      setTimeout(() => this.owner.drop(), CLOSING_MS);
    });
  }

  /** The connection has ended. */
  lost(): void {
    this.#state = "lost";
    this.#interruptWrite();
    this.#listener?.closed();
  }

  async #send(bytes: Uint8Array): Promise<boolean> {
    const { stalledSeconds } = this.limits;
    const sentence = `You took no output within the limit of ${stalledSeconds} seconds.`;
    const stall = setTimeout(() => this.owner.drop(sentence), stalledSeconds * 1000);
    try {
      await this.owner.whenWritable();
      // An empty write would be the end of the output.
      if (bytes.length === 0 || this.#state === "lost") return this.#state !== "lost";
      return await new Promise<boolean>((resolve) => {
        this.#interruptWrite = () => resolve(false);
        this.channel.send(Buffer.from(bytes)).then(() => resolve(true), () => resolve(false));
      });
    } finally {
      clearTimeout(stall);
    }
  }

  #grant(request: ssh.ChannelRequestMessage): boolean {
    const type = request.requestType ?? "";
    if (type === "shell" && this.#state === "new") {
      this.#state = "open";
      // The answer to the request has to go first.
      setTimeout(() => this.#state === "open" && this.#checkWindow() && this.owner.begin(this));
      return true;
    }
    if (!(this.#state === "new" ? ["pty-req", "env"] : this.window ? ["window-change"] : []).includes(type)) {
      return false;
    }
    const { texts, size } = request.convertTo(new TerminalRequest());
    const [name, value] = type === "env" ? texts : ["TERM", texts[0]];
    const isKnown = type === "env" ? VARIABLES.includes(name) : value !== undefined;
    if (isKnown && value !== "") this.#variables.set(name, value.slice(0, LONGEST_VALUE));
    if (type === "env") return isKnown;
    const window = size.width === 0 && size.height === 0 ? USUAL_WINDOW : size;
    if (type === "pty-req") this.window = window;
    else if (this.#checkWindow(window)) this.#tell((listener) => (this.window = window, listener.resized()));
    return true;
  }

  #checkWindow({ width, height }: Size = this.window ?? USUAL_WINDOW): boolean {
    const { columns, rows } = this.limits;
    if (width <= columns && height <= rows) return true;
    this.#drop(`Your window is ${width}x${height}, past the limit of ${columns}x${rows}. Shrink it, and come back.`);
    return false;
  }

  #receive(bytes: Uint8Array): void {
    this.channel.adjustWindow(bytes.length);
    if (this.#bytes.take(bytes.length)) this.#tell((listener) => listener.input(bytes));
    else this.#drop(`You typed faster than the limit of ${this.limits.inputBytesASecond} bytes a second.`);
  }

  /** The time that it takes is counted against the guest. */
  #tell(tell: (listener: ChannelListener) => void): void {
    if (this.#isDropped) return;
    if (!this.#listener) return void this.#early.push(tell);
    const start = performance.now();
    tell(this.#listener);
    if (!this.#time.take(performance.now() - start)) {
      this.#drop("Your input took more than its share of the host's time.");
    }
  }

  #drop(sentence: string): void {
    if (this.#isDropped) return;
    this.#isDropped = true;
    this.onDrop(sentence);
  }
}
