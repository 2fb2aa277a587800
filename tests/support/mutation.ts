import type { Random } from "../../src/base/random.ts";

const ODD_FIELDS = [
  ...["0", "-1", "1", "2", "5", "40", "0.0001", "1000", "99999", "4294967296", "9007199254740991", "1e400", "NaN"],
  ...['""', '"', "x", "#", "__proto__", "constructor", "世界", "\x1b[31m"],
];

type Edit = <T>(items: T[], random: Random) => void;

const place = (items: readonly unknown[], random: Random) => random.integer(0, Math.max(0, items.length - 1));

const EDITS: Edit[] = [
  (items, random) => items.splice(place(items, random), random.integer(1, 3)),
  (items, random) => items.splice(place(items, random), 0, ...items.slice(place(items, random)).slice(0, 2)),
  (items, random) => items.splice(place(items, random)),
  (items, random) => {
    const [a, b] = [place(items, random), place(items, random)];
    if (items.length > 0) [items[a], items[b]] = [items[b], items[a]];
  },
];

/** A file with lines, fields or bytes dropped, repeated, cut off or swapped, or with an odd value in a field. */
export function mutated(text: string, random: Random): Uint8Array {
  const lines = text.split("\n");
  for (let edits = random.integer(1, 2); edits > 0 && lines.length > 0; edits--) {
    const at = place(lines, random);
    const fields = lines[at].split(" ");
    const what = random.pick(["lines", "fields", "value", "value", "nothing"]);
    if (what === "fields") random.pick(EDITS)(fields, random);
    if (what === "value") fields[place(fields, random)] = random.pick(ODD_FIELDS);
    lines[at] = fields.join(" ");
    if (what === "lines") random.pick(EDITS)(lines, random);
  }
  const bytes = new TextEncoder().encode(lines.join("\n"));
  if (random.chance(0.7)) return bytes;
  const edited = [...bytes];
  random.pick(EDITS)(edited, random);
  return Uint8Array.from(edited);
}
