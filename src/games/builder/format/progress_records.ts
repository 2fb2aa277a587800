/** The records of a saved colony that say who acts when, and what the search for ways has spent and noted of late. */

import type { Line } from "../../../files/line.ts";
import { PostponedLines } from "../../../files/postponed_lines.ts";
import { record, type RecordReaders, wrapped } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import type { EntityKind } from "../../../world/schema.ts";
import type { Actor } from "../rules/actor.ts";
import type { Router, Searches } from "../rules/router.ts";
import { Schedule } from "../rules/schedule.ts";
import type { Colony, Destination } from "../rules/state.ts";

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
      for (const what of MAPPED) {
        for (const cell of searches[what]) out.record("mapped", word, way, what, ...placeOf(cell));
      }
    }
  }
}

/** These records name places, so their lines wait until `finish` is given the colony. */
export class ProgressReader {
  readonly #readers: RecordReaders = {
    turn: record(
      "When the entity at a place acts next, and what it last found no way to.",
      (line) => this.#readTurn(line),
    ),
    search: record("How many cells the search for a kind has cost in this half second.", (line) => {
      this.#searchesIn(line).cost = line.whole("the cells searched", { least: 0 });
    }),
    mapped: record("A cell as it was when a costly search noted the way, in this half second.", (line) => {
      this.#searchesIn(line)[line.word("what was there", MAPPED)].push(this.#readCell(line));
    }),
  };
  readonly records: RecordReaders = wrapped(this.#readers, (line) => this.#postponed.add(line));
  readonly #postponed: PostponedLines;
  readonly #booked = new Set<Actor>();
  readonly #searches = new Map<Router, Searches>();
  #colony!: Colony;

  constructor(source: Source) {
    this.#postponed = new PostponedLines(source);
  }

  /** Whoever has no `turn` line acts a whole rate from now. */
  finish(colony: Colony): void {
    this.#colony = colony;
    colony.schedule = new Schedule();
    for (const [keyword, { read }] of Object.entries(this.#readers)) this.#postponed.read(keyword, read);
    for (const actor of colony.actors.values()) if (!this.#booked.has(actor)) colony.bookTurn(actor);
    for (const [router, searches] of this.#searches) router.resume(colony.time, searches);
  }

  #readTurn(line: Line): void {
    const colony = this.#colony;
    const actor = colony.actors.get(this.#readCell(line)) ?? line.fail("nobody who takes turns is at this place.");
    if (this.#booked.has(actor)) line.fail(`this ${actor.entity.kind.word} has a turn already; keep one of the two.`);
    this.#booked.add(actor);
    colony.bookTurn(actor, line.whole("the time of the turn", { least: colony.time + 1 }) - colony.time);
    line.labelled({ waits: () => colony.setWaiting(actor, this.#readDestination(line)[0]) });
  }

  #searchesIn(line: Line): Searches {
    const router = this.#readDestination(line)[1].routers[line.word("the way", WAYS)];
    const searches = this.#searches.get(router) ?? { cost: 0, goal: [], blocked: [] };
    this.#searches.set(router, searches);
    return searches;
  }

  #readDestination(line: Line): [EntityKind, Destination] {
    const destinations = [...this.#colony.destinations];
    const words = destinations.map(([{ word }]) => word);
    return destinations[words.indexOf(line.word("what is walked to", words))];
  }

  #readCell(line: Line): number {
    const { world, occupancy } = this.#colony;
    const x = line.whole("x", { least: 0, most: world.width - 1 });
    return occupancy.cellAt(x, line.whole("y", { least: 0, most: world.height - 1 }));
  }
}
