export const MERGE_CONFLICT = "this marks a conflict that a merge left unresolved. Of the lines between <<<<<<< and " +
  ">>>>>>>, keep those on one side of =======, and delete the rest with the three marks.";

/** The number of the first line that opens or closes a conflict. A line of `=` alone may be prose's underlining. */
export function findMergeMarker(text: string): number | undefined {
  if (!text.includes("<<<<<<<") && !text.includes(">>>>>>>")) return undefined;
  const at = text.search(/^(<{7}|>{7})( |$)/m);
  if (at < 0) return undefined;
  let line = 1;
  for (const ends = /\r\n?|\n/g; ends.test(text) && ends.lastIndex <= at;) line++;
  return line;
}
