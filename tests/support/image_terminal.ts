// A terminal with both image protocols, for tests: @xterm/headless keeps the cells, and this the pixels.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import { decode } from "sixel";
import xterm from "xterm";
import type { Size } from "../../src/base/geometry.ts";

/** Written into the cells under a sixel, so that the emulator tells when text has erased one. */
const SIXEL_MARK = "¤";

type Keys = Record<string, string>;

interface StoredImage extends Size {
  readonly rgba: Uint8Array;
}

export class ImageTerminal {
  readonly images = new Map<string, StoredImage>();
  readonly placements = new Map<string, { keys: Keys; left: number; top: number }>();
  /** How many images have come, in either protocol. */
  received = 0;
  readonly #text: InstanceType<typeof xterm.Terminal>;
  readonly #sixels: Int32Array;
  #transmission: { keys: Keys; data: string } | undefined;

  constructor(readonly size: Size, readonly cell: Size) {
    this.#text = new xterm.Terminal({ cols: size.width, rows: size.height, allowProposedApi: true });
    this.#text.write("\x1b[?7l");
    this.#sixels = new Int32Array(size.width * cell.width * size.height * cell.height);
  }

  get isEmpty(): boolean {
    return this.images.size === 0 && !this.#transmission && !this.lines.join("").includes(SIXEL_MARK);
  }

  get lines(): string[] {
    return Array.from({ length: this.size.height }, (_, y) => this.#text.buffer.active.getLine(y)!.translateToString());
  }

  show(output: Uint8Array | string) {
    const text = typeof output === "string" ? output : new TextDecoder().decode(output);
    // deno-lint-ignore no-control-regex
    for (const part of text.split(/(\x1b[_P][^\x1b]*\x1b\\)/)) {
      if (part.startsWith("\x1b_G")) this.#kitty(part.slice(3, -2));
      else if (part.startsWith("\x1bP")) this.#sixel(part.slice(part.indexOf("q") + 1, -2));
      else this.#write(part);
    }
  }

  /** The colour of a pixel, leaving out any letter over it. */
  colourAt(x: number, y: number): number {
    const cell = this.#text.buffer.active.getLine(Math.floor(y / this.cell.height))!
      .getCell(Math.floor(x / this.cell.width))!;
    if (cell.getChars() === SIXEL_MARK) return this.#sixels[y * this.size.width * this.cell.width + x];
    let channels = [16, 8, 0].map((shift) => cell.getBgColor() >> shift & 255);
    const covering = [...this.placements.values()].flatMap(({ keys, left, top }) => {
      const { width, height, rgba } = this.images.get(keys.i)!;
      if (x < left || y < top || x >= left + Number(keys.w ?? width) || y >= top + Number(keys.h ?? height)) return [];
      const at = 4 * ((y - top + Number(keys.y ?? 0)) * width + x - left + Number(keys.x ?? 0));
      return [{ depth: Number(keys.z ?? 0), pixel: rgba.subarray(at, at + 4) }];
    });
    assert.equal(new Set(covering.map(({ depth }) => depth)).size, covering.length, "overlaps have an order");
    for (const { pixel } of covering.sort((a, b) => a.depth - b.depth)) {
      channels = channels.map((under, channel) => under + (pixel[channel] - under) * pixel[3] / 255);
    }
    return channels.reduce((colour, channel) => colour << 8 | Math.round(channel), 0);
  }

  /** The public `write` takes a timer for each piece, and a frame has hundreds. */
  #write(text: string) {
    (this.#text as unknown as { _core: { _writeBuffer: { writeSync(text: string): void } } })._core._writeBuffer
      .writeSync(text);
  }

  #kitty(command: string) {
    const [head, data = ""] = command.split(";");
    const keys: Keys = Object.fromEntries(head.split(",").map((pair) => pair.split("=")));
    assert.equal(keys.q, "2", "no answer is asked for");
    assert.ok(data.length <= 4096);
    assert.ok(!this.#transmission || !(keys.a || keys.i), "nothing comes between the chunks of an image");
    if (keys.m) this.#receive(keys, data);
    else if (keys.a === "p") this.#place(keys);
    else if (keys.d === "i") assert.ok(this.placements.delete(`${keys.i} ${keys.p}`));
    else {
      this.images.delete(keys.i);
      for (const [name, placed] of this.placements) if (placed.keys.i === keys.i) this.placements.delete(name);
      // As kitty 0.26 does.
      const placedIds = new Set([...this.placements.values()].map((placed) => placed.keys.i));
      for (const id of this.images.keys()) if (!placedIds.has(id)) this.images.delete(id);
    }
  }

  #receive(chunkKeys: Keys, chunk: string) {
    const transmission = this.#transmission ??= { keys: chunkKeys, data: "" };
    transmission.data += chunk;
    if (chunkKeys.m === "1") return;
    this.#transmission = undefined;
    // An empty last chunk gives the image up.
    if (chunk === "") return;
    const keys: Keys = { i: `unnamed ${this.received++}`, ...transmission.keys };
    const image = {
      width: Number(keys.s),
      height: Number(keys.v),
      rgba: inflateSync(Buffer.from(transmission.data, "base64")),
    };
    assert.equal(image.rgba.length, image.width * image.height * 4);
    this.images.set(keys.i, image);
    if (keys.a === "T") this.#place(keys);
  }

  #place(keys: Keys) {
    assert.ok(this.images.has(keys.i), "only a stored image is placed");
    assert.ok(keys.C === "1", "it leaves the cursor");
    const { cursorX, cursorY } = this.#text.buffer.active;
    const [left, top] = [
      cursorX * this.cell.width + Number(keys.X ?? 0),
      cursorY * this.cell.height + Number(keys.Y ?? 0),
    ];
    this.placements.set(`${keys.i} ${keys.p}`, { keys, left, top });
  }

  #sixel(data: string) {
    const { width, height, data8 } = decode(data, { memoryLimit: 1 << 24 });
    const { cursorX, cursorY } = this.#text.buffer.active;
    const [columns, rows] = [width / this.cell.width, height / this.cell.height];
    assert.ok(width <= 1000 && cursorY + rows < this.size.height, "it is not too wide, and does not scroll");
    for (let y = 0, at = 0; y < height; y++) {
      const start = ((cursorY * this.cell.height + y) * this.size.width + cursorX) * this.cell.width;
      for (let x = 0; x < width; x++, at += 4) {
        this.#sixels[start + x] = data8[at] << 16 | data8[at + 1] << 8 | data8[at + 2];
      }
    }
    for (let row = 1; row <= rows; row++) {
      this.#write(`\x1b[${cursorY + row};${cursorX + 1}H${SIXEL_MARK.repeat(columns)}`);
    }
    this.received++;
  }
}
