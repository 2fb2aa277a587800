import type { Point } from "../../../base/geometry.ts";
import type { Action } from "./actions.ts";
import type { HuntEvent } from "./events.ts";
import { directionOf, type Place, placeAt, squareOf, stepsBetween } from "./land.ts";
import { findRoute, isClosed, routeTo } from "./route.ts";
import type { Hunt } from "./state.ts";
import { isLocked } from "./walking.ts";

/** Why a journey ended, and at or before which place. */
export interface Halt {
  readonly why: "arrived" | "battle" | "sighted" | "boss" | "locked" | "event" | "no-way" | "explored";
  readonly place?: Place;
}

/** What is worth stopping for, on the way to somewhere else. */
const INTERRUPTIONS: readonly HuntEvent["type"][] = ["story", "chest-opened", "key-taken", "market-opened"];

/** Travel by the safest way. It changes nothing itself: it gives one action a step, and is told what came of each. */
export class Journey {
  /** The squares still to step on, as far as the party knows the land. */
  route: Point[] = [];
  halt: Halt | undefined;

  /** Without a destination it explores: it makes for the nearest land that has not been seen. */
  constructor(private readonly hunt: Hunt, readonly destination?: Point) {}

  /** Undefined once there is a `halt`. */
  nextStep(): Action | undefined {
    const { hunt, destination } = this;
    this.halt ??= this.#haltHere();
    if (this.halt) return undefined;
    if (this.#needsNewRoute()) this.route = this.#plan() ?? [];
    const next = this.route.shift();
    const place = next && placeAt(hunt.land, next);
    if (!next) this.halt = { why: destination ? "no-way" : "explored" };
    else if (isLocked(hunt, place)) this.halt = { why: "locked", place };
    else return this.#stepTo(next, place);
    return undefined;
  }

  /** Takes the events of the last step. */
  notice(events: readonly HuntEvent[]): void {
    this.halt ??= this.#haltHere() ?? this.#bossAhead() ?? events.flatMap((event) => this.#haltFor(event) ?? [])[0];
  }

  #stepTo(next: Point, place: Place | undefined): Action {
    const move = { type: "move", direction: directionOf(this.hunt.position, next) } as const;
    return place && this.hunt.done.has(place) && this.route.length > 0 ? { ...move, isPassing: true } : move;
  }

  #haltHere(): Halt | undefined {
    const { hunt: { battle, land, position }, destination } = this;
    if (battle) return { why: "battle" };
    if (destination && stepsBetween(position, destination) === 0) {
      return { why: "arrived", place: placeAt(land, position) };
    }
    return undefined;
  }

  #bossAhead(): Halt | undefined {
    const place = this.route[0] && placeAt(this.hunt.land, this.route[0]);
    return place?.type === "boss" && !this.hunt.done.has(place) ? { why: "boss", place } : undefined;
  }

  #haltFor(event: HuntEvent): Halt | undefined {
    if (INTERRUPTIONS.includes(event.type) || (event.type === "region-entered" && event.isFirst)) {
      return { why: "event" };
    }
    return event.type === "sighted" && this.#isNews(event.place) ? { why: "sighted", place: event.place } : undefined;
  }

  /** On the way to a chosen square, only what may change the plan is worth a stop. */
  #isNews(place: Place): boolean {
    if (!this.destination) return true;
    return stepsBetween(place, this.destination) > 0 && ["chest", "key", "boss"].includes(place.type);
  }

  #needsNewRoute(): boolean {
    const { hunt, route, destination } = this;
    const squares = route.map((point) => squareOf(hunt.land, point));
    const last = squares.pop();
    // Another seat may have led the party off the route.
    if (last === undefined || stepsBetween(hunt.position, route[0]) !== 1) return true;
    if (!destination) return hunt.seen[last] === 1;
    return squares.some((square) => isClosed(hunt, square)) || (isClosed(hunt, last) && !hunt.land.places.has(last));
  }

  #plan(): Point[] | undefined {
    const { hunt, destination } = this;
    return destination ? routeTo(hunt, destination) : findRoute(hunt, (square) => hunt.seen[square] === 0);
  }
}
