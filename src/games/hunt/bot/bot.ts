import type { Point } from "../../../base/geometry.ts";
import type { Action } from "../rules/actions.ts";
import { attribute, healthShare, partyLevel } from "../rules/attributes.ts";
import { lairLevel } from "../rules/encounters.ts";
import { groundAt, type Lair, type Place, placeAt, pointOf, squareOf, stepsBetween } from "../rules/land.ts";
import { findRoute } from "../rules/route.ts";
import { knownPlaces } from "../rules/sight.ts";
import type { Hunt } from "../rules/state.ts";
import { marketHere } from "../rules/trade.ts";
import { isLocked } from "../rules/walking.ts";
import { Outfitter } from "./outfitting.ts";
import { battleAction, remedyAction, type Tactics } from "./tactics.ts";

const TIRED = 0.5;
const FRESH = 0.9;
/** The battles that it fights elsewhere after losing to a boss. */
const BATTLES_AFTER_DEFEAT = 2;
/** It explores on, if it can, before it faces a boss more than this far above it. */
const LEVELS_DARED = 1;
/** Steps that it will go out of its way. */
const CAMP_DETOUR = 30;
const MARKET_DETOUR = 8;

/** Plays Hunt through a player's actions, by the map that the party has seen and the goals of its quests. */
export class Bot {
  readonly #outfitter: Outfitter;
  /** What is left to visit before the next try at a boss. */
  #errands: ("market" | "camp")[] = ["market", "camp"];
  #nextTryAfter = 0;
  #wasInLair = false;
  #campAimedAt: Place | undefined;

  constructor(private readonly hunt: Hunt, private readonly tactics: Tactics) {
    this.#outfitter = new Outfitter(hunt, tactics);
  }

  /** Undefined when it has nowhere left to go. */
  next(): Action | undefined {
    const { hunt } = this;
    if (hunt.battle) {
      this.#wasInLair = hunt.battle.lair !== undefined;
      return battleAction(hunt, hunt.battle, this.tactics);
    }
    if (this.#wasInLair) this.#reviewBossFight();
    const known = knownPlaces(hunt);
    return this.#outfitter.dress() ?? this.#trade() ?? this.#recover(known) ?? this.#goShopping(known) ??
      this.#visitNew(known) ?? this.#faceBoss(known) ?? this.#explore();
  }

  #reviewBossFight(): void {
    this.#wasInLair = false;
    this.#errands = ["market", "camp"];
    if (this.hunt.arrival === "defeat") this.#nextTryAfter = this.hunt.deeds.battles + BATTLES_AFTER_DEFEAT;
  }

  #trade(isForBoss = false): Action | undefined {
    const market = marketHere(this.hunt);
    const offer = market && this.#outfitter.purchase(market.stock, isForBoss);
    return market && (this.#outfitter.sale() ?? (offer && { type: "buy", ...offer }));
  }

  #recover(known: readonly Place[]): Action | undefined {
    const { hunt } = this;
    const hurt = hunt.heroes.find((hero) => healthShare(hunt.land.table, hero) < TIRED);
    if (!hurt) return this.#campAimedAt = undefined;
    const route = this.#routeToAny(
      this.#campAimedAt ? [this.#campAimedAt] : known.filter(({ type }) => type === "camp"),
    );
    if (!route || route.length > CAMP_DETOUR) {
      return this.tactics === "smart" ? remedyAction(hunt, hurt, "health") : undefined;
    }
    this.#campAimedAt = placeAt(hunt.land, route.at(-1) ?? hunt.position);
    return along(route);
  }

  #goShopping(known: readonly Place[]): Action | undefined {
    const near = known.filter((place) => stepsBetween(place, this.hunt.position) <= MARKET_DETOUR);
    const route = this.#routeToAny(this.#marketsWorthAVisit(near, false));
    return route && route.length <= MARKET_DETOUR ? along(route) : undefined;
  }

  #marketsWorthAVisit(places: readonly Place[], isForBoss: boolean): Place[] {
    return places.filter((place) => place.type === "market" && this.#outfitter.purchase(place.stock, isForBoss));
  }

  #visitNew(known: readonly Place[]): Action | undefined {
    const { hunt } = this;
    const isNew = (place: Place): boolean => !hunt.done.has(place) && place.type !== "boss" && !isLocked(hunt, place);
    const route = this.#routeToAny(known.filter(isNew));
    return route && along(route);
  }

  #faceBoss(known: readonly Place[]): Action | undefined {
    const { hunt } = this;
    const route = this.#routeToAny(known.filter((place) => place.type === "boss" && !hunt.done.has(place)));
    const lair = route && placeAt(hunt.land, route.at(-1) ?? hunt.position);
    if (!route || lair?.type !== "boss") return undefined;
    const isTooStrong = lairLevel(hunt, lair) > partyLevel(hunt) + LEVELS_DARED;
    const practice = hunt.deeds.battles < this.#nextTryAfter
      ? this.#explore() ?? this.#roam()
      : isTooStrong
      ? this.#explore()
      : undefined;
    return practice ?? this.#runErrand(known) ?? this.#drinkBefore(lair) ??
      (route.length > 0 ? along(route) : this.#roam());
  }

  #runErrand(known: readonly Place[]): Action | undefined {
    for (; this.#errands.length > 0; this.#errands.shift()) {
      const isMarket = this.#errands[0] === "market";
      const trade = isMarket ? this.#trade(true) : undefined;
      if (trade) return trade;
      if (isMarket && marketHere(this.hunt)) continue;
      const camps = known.filter(({ type }) => type === "camp" && !this.#isFresh());
      const route = this.#routeToAny(isMarket ? this.#marketsWorthAVisit(known, true) : camps);
      if (route) return along(route);
    }
    return undefined;
  }

  #isFresh(): boolean {
    const { heroes, land: { table } } = this.hunt;
    return heroes.every((hero) =>
      healthShare(table, hero) >= FRESH && hero.mana >= FRESH * attribute(table, hero, "mana")
    );
  }

  #drinkBefore(lair: Lair): Action | undefined {
    const { heroes, position } = this.hunt;
    if (this.tactics !== "smart" || stepsBetween(position, lair) > 1) return undefined;
    for (const [index, hero] of heroes.entries()) {
      const good = hero.potion ? undefined : this.#outfitter.bestPotion(hero, hero.pack);
      if (good) return { type: "drink", hero: index, good };
    }
    return undefined;
  }

  #explore(): Action | undefined {
    return findRoute(this.hunt, (square) => this.hunt.seen[square] === 0) && { type: "explore" };
  }

  /** A step to the nearest other square where a battle may begin. */
  #roam(): Action | undefined {
    const { hunt } = this;
    const isWild = (point: Point): boolean => {
      const ground = groundAt(hunt.land, point);
      return ground !== "plain" && ground !== "inaccessible" && hunt.land.table.dangers[ground].chance > 0;
    };
    const here = squareOf(hunt.land, hunt.position);
    const route = findRoute(hunt, (square) => square !== here && isWild(pointOf(hunt.land, square)));
    return route && along(route);
  }

  #routeToAny(places: readonly Place[]): Point[] | undefined {
    const goals = new Set(places.map((place) => squareOf(this.hunt.land, place)));
    return goals.size > 0 ? findRoute(this.hunt, (square) => goals.has(square)) : undefined;
  }
}

/** An empty route ends where the party stands. */
function along(route: readonly Point[]): Action {
  const to = route.at(-1);
  return to ? { type: "travel", to } : { type: "use" };
}
