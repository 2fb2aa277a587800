import type { Random } from "../../src/base/random.ts";
import { commonSubsequence } from "../../src/files/revision/sequences.ts";
import { tokensOf } from "../../src/files/revision/tokens.ts";

/** The same records as a careless author would type them. Each comment that it adds has a number of its own. */
export function untidy(text: string, random: Random): string {
  let comments = 0;
  const lines = text.trimEnd().split("\n").flatMap((line) => {
    const tokens = tokensOf(line);
    if (tokens.length === 0 || random.chance(0.4)) return [line];
    const fields = tokens.map(({ typed }, index) => {
      if (index === 0) return random.pick([typed, typed.toUpperCase()]);
      // A number that stands alone may be one of some choices, as in "color 256".
      return tokens.length > 2 && /^\d{1,3}$/.test(typed)
        ? random.pick([typed, typed, `0${typed}`, `+${typed}`])
        : typed;
    });
    const spaced = fields.reduce((left, field) => left + random.pick([" ", " ", "   ", "\t", "\u00a0"]) + field);
    const beside = random.chance(0.3) ? `  # beside ${comments++} é` : line.slice(tokens.at(-1)!.end);
    const above = random.pick([[], [], [""], [`# above ${comments++}`], ["", `  #above ${comments++} "`]]);
    return [...above, random.pick(["", "", "  ", "\t"]) + spaced + beside];
  });
  const lineEnd = random.pick(["\n", "\n", "\r\n", "\r"]);
  return random.pick(["", "", "\ufeff"]) + lines.join(lineEnd) + random.pick([lineEnd, ""]);
}

export function linesOf(text: string): string[] {
  return text.replace(/^\ufeff|(\r\n?|\n)$/g, "").split(/\r\n?|\n/);
}

/** As `diff` would show it. */
export function difference(before: string, after: string): { removed: string[]; added: string[] } {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const pairs = commonSubsequence(old, fresh);
  const unpaired = (lines: string[], side: 0 | 1) => {
    const paired = new Set(pairs.map((pair) => pair[side]));
    return lines.filter((_, index) => !paired.has(index));
  };
  return { removed: unpaired(old, 0), added: unpaired(fresh, 1) };
}
