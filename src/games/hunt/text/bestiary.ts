/** What the party knows of the monsters that it has met. */

import { capitalized, counted, grouped } from "../../../base/words.ts";
import { MOVE_RULES } from "../rules/monster_turn.ts";
import type { SpecialMove, Species } from "../rules/rule_table.ts";
import type { Hunt } from "../rules/state.ts";
import { describePhase } from "./abilities.ts";
import { MOVE_CONSEQUENCES } from "./phrases.ts";

const STRENGTHS = { dragon: "hits hard", exoskeleton: "turns weapons aside", spirit: "dodges" };

/** All that could be met in this land, in the order of the table, and any others that have been. */
export function speciesOfLand({ land, bestiary }: Hunt): Species[] {
  const { regions, lairs, table } = land;
  const anyRoams = regions.length === 0 || regions.some(({ species }) => species.length === 0);
  const placed = new Set([...regions.flatMap(({ species }) => species), ...lairs.map(({ species }) => species)]);
  return [...table.species.values()].filter((each) =>
    placed.has(each) || bestiary.has(each) || (anyRoams && each.level > 0)
  );
}

/** A monster's phases and what it leaves are known once one has been slain. */
export function speciesLines({ bestiary }: Hunt, species: Species): string[] {
  const { kind, weakness, moves, phases, drops } = species;
  const movesOf = (phase: string): string[] =>
    moves.filter((move) => move.phase === phase.toLowerCase()).map(describeMove);
  const opening = [`${capitalized(kind)}: ${STRENGTHS[kind]}.${weakness ? ` Fears ${weakness}.` : ""}`, ...movesOf("")];
  if (!bestiary.get(species)) return [...opening, "Slay one to learn more."];
  return [
    ...opening,
    ...phases.flatMap((phase) => [
      `${phase.name}, below ${phase.below}% health${describePhase(phase) && `: ${describePhase(phase)}`}.`,
      ...movesOf(phase.name),
    ]),
    ...drops ? [`May leave: ${drops}.`] : [],
  ];
}

export function bestiaryLines(hunt: Hunt): string[] {
  const all = speciesOfLand(hunt);
  return [
    `The party has met ${hunt.bestiary.size} of ${counted(all.length, "monster")}.`,
    ...all.filter((species) => hunt.bestiary.has(species)).map((species) =>
      `${species.name}, ${grouped(hunt.bestiary.get(species) ?? 0)} slain. ${speciesLines(hunt, species).join(" ")}`
    ),
  ];
}

function describeMove({ name, effect, power, counter }: SpecialMove): string {
  const { aim } = MOVE_RULES[effect];
  const blow = aim === "none" ? "" : `a ${power}% blow on ${aim}`;
  const facts = [blow, MOVE_CONSEQUENCES[effect], counter ? `broken by ${counter}` : ""].filter(Boolean);
  return `${name}: ${facts.join(", ")}.`;
}
