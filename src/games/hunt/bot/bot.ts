import type { Move } from "../../../play/rules.ts";
import type { Action } from "../rules/actions.ts";
import { attribute, healthShare, partyLevel } from "../rules/attributes.ts";
import { lairLevel } from "../rules/encounters.ts";
import type { HuntEvent } from "../rules/events.ts";
import { Journey } from "../rules/journey.ts";
import { type Place, placeAt, stepsBetween } from "../rules/land.ts";
import { knownPlaces } from "../rules/sight.ts";
import { type Hero, type Hunt, isWon } from "../rules/state.ts";
import { marketHere } from "../rules/trade.ts";
import { isLocked } from "../rules/walking.ts";
import { EquipmentPlanner } from "./equipment.ts";
import { Pathfinder, type Plan } from "./pathfinder.ts";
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
/** It gives up after so many battles, or after so many plans that led to no battle and to nothing new. */
const MOST_BATTLES = 500;
const MOST_IDLE_PLANS = 5000;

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
  #idlePlans = 0;
  #journey: Journey | undefined;

  constructor(private readonly hunt: Hunt, private readonly tactics: Tactics) {
    this.#equipment = new EquipmentPlanner(hunt, tactics);
    this.#paths = new Pathfinder(hunt);
  }

  /** Undefined when the game is won, or when it gives up. */
  next(): Move<Action> | undefined {
    const { hunt } = this;
    for (;;) {
      const step = this.#journey?.nextStep();
      if (step) return { seat: 0, action: step };
      const givesUp = this.#idlePlans++ >= MOST_IDLE_PLANS || (!hunt.battle && hunt.deeds.battles >= MOST_BATTLES);
      const plan = givesUp || isWon(hunt) ? undefined : this.#plan();
      if (!(plan instanceof Journey)) return plan;
      this.#journey = plan;
    }
  }

  /** Takes the events of each action. */
  notice(events: readonly HuntEvent[]): void {
    this.#journey?.notice(events);
    if (events.some(({ type }) => type === "battle-began" || type === "sighted")) this.#idlePlans = 0;
  }

  #plan(): Plan | undefined {
    const { hunt } = this;
    if (hunt.battle) {
      this.#wasInLair = hunt.battle.lair !== undefined;
      return { seat: hunt.battle.turn, action: battleAction(hunt, hunt.battle, this.tactics) };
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

  #trade(isForBoss: boolean): Plan | undefined {
    const market = marketHere(this.hunt);
    const offer = market && this.#equipment.purchase(market.stock, isForBoss);
    return market &&
      (this.#equipment.sale() ?? (offer && { seat: offer.seat, action: { type: "buy", good: offer.good.name } }));
  }

  #recover(known: readonly Place[]): Plan | undefined {
    const { hunt } = this;
    const seat = hunt.heroes.findIndex((hero) => healthShare(hunt.land.table, hero) < TIRED);
    if (seat < 0) return undefined;
    const toCamp = this.#detour(known, CAMP_DETOUR, ({ type }) => type === "camp");
    const action = this.tactics === "smart" ? remedyAction(hunt, seat, "health") : undefined;
    return toCamp ?? (action && { seat, action });
  }

  /** It spends its gold as it comes, since a defeat would take half. */
  #practise(known: readonly Place[]): Plan | undefined {
    if (this.hunt.deeds.battles >= this.#practiseUntil) return undefined;
    return this.#shop(known, CAMP_DETOUR) ?? this.#paths.roam();
  }

  #shop(known: readonly Place[], mostSteps: number): Plan | undefined {
    return this.#detour(known, mostSteps, (place) => this.#isWorthShoppingAt(place, false));
  }

  #isWorthShoppingAt(place: Place, isForBoss: boolean): boolean {
    return place.type === "market" && this.#equipment.purchase(place.stock, isForBoss) !== undefined;
  }

  #detour(known: readonly Place[], mostSteps: number, isWanted: (place: Place) => boolean): Plan | undefined {
    const near = known.filter((place) => stepsBetween(place, this.hunt.position) <= mostSteps);
    const way = this.#paths.wayToAny(near.filter(isWanted));
    return way && way.steps <= mostSteps ? way.plan : undefined;
  }

  #visitNew(known: readonly Place[]): Plan | undefined {
    const { hunt } = this;
    const isNew = (place: Place): boolean => !hunt.done.has(place) && place.type !== "boss" && !isLocked(hunt, place);
    return this.#paths.wayToAny(known.filter(isNew))?.plan;
  }

  #faceBoss(known: readonly Place[]): Plan | undefined {
    const { hunt } = this;
    const way = this.#paths.wayToAny(known.filter((place) => place.type === "boss" && !hunt.done.has(place)));
    if (way?.place.type !== "boss" || way.steps === 0) return undefined;
    const isTooStrong = lairLevel(hunt, way.place) > partyLevel(hunt) + LEVELS_DARED;
    return (isTooStrong ? this.#paths.explore() : undefined) ?? this.#stockUp(known) ?? this.#rest(known) ??
      (way.steps === 1 ? this.#drinkPotion() : undefined) ?? way.plan;
  }

  #stockUp(known: readonly Place[]): Plan | undefined {
    if (this.#hasShopped) return undefined;
    const plan = marketHere(this.hunt)
      ? this.#trade(true)
      : this.#paths.wayToAny(known.filter((place) => this.#isWorthShoppingAt(place, true)))?.plan;
    this.#hasShopped = plan === undefined;
    return plan;
  }

  #rest(known: readonly Place[]): Plan | undefined {
    const { heroes, land, position } = this.hunt;
    const { table } = land;
    const isFresh = (hero: Hero): boolean =>
      healthShare(table, hero) >= FRESH && hero.mana >= FRESH * attribute(table, hero, "mana");
    const isReady = heroes.every(isFresh);
    this.#hasRested ||= isReady && placeAt(land, position)?.type === "camp";
    if (isReady || this.#hasRested) return undefined;
    return this.#paths.wayToAny(known.filter(({ type }) => type === "camp"))?.plan;
  }

  #drinkPotion(): Plan | undefined {
    if (this.tactics !== "smart") return undefined;
    for (const [seat, hero] of this.hunt.heroes.entries()) {
      const good = hero.potion ? undefined : this.#equipment.bestPotion(hero, hero.pack);
      if (good) return { seat, action: { type: "drink", good: good.name } };
    }
    return undefined;
  }
}
