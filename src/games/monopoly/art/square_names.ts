import { shortened, unstyled, widthOf, wrapped } from "../../../ui/text.ts";
import type { Square } from "../rules/board.ts";

/** The fullest form of a square's name that fits without breaking a word, as lines. */
export function fittingName({ name, short, kind }: Square, width: number, rows: number): string[] {
  const withoutLastWord = name.replace(/ \S+$/, "");
  const forms = kind === "street" && withoutLastWord.length > (short?.length ?? 0)
    ? [name, withoutLastWord, short]
    : [name, short, withoutLastWord];
  for (const form of forms) {
    if (form === undefined || form.split(" ").some((word) => widthOf(word) > width)) continue;
    const lines = wrapped(form, width).map(unstyled);
    if (lines.length <= rows) return lines;
  }
  return [unstyled(shortened(short ?? name, width))];
}
