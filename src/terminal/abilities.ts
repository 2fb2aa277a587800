import type { Look } from "./look.ts";

/** What one terminal can do, as far as is known by now. */
export class Abilities {
  /** Another object whenever it has changed. */
  constructor(readonly look: Look) {}
}
