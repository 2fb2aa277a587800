import { inQuotes } from "../../../base/words.ts";
import { LONGEST_NAME } from "./setup.ts";

/** One for each seat, each with a letter of its own for the token. */
export const DEFAULT_NAMES = ["Ada", "Bruno", "Cleo", "Dev", "Edith", "Femi", "Greta", "Hugo"] as const;

/** Why a player cannot go by this name beside the `others`, if so. */
export function refuseName(name: string, others: readonly string[]): string | undefined {
  if (name === "") return "Every player needs a name.";
  if ([...name].length > LONGEST_NAME) return `A name has at most ${LONGEST_NAME} characters.`;
  const isTaken = others.some((other) => other.toLowerCase() === name.toLowerCase());
  return isTaken ? `Two players are named ${inQuotes(name)}; give one another name.` : undefined;
}
