import type { Line } from "./line.ts";

const BATCH_LINES = 4096;

type TidyRecord = readonly [line: number, text: string];

/** The records of a file in their tidy form, as they are read. Postponed ones come in runs of their own, from the top. */
export class TidyRecords {
  readonly #runs: Run[] = [];
  readonly #unread: Line[] = [];

  add(line: Line): void {
    let run = this.#runs.find(({ lastLine }) => lastLine < line.number);
    if (!run) this.#runs.push(run = new Run());
    run.add(line);
  }

  /** For a line whose fields are still to be taken. */
  addUnread(line: Line): void {
    this.#unread.push(line);
  }

  /** In the order of the file. */
  *all(): Generator<TidyRecord> {
    for (const line of this.#unread.splice(0)) this.add(line);
    const runs = this.#runs.map((run) => run.records());
    const heads = runs.map((run) => run.next().value);
    for (;;) {
      let first = 0;
      heads.forEach((head, index) => head && head[0] < (heads[first]?.[0] ?? Infinity) && (first = index));
      const head = heads[first];
      if (!head) return;
      yield head;
      heads[first] = runs[first].next().value;
    }
  }
}

/** Each record is held as the lines from the one before, a space and its text. Millions of strings would not fit. */
class Run {
  lastLine = 0;
  readonly #batches: string[] = [];
  readonly #entries: string[] = [];

  add({ number, tidyText }: Line): void {
    if (this.#entries.length === BATCH_LINES) this.#batches.push(this.#entries.splice(0).join("\n"));
    this.#entries.push(`${number - this.lastLine} ${tidyText}`);
    this.lastLine = number;
  }

  *records(): Generator<TidyRecord, undefined> {
    let line = 0;
    this.#batches.push(this.#entries.join("\n"));
    for (let batch; (batch = this.#batches.shift()) !== undefined;) {
      for (const entry of batch.split("\n")) yield [line += parseInt(entry), entry.slice(entry.indexOf(" ") + 1)];
    }
  }
}
