import type { Point } from "../../../base/geometry.ts";
import type { Halt, HuntEvent } from "./events.ts";
import { type Place, placeAt, squareOf, stepsBetween } from "./land.ts";
import { findRoute, isClosed, routeTo } from "./route.ts";
import type { Hunt } from "./state.ts";
import { isLocked, step, stepRefusal } from "./walking.ts";

/** What is worth stopping for, on the way to somewhere else. */
const INTERRUPTIONS: readonly HuntEvent["type"][] = ["story", "chest-opened", "key-taken", "market-opened"];

/** Travel by the safest way, a step at a time so that a screen can show it. It ends with a `halted` event. */
export class Journey {
  isOver = false;
  /** The squares still to step on, as far as the party knows the land. */
  route: Point[] = [];

  /** Without a destination it explores: it makes for the nearest land that has not been seen. */
  constructor(private readonly hunt: Hunt, readonly destination?: Point) {}

  advance(): HuntEvent[] {
    const events: HuntEvent[] = [];
    const halt = this.#walk(events);
    if (halt) events.push({ type: "halted", ...halt });
    this.isOver = halt !== undefined;
    return events;
  }

  #walk(events: HuntEvent[]): { why: Halt; place?: Place } | undefined {
    const { hunt, destination } = this;
    if (hunt.battle) return { why: "battle" };
    if (this.#hasArrived()) return { why: "arrived", place: placeAt(hunt.land, hunt.position) };
    if (this.#needsNewRoute()) this.route = this.#plan() ?? [];
    const next = this.route.shift();
    if (!next) return { why: destination ? "no-way" : "explored" };
    const place = placeAt(hunt.land, next);
    if (isLocked(hunt, place)) {
      events.push({ type: "refused", reason: stepRefusal(hunt, next) ?? "" });
      return { why: "event" };
    }
    step(hunt, next, events, this.route.length > 0);
    return this.#haltAfter(events);
  }

  #haltAfter(events: readonly HuntEvent[]): { why: Halt; place?: Place } | undefined {
    const { hunt } = this;
    if (hunt.battle) return { why: "battle" };
    if (this.#hasArrived()) return { why: "arrived", place: placeAt(hunt.land, hunt.position) };
    const ahead = this.route.length > 0 ? placeAt(hunt.land, this.route[0]) : undefined;
    if (ahead?.type === "boss" && !hunt.done.has(ahead)) return { why: "boss", place: ahead };
    for (const event of events) {
      if (INTERRUPTIONS.includes(event.type) || (event.type === "region-entered" && event.isFirst)) {
        return { why: "event" };
      }
      if (event.type === "sighted" && this.#isNews(event.place)) return { why: "sighted", place: event.place };
    }
    return undefined;
  }

  /** On the way to a chosen square, only what may change the plan is worth a stop. */
  #isNews(place: Place): boolean {
    if (!this.destination) return true;
    return stepsBetween(place, this.destination) > 0 && ["chest", "key", "boss"].includes(place.type);
  }

  #hasArrived(): boolean {
    return this.destination !== undefined && stepsBetween(this.hunt.position, this.destination) === 0;
  }

  #needsNewRoute(): boolean {
    const { hunt, route, destination } = this;
    const squares = route.map((point) => squareOf(hunt.land, point));
    const last = squares.pop();
    if (last === undefined) return true;
    if (!destination) return hunt.seen[last] === 1;
    return squares.some((square) => isClosed(hunt, square)) || (isClosed(hunt, last) && !hunt.land.places.has(last));
  }

  #plan(): Point[] | undefined {
    const { hunt, destination } = this;
    return destination ? routeTo(hunt, destination) : findRoute(hunt, (square) => hunt.seen[square] === 0);
  }
}
