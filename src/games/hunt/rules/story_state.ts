import type { Land, Place, Quest, TileChange } from "./land.ts";
import type { Position } from "./positions.ts";
import type { Script, Speech } from "./script.ts";

/** A quest is `returning` from its goal to its giver. One that has no stage has not been told of. */
export const STAGES = ["open", "returning", "done"] as const;

export type Stage = typeof STAGES[number];

/** The part of a game that an author's conditions ask about, and that their effects change. */
export interface StoryState {
  readonly flags: Set<string>;
  /** Their names in lower case, once for each that the party has. */
  readonly keepsakes: string[];
  readonly journal: Map<Quest, Stage>;
  /** What happens once, and has. */
  readonly told: Set<Script>;
  /** The topic of the replies that the place under the party waits for. */
  topic: string | undefined;
  /** What a victory in the present battle brings about: the rest of a speech, or else of the visit to the place. */
  stake: { readonly place: Place; readonly speech?: Speech } | undefined;
  /** Those whose conditions hold. The list is replaced, never changed. */
  changes: readonly TileChange[];
  /** The square that the party has withdrawn from. */
  withdrawnFrom: Position | undefined;
  /** The name of the `end` effect that has won the game. */
  ending: string | undefined;
}

export function blankStory(): StoryState {
  const nothing = { topic: undefined, stake: undefined, withdrawnFrom: undefined, ending: undefined };
  return { flags: new Set(), keepsakes: [], journal: new Map(), told: new Set(), changes: [], ...nothing };
}

/** A world with neither an `end` nor a boss to beat goes on for ever. */
export function hasEnding({ hasEndEffect, lairs }: Land): boolean {
  return hasEndEffect || lairs.some(({ isOptional }) => !isOptional);
}
