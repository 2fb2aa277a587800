import type { Line } from "./line.ts";
import { LineList } from "./line_list.ts";
import type { Source } from "./source.ts";

/** Lines whose fields can only be taken once the rest of their file is known. */
export class PostponedLines {
  readonly #byKeyword = new Map<string, LineList>();
  /** Those that an editor watches stay the same objects. */
  readonly #watched = new Map<number, Line>();

  constructor(private readonly source: Source) {}

  add(line: Line): void {
    const { source } = this;
    const lines = this.#byKeyword.get(line.keyword) ?? new LineList(source.text, source.tidying);
    this.#byKeyword.set(line.keyword, lines);
    lines.add(line);
    if (line.observer) this.#watched.set(line.number, line);
    line.isPostponed = true;
  }

  countOf(keyword: string): number {
    return this.#byKeyword.get(keyword)?.length ?? 0;
  }

  /** As `source.readRecords` would have read them. */
  read(keyword: string, read: (line: Line) => unknown): void {
    const readWhole = (line: Line): void => (read(line), line.end());
    for (const [line] of this.#byKeyword.get(keyword)?.lines() ?? []) {
      line.keyword = keyword;
      this.source.attempt(this.#watched.get(line.number) ?? line, readWhole);
      this.source.tidied?.add(line);
    }
  }
}
