import { isPresent } from "../ground.ts";
import type { Patrol } from "../land.ts";
import { type Position, stepsBetween } from "../positions.ts";
import { beginSetBattle, setLevel } from "../set_battles.ts";
import type { Hunt } from "../state.ts";
import type { PlaceRule } from "./place_rule.ts";

export const PATROL: PlaceRule<Patrol> = {
  approach(hunt, patrol, emit): void {
    emit({ type: "caught", patrol });
    beginSetBattle(hunt, patrol.monsters, setLevel(hunt, patrol, patrol.level), emit);
  },
};

/** Those on the party's map that are not beaten. */
export function patrolsAbout(hunt: Hunt): Patrol[] {
  const { land, position, done } = hunt;
  return land.patrols.filter((patrol) => patrol.map === position.map && !done.has(patrol) && isPresent(hunt, patrol));
}

/** Where it stands once the party has taken so many steps in all. */
export function postOf({ beat }: Patrol, steps: number): Position {
  return beat[steps % beat.length];
}

/** The patrol that a step would run into. A party that is beside one already, as after a flight, may get away. */
export function patrolMet(hunt: Hunt, to: Position): Patrol | undefined {
  const { steps } = hunt.deeds;
  return patrolsAbout(hunt).find((patrol) => {
    const [now, then] = [postOf(patrol, steps), postOf(patrol, steps + 1)];
    const isHeadOn = stepsBetween(to, now) === 0 || stepsBetween(to, then) === 0;
    return stepsBetween(to, then) <= 1 && (isHeadOn || stepsBetween(hunt.position, now) > 1);
  });
}
