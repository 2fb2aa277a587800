import type { Size } from "../base/geometry.ts";
import { Abilities } from "../terminal/abilities.ts";
import { Link } from "../terminal/link.ts";
import { type Look, showsImages } from "../terminal/look.ts";
import { HUNG_UP, type Terminal, type TerminalListener } from "../terminal/terminal.ts";
import type { Channel } from "./channel.ts";

const STALLED_AFTER_MS = 5000;

/** Images cost the host memory and time by the pixel, and a guest can claim cells of any size. */
class LimitedAbilities extends Abilities {
  constructor(private readonly channel: Channel, private readonly mostPixels: number) {
    super((name) => channel.variable(name));
  }

  override get look(): Look {
    const { width = 0, height = 0 } = this.channel.window ?? {};
    const { cell } = super.look;
    const pixels = cell && showsImages(super.look) ? width * cell.width * height * cell.height : 0;
    if (pixels > this.mostPixels) this.prefer({ graphics: "blocks" });
    return super.look;
  }
}

/** A guest's terminal. It cannot suspend, so Ctrl-Z does nothing. */
export class RemoteTerminal implements Terminal {
  readonly abilities: Abilities;
  readonly link = new Link();
  #listener: TerminalListener | undefined;
  #writingSince: number | undefined;

  constructor(private readonly channel: Channel, mostImagePixels: number, readonly framesASecond?: number) {
    this.abilities = new LimitedAbilities(channel, mostImagePixels);
  }

  get size(): Size {
    return this.channel.window ?? { width: 0, height: 0 };
  }

  get isWriting(): boolean {
    return this.#writingSince !== undefined;
  }

  get isStalled(): boolean {
    return performance.now() - (this.#writingSince ?? Infinity) > STALLED_AFTER_MS;
  }

  open(listener: TerminalListener): void {
    this.#listener = listener;
    const hangUp = (): void => listener.end(HUNG_UP);
    // Input that came early waits until the loop has begun.
    queueMicrotask(() => this.channel.listen({ ...listener, endOfInput: hangUp, closed: hangUp }));
  }

  send(text: string): void {
    void this.channel.write(new TextEncoder().encode(text));
  }

  async write(bytes: Uint8Array): Promise<boolean> {
    const start = this.#writingSince = performance.now();
    // The encoder uses its bytes again for the next frame.
    const isThere = await this.channel.write(bytes.slice());
    this.link.pace.wrote(bytes.length, start, performance.now());
    this.#writingSince = undefined;
    return isThere;
  }

  /** Has the loop restore the terminal, and end. */
  end(): void {
    this.#listener?.end({ how: "interrupted" });
  }

  close(): void {}
}
