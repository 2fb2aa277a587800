import type { FileText } from "../../files/file_text.ts";
import { lineFrom } from "../../files/scanner.ts";
import type { Entity, EntityKind, Values } from "../schema.ts";
import { type Fields, readEntityValues } from "./item_reader.ts";

/** The text that packed entities came from. */
export interface EntityText {
  readonly text: FileText;
  readonly inSeconds: boolean;
  /** Whoever asks for one field of an entity mostly goes on to another. */
  last?: { readonly start: number; readonly fields: Fields };
}

/** An entity whose fields are read from its line whenever they are wanted, for a world with millions of words. */
export class PackedEntity implements Entity {
  /** As properties of each entity and not of the class, so that a copy by `{ ...entity }` has them. */
  static readonly #FIELDS = {
    values: {
      enumerable: true,
      get(this: PackedEntity): Values {
        return this.#fields.values;
      },
    },
    extra: {
      enumerable: true,
      get(this: PackedEntity): Fields["extra"] {
        return this.#fields.extra;
      },
    },
  };

  declare readonly values: Values;
  declare readonly extra: Fields["extra"];
  readonly #from: EntityText;
  readonly #start: number;

  constructor(
    readonly kind: EntityKind,
    readonly name: string,
    readonly x: number,
    readonly y: number,
    readonly line: number,
    from: EntityText,
    start: number,
  ) {
    this.#from = from;
    this.#start = start;
    Object.defineProperty(this, "values", PackedEntity.#FIELDS.values);
    Object.defineProperty(this, "extra", PackedEntity.#FIELDS.extra);
  }

  get #fields(): Fields {
    const [from, start] = [this.#from, this.#start];
    if (from.last?.start !== start) {
      const line = lineFrom(from.text, start, this.line);
      const isNameless = line.isAtNumber;
      for (let head = isNameless ? 2 : 3; head > 0; head--) line.text("the name and the place");
      const values = readEntityValues(this.kind, line, isNameless, from.inSeconds);
      from.last = { start, fields: { values, extra: line.hasMore ? line.rest() : undefined } };
    }
    return from.last.fields;
  }
}
