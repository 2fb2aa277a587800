import type { Point } from "../../../base/geometry.ts";
import type { Random } from "../../../base/random.ts";
import type { Entity, EntityKind } from "../../../world/schema.ts";
import { inFileOrder, type World } from "../../../world/world.ts";
import { type Actor, entityOf, newActor, takesTurns } from "./actor.ts";
import type { ColonyEvent } from "./events.ts";
import { Goals } from "./goals.ts";
import { costOf, USUAL_COST } from "./ground.ts";
import { BLACKSMITH, BLOB, MINER, ORE, VEIN } from "./kinds.ts";
import { FREE, HOLDS_ORE, HOLDS_WAITER, Occupancy, OCCUPIED, SOLID } from "./occupancy.ts";
import { Pathfinder } from "./pathfinder.ts";
import { Router } from "./router.ts";
import { ruinsOf, withRuins } from "./ruins.ts";
import { Schedule } from "./schedule.ts";
import { type Terms, termsOf } from "./terms.ts";

/** What is walked to, and what a cell on the way may hold: only blobs seek veins, and they eat ore. */
const DESTINATIONS = [[ORE, FREE], [BLACKSMITH, FREE], [VEIN, HOLDS_ORE]] as const;

export interface Destination {
  readonly goals: Goals;
  /** One finds ways round everyone, and the other past those who wait. */
  readonly routers: Readonly<Record<"round" | "past", Router>>;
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
  /** The steps so far, each of one millisecond. */
  time = 0;
  delivered = 0;
  readonly world: World;
  /** Only a game has them. */
  readonly terms: Terms | undefined;
  /** The ore that a game has to spend. */
  store: number;
  /** The built-in scenario that this is a game of. */
  scenario: string | undefined;
  /** Destroyed veins, which a blacksmith may reopen. */
  readonly ruins: Entity[];
  readonly occupancy: Occupancy;
  /** By their cells. */
  readonly actors = new Map<number, Actor>();
  readonly destinations = new Map<EntityKind, Destination>();
  schedule = new Schedule<Actor>();
  readonly #population = new Map<EntityKind, number>();

  /** `impassable` are the tiles that nobody can cross, in lower case. */
  constructor(world: World, readonly impassable: readonly string[], readonly random: Random) {
    this.terms = termsOf(world);
    this.store = this.terms?.stock ?? 0;
    // A game lays roads.
    this.world = this.terms ? world.clone() : world;
    const isPassable = world.tileWords.map((word) => !impassable.includes(word.toLowerCase()));
    const { tiles, width } = world;
    this.occupancy = new Occupancy(world, (x, y) => isPassable[tiles[y * width + x]]);
    if (this.terms) {
      const [byTile, costs] = [world.tileWords.map(costOf), new Uint8Array(this.occupancy.cells.length)];
      tiles.forEach((tile, at) => costs[this.occupancy.cellAt(at % width, Math.floor(at / width))] = byTile[tile]);
      this.occupancy.costs = costs;
    }
    this.ruins = ruinsOf(world);
    for (const entity of [...world.entities()].sort(inFileOrder)) {
      if (takesTurns(entity.kind)) this.add(entity);
      else if (!entity.kind.isArea) this.occupancy.mark(this.occupancy.cellAt(entity.x, entity.y), SOLID);
    }
    const pathfinder = new Pathfinder(this.occupancy);
    for (const [kind, passes] of DESTINATIONS) {
      const cells = [...this.actors.values()].filter(({ entity }) => entity.kind === kind).map(({ cell }) => cell);
      const goals = new Goals(this.occupancy, cells);
      const [round, past] = [passes, HOLDS_WAITER].map((held) => new Router(goals, held, this.occupancy, pathfinder));
      this.destinations.set(kind, { goals, routers: { round, past } });
    }
  }

  get counts(): Counts {
    const [miners, veins, ore, blobs] = [MINER, VEIN, ORE, BLOB].map((kind) => this.countOf(kind));
    return { delivered: this.delivered, miners, veins, ore, blobs };
  }

  countOf(kind: EntityKind): number {
    return this.#population.get(kind) ?? 0;
  }

  /** The world as it is now. */
  snapshot(): World {
    const world = this.world.clone();
    for (const { kind, x, y } of this.world.entities()) if (takesTurns(kind)) world.remove(x, y);
    for (const actor of this.actors.values()) world.place(entityOf(actor, this.occupancy.placeOf(actor.cell)));
    world.records = withRuins(world.records, this.ruins);
    return world;
  }

