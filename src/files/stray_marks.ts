import type { Problem } from "./problems.ts";

interface StrayMark {
  /** Searching for these first spares a large file the slower pattern. */
  readonly clues: readonly string[];
  readonly pattern: RegExp;
  readonly message: string;
}

/** What another program leaves in a file. Each would cause many errors, none of which names it. */
const STRAY_MARKS: readonly StrayMark[] = [
  {
    // A line of = alone may be the underlining of prose.
    clues: ["<<<<<<<", ">>>>>>>"],
    pattern: /^(<{7}|>{7})( |$)/m,
    message: "this marks a conflict that a merge left unresolved. Of the lines between <<<<<<< and >>>>>>>, keep " +
      "those on one side of =======, and delete the rest with the three marks.",
  },
  {
    clues: ["\x1b["],
    // deno-lint-ignore no-control-regex -- finding it is the point
    pattern: /^[ \t]*\x1b\[[\d;]*m/m,
    message:
      "this line begins with a terminal's colour code. Write the file again from a command with its colours off.",
  },
  {
    clues: ["```"],
    pattern: /^\s{0,99}```/,
    message: "``` opens a block of code in Markdown, and is no part of the file. Delete it here and at the end.",
  },
  {
    clues: ["//"],
    pattern: /^\/\/.*\s+\{/,
    message: "JSON has no comments; delete this line.",
  },
];

/** In a piece of a file. A pattern without the `m` flag is for the very top. */
export function findStrayMark(text: string, isFirst: boolean): Problem | undefined {
  for (const { clues, pattern, message } of STRAY_MARKS) {
    const found = (isFirst || pattern.multiline) && clues.some((clue) => text.includes(clue))
      ? pattern.exec(text)
      : null;
    if (!found) continue;
    const at = found.index + found[0].search(/\S/);
    let line = 1;
    for (const ends = /\r\n?|\n/g; ends.test(text) && ends.lastIndex <= at;) line++;
    return { line, message };
  }
  return undefined;
}
