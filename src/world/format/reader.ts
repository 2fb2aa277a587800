import { suggestion } from "../../base/near_miss.ts";
import { grouped, inQuotes } from "../../base/words.ts";
import type { Line } from "../../files/line.ts";
import { record, type RecordReaders } from "../../files/records.ts";
import type { Source } from "../../files/source.ts";
import { entityKinds, recordKinds, registeredKinds } from "../registry.ts";
import type { Item, Kind } from "../schema.ts";
import { World } from "../world.ts";
import { EntityReader, givesPlace } from "./entity_reader.ts";
import { readExtra } from "./extra_fields.ts";
import { readName, readValues } from "./item_reader.ts";
import { kindRecords, knownItems, PLACE_FIELDS } from "./kind_records.ts";
import { Overruled } from "./overruled.ts";
import { SizeReader } from "./size_reader.ts";
import type { TileLines } from "./tile_lines.ts";
import { TileReader } from "./tile_reader.ts";

const MOST_RECORDS = 250_000;

/** Hand `records` and `other` to `source.readRecords`, beside a save's own records, and then call `finish`. */
export class WorldReader {
  readonly records: RecordReaders;
  readonly #size: SizeReader;
  readonly #tiles: TileReader;
  readonly #entities: EntityReader;
  readonly #unplaced: Item[] = [];
  #sizeLine = 0;

  /** `otherKeywords` are those of the file that holds the world, to be suggested for a slip. */
  constructor(private readonly source: Source, private readonly otherKeywords: readonly string[] = []) {
    this.#size = new SizeReader(source);
    const overruled = new Overruled();
    this.#entities = new EntityReader(source, this.#size, overruled);
    this.#tiles = new TileReader(source, this.#size, overruled, this.#entities.kept);
    source.knows(() => knownItems(this.#unplaced, source.defaults));
    this.records = {
      size: record(
        "The size of the world, in tiles. Without it: whatever holds every line, and at least 40 x 30.",
        (line) => this.#readSize(line),
      ),
      ...this.#tiles.records,
      ...kindRecords(entityKinds(), PLACE_FIELDS, (kind, line) => this.#entities.read(kind, line)),
      ...kindRecords(recordKinds(), [], (kind, line) => this.#readRecord(kind, line)),
    };
  }

  /** A line of an unknown kind is another program's entity, if it has a place. */
  readonly other = (line: Line): void => {
    const complaint = (fact: string): string => `${inQuotes(line.spelling)} ${fact}${this.#hint(line.spelling)}`;
    if (!givesPlace(line)) {
      line.fail(() => complaint("is not a known record, and the line gives no x and y as an entity would."));
    }
    this.#entities.readForeign(line, () => complaint("is not a known kind of entity; it is kept, with a stand-in."));
  };

  get tileLines(): TileLines {
    return { ...this.#tiles.lines, format: this.source.formatLine, size: this.#sizeLine };
  }

  /** For a file whose `background` lines all go straight to this reader. */
  offerShortcut(): void {
    this.#tiles.offerShortcut();
  }

  finish(): World {
    const world = new World(this.#size.width, this.#size.height);
    world.layout = this.#tiles.finish(world);
    world.records = this.#unplaced;
    this.#entities.finish(world);
    if (!this.source.hasErrors) registeredKinds().forEach(({ check }) => check?.(world, this.source));
    return world;
  }

  #hint(spelling: string): string {
    return suggestion(spelling, [...Object.keys(this.records), "format", ...this.otherKeywords]);
  }

  #readSize(line: Line): void {
    this.#size.readSize(line);
    this.#sizeLine = line.number;
  }

  /** Our `monster` has no place, so one that has is another program's entity. */
  #readRecord(kind: Kind, line: Line): void {
    if (givesPlace(line)) {
      const fact = "with an x and a y is not a known kind of entity; it is kept, with a stand-in.";
      return this.#entities.readForeign(line, () => `${inQuotes(line.spelling)} ${fact}`);
    }
    const name = readName(kind, line);
    const values = readValues(kind, line);
    const extra = readExtra(kind, line, this.source);
    const item = { kind, name, ...this.#entities.kept.keep({ values, extra }, line), line: line.number };
    if (this.#unplaced.push(item) <= MOST_RECORDS) return;
    this.source.stop(line.number, `this is past the limit of ${grouped(MOST_RECORDS)} records without a place.`);
  }
}
