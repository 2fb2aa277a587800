import type { Point } from "../../../../base/geometry.ts";
import type { Random } from "../../../../base/random.ts";
import { BLACKSMITH, BLOB, MINER, ORE, VEIN } from "../../../../world/colony_kinds.ts";
import { type Entity, type EntityKind, wholeOf } from "../../../../world/schema.ts";
import type { TileTable } from "../../../../world/tiles.ts";
import { inFileOrder, type World } from "../../../../world/world.ts";
import { BEHAVIOURS } from "./behaviours.ts";
import { Goals } from "./goals.ts";
import { FREE, Ground, HOLDS_ORE, OCCUPIED, SOLID } from "./ground.ts";
import { Pathfinder } from "./pathfinder.ts";
import { Router } from "./router.ts";
import { Schedule } from "./schedule.ts";

const LEAST_RATE = 10;

/** What is walked to, and the most that a cell on the way may hold: only blobs seek veins, and they eat ore. */
const DESTINATIONS = [[ORE, FREE], [BLACKSMITH, FREE], [VEIN, HOLDS_ORE]] as const;

export interface Actor {
  /** As it was built or born. Its place is `cell`. */
  readonly entity: Entity;
  /** Milliseconds between its turns. */
  readonly rate: number;
  cell: number;
  /** The cell that it last left, and when, for drawing it between the two. */
  lastCell: number;
  movedAt: number;
  /** What a miner carries, or a blacksmith has not yet used. */
  ore: number;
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
  readonly ruins: Entity[] = [];
  readonly ground: Ground;
  observe: (event: ColonyEvent) => void = () => {};
  readonly #actors = new Map<number, Actor>();
  readonly #population = new Map<EntityKind, number>();
  readonly #schedule = new Schedule<Actor>();
  readonly #routers = new Map<EntityKind, Router>();

  constructor(readonly world: World, tiles: TileTable, readonly random: Random) {
    const isPassable = world.tileWords.map((word) => tiles.get(word).ground !== "inaccessible");
    this.ground = new Ground(world, (x, y) => isPassable[world.tiles[y * world.width + x]]);
    for (const entity of [...world.entities()].sort(inFileOrder)) {
      if (BEHAVIOURS.has(entity.kind)) this.add(entity);
      else this.ground.cells[this.ground.cellAt(entity.x, entity.y)] = SOLID;
    }
    const pathfinder = new Pathfinder(this.ground);
    for (const [kind, hardest] of DESTINATIONS) {
      const cells = [...this.#actors.values()].filter(({ entity }) => entity.kind === kind).map(({ cell }) => cell);
      this.#routers.set(kind, new Router(new Goals(this.ground, cells), hardest, this.ground, pathfinder));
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
      const actor = this.#schedule.takeNext();
      if (this.#isAlive(actor)) BEHAVIOURS.get(actor.entity.kind)?.act(actor, this);
      if (this.#isAlive(actor)) this.#schedule.book(actor, this.time + actor.rate);
    }
    this.time = time;
    return true;
  }

  /** The world as it is now. */
  snapshot(): World {
    const world = this.world.clone();
    for (const { kind, x, y } of this.world.entities()) if (BEHAVIOURS.has(kind)) world.remove(x, y);
    for (const actor of this.#actors.values()) world.place(this.#asEntity(actor));
    return world;
  }

  actorAt(x: number, y: number): Actor | undefined {
    return this.world.contains(x, y) ? this.#actors.get(this.ground.cellAt(x, y)) : undefined;
  }

  entityAt(x: number, y: number): Entity | undefined {
    const [actor, built] = [this.actorAt(x, y), this.world.entityAt(x, y)];
    return actor ? this.#asEntity(actor) : built && !BEHAVIOURS.has(built.kind) ? built : undefined;
  }

  isFree(x: number, y: number): boolean {
    return this.world.contains(x, y) && this.ground.cells[this.ground.cellAt(x, y)] === FREE;
  }

  /** One of a kind among the actor's four neighbours. */
  beside(actor: Actor, kind: EntityKind): Actor | undefined {
    const cell = this.#routers.get(kind)?.goals.beside(actor.cell);
    return cell === undefined ? undefined : this.#actors.get(cell);
  }

  /** Takes one step to the nearest of a kind, if there is a way. */
  stepToward(actor: Actor, kind: EntityKind): void {
    const next = this.#routers.get(kind)?.nextStep(actor.cell, this.time);
    if (next === undefined) return;
    const meal = this.#actors.get(next);
    if (meal) this.remove(meal, "eaten");
    this.#vacate(actor.cell);
    [actor.lastCell, actor.cell, actor.movedAt] = [actor.cell, next, this.time];
    this.#occupy(actor);
  }

  add(entity: Entity, event?: ColonyEvent["type"]): void {
    const { kind } = entity;
    const cell = this.ground.cellAt(entity.x, entity.y);
    const rate = Math.max(LEAST_RATE, BEHAVIOURS.get(kind)?.rate ?? wholeOf(entity, "rate"));
    const actor = { entity, rate, cell, lastCell: cell, movedAt: 0, ore: kind === MINER ? wholeOf(entity, "load") : 0 };
    this.#occupy(actor);
    this.#routers.get(kind)?.goals.add([cell]);
    this.#population.set(kind, (this.#population.get(kind) ?? 0) + 1);
    this.#schedule.book(actor, this.time + rate);
    if (event) this.report(event, actor);
  }

  remove(actor: Actor, event?: ColonyEvent["type"]): void {
    const { kind } = actor.entity;
    this.#vacate(actor.cell);
    this.#routers.get(kind)?.goals.remove(actor.cell);
    this.#population.set(kind, (this.#population.get(kind) ?? 0) - 1);
    if (event) this.report(event, actor);
  }

  report(type: ColonyEvent["type"], { cell }: Actor): void {
    this.observe({ type, ...this.ground.placeOf(cell) });
  }

  #isAlive(actor: Actor): boolean {
    return this.#actors.get(actor.cell) === actor;
  }

  /** One that was built on water leaves it as impassable as it was. */
  #occupy(actor: Actor): void {
    const { cells } = this.ground;
    this.#actors.set(actor.cell, actor);
    if (cells[actor.cell] !== SOLID) cells[actor.cell] = actor.entity.kind === ORE ? HOLDS_ORE : OCCUPIED;
  }

  #vacate(cell: number): void {
    this.#actors.delete(cell);
    if (this.ground.cells[cell] !== SOLID) this.ground.cells[cell] = FREE;
  }

  #asEntity({ entity, cell, ore }: Actor): Entity {
    const isLoadChanged = entity.kind === MINER && ore !== wholeOf(entity, "load");
    const values = isLoadChanged ? { ...entity.values, load: ore } : entity.values;
    return { ...entity, ...this.ground.placeOf(cell), values };
  }
}
