import type { CellBuffer } from "../cell_buffer.ts";

/** One frame for a terminal with images. The commands are ASCII, and text may be sent between any two. */
export interface ImageFrame {
  readonly before: readonly string[];
  /** The cells to send between the two lists. */
  readonly cells: CellBuffer;
  readonly after: readonly string[];
}

/** Keeps a terminal's images in step with the frames. */
export interface ImageProtocol {
  /** What changes the images from those of the last call. */
  update(frame: CellBuffer): ImageFrame;
  /** Forgets what the terminal has, and returns what removes it. */
  clear(wasCutShort: boolean): string;
  /** Draws a still picture over its cells, which stand just above the cursor, and leaves the cursor where it is. */
  inline(picture: CellBuffer): string;
}

export function cursorTo(column: number, row: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

/** Wraps a command so that it runs at a column some rows above the cursor. */
export function aboveCursor(column: number, rows: number, command: string): string {
  return `\x1b7\x1b[${rows}A\x1b[${column + 1}G${command}\x1b8`;
}
