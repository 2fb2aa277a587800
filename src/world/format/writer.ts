import { formatRecord } from "../../files/fields.ts";
import { GRID_RECORD } from "../../files/kind.ts";
import { Writer } from "../../files/writer.ts";
import type { Sprite } from "../../base/sprite.ts";
import { allMaps } from "../maps.ts";
import { ANY_KIND } from "../record_list.ts";
import { type Entity, isEntity, type Item, keywordOf } from "../schema.ts";
import type { FloorDefinition, TileDefinition } from "../tiles.ts";
import { type FileLayout, inFileOrder, type Legend, lineOf, type World } from "../world.ts";
import { floorText, tileText, writeSprite } from "./art_writer.ts";
import { entityFields, recordFields } from "./item_writer.ts";
import { sectionedText } from "./seconds.ts";
import type { TileLines } from "./tile_lines.ts";
import { writeCells, writeRows } from "./tile_writer.ts";

export interface WriteOptions {
  /** By default, the form that each map was read in. With "none", a mark stands in for the tiles. */
  readonly form?: FileLayout["form"] | "none";
  /** The keywords of the file that holds the world. An unknown kind spelled like one gets a `_` after it. */
  readonly reserved?: readonly string[];
  /** For tidying the file that the maps have just been read from, so that comments stay with their lines. */
  readonly from?: readonly TileLines[];
  /** For the entities of a sectioned world, whose size is its grid's business. */
  readonly isSectioned?: boolean;
  /** The legends that stand above, in the first map. */
  readonly shared?: readonly Legend[];
}

interface RestOptions extends Pick<WriteOptions, "isSectioned"> {
  readonly hasMaps?: boolean;
  /** By default, all. */
  readonly entities?: Iterable<Entity>;
  readonly records?: readonly Item[];
}

/** Anything but a map's size and tiles. */
type Part = Item | TileDefinition | FloorDefinition | (Sprite & { readonly line?: number });

/** A map and what stands with it in the file. */
interface Section {
  readonly map: World;
  readonly entities: Iterable<Entity>;
  readonly unplaced: Part[];
  readonly from?: TileLines;
}

const ITEMS_A_STEP = 1000;
/** What has no line yet is sorted row by row, after any line that a file can have. */
const NEW_BATCHES = 1_000_000;

export function writeWorld(world: World, out: Writer, options: WriteOptions = {}): void {
  for (const _ of writeInSteps(sectionsOf(world, options), out, options));
}

/** One map, without what is the whole world's. */
export function writeMap(map: World, out: Writer, options: WriteOptions): void {
  for (const _ of writeSection({ map, entities: map.entities(), unplaced: [] }, out, options));
}

/**
 * All but the tiles, the sprites and the further maps. A new line goes after the one that is written before it, so in a
 * file that `hasMaps` no entity is written after a record, which may stand with another map.
 */
export function writeRest(world: World, out: Writer, options: RestOptions): void {
  const { hasMaps, entities = world.entities(), records = world.records } = options;
  const unplaced = [...records, ...world.art.tiles, ...world.art.floors];
  const section = { map: world, entities, unplaced: hasMaps ? [] : unplaced };
  for (const _ of writeSection(section, out, { ...options, form: "none" }));
  if (hasMaps) { for (const _ of writeParts(unplaced.sort((a, b) => lineOf(a) - lineOf(b)), out, options)); }
}

/**
 * The text of a world's file in pieces of about a row, so that a large one can be written between frames. It is the
 * world as it is at the first piece, whatever is edited after that.
 */
export function* worldInPieces(world: World): Generator<string> {
  const out = new Writer("world");
  const sections = sectionsOf(world, {}).map((section) => {
    const { map, entities } = section;
    return { ...section, map: map.resized(map.width, map.height, []), entities: [...entities] };
  });
  for (const _ of writeInSteps(sections, out, {})) yield out.takePiece();
  yield out.finish();
}

