import { suggestion } from "../../base/near_miss.ts";
import { sum } from "../../base/numbers.ts";
import { grouped, inQuotes } from "../../base/words.ts";
import { formatAdvice } from "../../files/catalogue.ts";
import { habitAdvice } from "../../files/field_checks.ts";
import type { Line } from "../../files/line.ts";
import { record, type RecordReaders, wrapped } from "../../files/records.ts";
import type { Source } from "../../files/source.ts";
import { MOST_CELLS, MOST_MAPS } from "../maps.ts";
import { mapKind } from "../kinds.ts";
import type { RecordList } from "../record_list.ts";
import { entityKinds, recordKinds, registeredKinds, type VerbatimRecords } from "../registry.ts";
import type { Item, Kind } from "../schema.ts";
import type { World } from "../world.ts";
import { ArtReader } from "./art_reader.ts";
import { EntityMemory, givesPlace } from "./entity_reader.ts";
import { readExtra } from "./extra_fields.ts";
import { readName, readValues } from "./item_reader.ts";
import { kindRecords, knownItems, PLACE_FIELDS } from "./kind_records.ts";
import { type MapContext, MapReader } from "./map_reader.ts";
import { Overruled } from "./overruled.ts";
import { RecordKeeper } from "./record_keeper.ts";
import type { TileLines } from "./tile_lines.ts";
import { TileCensus } from "./tile_words.ts";
import { keptVerbatim } from "./verbatim_records.ts";

/** Hand `records` and `other` to `source.readRecords`, beside a save's own records, and then call `finish`. */
export class WorldReader {
  readonly records: RecordReaders;
  readonly #context: MapContext;
  readonly #art: ArtReader;
  readonly #maps: MapReader[] = [];
  readonly #unplaced: RecordKeeper;
  readonly #verbatim: VerbatimRecords[];
  readonly #beside: Item[] = [];
  #hasShortcut = false;
  #saved: World | undefined;
  #sharedRecords: Uint8Array | undefined;

