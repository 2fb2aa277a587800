/** What is looked for in the whole of a file before any record is read, so that a refusal comes at once. */

import { CONTROLS, type FileText, lineEnd } from "./file_text.ts";
import { LINE_TOO_LONG, MOST_LINE_BYTES } from "./limits.ts";
import type { Problem } from "./problems.ts";
import { findStrayMark } from "./stray_marks.ts";

export const NOT_UTF_8 = "this is not valid UTF-8, so such lines are read as Windows-1252.";
const HAS_CONTROLS = "control characters cannot be shown, and are read as \ufffd.";

export function survey(text: FileText): { warnings: Problem[]; refusal?: Problem } {
  const warnings: Problem[] = [];
  const warnOnce = (message: string, line: () => number): void => {
    if (warnings.every((each) => each.message !== message)) warnings.push({ line: line(), message });
  };
  for (let index = 0; index < text.starts.length; index++) {
    const { text: typed, guessedFromLine } = text.typed(index);
    const piece = text.piece(index, typed);
    if (guessedFromLine) warnOnce(NOT_UTF_8, () => text.lineAt(index) + guessedFromLine - 1);
    const control = text.isPlain(index) ? -1 : typed.search(CONTROLS);
    if (control >= 0) warnOnce(HAS_CONTROLS, () => text.lineAt(index, control));
    const long = startOfLongLine(piece);
    if (long !== undefined) return { warnings, refusal: { line: text.lineAt(index, long), message: LINE_TOO_LONG } };
    const stray = findStrayMark(typed, index === 0);
    if (stray) return { warnings, refusal: { ...stray, line: text.lineAt(index) + stray.line - 1 } };
  }
  return { warnings };
}

/** Jumping to the last line end within a safe distance skips all the short lines between. */
function startOfLongLine(text: string): number | undefined {
  for (let start = 0; start < text.length;) {
    const safeEnd = text.lastIndexOf("\n", start + MOST_LINE_BYTES / 4);
    const end = safeEnd >= start ? safeEnd : lineEnd(text, start);
    if (safeEnd < start && isTooLong(text.slice(start, text[end - 1] === "\r" ? end - 1 : end))) return start;
    start = end + 1;
  }
  return undefined;
}

function isTooLong(line: string): boolean {
  return line.length > MOST_LINE_BYTES || new TextEncoder().encode(line).length > MOST_LINE_BYTES;
}
