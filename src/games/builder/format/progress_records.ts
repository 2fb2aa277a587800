/** The records of a saved colony that say who acts when, and what the search for ways has spent and noted of late. */

import type { Line } from "../../../files/line.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import type { EntityKind } from "../../../world/schema.ts";
import type { Actor } from "../rules/actor.ts";
import type { Router, Searches } from "../rules/router.ts";
import { Schedule } from "../rules/schedule.ts";
import type { Colony } from "../rules/state.ts";

const WAYS = ["round", "past"] as const;
const MAPPED = ["goal", "blocked"] as const;

export function writeProgress(colony: Colony, out: Writer): void {
  const placeOf = (cell: number): number[] => Object.values(colony.occupancy.placeOf(cell));
  for (const { actor, time } of colony.schedule.turns.filter(({ actor }) => colony.isAlive(actor))) {
    const waits = actor.waitsFor ? ["waits", actor.waitsFor.word] : [];
    out.record("turn", ...placeOf(actor.cell), Math.min(time, Number.MAX_SAFE_INTEGER), ...waits);
  }
  for (const [{ word }, { routers }] of colony.destinations) {
    for (const way of WAYS) {
      const searches = routers[way].searchesAt(colony.time);
      if (searches.cost > 0) out.record("search", word, way, searches.cost);
      for (const what of MAPPED) for (const cell of searches[what]) out.record("mapped", word, way, what, ...placeOf(cell));
    }
  }
}

/** Whoever has no `turn` line acts a whole rate from now. */
export function readProgress(colony: Colony, lines: readonly Line[], source: Source): void {
  const unbooked = new Set(colony.actors.values());
  const searches = new Map<Router, Searches>();
  colony.schedule = new Schedule();
  const read = (line: Line): void => {
    if (line.keyword === "turn") unbooked.delete(readTurn(line, colony, unbooked));
    else readSearch(line, colony, searches);
    line.end();
  };
  for (const line of lines) source.attempt(line, read);
  for (const actor of unbooked) colony.bookTurn(actor);
  for (const [router, made] of searches) router.resume(colony.time, made);
}

function readTurn(line: Line, colony: Colony, unbooked: ReadonlySet<Actor>): Actor {
  const actor = colony.actors.get(readCell(line, colony)) ?? line.fail("nobody who takes turns is at this place.");
  if (!unbooked.has(actor)) line.fail(`this ${actor.entity.kind.word} has a turn already; keep one of the two.`);
  colony.schedule.book(actor, line.whole("the time of the turn", { least: colony.time + 1 }));
  line.labelled({ waits: () => colony.setWaiting(actor, readDestination(line, colony)) });
  return actor;
}

function readSearch(line: Line, colony: Colony, searches: Map<Router, Searches>): void {
  const router = colony.destinations.get(readDestination(line, colony))!.routers[line.word("the way", WAYS)];
  const made = searches.get(router) ?? { cost: 0, goal: [], blocked: [] };
  searches.set(router, made);
  if (line.keyword === "search") made.cost = line.whole("the cells searched", { least: 0 });
  else made[line.word("what was there", MAPPED)].push(readCell(line, colony));
}

function readDestination(line: Line, { destinations }: Colony): EntityKind {
  const kinds = [...destinations.keys()];
  const words = kinds.map(({ word }) => word);
  return kinds[words.indexOf(line.word("what is walked to", words))];
}

function readCell(line: Line, { world, occupancy }: Colony): number {
  const x = line.whole("x", { least: 0, most: world.width - 1 });
  return occupancy.cellAt(x, line.whole("y", { least: 0, most: world.height - 1 }));
}
