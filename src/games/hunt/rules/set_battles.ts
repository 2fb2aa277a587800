/** Battles that an author has set, with a patrol or by an effect. */

import { clamp } from "../../../base/numbers.ts";
import { partyLevel } from "./attributes.ts";
import { beginBattle } from "./battle.ts";
import { lineUp, newMonster } from "./encounters.ts";
import type { Emit } from "./events.ts";
import { type Place, regionAt } from "./land.ts";
import type { Position } from "./positions.ts";
import type { Species } from "./rule_table.ts";
import type { Speech } from "./script.ts";
import { type Hunt, MOST_MONSTERS } from "./state.ts";

/** Without a level of its own it is the party's, within the bounds of the region. */
export function setLevel(hunt: Hunt, at: Position, level: number): number {
  const region = regionAt(hunt.land, at);
  const wanted = level || clamp(partyLevel(hunt), region?.lowest ?? 1, region?.highest ?? Infinity);
  return Math.min(wanted, hunt.land.table.settings.topLevel);
}

export function beginSetBattle(hunt: Hunt, species: readonly Species[], level: number, emit: Emit): void {
  const monsters = species.slice(0, MOST_MONSTERS).map((each) => newMonster(hunt, each, level));
  beginBattle(hunt, lineUp(monsters), undefined, emit);
}

/** Begins the `fight` of a speech, or else of the place. Tells whether there is one. */
export function fightFor(hunt: Hunt, place: Place, speech: Speech | undefined, emit: Emit): boolean {
  const { fight = [], level = 0 } = (speech ?? place).script.does ?? {};
  const species = fight.flatMap((name) => hunt.land.table.species.get(name) ?? []);
  if (species.length === 0) return false;
  hunt.stake = { place, speech };
  beginSetBattle(hunt, species, setLevel(hunt, place, level), emit);
  return true;
}
