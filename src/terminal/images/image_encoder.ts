import type { CellBuffer } from "../cell_buffer.ts";
import type { Colour } from "../../base/colour.ts";
import { BEGIN_FRAME, type Encoder, END_FRAME, FrameEncoder } from "../encoder.ts";
import { type Look, pixelsPerCell } from "../look.ts";
import { forRedGreen } from "../red_green.ts";
import { KittyImages } from "./kitty.ts";
import type { ImageProtocol } from "./protocol.ts";
import { SixelImages } from "./sixel.ts";

/** A frame up to this size goes whole, however small the budget. A slice of it is enough to measure the link by. */
const LEAST_SLICE = 16 * 1024;
const UTF8 = new TextEncoder();
/** kitty 0.26 loses the first command of a synchronized frame if it comes in two reads, so a short one goes first. */
const BEGIN_SLICE = UTF8.encode(`${BEGIN_FRAME}\x1b[?25l`);

export function protocolFor(look: Look): ImageProtocol {
  const filter = look.isRedGreen ? forRedGreen : (colour: Colour): Colour => colour;
  return new (look.graphics === "kitty" ? KittyImages : SixelImages)(pixelsPerCell(look), filter);
}

/** Encodes frames for a terminal with images. A frame over its budget goes in slices, and later ones wait for it. */
export class ImageEncoder implements Encoder {
  isBehind = false;
  readonly #text: FrameEncoder;
  readonly #images: ImageProtocol;
  #unsent: Uint8Array[] = [];
  #clearing = "";
  #isHeldBack = false;

  constructor(look: Look) {
    this.#text = new FrameEncoder(look);
    this.#images = protocolFor(look);
  }

  invalidate(): void {
    this.#clearing = this.leave();
  }

  leave(): string {
    const clearing = this.#clearing + this.#images.clear(this.#unsent.length > 0);
    this.#clearing = "";
    this.#unsent = [];
    this.#text.invalidate();
    return clearing;
  }

  encode(frame: CellBuffer, budget = Infinity): Uint8Array {
    const isFresh = this.#unsent.length === 0;
    if (isFresh) this.#unsent = this.#commandsFor(frame);
    let [count, length] = [0, 0];
    while (count < this.#unsent.length && length < Math.max(budget, LEAST_SLICE)) {
      length += this.#unsent[count++].length;
    }
    const slice = this.#unsent.splice(0, count);
    this.isBehind = !isFresh || this.#unsent.length > 0 || this.#isHeldBack;
    return length === 0 ? new Uint8Array(0) : joined([BEGIN_SLICE, ...slice, UTF8.encode(END_FRAME)]);
  }

  #commandsFor(frame: CellBuffer): Uint8Array[] {
    const { before, cells, after, isBehind = false } = this.#images.update(frame);
    this.#isHeldBack = isBehind;
    const bytesOf = (command: string): Uint8Array => UTF8.encode(command);
    const text = this.#text.encode(cells).slice(BEGIN_FRAME.length, -END_FRAME.length);
    if (after.length > 0) this.#text.forgetCursor();
    const commands = [bytesOf(this.#clearing), ...before.map(bytesOf), text, ...after.map(bytesOf)];
    this.#clearing = "";
    return commands;
  }
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}
