/** Exchanges what the document holds for what the change holds, so one function both undoes and redoes. */
export type Change = () => void;

interface Step {
  readonly name: string;
  readonly changes: Change[];
  /** The revision on the other side of the step. */
  revision: number;
}

/** An editor's undo and redo. */
export class History {
  #revision = 0;
  #newestRevision = 0;
  readonly #done: Step[] = [];
  readonly #undone: Step[] = [];
  #stepName = "";
  /** The step that changes join. It comes into being with the first, so a gesture that changes nothing leaves none. */
  #openStep: Step | undefined;

  /** Beyond `mostSteps`, the oldest is forgotten. */
  constructor(private readonly mostSteps = Infinity) {}

  /** Names the state of the document: an undo gives the earlier number back. */
  get revision(): number {
    return this.#revision;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** The changes from now until the next call are undone as one. */
  beginStep(name: string): void {
    this.#stepName = name;
    this.#openStep = undefined;
  }

  apply(change: Change): void {
    change();
    this.record(change);
  }

  /** For a change that has been made already. */
  record(change: Change): void {
    if (!this.#openStep) {
      this.#openStep = { name: this.#stepName, changes: [], revision: this.#revision };
      if (this.#done.push(this.#openStep) > this.mostSteps) this.#done.shift();
      this.#undone.length = 0;
    }
    this.#openStep.changes.push(change);
    this.#revision = ++this.#newestRevision;
  }

  /** Tells the name of the step, if there was one. */
  undo(): string | undefined {
    return this.#move(this.#done, this.#undone);
  }

  redo(): string | undefined {
    return this.#move(this.#undone, this.#done);
  }

  #move(from: Step[], to: Step[]): string | undefined {
    const step = from.pop();
    this.#openStep = undefined;
    if (!step) return undefined;
    for (const change of step.changes.reverse()) change();
    [this.#revision, step.revision] = [step.revision, this.#revision];
    to.push(step);
    return step.name;
  }
}