  /** `otherKeywords` are those of the file that holds the world, to be suggested for a slip. */
  constructor(private readonly source: Source, private readonly otherKeywords: readonly string[] = []) {
    const [memory, census] = [new EntityMemory(), new TileCensus(source)];
    this.#context = { source, overruled: new Overruled(), memory, census };
    this.#art = new ArtReader(source);
    this.#unplaced = new RecordKeeper(source);
    source.knows(() => knownItems(this.#unplaced.list.held, source.defaults));
    this.#verbatim = registeredKinds().flatMap(({ verbatim }) => verbatim?.(source) ?? []);
    const verbatim = Object.assign({}, ...this.#verbatim.map(({ records }) => records));
    this.records = {
      size: record(
        "The size of the map, in tiles. Without it: whatever holds every line, and with no `map` line at least 40 x 30.",
        (line) => this.#readSize(line),
      ),
      background: record("The tile of one cell. It overrides a `row`, and a cell without a tile is grass.", (line) => {
        this.#map.tiles.readCell(line);
      }),
      legend: record(
        "The tile that a symbol stands for in the `row` lines, or, right below a `sprite` line, its colour there.",
        (line) => this.#readLegend(line),
      ),
      row: record("One row of the map as a picture, from column 0. A space is grass.", (line) => {
        this.#map.tiles.readRow(line);
      }),
      ...kindRecords(entityKinds(), PLACE_FIELDS, (kind, line) => this.#map.entities.read(kind, line)),
      ...this.#unlessPlaced({
        ...kindRecords(recordKinds(), [], (kind, line) => this.#unplaced.keep(this.#readItem(kind, line), line)),
        ...kindRecords([mapKind()], [], (kind, line) => this.#readHeader(kind, line)),
        ...this.#art.records,
      }),
      ...keptVerbatim(verbatim, (item) => this.#unplaced.keepVerbatim(item), (line) => this.#readPlaced(line)),
    };
  }

  /** A line of an unknown kind is another program's entity, if it has a place. */
  readonly other = (line: Line): void => {
    const complaint = (fact: string): string => `${inQuotes(line.spelling)} ${fact}${this.#hint(line.spelling)}`;
    if (!givesPlace(line)) {
      line.fail(() => complaint("is not a known record, and the line gives no x and y as an entity would."));
    }
    const warning = (): string => complaint("is not a known kind of entity; it is kept, with a stand-in.");
    this.#map.entities.readForeign(line, warning);
  };

  /** For each map. */
  get tileLines(): TileLines[] {
    const { tileCount } = this.#context.census;
    const whole = { format: this.source.formatLine, tileCount, sharedRecords: this.#sharedRecords };
    return this.#maps.map(({ lines }) => ({ ...lines, ...whole }));
  }

  /** For a file whose `background` lines all go straight to this reader. */
  offerShortcut(): void {
    this.#hasShortcut = true;
  }

  shareWith(saved: World): void {
    this.#saved = saved;
  }

  /** What the file that holds the world defines beside it, and its records may name. */
  knowOf(items: readonly Item[]): void {
    this.#beside.push(...items);
  }

  finish(): World {
    this.#checkCells(this.#map);
    const { art, table } = this.#art.finish();
    const world = this.#maps[0].finish(table, []);
    world.maps = this.#maps.slice(1).map((map) => map.finish(table, world.layout.legends));
    [world.recordList, world.art] = [this.#unplaced.list, art];
    const saved = this.#saved?.recordList;
    this.#sharedRecords = saved && this.#unplaced.linesSharedWith(saved);
    if (saved && this.#sharedRecords) world.recordList = saved.holding(world.recordList.held);
    return this.#checked(world);
  }

  /** For a file that draws no map: its records and its art are added to `world`. */
  finishOver(world: World): World {
    const [{ records, art }, added] = [world, this.#art.finish().art];
    world.art = {
      tiles: [...art.tiles, ...added.tiles],
      floors: [...art.floors, ...added.floors],
      sprites: [...art.sprites, ...added.sprites],
    };
    const own = this.#unplaced.list;
    if (own.length === 0) return world;
    world.recordList = own.holding([...records, ...own.held]);
    this.#checked(world);
    // Their lines are another file's. Without any, they are written last, and so still overrule the world's own.
    const lineless = own.withoutLines();
    world.recordList = lineless.holding([...records, ...lineless.held]);
    return world;
  }

  #checked(world: World): World {
    for (const each of this.#verbatim) each.finish(world);
    const { recordList } = world;
    if (!this.source.hasErrors) this.source.search(() => this.#search(world, recordList));
    return world;
  }

  /** `records` are those that the world had when it was read. */
  #search(world: World, records: RecordList): void {
    const [{ source }, { recordList }] = [this, world];
    if (records.packed) {
      return source.warn(source.lastLine, "a world with so many records is not searched for what would not work.");
    }
    world.records = [...records.held, ...this.#beside];
    for (const { check } of registeredKinds()) check?.(world, source);
    world.recordList = recordList;
  }

  /** The one that the line being read belongs to. */
  get #map(): MapReader {
    return this.#maps[this.#maps.length - 1] ?? this.#begin(undefined);
  }

  #begin(header: Item | undefined): MapReader {
    const map = new MapReader(this.#context, header);
    if (this.#maps.push(map) === 1 && this.#saved) map.entities.shareWith(this.#saved);
    if (this.#hasShortcut) map.tiles.offerShortcut();
    return map;
  }

  #hint(spelling: string): string {
    return (this.source.formatLine === 0 && formatAdvice(spelling.toLowerCase())) ||
      suggestion(spelling, [...Object.keys(this.records), "format", ...this.otherKeywords]) || habitAdvice(spelling);
  }

  /** Our `monster` has no place, so one that has is another program's entity. */
  #unlessPlaced(records: RecordReaders): RecordReaders {
    return wrapped(records, (line, read) => givesPlace(line) ? this.#readPlaced(line) : read(line));
  }

  #readPlaced(line: Line): void {
    const fact = "with an x and a y is not a known kind of entity; it is kept, with a stand-in.";
    this.#map.entities.readForeign(line, () => `${inQuotes(line.spelling)} ${fact}`);
  }

  #readSize(line: Line): void {
    this.#map.size.readSize(line);
    this.#checkCells(this.#map);
  }

  #readLegend(line: Line): void {
    const { sprites } = this.#art;
    if (sprites.awaitsPixels) sprites.records.legend.read(line);
    else this.#map.tiles.readLegend(line);
  }

  #readHeader(kind: Kind, line: Line): void {
    const previous = this.#maps.at(-1);
    if (previous) {
      previous.end = Math.max(this.source.previousLine, previous.tiles.lines.cells.lastLine);
      this.#checkCells(previous);
      this.#context.census.countFurtherMap(line.number);
    }
    if (this.#maps.length === MOST_MAPS) this.source.stop(line.number, `this is past the limit of ${MOST_MAPS} maps.`);
    let header: Item = { kind, name: `on line ${line.number}`, values: {} };
    try {
      header = this.#readItem(kind, line);
    } finally {
      // After a mistake too, or the lines below would clash with those of the map above.
      this.#begin(header);
    }
    if (header.name.trim() === "") line.fail("the name is blank; it should have at least one letter.");
    this.source.once(line, `the map ${inQuotes(header.name.toLowerCase())}`);
  }

  #checkCells(last: MapReader): void {
    const cells = sum(this.#maps.map(({ size }) => size.width * size.height));
    if (cells <= MOST_CELLS) return;
    const limit = `the limit of ${grouped(MOST_CELLS)} for all maps together`;
    this.source.stop(last.size.line || last.header?.line || 1, `this makes ${grouped(cells)} cells, past ${limit}.`);
  }

  #readItem(kind: Kind, line: Line): Item {
    const name = readName(kind, line);
    const values = readValues(kind, line);
    const extra = readExtra(kind, line, this.source);
    return { kind, name, values, extra, line: line.number };
  }
}