/** What has no place stays below the `map` line that it was read below. Packed records come last. */
function sectionsOf(world: World, { from }: WriteOptions): Section[] {
  const { recordList, art } = world;
  const sections = allMaps(world).map((map, index): Section => {
    return { map, entities: map.entities(), unplaced: [], from: from?.[index] };
  });
  const sprites = art.sprites.map((sprite) => ({ ...sprite, line: sprite.typed?.line }));
  for (const part of [...recordList.held, ...art.tiles, ...art.floors, ...sprites]) {
    const home = sections.findLast(({ map }) => (map.header?.line ?? Infinity) < lineOf(part)) ?? sections[0];
    home.unplaced.push(part);
  }
  return sections;
}

function* writeInSteps([first, ...further]: Section[], out: Writer, options: WriteOptions): Generator<void> {
  const { layout, header } = first.map;
  const isAbove = (part: Part): boolean => lineOf(part) < (header?.line ?? 0);
  yield* writeParts(first.unplaced.filter(isAbove).sort((a, b) => lineOf(a) - lineOf(b)), out, options, first.from);
  yield* writeSection({ ...first, unplaced: first.unplaced.filter((part) => !isAbove(part)) }, out, options);
  const shared = (options.form ?? layout.form) === "rows" ? layout.legends : [];
  for (const section of further) {
    out.gap();
    yield* writeSection(section, out, { ...options, shared });
  }
  yield* writeParts(first.map.recordList.packed?.where(ANY_KIND) ?? [], out, options, first.from);
}

function* writeSection(section: Section, out: Writer, options: WriteOptions): Generator<void> {
  const { map, from } = section;
  const { form = map.layout.form, isSectioned, shared = [] } = options;
  const [above, below] = yield* sortInSteps(section);
  if (map.header) yield* writeParts([map.header], out, options, from);
  if (!isSectioned) out.text(formatRecord("size", [map.width, map.height]), from?.size);
  yield* writeParts(above, out, options, from);
  if (form !== "none") yield* form === "rows" ? writeRows(map, out, shared, from) : writeCells(map, out, from);
  else if (!from) out.record(GRID_RECORD);
  yield* writeParts(below, out, options, from);
}

/** What goes above the tiles, and what below. One sort of them all would be too long a step, so they go in batches. */
function* sortInSteps({ map, entities, unplaced }: Section): Generator<void, [Part[], Part[]]> {
  const batchOf = (line = Infinity, row = 0): number => Math.min(Math.floor(line / ITEMS_A_STEP), NEW_BATCHES + row);
  const batches = new Map<number, { records: Part[]; entities: Entity[] }>();
  const batch = (key: number) => batches.get(key) ?? batches.set(key, { records: [], entities: [] }).get(key)!;
  for (const record of unplaced) batch(batchOf(record.line)).records.push(record);
  let count = 0;
  for (const entity of entities) {
    batch(batchOf(entity.line, entity.y)).entities.push(entity);
    if (++count % ITEMS_A_STEP === 0) yield;
  }
  const [above, below]: Part[][] = [[], []];
  for (const [, { records, entities }] of [...batches].sort(([a], [b]) => a - b)) {
    for (const part of [...records, ...entities.sort(inFileOrder)].sort((a, b) => lineOf(a) - lineOf(b))) {
      (lineOf(part) < map.layout.firstTileLine ? above : below).push(part);
    }
    yield;
  }
  return [above, below];
}

function* writeParts(parts: Iterable<Part>, out: Writer, options: WriteOptions, from?: TileLines): Generator<void> {
  let count = 0;
  for (const part of parts) {
    if ("frames" in part) {
      out.gap();
      writeSprite(part, out, from !== undefined);
    } else {
      for (const earlier of from?.overruled.by(part.line ?? 0) ?? []) out.commentOut(earlier);
      const text = "kind" in part ? itemText(part, options) : "word" in part ? tileText(part) : floorText(part);
      out.text(text, from && part.line);
    }
    if ("frames" in part || ++count % ITEMS_A_STEP === 0) yield;
  }
}

function itemText(item: Item, { reserved = [], isSectioned }: WriteOptions): string {
  if (isSectioned && isEntity(item)) return sectionedText(item);
  const word = keywordOf(item.kind);
  const keyword = reserved.includes(word.toLowerCase()) ? `${word}_` : word;
  return formatRecord(keyword, isEntity(item) ? entityFields(item) : recordFields(item));
}
