import { CellAdapter } from "./adapter.ts";
import { CellBuffer } from "./cell_buffer.ts";
import { WIDE_TAIL } from "./glyphs.ts";
import type { Look } from "./look.ts";
import { Pen } from "./pen.ts";

const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";
const NEVER_DRAWN = -1;

/** Turns frames into the bytes that change the screen from what was last sent. */
export class FrameEncoder {
  /** Whether the last frame ran out of its budget, and so needs another call. */
  isBehind = false;
  readonly #adapter: CellAdapter;
  readonly #pen: Pen;
  /** The cells as they were drawn, and as they were sent. With few colours, many a change makes no difference. */
  #drawn = new CellBuffer(0, 0);
  #sent = new CellBuffer(0, 0);
  #needsReset = true;
  #firstCell = 0;

  constructor(private readonly look: Look) {
    this.#adapter = new CellAdapter(look);
    this.#pen = new Pen(look.colours);
  }

  /** Makes the next frame repaint everything, as after a suspend. */
  invalidate(): void {
    this.#needsReset = true;
  }

  /**
   * Gives no bytes if nothing changed. Past `budget` it stops, and the next call begins at that cell, so
   * that a slow link shows every part of the screen in turn. The bytes are valid until the next call.
   */
  encode(frame: CellBuffer, budget = Infinity): Uint8Array {
    const pen = this.#pen;
    pen.ascii(BEGIN_FRAME);
    if (this.#needsReset || frame.width !== this.#drawn.width || frame.height !== this.#drawn.height) {
      this.#reset(frame);
    }
    const [first, end, limit] = [this.#firstCell, frame.glyphs.length, BEGIN_FRAME.length + Math.max(1, budget)];
    const stop = this.#encodeCells(frame, first, end, limit) ?? this.#encodeCells(frame, 0, first, limit);
    this.isBehind = stop !== undefined;
    this.#firstCell = stop ?? 0;
    if (pen.length === BEGIN_FRAME.length) pen.length = 0;
    else pen.ascii(END_FRAME);
    return pen.take();
  }

  #reset({ width, height }: CellBuffer): void {
    this.#drawn = new CellBuffer(width, height);
    this.#sent = new CellBuffer(width, height);
    this.#drawn.glyphs.fill(NEVER_DRAWN);
    this.#sent.glyphs.fill(NEVER_DRAWN);
    this.#needsReset = false;
    this.#firstCell = 0;
    this.#pen.reset();
  }

  /** Returns the cell at which the limit was reached, if it was. */
  #encodeCells(frame: CellBuffer, from: number, to: number, limit: number): number | undefined {
    const { glyphs, inks, papers } = frame;
    const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = this.#drawn;
    for (let index = from; (index = frame.firstDifference(this.#drawn, index, to)) < to; index++) {
      const glyph = glyphs[index];
      const ink = inks[index];
      const paper = papers[index];
      // The halves of a wide character change together.
      if (this.#pen.length >= limit && glyph !== WIDE_TAIL && oldGlyphs[index] !== WIDE_TAIL) return index;
      oldGlyphs[index] = glyph;
      oldInks[index] = ink;
      oldPapers[index] = paper;
      if (glyph === WIDE_TAIL && !this.look.ascii) {
        this.#sent.glyphs[index] = WIDE_TAIL;
      } else {
        this.#adapter.adapt(glyph, ink, paper);
        this.#send(index);
      }
    }
    return undefined;
  }

  #send(index: number): void {
    const { glyph, ink, paper } = this.#adapter;
    const { glyphs, inks, papers, width } = this.#sent;
    if (glyph === glyphs[index] && ink === inks[index] && paper === papers[index]) return;
    glyphs[index] = glyph;
    inks[index] = ink;
    papers[index] = paper;
    const x = index % width;
    this.#pen.moveTo(x, (index - x) / width | 0);
    this.#pen.write(glyph, ink, paper, x === width - 1);
  }
}

/** A picture as lines for ordinary output, which scrolls and may be piped. */
export function encodeAsLines(picture: CellBuffer, look: Look): string[] {
  const adapter = new CellAdapter(look);
  const pen = new Pen(look.colours);
  const decoder = new TextDecoder();
  return Array.from({ length: picture.height }, (_, y) => {
    for (let index = y * picture.width; index < (y + 1) * picture.width; index++) {
      if (picture.glyphs[index] === WIDE_TAIL && !look.ascii) continue;
      adapter.adapt(picture.glyphs[index], picture.inks[index], picture.papers[index]);
      pen.write(adapter.glyph, look.colours === "none" ? 0 : adapter.ink, adapter.paper, false);
    }
    if (look.colours !== "none") pen.reset();
    return decoder.decode(pen.take()).trimEnd();
  });
}
