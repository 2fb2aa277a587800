import { suggestion } from "../../base/near_miss.ts";
import { inQuotes } from "../../base/words.ts";
import { formatRecord } from "../../files/fields.ts";
import type { Line } from "../../files/line.ts";
import { parseWhole } from "../../files/numerals.ts";
import type { RecordReaders, Source } from "../../files/source.ts";
import type { Notes } from "../../files/writer.ts";
import { checkCampaign } from "../hunt_checks.ts";
import { ENTITY_KINDS, RECORD_KINDS, unknownKind } from "../kinds.ts";
import type { Entity, EntityKind, Item, Kind } from "../schema.ts";
import { cellKey, World } from "../world.ts";
import { Extent } from "./extent.ts";
import { entityFields, readNamelessValues, readValues } from "./item_fields.ts";
import { Overruled } from "./notes.ts";
import { TileReader } from "./tile_reader.ts";

/** Hand `records` and `other` to `source.readRecords`, beside a save's own records, and then call `finish`. */
export class WorldReader {
  readonly records: RecordReaders;
  readonly #extent: Extent;
  readonly #tiles: TileReader;
  readonly #entities: Entity[] = [];
  readonly #unplaced: Item[] = [];
  readonly #unknownKinds = new Map<string, EntityKind>();
  #sizeNotes: Notes | undefined;

  /** `otherKeywords` are those of the file that holds the world, to be suggested for a slip. */
  constructor(private readonly source: Source, private readonly otherKeywords: readonly string[] = []) {
    this.#extent = new Extent(source);
    this.#tiles = new TileReader(source, this.#extent);
    this.records = {
      size: (line) => {
        this.#extent.readSize(line);
        this.#sizeNotes = line.notes;
      },
      ...this.#tiles.records,
      ...Object.fromEntries(ENTITY_KINDS.map((kind) => [kind.word, (line: Line) => this.#readEntity(kind, line)])),
      ...Object.fromEntries(RECORD_KINDS.map((kind) => [kind.word, (line: Line) => this.#readRecord(kind, line)])),
    };
  }

  /** A line of an unknown kind is another program's entity, if it has a place. */
  readonly other = (line: Line): void => {
    const { spelling } = line;
    const name = line.isAtNumber || !line.hasMore ? "" : line.text("the name");
    if (line.remaining < 2 || parseWhole(line.peek() ?? "") === undefined) {
      line.fail(() =>
        `${inQuotes(spelling)} is not a known record, and the line gives no x and y as an entity would.` +
        this.#hint(spelling)
      );
    }
    const [x, y] = [this.#extent.readX(line), this.#extent.readY(line)];
    const kind = this.#unknownKinds.get(spelling) ?? this.#meetUnknown(line);
    this.#entities.push({ kind, name, x, y, values: {}, extra: rest(line), notes: line.notes, line: line.number });
  };

  finish(): World {
    const world = new World(this.#extent.width, this.#extent.height);
    world.layout = { ...this.#tiles.finish(world), margins: this.source.margins, sizeNotes: this.#sizeNotes };
    world.records = this.#unplaced;
    this.#placeEntities(world);
    if (!this.source.hasErrors) checkCampaign(world, this.source);
    return world;
  }

  #hint(spelling: string): string {
    return suggestion(spelling, [...Object.keys(this.records), "format", ...this.otherKeywords]);
  }

  #meetUnknown({ spelling, number }: Line): EntityKind {
    const hint = this.source.warnings.shows(number) ? this.#hint(spelling) : "";
    this.source.warn(
      number,
      `${inQuotes(spelling)} is not a known kind of entity; it is kept, with a stand-in.${hint}`,
    );
    const kind = unknownKind(spelling);
    this.#unknownKinds.set(spelling, kind);
    return kind;
  }

  #readEntity(kind: EntityKind, line: Line): void {
    const isNameless = line.isAtNumber;
    const name = isNameless ? "" : line.text("the name");
    const [x, y] = [this.#extent.readX(line), this.#extent.readY(line)];
    const values = isNameless ? readNamelessValues(kind, line) : readValues(kind, line);
    const extra = this.#readExtra(kind, line);
    this.#entities.push({ kind, name, x, y, values, extra, notes: line.notes, line: line.number });
  }

  #readRecord(kind: Kind, line: Line): void {
    const name = line.text("the name");
    const values = readValues(kind, line);
    const extra = this.#readExtra(kind, line);
    this.#unplaced.push({ kind, name, values, extra, notes: line.notes, line: line.number });
  }

  /** After numbers these are another program's. Where a line holds words, they are more likely a slip. */
  #readExtra(kind: Kind, line: Line): string[] | undefined {
    const extra = rest(line);
    if (extra && (RECORD_KINDS.includes(kind) || kind.fields.some(({ type }) => type !== "whole"))) {
      const labels = kind.fields.filter((field) => field.isLabelled).map(({ key }) => key);
      const hint = suggestion(extra[0], labels) || " Text with spaces goes in double quotes.";
      this.source.warn(
        line.number,
        `${inQuotes(extra[0])} is past the fields of "${kind.word}", and is unused.${hint}`,
      );
    }
    return extra;
  }

  #placeEntities(world: World): void {
    const overruled = new Overruled<number>();
    for (const entity of this.#entities) {
      const { x, y, line = 0 } = entity;
      if (!this.#extent.admits(x, y, line)) continue;
      const earlier = world.entityAt(x, y);
      if (earlier) {
        overruled.add(cellKey(x, y), asComments(earlier));
        this.source.warn(
          line,
          `line ${earlier.line} and line ${line} both put an entity at ${x} ${y}; ` +
            `the later wins, and a save keeps the earlier as a comment.`,
        );
      }
      world.place(entity);
    }
    for (const entity of world.entities()) {
      const notes = overruled.above(cellKey(entity.x, entity.y), entity.notes);
      if (notes !== entity.notes) world.place({ ...entity, notes });
    }
  }
}

function rest(line: Line): string[] | undefined {
  return line.hasMore ? line.rest() : undefined;
}

function asComments(entity: Entity): string[] {
  const text = `# ${formatRecord(entity.kind.word, entityFields(entity))}`;
  return [...entity.notes?.above ?? [], entity.notes?.beside ? `${text}  ${entity.notes.beside}` : text];
}
