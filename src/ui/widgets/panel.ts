import type { Colour } from "../../base/colour.ts";
import { shortened, spansOf, type Text, widthOf } from "../text.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";

export interface PanelOptions {
  readonly title?: Text;
  /** At the right end of the top edge. */
  readonly note?: Text;
  /** Of the frame and the title, to mark the panel that matters now. */
  readonly colour?: Colour;
  readonly paper?: Colour;
}

/** Draws a framed panel over the whole view, and returns the inside. Use `inset(1, 0)` on that for text. */
export function drawPanel(view: View, { title, note, colour, paper = THEME.panel }: PanelOptions = {}): View {
  const { width, height } = view.fill(paper);
  const ink = colour ?? THEME.border;
  const edge = "─".repeat(Math.max(0, width - 2));
  view.text(0, 0, `╭${edge}╮`, { ink });
  view.text(0, height - 1, `╰${edge}╯`, { ink });
  for (let y = 1; y < height - 1; y++) {
    view.text(0, y, "│", { ink });
    view.text(width - 1, y, "│", { ink });
  }
  const spaced = (text: Text): Text => [" ", ...shortened(text, width - 6), " "];
  const titleEnd = title === undefined ? 0 : view.text(2, 0, spaced(title), { ink: colour ?? THEME.text, bold: true });
  if (note !== undefined && titleEnd + widthOf(note) + 4 <= width) {
    view.text(width - widthOf(note) - 4, 0, [" ", ...spansOf(note), " "], { ink: THEME.muted });
  }
  return view.inset(1, 1);
}

/** A centred panel with the accent frame of every popup. `width` and `height` are those of the inside that it returns. */
export function drawPopup(view: View, width: number, height: number, options: PanelOptions = {}): View {
  const frame = view.centred(width + 6, height + 4);
  return drawPanel(frame, { colour: THEME.accent, ...options }).inset(2, 1);
}

/** A thin line across a row, with a heading at its left if one is given. */
export function drawRule(view: View, y: number, heading?: string): void {
  view.text(0, y, "─".repeat(view.width), { ink: THEME.border });
  if (heading) view.text(0, y, `${heading} `, { ink: THEME.accent, bold: true });
}
