import { inQuotes } from "../../base/words.ts";
import { type Line, Mistake } from "../../files/line.ts";
import type { Source } from "../../files/source.ts";
import { EntityTable } from "../entity_table.ts";
import { entityKinds, recordKinds } from "../registry.ts";
import { type Entity, type EntityKind, NO_VALUES, type Values } from "../schema.ts";
import { entityKey, MOST_SIDE, type World } from "../world.ts";
import { equalIn, MANY_ENTITIES } from "./entity_changes.ts";
import { readExtra } from "./extra_fields.ts";
import { type Fields, readEntityValues, readName } from "./item_reader.ts";
import { KeptFields } from "./kept_fields.ts";
import type { Overruled } from "./overruled.ts";
import { type EntityText, PackedEntity } from "./packed_entity.ts";
import type { SizeReader } from "./size_reader.ts";

/** A file with more unknown kinds is warned of the others at each of their lines. */
const MOST_REMEMBERED_KINDS = 65_535;
const NO_FIELDS: EntityKind["fields"] = [];
const ENTITY_KEYS = 2 * MOST_SIDE * MOST_SIDE;

type Head = Pick<Entity, "name" | "x" | "y">;

/** Whether a line goes on as an entity's does: with a name or none, and then two numbers. */
export function givesPlace(line: Line): boolean {
  const ahead = line.fork();
  if (ahead.hasMore && !ahead.isAtNumber) ahead.text("the name");
  if (!ahead.isAtNumber) return false;
  ahead.text("x");
  return ahead.isAtNumber;
}

/** What is remembered from map to map, so that memory and warnings are the whole file's. */
export class EntityMemory {
  readonly kept = new KeptFields();
  readonly foreignKinds = new Map<string, EntityKind>();
  readonly ownWords = new Set([...entityKinds(), ...recordKinds()].map(({ word }) => word));
  readonly warnedAbout = new Set<string>();
}

/** Reads the entity layer of a map. Nothing is placed until the size is known. */
export class EntityReader {
  /** By `entityKey`, so that lines that repeat a place take no memory. */
  readonly #entities = new EntityTable(entityKey);
  #saved: World | undefined;
  #text: EntityText | undefined;
  /** By `entityKey`, for those that are the saved world's own objects. 0 for the others. */
  sharedLines: Int32Array | undefined;

  constructor(
    private readonly source: Source,
    private readonly size: SizeReader,
    private readonly overruled: Overruled,
    private readonly memory: EntityMemory,
    private readonly isSectioned = false,
  ) {}

  /** In a large world, one that equals that of the world being saved is not kept a second time. */
  shareWith(saved: World): void {
    this.#saved = saved;
  }

  /** Another program may have a `chest` or a `blob` with other fields, so for such a word a misfit is no error. */
  read(kind: EntityKind, line: Line): void {
    const isNameless = line.isAtNumber;
    const head = this.#readHead(line, kind);
    let values: Values;
    try {
      values = readEntityValues(kind, line, isNameless, this.isSectioned);
    } catch (misfit) {
      if (!(misfit instanceof Mistake) || (kind.isCommon && !this.isSectioned)) throw misfit;
      const outcome = `So the line is kept as another program's ${inQuotes(kind.word)}, with a stand-in.`;
      line.startAgain();
      return this.readForeign(line, () => `${misfit.explain()} ${outcome}`);
    }
    this.#add(kind, head, { values, extra: readExtra(kind, line, this.source) }, line);
  }

  /** Keeps the line as it was typed. The first of each kind gets the warning. */
  readForeign(line: Line, warning: () => string): void {
    const head = this.#readHead(line);
    const kind = this.memory.foreignKinds.get(line.spelling) ?? this.#meetForeign(line, warning);
    const extra = line.hasMore ? line.rest() : undefined;
    this.#add(kind, head, { values: NO_VALUES, extra }, line);
  }

  finish(world: World): void {
    const outside = this.#entities.where(({ x, y, line = 0 }) => !this.size.admits(x, y, line));
    for (const entity of outside) this.#entities.delete(entityKey(entity));
    world.adoptEntities(this.#entities);
  }

  #add(kind: EntityKind, head: Head, fields: Fields, line: Line): void {
    const { name, x, y } = head;
    const key = entityKey({ kind, x, y });
    const earlier = this.sharedLines?.[key] || this.#entities.get(key)?.line;
    const isLarge = (this.#saved?.entityCount ?? 0) > MANY_ENTITIES || this.memory.kept.isFull;
    const saved = isLarge ? this.#saved : undefined;
    // Not the object that is kept: V8 has learnt that those last, and would not free this one soon.
    const shared = saved && equalIn(saved, { kind, name, x, y, values: fields.values, extra: fields.extra });
    if (saved) (this.sharedLines ??= new Int32Array(ENTITY_KEYS))[key] = shared ? line.number : 0;
    this.#entities.put(shared ?? this.#entityOf(kind, head, fields, line));
    if (earlier === undefined) return;
    this.overruled.note(line.number, earlier);
    const clash = (): string => `line ${earlier} and line ${line.number} both put an entity at ${x} ${y}`;
    this.source.warn(line.number, this.source.warnings.shows(line.number) ? `${clash()}; the later wins.` : "");
  }

  #entityOf(kind: EntityKind, { name, x, y }: Head, fields: Fields, { number, start }: Line): Entity {
    const kept = this.memory.kept.keep(fields);
    if (kept) return { kind, name, x, y, values: kept.values, extra: kept.extra, line: number };
    this.#text ??= { text: this.source.text, inSeconds: this.isSectioned };
    return new PackedEntity(kind, name, x, y, number, this.#text, start);
  }

  #readHead(line: Line, kind?: EntityKind): Head {
    const name = line.isAtNumber ? "" : kind ? readName(kind, line) : line.text("the name");
    return { name, x: this.size.readX(line), y: this.size.readY(line) };
  }

  #meetForeign({ spelling, keyword, number }: Line, warning: () => string): EntityKind {
    const { foreignKinds, ownWords, warnedAbout } = this.memory;
    const kind = foreignKind(spelling, ownWords);
    if (!warnedAbout.has(keyword)) this.source.warn(number, this.source.warnings.shows(number) ? warning() : "");
    if (foreignKinds.size < MOST_REMEMBERED_KINDS) {
      warnedAbout.add(keyword);
      foreignKinds.set(spelling, kind);
    }
    return kind;
  }
}

/** Another program's kind, which keeps its spelling and all its fields. Its `chest` must never pass for ours. */
function foreignKind(keyword: string, ownWords: ReadonlySet<string>): EntityKind {
  const word = ownWords.has(keyword.toLowerCase()) ? `foreign ${keyword}` : keyword;
  return { word, keyword, about: "From another program; it is kept as it is.", fields: NO_FIELDS };
}
