import { inQuotes } from "../../base/words.ts";
import { formatRecord } from "../../files/fields.ts";
import { type Line, Mistake } from "../../files/line.ts";
import type { Source } from "../../files/source.ts";
import { entityKinds, recordKinds } from "../registry.ts";
import { type Entity, type EntityKind, keywordOf, NO_VALUES } from "../schema.ts";
import { cellKey, type World } from "../world.ts";
import { readExtra } from "./extra_fields.ts";
import { readName, readNamelessValues, readValues } from "./item_reader.ts";
import { entityFields } from "./item_writer.ts";
import { ReplacedComments } from "./notes.ts";
import type { SizeReader } from "./size_reader.ts";

/** Whether a line goes on as an entity's does: with a name or none, and then two numbers. */
export function givesPlace(line: Line): boolean {
  const ahead = line.fork();
  if (ahead.hasMore && !ahead.isAtNumber) ahead.text("the name");
  if (!ahead.isAtNumber) return false;
  ahead.text("x");
  return ahead.isAtNumber;
}

/** Reads the entity layer. Nothing is placed until the size is known. */
export class EntityReader {
  readonly #entities: Entity[] = [];
  readonly #foreignKinds = new Map<string, EntityKind>();
  readonly #ownWords = new Set([...entityKinds(), ...recordKinds()].map(({ word }) => word));
  readonly #warnedAbout = new Set<string>();

  constructor(private readonly source: Source, private readonly size: SizeReader) {}

  /** Another program may have a `chest` or a `blob` with other fields, so for such a word a misfit is no error. */
  read(kind: EntityKind, line: Line): void {
    const misfit = kind.isCommon ? undefined : this.#misfitOf(kind, line.fork());
    if (misfit) {
      const outcome = `So the line is kept as another program's ${inQuotes(kind.word)}, with a stand-in.`;
      return this.readForeign(line, () => `${misfit.explain()} ${outcome}`);
    }
    const isNameless = line.isAtNumber;
    const { name, x, y } = this.#readHead(line, kind);
    const values = isNameless ? readNamelessValues(kind, line) : readValues(kind, line);
    const extra = readExtra(kind, line, this.source);
    this.#entities.push({ kind, name, x, y, values, extra, notes: line.notes, line: line.number });
  }

  /** Keeps the line as it was typed. The first of each kind gets the warning. */
  readForeign(line: Line, warning: () => string): void {
    const { name, x, y } = this.#readHead(line);
    const kind = this.#foreignKinds.get(line.spelling) ?? this.#meetForeign(line, warning);
    const extra = line.hasMore ? line.rest() : undefined;
    this.#entities.push({ kind, name, x, y, values: NO_VALUES, extra, notes: line.notes, line: line.number });
  }

  finish(world: World): void {
    const overruled = new ReplacedComments<number>();
    for (const entity of this.#entities) {
      if (!this.size.admits(entity.x, entity.y, entity.line ?? 0)) continue;
      const earlier = world.entityAt(entity.x, entity.y);
      if (earlier) {
        overruled.add(cellKey(entity.x, entity.y), asComments(earlier));
        this.#warnOfClash(earlier, entity);
      }
      world.place(entity);
    }
    for (const entity of world.entities()) {
      const notes = overruled.above(cellKey(entity.x, entity.y), entity.notes);
      if (notes !== entity.notes) world.place({ ...entity, notes });
    }
  }

  #readHead(line: Line, kind?: EntityKind): Pick<Entity, "name" | "x" | "y"> {
    const name = line.isAtNumber ? "" : kind ? readName(kind, line) : line.text("the name");
    return { name, x: this.size.readX(line), y: this.size.readY(line) };
  }

  #misfitOf(kind: EntityKind, line: Line): Mistake | undefined {
    this.#readHead(line);
    try {
      readValues(kind, line);
      return undefined;
    } catch (thrown) {
      if (thrown instanceof Mistake) return thrown;
      throw thrown;
    }
  }

  #meetForeign({ spelling, keyword, number }: Line, warning: () => string): EntityKind {
    const kind = foreignKind(spelling, this.#ownWords);
    if (!this.#warnedAbout.has(keyword)) this.source.warn(number, this.source.warnings.shows(number) ? warning() : "");
    this.#warnedAbout.add(keyword);
    this.#foreignKinds.set(spelling, kind);
    return kind;
  }

  #warnOfClash(earlier: Entity, { x, y, line = 0 }: Entity): void {
    this.source.warn(
      line,
      `line ${earlier.line} and line ${line} both put an entity at ${x} ${y}; ` +
        `the later wins, and a save keeps the earlier as a comment.`,
    );
  }
}

/** Another program's kind, which keeps its spelling and all its fields. Its `chest` must never pass for ours. */
function foreignKind(keyword: string, ownWords: ReadonlySet<string>): EntityKind {
  const word = ownWords.has(keyword.toLowerCase()) ? `foreign ${keyword}` : keyword;
  return { word, keyword, about: "From another program; it is kept as it is.", fields: [] };
}

function asComments(entity: Entity): string[] {
  const { above = [], beside } = entity.notes ?? {};
  const record = formatRecord(keywordOf(entity.kind), entityFields(entity));
  return [...above, (beside ? ["#", record, "", beside] : ["#", record]).join(" ")];
}
