import type { BuiltIn } from "../../../files/kind.ts";
import type { Level } from "../rules/level.ts";

/** From the easiest to the hardest. */
export const CHALLENGE_LEVELS: readonly BuiltIn<Level>[] = [];
