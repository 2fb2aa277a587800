import { CellAdapter } from "./adapter.ts";
import { CellBuffer, type ScrollingArea } from "./cell_buffer.ts";
import { SPACE, WIDE_TAIL } from "./glyphs.ts";
import { type Look, showsImages } from "./look.ts";
import { Pen } from "./pen.ts";
import { NEVER_DRAWN, scroll } from "./scrolling.ts";
import { ANY, URGENCIES, type Urgency, urgencyOf } from "./urgency.ts";

export const BEGIN_FRAME = "\x1b[?2026h";
export const END_FRAME = "\x1b[?2026l";
/** With this many bytes for a frame, the link is fast and one sweep in screen order is cheapest. */
const AMPLE_BUDGET = 16 * 1024;

/** Turns frames into the bytes that change the screen from what was last sent. */
export interface Encoder {
  /** Whether the last frame ran out of its budget, and so needs another call. */
  readonly isBehind: boolean;
  /** Makes the next frame repaint everything, as after a suspend. */
  invalidate(): void;
  /** Gives no bytes if nothing changed. They are valid until the next call, which gets what `budget` did not cover. */
  encode(frame: CellBuffer, budget?: number): Uint8Array;
  /** What removes its images from the terminal. */
  leave(): string;
}

/** Encodes the cells of frames. A small budget is spent on the most urgent changes first. */
export class FrameEncoder implements Encoder {
  isBehind = false;
  readonly #adapter: CellAdapter;
  readonly #pen: Pen;
  /** The cells as they were drawn, and as they were sent. With few colours, many a change makes no difference. */
  #drawn = new CellBuffer(0, 0);
  #sent = new CellBuffer(0, 0);
  #needsReset = true;
  #scrolling: readonly ScrollingArea[] = [];
  /** For each urgency, the cell at which its last sweep ran out of bytes. */
  readonly #firstCells = URGENCIES.map(() => 0);

  constructor(private readonly look: Look) {
    this.#adapter = new CellAdapter(look);
    this.#pen = new Pen(look.colours);
  }

  invalidate(): void {
    this.#needsReset = true;
  }

  leave(): string {
    return "";
  }

  /** For when something else has been sent that moves it. */
  forgetCursor(): void {
    this.#pen.forgetCursor();
  }

  encode(frame: CellBuffer, budget = Infinity): Uint8Array {
    const pen = this.#pen;
    pen.ascii(BEGIN_FRAME);
    if (this.#needsReset || frame.width !== this.#drawn.width || frame.height !== this.#drawn.height) {
      this.#reset(frame);
    }
    for (const old of this.#scrolling) scroll(pen, frame, old, [this.#drawn, this.#sent]);
    // Terminals differ in whether images move with their cells.
    if (!showsImages(this.look)) this.#scrolling = frame.scrolling;
    const limit = pen.length + Math.max(1, budget);
    const urgencies = budget < AMPLE_BUDGET ? URGENCIES : [ANY];
    this.isBehind = !urgencies.every((urgency) => this.#sweep(frame, urgency, limit));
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
    this.#scrolling = [];
    this.#firstCells.fill(0);
    this.#pen.reset();
  }

  /** Goes once round the screen from where it last stopped, so that every part has its turn. False if it stops again. */
  #sweep(frame: CellBuffer, urgency: Urgency, limit: number): boolean {
    const first = this.#firstCells[urgency];
    const stop = this.#encodeCells(frame, first, frame.glyphs.length, urgency, limit) ??
      this.#encodeCells(frame, 0, first, urgency, limit);
    this.#firstCells[urgency] = stop ?? 0;
    return stop === undefined;
  }

  /** Returns the cell at which the limit was reached, if it was. */
  #encodeCells(frame: CellBuffer, from: number, to: number, urgency: Urgency, limit: number): number | undefined {
    const { glyphs, inks, papers } = frame;
    const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = this.#drawn;
    for (let index = from; (index = frame.firstDifference(this.#drawn, index, to)) < to; index++) {
      if (urgency !== ANY && urgencyOf(frame, this.#drawn, index) > urgency) continue;
      const glyph = glyphs[index];
      const ink = inks[index];
      const paper = papers[index];
      // The halves of a wide character change together.
      if (this.#pen.length >= limit && glyph !== WIDE_TAIL && oldGlyphs[index] !== WIDE_TAIL) return index;
      const isNew = oldGlyphs[index] === NEVER_DRAWN;
      oldGlyphs[index] = glyph;
      oldInks[index] = ink;
      oldPapers[index] = paper;
      if (glyph === WIDE_TAIL && !this.look.ascii) {
        this.#sent.glyphs[index] = WIDE_TAIL;
      } else {
        this.#adapter.adapt(glyph, ink, paper);
        this.#send(index);
        if (isNew && this.#adapter.glyph === SPACE) index += this.#repeatBlank(frame, index, to);
      }
    }
    return undefined;
  }

  /** Sends at once the like cells after a blank on a new screen, which are most of a first frame. Gives their number. */
  #repeatBlank({ glyphs, inks, papers, width }: CellBuffer, index: number, to: number): number {
    const [last, drawn] = [Math.min(to, index - index % width + width - 1), this.#drawn.glyphs];
    let end = index + 1;
    while (
      end < last && drawn[end] === NEVER_DRAWN &&
      glyphs[end] === glyphs[index] && inks[end] === inks[index] && papers[end] === papers[index]
    ) end++;
    if (end === index + 1) return 0;
    this.#drawn.repeat(index, end);
    this.#sent.repeat(index, end);
    this.#pen.repeatSpace(end - index - 1);
    return end - index - 1;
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
