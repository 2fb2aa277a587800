import type { Entity } from "./schema.ts";

const PAGE_BITS = 8;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
const HOLES_IGNORED = 1000;

/** Entities by `entityKey`, in the order in which they came. A `Map` of a million is slow to fill, and twice as large. */
export class EntityTable {
  size = 0;
  /** With a hole for each that is gone. */
  readonly #list: (Entity | undefined)[] = [];
  /** For each key, its index in the list plus one, or 0. */
  readonly #pages: Int32Array[] = [];

  constructor(private readonly keyOf: (entity: Entity) => number) {}

  get(key: number): Entity | undefined {
    const index = this.#indexOf(key);
    return index < 0 ? undefined : this.#list[index];
  }

  /** It takes the turn of the one that it replaces. Do not add one while going through them. */
  put(entity: Entity): void {
    const key = this.keyOf(entity);
    const index = this.#indexOf(key);
    if (index >= 0) return void (this.#list[index] = entity);
    if (this.#list.length > 2 * this.size + HOLES_IGNORED) this.#closeHoles();
    this.#append(key, entity);
    this.size++;
  }

  delete(key: number): void {
    const index = this.#indexOf(key);
    if (index < 0) return;
    this.#list[index] = undefined;
    this.#pages[key >> PAGE_BITS][key & PAGE_MASK] = 0;
    this.size--;
  }

  *values(): IterableIterator<Entity> {
    for (const entity of this.#list) if (entity) yield entity;
  }

  where(accepts: (entity: Entity) => boolean): Entity[] {
    return this.#list.filter((entity): entity is Entity => entity !== undefined && accepts(entity));
  }

  #indexOf(key: number): number {
    return Number.isInteger(key) ? (this.#pages[key >> PAGE_BITS]?.[key & PAGE_MASK] ?? 0) - 1 : -1;
  }

  #append(key: number, entity: Entity): void {
    (this.#pages[key >> PAGE_BITS] ??= new Int32Array(PAGE_MASK + 1))[key & PAGE_MASK] = this.#list.push(entity);
  }

  #closeHoles(): void {
    for (const entity of this.#list.splice(0)) if (entity) this.#append(this.keyOf(entity), entity);
  }
}
