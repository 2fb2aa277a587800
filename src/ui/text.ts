import type { Colour } from "../base/colour.ts";
import { glyphsOf, glyphText, glyphWidth, isPlain, textWidth } from "../terminal/glyphs.ts";

export interface Style {
  readonly ink?: Colour;
  /** Left out, the text keeps what is behind it. */
  readonly paper?: Colour;
  readonly bold?: boolean;
  readonly underline?: boolean;
}

export interface Span extends Style {
  readonly text: string;
}

/** Plain text, or pieces with styles of their own. */
export type Text = string | Span | readonly (string | Span)[];

export function inked(text: string, ink: Colour): Span {
  return { text, ink };
}

export function bold(text: string, ink?: Colour): Span {
  return ink === undefined ? { text, bold: true } : { text, ink, bold: true };
}

export function spansOf(text: Text): Span[] {
  return typeof text === "string" || "text" in text ? [spanOf(text)] : text.map(spanOf);
}

function spanOf(piece: string | Span): Span {
  return typeof piece === "string" ? { text: piece } : piece;
}

export function unstyled(text: Text): string {
  if (typeof text === "string") return text;
  if ("text" in text) return text.text;
  let whole = "";
  for (const piece of text) whole += unstyled(piece);
  return whole;
}

export function widthOf(text: Text): number {
  return textWidth(unstyled(text));
}

/** The text, ending in "…" if it is wider than `width`. */
export function shortened(text: Text, width: number): Span[] {
  if (widthOf(text) <= width) return spansOf(text);
  if (width <= 0) return [];
  const [kept] = splitAt(spansOf(text), width - 1);
  return [...kept, { ...kept.at(-1), text: "…" }];
}

/** Plain text filled with spaces, or shortened, to exactly `width` cells. */
export function padded(text: string, width: number, align: "left" | "right" = "left"): string {
  const fitting = unstyled(shortened(text, width));
  const fill = " ".repeat(Math.max(0, width - textWidth(fitting)));
  return align === "left" ? fitting + fill : fill + fitting;
}

/** Breaks text into lines of at most `width` cells: at spaces, and inside a word only if it fits no line. */
export function wrapped(text: Text, width: number): Span[][] {
  const room = Math.max(2, width);
  const lines: Span[][] = [];
  let rest = spansOf(text);
  while (widthOf(rest) > room) {
    const head = unstyled(splitAt(rest, room + 1)[0]);
    const space = head.lastIndexOf(" ");
    const breaksAtSpace = space > 0 && head.slice(0, space).trim() !== "";
    const [line, tail] = splitAt(rest, breaksAtSpace ? textWidth(head.slice(0, space)) : room);
    lines.push(line);
    rest = splitAt(tail, unstyled(tail).search(/[^ ]|$/))[1];
  }
  return lines.length > 0 && widthOf(rest) === 0 ? lines : [...lines, rest];
}

/** The spans that fit in `width` cells, and the rest. */
function splitAt(spans: readonly Span[], width: number): [Span[], Span[]] {
  let room = width;
  for (const [index, span] of spans.entries()) {
    if (textWidth(span.text) <= room) {
      room -= textWidth(span.text);
      continue;
    }
    const [head, tail] = cutAt(span.text, room);
    return [[...spans.slice(0, index), { ...span, text: head }], [{ ...span, text: tail }, ...spans.slice(index + 1)]];
  }
  return [[...spans], []];
}

/** `text` is wider than `width`. */
function cutAt(text: string, width: number): [string, string] {
  if (isPlain(text)) return [text.slice(0, width), text.slice(width)];
  const glyphs = glyphsOf(text);
  let count = 0;
  while ((width -= glyphWidth(glyphs[count])) >= 0) count++;
  return [glyphs.slice(0, count).map(glyphText).join(""), glyphs.slice(count).map(glyphText).join("")];
}
