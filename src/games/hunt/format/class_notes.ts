/** Past so many words, a line that a later one overrules is forgotten, and so goes unchecked. */
const MOST_WORDS = 500_000;
const WORDS_A_LINE = 5;
/** Far more than a table can have classes. */
const MOST_NAMES = 100;

/** A line about a class, which may stand above that class. */
export interface ClassNote<T> {
  readonly line: number;
  readonly name: string;
  readonly value: T;
}

/** The `kit` or the `about` lines of a file, of which the last for each class counts. */
export class ClassNotes<T extends string | string[]> {
  readonly #early: ClassNote<T>[] = [];
  readonly #lateByName = new Map<string, ClassNote<T>>();
  #words = 0;

  get all(): ClassNote<T>[] {
    return [...this.#early, ...this.#lateByName.values()];
  }

  add(note: ClassNote<T>): void {
    this.#words += WORDS_A_LINE + (typeof note.value === "string" ? 1 : note.value.length);
    const late = this.#lateByName;
    if (this.#words <= MOST_WORDS) this.#early.push(note);
    else if (late.size < MOST_NAMES || late.has(note.name)) late.set(note.name, note);
  }

  of(name: string): T | undefined {
    return this.all.findLast((note) => note.name === name)?.value;
  }
}
