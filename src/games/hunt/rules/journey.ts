import type { Action } from "./actions.ts";
import { healthShare } from "./attributes.ts";
import type { HuntEvent } from "./events.ts";
import { isVisible, shutRefusal, visibleAt } from "./ground.ts";
import { type Place, placeAt } from "./land.ts";
import { patrolMet } from "./places/patrol.ts";
import { beside, DIRECTION_WORDS, directionOf, type Position, squareOf, stepsBetween } from "./positions.ts";
import { exitFrom, findRoute, isClosed, routeTo } from "./route.ts";
import type { Hunt } from "./state.ts";

/** Why a journey ended, and at or before which place. */
export interface Halt {
  readonly why:
    | "arrived"
    | "battle"
    | "sighted"
    | "boss"
    | "patrol"
    | "camp"
    | "market"
    | "shut"
    | "event"
    | "no-way"
    | "explored";
  readonly place?: Place;
}

export interface Manner {
  /** It stops before it leaves a camp behind with a hero hurt. */
  readonly isHeedful?: boolean;
  /** It stops where it passes a market that the party has not visited. */
  readonly heedsMarkets?: boolean;
  /** As for a `Search`. */
  readonly knowsAll?: boolean;
  /** Exploring goes on to other maps, through doors that the party has been through. */
  readonly exploresAll?: boolean;
}

/** Under this share of health a hero is hurt. */
export const HURT = 0.7;

/** A camp or a market within so many steps is on the way. */
const CAMP_STEPS = 4;
export const MARKET_STEPS = 6;

/** What is worth stopping for, on the way to somewhere else. */
const INTERRUPTIONS: readonly HuntEvent["type"][] = [
  "story",
  "asked",
  "chest-opened",
  "key-taken",
  "market-opened",
  "trap-noticed",
  "patrol-sighted",
  "way-shut",
  "land-changed",
];

/** Travel by the safest way. It changes nothing itself: it gives one action a step, and is told what came of each. */
export class Journey {
  /** The squares still to stand on, as far as the party knows the land. */
  route: Position[] = [];
  halt: Halt | undefined;
  /** Where the last step should have left the party. */
  #expected: Position | undefined;
  /** It has stepped on its destination, which may have been a door. */
  #hasArrived = false;

  /** Without a destination it explores: it makes for the nearest land that has not been seen. */
  constructor(private readonly hunt: Hunt, readonly destination?: Position, private readonly manner: Manner = {}) {}

  /** Undefined once there is a `halt`. */
  nextStep(): Action | undefined {
    const { hunt, destination } = this;
    this.halt ??= this.#haltHere();
    if (this.halt) return undefined;
    if (this.#needsNewRoute()) this.route = this.#plan() ?? [];
    const next = this.#nextSquare();
    const place = next && visibleAt(hunt, next);
    if (!next) this.halt = { why: destination ? "no-way" : "explored" };
    else if (shutRefusal(hunt, place)) this.halt = { why: "shut", place };
    else return this.#stepTo(next, place);
    return undefined;
  }

  /** Takes the events of the last step. */
  notice(events: readonly HuntEvent[]): void {
    this.halt ??= this.#haltHere() ?? this.#dangerAhead() ?? events.flatMap((event) => this.#haltFor(event) ?? [])[0] ??
      this.#campLeftBehind() ?? this.#marketPassed();
  }

  /** The square to step on. Where the route goes on behind a door it is that door, which may be under the party. */
  #nextSquare(): Position | undefined {
    const { hunt, route: [next] } = this;
    const exitAt = (at: Position): Place | undefined => exitFrom(hunt, placeAt(hunt.land, at), true);
    if (!next || (stepsBetween(hunt.position, next) === 1 && (this.route.length === 1 || !exitAt(next)))) return next;
    return [hunt.position, ...DIRECTION_WORDS.map((direction) => beside(hunt.position, direction))].find((at) => {
      const exit = exitAt(at);
      return exit && stepsBetween(exit, next) === 0;
    });
  }

