import { printable } from "../base/words.ts";
import { encodeAsLines } from "../terminal/encoder.ts";
import { type Look, showsImages } from "../terminal/look.ts";
import { padded, widthOf } from "./text.ts";
import { View } from "./view.ts";

/** Ordinary output that scrolls, for `show` and `simulate`: lines, tables, charts and pictures. */
export class Page {
  readonly look: Look;

  /** Without `encodeWithImages`, pictures are half blocks. */
  constructor(
    look: Look,
    /** The columns that a picture may take. */
    readonly width: number,
    private readonly output: (line: string) => void,
    private readonly encodeWithImages?: typeof encodeAsLines,
  ) {
    this.look = showsImages(look) && !encodeWithImages ? { ...look, graphics: "blocks" } : look;
  }

  say(...lines: readonly string[]): void {
    for (const line of lines) this.output(printable(line));
  }

  /** The first row is the heading. A column of figures is set to the right. */
  table(rows: readonly (readonly (string | number)[])[]): void {
    const cells = rows.map((row) => row.map(String));
    const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ""))));
    const isFigures = widths.map((_, column) =>
      cells.slice(1).every((row) => /^([-$]*[\d.,]+%?|-?)$/.test(row[column] ?? ""))
    );
    const format = (row: readonly string[]): string =>
      row.map((cell, column) => padded(cell, widths[column], isFigures[column] ? "right" : "left")).join("  ")
        .trimEnd();
    this.say(format(cells[0]), format(widths.map((width) => (this.look.ascii ? "-" : "─").repeat(width))));
    this.say(...cells.slice(1).map(format));
  }

  /** A bar for a table's cell, `share` of `width` long. */
  bar(share: number, width: number): string {
    return (this.look.ascii ? "#" : "█").repeat(Math.max(0, Math.round(share * width)) || 0);
  }

  picture(width: number, height: number, draw: (view: View) => void): void {
    const encode = this.encodeWithImages ?? encodeAsLines;
    encode(View.render(width, height, this.look, draw), this.look).forEach((line) => this.output(line));
  }
}
