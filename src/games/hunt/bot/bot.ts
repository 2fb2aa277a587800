import type { Move } from "../../../play/rules.ts";
import type { Action } from "../rules/actions.ts";
import { attribute, healthShare, partyLevel } from "../rules/attributes.ts";
import { lairLevel } from "../rules/encounters.ts";
import type { HuntEvent } from "../rules/events.ts";
import { Journey } from "../rules/journey.ts";
import { type Lair, type Place, placeAt } from "../rules/land.ts";
import { ELSEWHERE, stepsBetween } from "../rules/positions.ts";
import { knownPlaces } from "../rules/sight.ts";
import { type Hero, type Hunt, isLost, isWon } from "../rules/state.ts";
import { marketHere } from "../rules/trade.ts";
import { EquipmentPlanner } from "./equipment.ts";
import { mayMatter } from "./lookahead.ts";
import { Pathfinder, type Plan, type Way } from "./pathfinder.ts";
import { StoryPlanner } from "./story_planner.ts";
import { battleAction, remedyAction, type Tactics } from "./tactics.ts";
import { whyStuck } from "./why_stuck.ts";

/** Shares of full health. A party that has just been defeated is tired. */
const TIRED = 0.55;
const FRESH = 0.9;
/** The battles that it fights elsewhere after losing to a boss, and as many more with each loss in a row. */
const BATTLES_AFTER_DEFEAT = 3;
/** It explores on, if it can, before it faces a boss more than this far above it. */
const LEVELS_DARED = 1;
/** Steps that it will go out of its way. */
const CAMP_DETOUR = 30;
const MARKET_DETOUR = 8;
const ERRAND_DETOUR = 70;
const BATTLES_FOR_MEANS = 3;
/** It gives up after so many battles, or after so many plans that led to no battle and to nothing new. */
const MOST_BATTLES = 500;
const MOST_IDLE_PLANS = 1000;

/** Plays Hunt through a player's actions, by the map that the party has seen and the goals of its quests. */
export class Bot {
  readonly #equipment: EquipmentPlanner;
  readonly #paths: Pathfinder;
  readonly #story: StoryPlanner;
  /** Optional bosses that have beaten it, and the level of the party then. */
  readonly #lostTo = new Map<Lair, number>();
  /** Why it gave up. */
  reason: string | undefined;
  /** Each is done once before each try at a boss. */
  #hasShopped = false;
  #hasRested = false;
  #lair: Lair | undefined;
  /** Until this many battles it fights for gold or a level that the story asks for. */
  #savesUntil = 0;
  #lossesInARow = 0;
  /** In a row, to monsters that are no boss. */
  #lesserLosses = 0;
  #practiseUntil = 0;
  #idlePlans = 0;
  #journey: Journey | undefined;

  constructor(private readonly hunt: Hunt, private readonly tactics: Tactics) {
    this.#equipment = new EquipmentPlanner(hunt, tactics);
    this.#paths = new Pathfinder(hunt);
    this.#story = new StoryPlanner(hunt);
  }

  /** Undefined when the game is won, or when it gives up. */
  next(): Move<Action> | undefined {
    const { hunt } = this;
    for (;;) {
      const step = this.#journey?.nextStep();
      if (step) return { seat: 0, action: step };
      if (isWon(hunt) || isLost(hunt)) return undefined;
      this.reason = this.#weariness();
      const plan = this.reason ? undefined : this.#plan();
      if (!plan) this.reason ??= whyStuck(hunt);
      if (!(plan instanceof Journey)) return plan;
      this.#journey = plan;
    }
  }

