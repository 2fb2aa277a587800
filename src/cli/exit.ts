/** Ends the program with a status, when all that there was to say has been said. */
export class Exit extends Error {
  constructor(readonly status: number) {
    super(`exit status ${status}`);
  }
}
