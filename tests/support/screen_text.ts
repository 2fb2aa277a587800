import type { Point } from "../../src/base/geometry.ts";
import { widthOf } from "../../src/ui/text.ts";

export type Wanted = string | RegExp;

/** The cell where some text first begins on a screen. */
export function locate(lines: readonly string[], wanted: Wanted): Point | undefined {
  for (const [y, line] of lines.entries()) {
    const index = typeof wanted === "string" ? line.indexOf(wanted) : line.search(wanted);
    if (index >= 0) return { x: widthOf(line.slice(0, index)), y };
  }
  return undefined;
}

export function complaint(problem: string, lines: readonly string[]): string {
  return `${problem}. The screen:\n${lines.map((line) => `| ${line}`).join("\n")}`;
}
