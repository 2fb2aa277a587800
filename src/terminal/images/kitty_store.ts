import { deflateSync } from "node:zlib";
import type { Colour } from "../../base/colour.ts";
import type { Bitmap } from "./bitmap.ts";
import { OPACITY_STEPS, type Placement } from "./placement.ts";

/** 64 MB in the terminal, where kitty allows a program 320. */
export const MOST_STORED_PIXELS = 16 * 1024 * 1024;
export const MOST_STORED_IMAGES = 2048;
const LONGEST_CHUNK = 4096;

/** A bitmap as a placement shows it. */
type Variant = Pick<Placement, "scale" | "opacity" | "mirrored"> & { readonly image: Bitmap };

interface Stored {
  readonly id: number;
  readonly pixelCount: number;
  lastFrame: number;
}

/** `q=2` keeps the terminal from answering. */
export function kittyCommand(keys: string, payload = ""): string {
  return `\x1b_G${keys},q=2${payload && ";"}${payload}\x1b\\`;
}

/** The images that the terminal holds. Each is sent once, unless it had to make room in the meantime. */
export class KittyStore {
  readonly #images = new Map<number, Stored>();
  readonly #freeIds: number[] = [];
  #lastId = 0;
  #pixelCount = 0;
  #frame = 0;

  constructor(private readonly filter: (colour: Colour) => Colour) {}

  /** The terminal's number for a placement's image. If that has to be sent first, the commands are added. */
  idOf(placement: Placement, commands: string[]): number {
    const { image, scale, opacity, mirrored } = placement;
    // A fingerprint is a random number of 53 bits, so the few numbers below it are as unlikely to be taken.
    const key = image.fingerprint - 2 * (scale * OPACITY_STEPS + opacity) - Number(mirrored);
    let stored = this.#images.get(key);
    if (!stored) {
      const id = this.#freeIds.pop() ?? ++this.#lastId;
      this.#images.set(key, stored = { id, pixelCount: image.pixels.length * scale * scale, lastFrame: 0 });
      this.#pixelCount += stored.pixelCount;
      commands.push(...this.transmission(`i=${id}`, placement));
    }
    stored.lastFrame = this.#frame;
    return stored.id;
  }

  /**
   * Once the store is over a limit, returns the commands that delete all that this frame did not show. Older versions of
   * kitty free every image that is not placed as soon as one is deleted.
   */
  endFrame(): string[] {
    const isOver = this.#pixelCount > MOST_STORED_PIXELS || this.#images.size > MOST_STORED_IMAGES;
    const unused = isOver ? [...this.#images].filter(([, { lastFrame }]) => lastFrame < this.#frame) : [];
    this.#frame++;
    return unused.map(([key, { id, pixelCount }]) => {
      this.#images.delete(key);
      this.#pixelCount -= pixelCount;
      this.#freeIds.push(id);
      return deletion(id);
    });
  }

  /** Deletes by number, since "delete all" spares the images that are not on the screen. */
  clear(): string {
    const commands = Array.from({ length: this.#lastId }, (_, index) => deletion(index + 1));
    this.#images.clear();
    this.#freeIds.length = this.#lastId = this.#pixelCount = 0;
    return commands.join("");
  }

  /** The terminal would blur what it scales and cannot fade or mirror, so an image is sent as it is to look. */
  transmission(keys: string, placement: Variant): string[] {
    const { image: { width, height }, scale } = placement;
    const text = deflateSync(this.#rgba(placement), { level: 2 }).toString("base64");
    const chunks: string[] = [];
    for (let at = 0; at < text.length; at += LONGEST_CHUNK) {
      const head = at === 0 ? `${keys},s=${width * scale},v=${height * scale},o=z,` : "";
      const isLast = at + LONGEST_CHUNK >= text.length;
      chunks.push(kittyCommand(`${head}m=${isLast ? 0 : 1}`, text.slice(at, at + LONGEST_CHUNK)));
    }
    return chunks;
  }

  #rgba({ image: { pixels, width, height }, scale, opacity, mirrored }: Variant): Uint8Array {
    const words = new Int32Array(pixels.length * scale * scale);
    const stride = width * scale;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const pixel = pixels[y * width + (mirrored ? width - 1 - x : x)];
        const alpha = (255 - (pixel >>> 24)) * opacity / OPACITY_STEPS | 0;
        const colour = this.filter(pixel & 0xffffff);
        const word = alpha && alpha << 24 | (colour & 255) << 16 | colour & 0xff00 | colour >> 16;
        for (let copy = 0; copy < scale; copy++) words[at++] = word;
      }
      for (let copy = 1; copy < scale; copy++, at += stride) words.copyWithin(at, at - stride, at);
    }
    return new Uint8Array(words.buffer);
  }
}

function deletion(id: number): string {
  return kittyCommand(`a=d,d=I,i=${id}`);
}
