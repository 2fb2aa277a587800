import { listed } from "../../../base/words.ts";
import { partyLevel } from "./attributes.ts";
import { type Hunt, isLost } from "./state.ts";
import { DIFFICULTIES, type Difficulty } from "./words.ts";

export const FIGURES = ["level", "bosses", "battles", "defeats"] as const;

/** An entry in the hall of fame. */
export interface FamedParty extends Record<typeof FIGURES[number], number> {
  names: string;
  adventure: string;
  outcome: "won" | "lost";
  difficulty: Difficulty;
  hasOneLife: boolean;
  classes: string;
  /** The name of a file among the replays, or "". */
  replay: string;
}

export function famedPartyOf(hunt: Hunt, replay: string): FamedParty {
  const { heroes, land, deeds: { battles, defeats }, difficulty, hasOneLife } = hunt;
  return {
    names: listed(heroes.map(({ name }) => name)),
    classes: heroes.map(({ heroClass }) => heroClass.name).join(", "),
    adventure: land.title,
    outcome: isLost(hunt) ? "lost" : "won",
    level: partyLevel(hunt),
    bosses: land.lairs.filter((lair) => hunt.done.has(lair)).length,
    ...{ difficulty, hasOneLife, battles, defeats, replay },
  };
}

/** Victors first, then by the stakes, by how far they came, and by how few defeats and battles it took. */
export function ranked(parties: readonly FamedParty[]): FamedParty[] {
  const merits = (
    { outcome, difficulty, hasOneLife, bosses, defeats, battles }: FamedParty,
  ): number[] => [+(outcome === "won"), DIFFICULTIES.indexOf(difficulty), +hasOneLife, bosses, -defeats, -battles];
  return parties.toSorted((a, b) => merits(b).map((merit, index) => merit - merits(a)[index]).find(Boolean) ?? 0);
}
