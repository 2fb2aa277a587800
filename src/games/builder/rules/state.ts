import type { Point } from "../../../base/geometry.ts";
import type { Random } from "../../../base/random.ts";
import type { Entity, EntityKind } from "../../../world/schema.ts";
import type { TileTable } from "../../../world/tiles.ts";
import { inFileOrder, type World } from "../../../world/world.ts";
import { type Actor, entityOf, newActor } from "./actor.ts";
import { BEHAVIOURS } from "./behaviours.ts";
import { Goals } from "./goals.ts";
import { BLACKSMITH, BLOB, MINER, ORE, VEIN } from "./kinds.ts";
import { FREE, HOLDS_ORE, HOLDS_WAITER, Occupancy, OCCUPIED, SOLID } from "./occupancy.ts";
import { Pathfinder } from "./pathfinder.ts";
import { Router } from "./router.ts";
import { ruinsOf, withRuins } from "./ruins.ts";
import { Schedule } from "./schedule.ts";

/** What is walked to, and what a cell on the way may hold: only blobs seek veins, and they eat ore. */
const DESTINATIONS = [[ORE, FREE], [BLACKSMITH, FREE], [VEIN, HOLDS_ORE]] as const;

interface Destination {
  readonly goals: Goals;
  readonly roundOthers: Router;
  readonly pastWaiters: Router;
}

export interface ColonyEvent extends Point {
  readonly type: "appeared" | "mined" | "delivered" | "hatched" | "eaten" | "destroyed" | "reopened";
}

export interface Counts {
  readonly delivered: number;
  readonly miners: number;
  readonly veins: number;
  readonly ore: number;
  readonly blobs: number;
}

/** A world come alive. The world that it was made from is left as it is. */
export class Colony {
  /** In milliseconds. */
  time = 0;
  delivered = 0;
  /** Destroyed veins, which a blacksmith may reopen. */
  readonly ruins: Entity[];
  readonly occupancy: Occupancy;
  observe: (event: ColonyEvent) => void = () => {};
  readonly #actors = new Map<number, Actor>();
  readonly #population = new Map<EntityKind, number>();
  readonly #schedule = new Schedule<Actor>();
  readonly #destinations = new Map<EntityKind, Destination>();