  #stepTo(next: Position, place: Place | undefined): Action {
    const { hunt: { position, done }, destination } = this;
    this.#expected = this.route.shift();
    this.#hasArrived = destination !== undefined && stepsBetween(next, destination) === 0;
    if (stepsBetween(position, next) === 0) return { type: "use" };
    const isPassing = place?.type === "lever" ? !this.#hasArrived : place && done.has(place) && this.route.length > 0;
    return { type: "move", direction: directionOf(position, next), ...isPassing && { isPassing } };
  }

  #haltHere(): Halt | undefined {
    const { hunt, destination } = this;
    if (hunt.battle) return { why: "battle" };
    if (destination && (this.#hasArrived || stepsBetween(hunt.position, destination) === 0)) {
      return { why: "arrived", place: visibleAt(hunt, destination) };
    }
    return undefined;
  }

  #dangerAhead(): Halt | undefined {
    const next = this.#nextSquare();
    const [place, patrol] = next ? [visibleAt(this.hunt, next), patrolMet(this.hunt, next)] : [];
    if (patrol) return { why: "patrol", place: patrol };
    return place?.type === "boss" && !this.hunt.done.has(place) ? { why: "boss", place } : undefined;
  }

  #haltFor(event: HuntEvent): Halt | undefined {
    const isAstray = event.type === "carried" && stepsBetween(event.to, this.#expected ?? event.from) > 0;
    if (isAstray || INTERRUPTIONS.includes(event.type) || (event.type === "region-entered" && event.isFirst)) {
      return { why: "event" };
    }
    return event.type === "sighted" && this.#isNews(event.place) ? { why: "sighted", place: event.place } : undefined;
  }

  #campLeftBehind(): Halt | undefined {
    const { hunt, route: [next] } = this;
    const { land, heroes, position } = hunt;
    if (!this.manner.isHeedful || !next || heroes.every((hero) => healthShare(land.table, hero) >= HURT)) {
      return undefined;
    }
    const place = [...land.places.values()].find((camp) =>
      camp.type === "camp" && isVisible(hunt, camp) && stepsBetween(camp, position) <= CAMP_STEPS &&
      stepsBetween(camp, next) > CAMP_STEPS
    );
    return place && { why: "camp", place };
  }

  /** Only at the route's nearest square, so that it stops once. */
  #marketPassed(): Halt | undefined {
    const { hunt, route } = this;
    if (!this.manner.heedsMarkets || route.length === 0) return undefined;
    const place = [...hunt.land.places.values()].find((market) => {
      if (market.type !== "market" || hunt.done.has(market) || !isVisible(hunt, market)) return false;
      const steps = stepsBetween(market, hunt.position);
      return steps <= MARKET_STEPS && steps < stepsBetween(market, hunt.cameFrom) &&
        route.every((at) => stepsBetween(market, at) > steps) && hunt.seen[squareOf(hunt.land, market)] === 1;
    });
    return place && { why: "market", place };
  }

  /** On the way to a chosen square, only what may change the plan is worth a stop. */
  #isNews(place: Place): boolean {
    if (!this.destination) return true;
    return stepsBetween(place, this.destination) > 0 && ["chest", "key", "boss"].includes(place.type);
  }

  #needsNewRoute(): boolean {
    const { hunt, route, destination, manner: { knowsAll } } = this;
    // Another seat may have led the party off the route.
    if (!this.#nextSquare()) return true;
    const last = squareOf(hunt.land, route[route.length - 1]);
    if (!destination) return hunt.seen[last] === 1;
    return route.some((at, index) => {
      const square = squareOf(hunt.land, at);
      const isWalked = stepsBetween(route[index - 1] ?? hunt.position, at) === 1;
      return isWalked && isClosed(hunt, square, knowsAll) && (square !== last || !visibleAt(hunt, at));
    });
  }

  #plan(): Position[] | undefined {
    const { hunt, destination, manner: { knowsAll, exploresAll } } = this;
    if (destination) return routeTo(hunt, destination, knowsAll);
    return findRoute(hunt, { isGoal: (square) => hunt.seen[square] === 0, takesDoors: exploresAll });
  }
}
