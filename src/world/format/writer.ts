import { formatRecord } from "../../files/fields.ts";
import { GRID_RECORD } from "../../files/kind.ts";
import { Writer } from "../../files/writer.ts";
import { type Entity, isEntity, type Item, keywordOf } from "../schema.ts";
import { type FileLayout, inFileOrder, lineOf, type World } from "../world.ts";
import { entityFields, recordFields } from "./item_writer.ts";
import { sectionedText } from "./seconds.ts";
import type { TileLines } from "./tile_lines.ts";
import { writeCells, writeRows } from "./tile_writer.ts";

export interface WriteOptions {
  /** By default, the form that the world was read in. With "none", a mark stands in for the tiles. */
  readonly form?: FileLayout["form"] | "none";
  /** The keywords of the file that holds the world. An unknown kind spelled like one gets a `_` after it. */
  readonly reserved?: readonly string[];
  /** For tidying the file that the world has just been read from, so that comments stay with their lines. */
  readonly from?: TileLines;
  /** For the entities of a sectioned world, whose size is its grid's business. */
  readonly isSectioned?: boolean;
  /** By default, all. */
  readonly entities?: Iterable<Entity>;
}

const ITEMS_A_STEP = 1000;
/** What has no line yet is sorted row by row, after any line that a file can have. */
const NEW_BATCHES = 1_000_000;

export function writeWorld(world: World, out: Writer, options: WriteOptions = {}): void {
  for (const _ of writeInSteps(world, options.entities ?? world.entities(), out, options));
}

/**
 * The text of a world's file in pieces of about a row, so that a large one can be written between frames. It is the
 * world as it is at the first piece, whatever is edited after that.
 */
export function* worldInPieces(world: World): Generator<string> {
  const out = new Writer("world");
  const steps = writeInSteps(world.resized(world.width, world.height, []), [...world.entities()], out, {});
  for (const _ of steps) yield out.takePiece();
  yield out.finish();
}

function* writeInSteps(world: World, entities: Iterable<Entity>, out: Writer, options: WriteOptions): Generator<void> {
  const { form = world.layout.form, from, isSectioned } = options;
  const [above, below] = yield* sortInSteps(world, entities);
  if (!isSectioned) out.text(formatRecord("size", [world.width, world.height]), from?.size);
  yield* writeItems(above, out, options);
  if (form !== "none") yield* (form === "rows" ? writeRows : writeCells)(world, out, from);
  else if (!from) out.record(GRID_RECORD);
  yield* writeItems(below, out, options);
}

/** What goes above the tiles, and what below. One sort of them all would be too long a step, so they go in batches. */
function* sortInSteps({ records, layout }: World, entities: Iterable<Entity>): Generator<void, [Item[], Item[]]> {
  const batchOf = (line = Infinity, row = 0): number => Math.min(Math.floor(line / ITEMS_A_STEP), NEW_BATCHES + row);
  const batches = new Map<number, { records: Item[]; entities: Entity[] }>();
  const batch = (key: number) => batches.get(key) ?? batches.set(key, { records: [], entities: [] }).get(key)!;
  for (const record of records) batch(batchOf(record.line)).records.push(record);
  let count = 0;
  for (const entity of entities) {
    batch(batchOf(entity.line, entity.y)).entities.push(entity);
    if (++count % ITEMS_A_STEP === 0) yield;
  }
  const [above, below]: Item[][] = [[], []];
  for (const [, { records, entities }] of [...batches].sort(([a], [b]) => a - b)) {
    for (const item of [...records, ...entities.sort(inFileOrder)].sort((a, b) => lineOf(a) - lineOf(b))) {
      (lineOf(item) < layout.firstTileLine ? above : below).push(item);
    }
    yield;
  }
  return [above, below];
}

function* writeItems(items: readonly Item[], out: Writer, options: WriteOptions): Generator<void> {
  const { reserved = [], from, isSectioned } = options;
  for (const [index, item] of items.entries()) {
    const word = keywordOf(item.kind);
    const keyword = reserved.includes(word.toLowerCase()) ? `${word}_` : word;
    const text = isSectioned && isEntity(item)
      ? sectionedText(item)
      : formatRecord(keyword, isEntity(item) ? entityFields(item) : recordFields(item));
    for (const earlier of from?.overruled.by(item.line ?? 0) ?? []) out.commentOut(earlier);
    out.text(text, from && item.line);
    if ((index + 1) % ITEMS_A_STEP === 0) yield;
  }
}
