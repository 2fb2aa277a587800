import type { Notes } from "../../base/notes.ts";

/** A record's comments as lines of their own, for when the record itself is not written. */
export function commentsOf(notes: Notes | undefined): readonly string[] {
  const { above = [], beside } = notes ?? {};
  return beside === undefined ? above : [...above, beside];
}

function withAbove(comments: readonly string[], notes: Notes | undefined): Notes | undefined {
  return comments.length === 0 ? notes : { above: [...comments, ...notes?.above ?? []], beside: notes?.beside };
}

/** Gathers the comments of lines that later lines have replaced, in time that grows in step with their number. */
export class ReplacedComments<Key> {
  readonly #comments = new Map<Key, string[]>();

  get keys(): Iterable<Key> {
    return this.#comments.keys();
  }

  add(key: Key, comments: readonly string[]): void {
    if (comments.length === 0) return;
    const gathered = this.#comments.get(key) ?? [];
    for (const comment of comments) gathered.push(comment);
    this.#comments.set(key, gathered);
  }

  /** The notes of the line that won, with the gathered comments above them. */
  above(key: Key, notes: Notes | undefined): Notes | undefined {
    return withAbove(this.#comments.get(key) ?? [], notes);
  }
}
