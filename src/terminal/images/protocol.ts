import type { CellBuffer } from "../cell_buffer.ts";
import type { Bitmap } from "./bitmap.ts";

/** One frame for a terminal with images. The commands are ASCII, and text may be sent between any two. */
export interface ImageFrame {
  readonly before: readonly string[];
  /** The cells to send between the two lists. */
  readonly cells: CellBuffer;
  readonly after: readonly string[];
  /** Whether it shows something as an earlier frame had it, so that another has to follow. */
  readonly isBehind?: boolean;
}

/** Keeps a terminal's images in step with the frames. */
export interface ImageProtocol {
  /** What changes the images from those of the last call. */
  update(frame: CellBuffer): ImageFrame;
  /** Forgets what the terminal has, and returns what removes it. */
  clear(wasCutShort: boolean): string;
  /** Draws an opaque bitmap at the cursor, for output that scrolls. */
  still(bitmap: Bitmap): string;
}

export function cursorTo(column: number, row: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}
