const PAIRS = [
  ["armour", "armor"],
  ["defence", "defense"],
  ["colour", "color"],
  ["colours", "colors"],
  ["grey", "gray"],
  ["centre", "center"],
  ["harbour", "harbor"],
] as const;

const OTHER_SPELLINGS = new Map<string, string>(PAIRS.flatMap(([one, other]) => [[one, other], [other, one]]));

/** The American spelling of a British word in lower case, or the other way round. Most words are their own. */
export function otherSpelling(word: string): string {
  return OTHER_SPELLINGS.get(word) ?? word;
}
