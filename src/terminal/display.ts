import type { CellBuffer } from "./cell_buffer.ts";
import { type Encoder, FrameEncoder } from "./encoder.ts";
import { type Look, showsImages } from "./look.ts";

/** Loaded for the first terminal that has images, since its compression would slow every start. */
let images: typeof import("./images/image_encoder.ts") | undefined;

/** Sends frames in the best look that the terminal and its link allow at the moment. */
export class Display {
  /** What the program should draw for. */
  look: Look;
  #offered: Look | undefined;
  #hasImages = false;
  #encoder: Encoder;
  #lastCells: CellBuffer | undefined;
  /** Removes the images of an earlier look. */
  #clearing = "";

  /** `onLoaded` is called when `follow` can give a better look than it did. */
  constructor(look: Look, private readonly onLoaded: () => void) {
    this.#encoder = new FrameEncoder(this.look = look);
    this.follow(look, false);
  }

  get isBehind(): boolean {
    return this.#encoder.isBehind;
  }

  /** Takes what the terminal offers, with half blocks for images while its link is slow. Tells whether `look` changed. */
  follow(offered: Look, isLinkSlow: boolean): boolean {
    const hasImages = showsImages(offered) && !isLinkSlow && images !== undefined;
    if (offered === this.#offered && hasImages === this.#hasImages) return false;
    if (showsImages(offered) && !images) void this.#load();
    [this.#offered, this.#hasImages, this.#clearing] = [offered, hasImages, this.leave()];
    this.look = showsImages(offered) && !hasImages ? { ...offered, graphics: "blocks" } : offered;
    this.#encoder = hasImages && images ? new images.ImageEncoder(this.look) : new FrameEncoder(this.look);
    return true;
  }

  invalidate(): void {
    this.#encoder.invalidate();
  }

  /** Another buffer than last time is sent whole. The bytes are valid until the next call. */
  encode(cells: CellBuffer, budget: number): Uint8Array {
    if (cells !== this.#lastCells) this.#encoder.invalidate();
    this.#lastCells = cells;
    const [clearing, bytes] = [this.#clearing, this.#encoder.encode(cells, budget)];
    this.#clearing = "";
    return clearing ? Uint8Array.from([...new TextEncoder().encode(clearing), ...bytes]) : bytes;
  }

  /** What removes every image from the terminal. */
  leave(): string {
    const clearing = this.#clearing + this.#encoder.leave();
    this.#clearing = "";
    return clearing;
  }

  async #load(): Promise<void> {
    images = await import("./images/image_encoder.ts");
    this.onLoaded();
  }
}