  /** Takes the events of each action. */
  notice(events: readonly HuntEvent[]): void {
    this.#journey?.notice(events);
    this.#paths.notice(events);
    if (!this.#lair) this.#reviewFight(events);
    if (events.some(({ type }) => type === "battle-began" || type === "sighted")) this.#idlePlans = 0;
  }

  #weariness(): string | undefined {
    const { battle, deeds } = this.hunt;
    if (battle) return undefined;
    if (this.#idlePlans++ >= MOST_IDLE_PLANS) return "it goes round in circles";
    if (deeds.battles < MOST_BATTLES) return undefined;
    const cause = this.#savesUntil >= deeds.battles
      ? ", and still lacks gold or a level"
      : `, and lost ${deeds.defeats}`;
    return `it has fought ${MOST_BATTLES} battles${cause}`;
  }

  #plan(): Plan | undefined {
    const { hunt } = this;
    if (hunt.battle) {
      this.#lair = hunt.battle.lair;
      return { seat: hunt.battle.turn, action: battleAction(hunt, hunt.battle, this.tactics) };
    }
    if (this.#lair) this.#reviewBossFight(this.#lair);
    this.#story.update();
    const known = knownPlaces(hunt);
    const isSaving = hunt.deeds.battles < this.#savesUntil;
    return this.#story.reply() ?? (this.#story.isShopping ? this.#story.resume() : undefined) ??
      this.#equipment.dress() ??
      (this.#savesUntil > 0 ? undefined : this.#trade(false)) ?? this.#recover(known) ??
      (isSaving ? this.#paths.roam() : undefined) ?? this.#practise(known) ??
      (this.#savesUntil > 0 ? undefined : this.#shop(known, MARKET_DETOUR)) ?? this.#goOn(known);
  }

  #goOn(known: readonly Place[]): Plan | undefined {
    const { hunt } = this;
    const [paths, story] = [this.#paths, this.#story];
    const fresh = known.filter((place) => !hunt.done.has(place) && place.type !== "boss" && mayMatter(hunt, place));
    const errandsWithin = (steps: number): Place[] =>
      known.filter((place) =>
        hunt.done.has(place) && stepsBetween(place, hunt.position) <= steps && story.isWorthVisiting(place)
      );
    const indoors = hunt.position.map === undefined
      ? undefined
      : this.#worthwhile([...fresh, ...errandsWithin(ELSEWHERE - 1)], (places) => paths.wayOnThisMap(places)) ??
        paths.exploreThisMap();
    return indoors ?? this.#detour(errandsWithin(ERRAND_DETOUR), ERRAND_DETOUR, () => true) ??
      this.#worthwhile(fresh, (places) => paths.wayToAny(places)) ?? this.#faceBoss(known) ?? story.resume() ??
      paths.wayToAny(errandsWithin(ELSEWHERE))?.plan ?? this.#solve();
  }

  /** Looking ahead is dear, so it is done only for the place that would be next. */
  #worthwhile(places: readonly Place[], wayToAny: (places: readonly Place[]) => Way | undefined): Plan | undefined {
    const way = wayToAny(places);
    if (!way || this.#story.isWorthVisiting(way.place)) return way?.plan;
    return this.#worthwhile(places.filter((place) => place !== way.place), wayToAny);
  }

  /** A puzzle indoors is tried before the party leaves it to explore elsewhere. */
  #solve(): Plan | undefined {
    const story = this.#story;
    const plan = (this.hunt.position.map === undefined ? undefined : story.solve(false)) ?? this.#paths.explore() ??
      story.solve(true);
    this.#savesUntil = plan || !story.lacksMeans() ? 0 : this.hunt.deeds.battles + BATTLES_FOR_MEANS;
    return plan ?? (this.#savesUntil > 0 ? this.#paths.roam() : undefined);
  }

  /** A patrol or a guard that is too strong stays in the way, so it fights elsewhere for a while. */
  #reviewFight(events: readonly HuntEvent[]): void {
    if (events.some(({ type }) => type === "victory")) this.#lesserLosses = 0;
    if (!events.some(({ type }) => type === "defeat") || ++this.#lesserLosses < 2) return;
    this.#practiseUntil = this.hunt.deeds.battles + 2 * BATTLES_AFTER_DEFEAT;
  }

  #reviewBossFight(lair: Lair): void {
    const { arrival, deeds } = this.hunt;
    this.#lair = undefined;
    this.#hasShopped = this.#hasRested = false;
    if (arrival !== "victory") this.#lostTo.set(lair, partyLevel(this.hunt));
    this.#lossesInARow = arrival === "victory" ? 0 : this.#lossesInARow + 1;
    this.#practiseUntil = deeds.battles + this.#lossesInARow * BATTLES_AFTER_DEFEAT;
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
    const { position } = this.hunt;
    const isIndoors = position.map !== undefined && mostSteps > MARKET_DETOUR;
    const near = known.filter((place) =>
      stepsBetween(place, position) <= mostSteps || (isIndoors && place.type === "camp")
    );
    const way = this.#paths.wayToAny(near.filter(isWanted));
    return way && way.steps <= mostSteps ? way.plan : undefined;
  }

  /** It leaves an optional boss alone until it is as strong, and after a defeat until it has gained a level. */
  #faceBoss(known: readonly Place[]): Plan | undefined {
    const { hunt } = this;
    const level = partyLevel(hunt);
    const dares = (lair: Lair): boolean =>
      !lair.isOptional || (!hunt.hasOneLife && lairLevel(hunt, lair) <= level && (this.#lostTo.get(lair) ?? 0) < level);
    const way = this.#paths.wayToAny(
      known.filter((place) => place.type === "boss" && !hunt.done.has(place) && dares(place)),
    );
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
