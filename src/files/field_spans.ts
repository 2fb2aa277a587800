import { UNPRINTABLE } from "../base/words.ts";
import { splitLine } from "./fields.ts";

/** A field with its place in the line as typed, quotes included. */
export interface FieldSpan {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** The fields of one line, as a reader gets them. */
export function fieldSpans(line: string): FieldSpan[] {
  const spans: [number, number][] = [];
  const { fields } = splitLine(line.replaceAll("\t", " ").replace(UNPRINTABLE, "\ufffd"), 0, line.length, spans);
  return spans.map(([start, end], index) => ({ text: fields[index], start, end }));
}
