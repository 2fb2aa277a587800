/** A failure that is the user's to mend. It is shown as sentences, never with a stack trace, and exits with 1. */
export class Failure extends Error {
  constructor(readonly sentences: readonly string[]) {
    super(sentences.join("\n"));
  }
}

/** A wrong call on the command line. It exits with 2. */
export class WrongCall extends Failure {
  constructor(sentence: string) {
    super([sentence]);
  }
}
