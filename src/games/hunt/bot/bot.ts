import type { Action } from "../rules/actions.ts";
import { attribute, healthShare, partyLevel } from "../rules/attributes.ts";
import { lairLevel } from "../rules/encounters.ts";
import { type Place, placeAt, stepsBetween } from "../rules/land.ts";
import { knownPlaces } from "../rules/sight.ts";
import type { Hero, Hunt } from "../rules/state.ts";
import { marketHere } from "../rules/trade.ts";
import { isLocked } from "../rules/walking.ts";
import { EquipmentPlanner } from "./equipment.ts";
import { Pathfinder } from "./pathfinder.ts";
import { battleAction, remedyAction, type Tactics } from "./tactics.ts";

/** Shares of full health. */
const TIRED = 0.5;
const FRESH = 0.9;
/** The battles that it fights elsewhere after losing to a boss, and as many more with each loss in a row. */
const BATTLES_AFTER_DEFEAT = 3;
/** It explores on, if it can, before it faces a boss more than this far above it. */
const LEVELS_DARED = 1;
/** Steps that it will go out of its way. */
const CAMP_DETOUR = 30;
const MARKET_DETOUR = 8;

/** Plays Hunt through a player's actions, by the map that the party has seen and the goals of its quests. */
export class Bot {
  readonly #equipment: EquipmentPlanner;
  readonly #paths: Pathfinder;
  /** Each is done once before each try at a boss. */
  #hasShopped = false;
  #hasRested = false;
  #wasInLair = false;
  #lossesInARow = 0;
  #practiseUntil = 0;

  constructor(private readonly hunt: Hunt, private readonly tactics: Tactics) {
    this.#equipment = new EquipmentPlanner(hunt, tactics);
    this.#paths = new Pathfinder(hunt);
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
    return this.#equipment.dress() ?? this.#trade(false) ?? this.#recover(known) ?? this.#practise(known) ??
      this.#shop(known, MARKET_DETOUR) ?? this.#visitNew(known) ?? this.#faceBoss(known) ?? this.#paths.explore();
  }

  #reviewBossFight(): void {
    this.#wasInLair = this.#hasShopped = this.#hasRested = false;
    this.#lossesInARow = this.hunt.arrival === "victory" ? 0 : this.#lossesInARow + 1;
    this.#practiseUntil = this.hunt.deeds.battles + this.#lossesInARow * BATTLES_AFTER_DEFEAT;
  }

  #trade(isForBoss: boolean): Action | undefined {
    const market = marketHere(this.hunt);
    const offer = market && this.#equipment.purchase(market.stock, isForBoss);
    return market && (this.#equipment.sale() ?? (offer && { type: "buy", ...offer }));
  }

  #recover(known: readonly Place[]): Action | undefined {
    const { hunt } = this;
    const hurt = hunt.heroes.find((hero) => healthShare(hunt.land.table, hero) < TIRED);
    if (!hurt) return undefined;
    const toCamp = this.#detour(known, CAMP_DETOUR, ({ type }) => type === "camp");
    return toCamp ?? (this.tactics === "smart" ? remedyAction(hunt, hurt, "health") : undefined);
  }

  /** It spends its gold as it comes, since a defeat would take half. */
  #practise(known: readonly Place[]): Action | undefined {
    if (this.hunt.deeds.battles >= this.#practiseUntil) return undefined;
    return this.#shop(known, CAMP_DETOUR) ?? this.#paths.roam();
  }

  #shop(known: readonly Place[], mostSteps: number): Action | undefined {
    return this.#detour(known, mostSteps, (place) => this.#isWorthShoppingAt(place, false));
  }

  #isWorthShoppingAt(place: Place, isForBoss: boolean): boolean {
    return place.type === "market" && this.#equipment.purchase(place.stock, isForBoss) !== undefined;
  }

  #detour(known: readonly Place[], mostSteps: number, isWanted: (place: Place) => boolean): Action | undefined {
    const near = known.filter((place) => stepsBetween(place, this.hunt.position) <= mostSteps);
    const way = this.#paths.wayToAny(near.filter(isWanted));
    return way && way.steps <= mostSteps ? way.action : undefined;
  }

  #visitNew(known: readonly Place[]): Action | undefined {
    const { hunt } = this;
    const isNew = (place: Place): boolean => !hunt.done.has(place) && place.type !== "boss" && !isLocked(hunt, place);
    return this.#paths.wayToAny(known.filter(isNew))?.action;
  }

  #faceBoss(known: readonly Place[]): Action | undefined {
    const { hunt } = this;
    const way = this.#paths.wayToAny(known.filter((place) => place.type === "boss" && !hunt.done.has(place)));
    if (way?.place.type !== "boss" || way.steps === 0) return undefined;
    const isTooStrong = lairLevel(hunt, way.place) > partyLevel(hunt) + LEVELS_DARED;
    return (isTooStrong ? this.#paths.explore() : undefined) ?? this.#stockUp(known) ?? this.#rest(known) ??
      (way.steps === 1 ? this.#drinkPotion() : undefined) ?? way.action;
  }

  #stockUp(known: readonly Place[]): Action | undefined {
    if (this.#hasShopped) return undefined;
    const action = marketHere(this.hunt)
      ? this.#trade(true)
      : this.#paths.wayToAny(known.filter((place) => this.#isWorthShoppingAt(place, true)))?.action;
    this.#hasShopped = action === undefined;
    return action;
  }

  #rest(known: readonly Place[]): Action | undefined {
    const { heroes, land, position } = this.hunt;
    const { table } = land;
    const isFresh = (hero: Hero): boolean =>
      healthShare(table, hero) >= FRESH && hero.mana >= FRESH * attribute(table, hero, "mana");
    const isReady = heroes.every(isFresh);
    this.#hasRested ||= isReady && placeAt(land, position)?.type === "camp";
    if (isReady || this.#hasRested) return undefined;
    return this.#paths.wayToAny(known.filter(({ type }) => type === "camp"))?.action;
  }

  #drinkPotion(): Action | undefined {
    if (this.tactics !== "smart") return undefined;
    for (const [index, hero] of this.hunt.heroes.entries()) {
      const good = hero.potion ? undefined : this.#equipment.bestPotion(hero, hero.pack);
      if (good) return { type: "drink", hero: index, good };
    }
    return undefined;
  }
}
