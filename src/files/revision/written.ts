import { keywordIn } from "./tokens.ts";

/** The records that a kind writes for a value: the form in which two values are compared. */
export class Written {
  readonly records: string[] = [];
  /** The indexes of the records of each keyword. */
  readonly byKeyword = new Map<string, number[]>();
  /** The comment that the kind writes right above a record, by the record's index. */
  readonly headings = new Map<number, string>();

  constructor(readonly text: string) {
    for (const line of text.split("\n")) {
      if (line.startsWith("#")) this.headings.set(this.records.length, line);
      else if (line !== "") addTo(this.byKeyword, keywordIn(line), this.records.push(line) - 1);
    }
  }

  of(keyword: string): string[] {
    return (this.byKeyword.get(keyword) ?? []).map((index) => this.records[index]);
  }

  keywordsUnlike(other: Written): string[] {
    return [...new Set([...this.byKeyword.keys(), ...other.byKeyword.keys()])]
      .filter((keyword) => !isSameList(this.of(keyword), other.of(keyword)));
  }

  equals(other: Written, inAnyOrder = false): boolean {
    if (this.records.length !== other.records.length) return false;
    return isSameList(this.records, other.records) || (inAnyOrder && this.keywordsUnlike(other).length === 0);
  }
}

export function addTo<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

function isSameList(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((text, index) => text === b[index]);
}
