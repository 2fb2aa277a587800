import { capitalized } from "../../../base/words.ts";
import { Line, Mistake } from "../../../files/line.ts";

/** Reads typed fields as a save's line would be read. A mistake in them comes back as a sentence. */
export function readTyped<T extends object | number>(
  word: string,
  fields: readonly string[],
  read: (line: Line) => T,
): T | string {
  const line = new Line(0, { fields: [word, ...fields] }, false);
  try {
    const value = read(line);
    line.end();
    return value;
  } catch (thrown) {
    if (thrown instanceof Mistake) return capitalized(thrown.explain());
    throw thrown;
  }
}
