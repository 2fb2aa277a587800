import type { BuiltIn } from "../../../files/kind.ts";
import type { Level } from "../rules/level.ts";

/** In the order in which they are played: three for each power. */
export const ADVENTURE_LEVELS: readonly BuiltIn<Level>[] = [];