  constructor(readonly world: World, tiles: TileTable, readonly random: Random) {
    const isPassable = world.tileWords.map((word) => tiles.isPassable(word));
    this.occupancy = new Occupancy(world, (x, y) => isPassable[world.tiles[y * world.width + x]]);
    this.ruins = ruinsOf(world);
    for (const entity of [...world.entities()].sort(inFileOrder)) {
      if (BEHAVIOURS.has(entity.kind)) this.add(entity);
      else this.occupancy.cells[this.occupancy.cellAt(entity.x, entity.y)] = SOLID;
    }
    const pathfinder = new Pathfinder(this.occupancy);
    for (const [kind, passes] of DESTINATIONS) {
      const cells = [...this.#actors.values()].filter(({ entity }) => entity.kind === kind).map(({ cell }) => cell);
      const goals = new Goals(this.occupancy, cells);
      this.#destinations.set(kind, {
        goals,
        roundOthers: new Router(goals, passes, this.occupancy, pathfinder),
        pastWaiters: new Router(goals, HOLDS_WAITER, this.occupancy, pathfinder),
      });
    }
  }

  get counts(): Counts {
    const [miners, veins, ore, blobs] = [MINER, VEIN, ORE, BLOB].map((kind) => this.#population.get(kind) ?? 0);
    return { delivered: this.delivered, miners, veins, ore, blobs };
  }

  get hasBlacksmith(): boolean {
    return this.#population.has(BLACKSMITH);
  }

  get isEmpty(): boolean {
    return this.#actors.size === 0;
  }

  /** Plays every turn up to `time`, or only `mostTurns` of them, and tells whether it got there. */
  runUntil(time: number, mostTurns = Infinity): boolean {
    for (let turns = 0; this.#schedule.nextTime <= time; turns++) {
      if (turns >= mostTurns) return false;
      this.time = this.#schedule.nextTime;
      this.#playTurn(this.#schedule.takeNext());
    }
    this.time = time;
    return true;
  }

  /** The world as it is now. */
  snapshot(): World {
    const world = this.world.clone();
    for (const { kind, x, y } of this.world.entities()) if (BEHAVIOURS.has(kind)) world.remove(x, y);
    for (const actor of this.#actors.values()) world.place(entityOf(actor, this.occupancy.placeOf(actor.cell)));
    world.records = withRuins(world.records, this.ruins);
    return world;
  }

  actorAt(x: number, y: number): Actor | undefined {
    return this.world.contains(x, y) ? this.#actors.get(this.occupancy.cellAt(x, y)) : undefined;
  }

  entityAt(x: number, y: number): Entity | undefined {
    const actor = this.actorAt(x, y);
    if (actor) return entityOf(actor, { x, y });
    const built = this.world.entityAt(x, y);
    return built && !BEHAVIOURS.has(built.kind) ? built : undefined;
  }

  isFree(x: number, y: number): boolean {
    return this.world.contains(x, y) && this.occupancy.cells[this.occupancy.cellAt(x, y)] === FREE;
  }

  /** One of a kind among the actor's four neighbours. */
  beside(actor: Actor, kind: EntityKind): Actor | undefined {
    const cell = this.#destinations.get(kind)?.goals.beside(actor.cell);
    return cell === undefined ? undefined : this.#actors.get(cell);
  }

  /** Takes one step to the nearest of a kind, or waits if there is no way. */
  stepToward(actor: Actor, kind: EntityKind): void {
    const next = this.#destinations.get(kind)?.roundOthers.nextStep(actor.cell, this.time);
    if (next === undefined) return this.#setWaiting(actor, kind);
    const meal = this.#actors.get(next);
    if (meal) this.remove(meal, "eaten");
    this.#vacate(actor.cell);
    this.#enter(actor, next);
  }

  /**
   * For one that waits only because others wait too, as on a narrow bridge, where they would all stand for ever. It
   * walks up to them, queues behind those on the same errand, and changes places with any other.
   */
  squeezeToward(actor: Actor, kind: EntityKind): void {
    const from = actor.cell;
    const next = this.#destinations.get(kind)?.pastWaiters.nextStep(from, this.time);
    if (next === undefined) return;
    const other = this.#actors.get(next);
    if (other && (other.waitsFor === kind || this.occupancy.cells[from] === SOLID)) return;
    this.#vacate(from);
    this.#enter(actor, next);
    if (other) this.#enter(other, from);
  }

  add(entity: Entity, event?: ColonyEvent["type"]): void {
    const { kind } = entity;
    const actor = newActor(entity, this.occupancy.cellAt(entity.x, entity.y), BEHAVIOURS.get(kind)?.rate);
    this.#actors.set(actor.cell, actor);
    this.#markCell(actor);
    this.#destinations.get(kind)?.goals.add([actor.cell]);
    this.#population.set(kind, (this.#population.get(kind) ?? 0) + 1);
    this.#schedule.book(actor, this.time + actor.rate);
    if (event) this.report(event, actor);
  }

  remove(actor: Actor, event?: ColonyEvent["type"]): void {
    const { kind } = actor.entity;
    this.#vacate(actor.cell);
    this.#destinations.get(kind)?.goals.remove(actor.cell);
    this.#population.set(kind, (this.#population.get(kind) ?? 0) - 1);
    if (event) this.report(event, actor);
  }

  report(type: ColonyEvent["type"], { cell }: Actor): void {
    this.observe({ type, ...this.occupancy.placeOf(cell) });
  }

  #playTurn(actor: Actor): void {
    if (!this.#isAlive(actor)) return;
    this.#setWaiting(actor, undefined);
    BEHAVIOURS.get(actor.entity.kind)?.act(actor, this);
    if (this.#isAlive(actor)) this.#schedule.book(actor, this.time + actor.rate);
  }

  #isAlive(actor: Actor): boolean {
    return this.#actors.get(actor.cell) === actor;
  }

  #setWaiting(actor: Actor, kind: EntityKind | undefined): void {
    actor.waitsFor = kind;
    this.#markCell(actor);
  }

  #enter(actor: Actor, cell: number): void {
    actor.lastCell = actor.cell;
    actor.cell = cell;
    actor.movedAt = this.time;
    this.#actors.set(cell, actor);
    this.#markCell(actor);
  }

  #markCell({ entity, cell, waitsFor }: Actor): void {
    if (entity.kind === ORE) this.occupancy.mark(cell, HOLDS_ORE);
    else this.occupancy.mark(cell, waitsFor ? HOLDS_WAITER : OCCUPIED);
  }

  #vacate(cell: number): void {
    this.#actors.delete(cell);
    this.occupancy.mark(cell, FREE);
  }
}