  actorAt(x: number, y: number): Actor | undefined {
    return this.world.contains(x, y) ? this.actors.get(this.occupancy.cellAt(x, y)) : undefined;
  }

  entityAt(x: number, y: number): Entity | undefined {
    const actor = this.actorAt(x, y);
    if (actor) return entityOf(actor, { x, y });
    const built = this.world.entityAt(x, y);
    return built && !takesTurns(built.kind) ? built : undefined;
  }

  isFree(x: number, y: number): boolean {
    return this.world.contains(x, y) && this.occupancy.cells[this.occupancy.cellAt(x, y)] === FREE;
  }

  /** One that was removed stays in the schedule until its turn. */
  isAlive(actor: Actor): boolean {
    return this.actors.get(actor.cell) === actor;
  }

  /** One of a kind among the actor's four neighbours. */
  beside(actor: Actor, kind: EntityKind): Actor | undefined {
    const cell = this.destinations.get(kind)?.goals.beside(actor.cell);
    return cell === undefined ? undefined : this.actors.get(cell);
  }

  /** Those of a kind at most so many steps from a place, whatever lies between. */
  near({ x, y }: Point, kind: EntityKind, steps: number): Actor[] {
    const found: Actor[] = [];
    for (let down = -steps; down <= steps; down++) {
      for (let most = steps - Math.abs(down), across = -most; across <= most; across++) {
        const actor = this.actorAt(x + across, y + down);
        if (actor?.entity.kind === kind) found.push(actor);
      }
    }
    return found;
  }

  eventAt({ cell }: Actor, type: ColonyEvent["type"]): ColonyEvent {
    return { type, time: this.time, ...this.occupancy.placeOf(cell) };
  }

  add(entity: Entity): Actor {
    const actor = newActor(entity, this.occupancy.cellAt(entity.x, entity.y));
    this.actors.set(actor.cell, actor);
    this.#markCell(actor);
    this.destinations.get(entity.kind)?.goals.add([actor.cell]);
    this.#population.set(entity.kind, this.countOf(entity.kind) + 1);
    this.bookTurn(actor);
    return actor;
  }

  remove(actor: Actor): Actor {
    const { kind } = actor.entity;
    this.#vacate(actor.cell);
    this.destinations.get(kind)?.goals.remove(actor.cell);
    this.#population.set(kind, this.countOf(kind) - 1);
    return actor;
  }

  /** It changes places with whoever is there. */
  move(actor: Actor, to: number): void {
    const [from, other] = [actor.cell, this.actors.get(to)];
    this.#vacate(from);
    this.#enter(actor, to);
    if (other) this.#enter(other, from);
  }

  /** Lays a tile that can be walked on, whatever was there. */
  pave({ x, y }: Point, tile: string): void {
    const { cells, costs } = this.occupancy;
    const cell = this.occupancy.cellAt(x, y);
    this.world.setTile(x, y, tile);
    if (costs) costs[cell] = costOf(tile);
    if (cells[cell] !== SOLID) return;
    cells[cell] = FREE;
    for (const { goals } of this.destinations.values()) goals.open(cell);
  }

  /** How long the step onto its cell takes it. */
  stepTime({ rate, cell }: Actor): number {
    const { costs } = this.occupancy;
    return costs ? Math.ceil(rate * costs[cell] / USUAL_COST) : rate;
  }

  bookTurn(actor: Actor, wait = actor.rate): void {
    actor.dueAt = this.time + wait;
    if (wait < Infinity) this.schedule.book(actor, actor.dueAt);
  }

  setWaiting(actor: Actor, kind: EntityKind | undefined): void {
    actor.waitsFor = kind;
    this.#markCell(actor);
  }

  #enter(actor: Actor, cell: number): void {
    actor.lastCell = actor.cell;
    actor.cell = cell;
    actor.movedAt = this.time;
    this.actors.set(cell, actor);
    this.#markCell(actor);
  }

  #markCell({ entity, cell, waitsFor }: Actor): void {
    if (entity.kind === ORE) this.occupancy.mark(cell, HOLDS_ORE);
    else this.occupancy.mark(cell, waitsFor ? HOLDS_WAITER : OCCUPIED);
  }

  #vacate(cell: number): void {
    this.actors.delete(cell);
    this.occupancy.mark(cell, FREE);
  }
}
