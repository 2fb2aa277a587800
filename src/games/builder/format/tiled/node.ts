import { inQuotes } from "../../../../base/words.ts";
import { fileError } from "../../../../files/problems.ts";

/** An object of one of Tiled's files in the shape of its JSON format. It trusts no field to be what it should. */
export class Node {
  readonly #fields: Readonly<Record<string, unknown>>;

  /** `file` is the path of the file that it is in. */
  constructor(readonly file: string, value: unknown) {
    if (typeof value !== "object" || value === null || Array.isArray(value)) this.damaged("an object is missing");
    this.#fields = value as Record<string, unknown>;
  }

  raw(key: string): unknown {
    return this.#fields[key] ?? undefined;
  }

  has(key: string): boolean {
    return this.raw(key) !== undefined;
  }

  text(key: string): string {
    const value = this.raw(key) ?? "";
    return typeof value === "object" ? this.damaged(`${inQuotes(key)} is not a text`) : String(value);
  }

  /** Without a `usual` value it has to be there. */
  number(key: string, usual?: number): number {
    const value = this.text(key) === "" ? usual ?? NaN : Number(this.text(key));
    return Math.abs(value) <= 2 ** 32 ? value : this.damaged(`${inQuotes(key)} is not a number, or is far too large`);
  }

  whole(key: string, least: number, usual?: number): number {
    const value = this.number(key, usual);
    return Number.isInteger(value) && value >= least ? value : this.damaged(`${inQuotes(key)} cannot be ${value}`);
  }

  flag(key: string, usual = false): boolean {
    return this.has(key) ? ["1", "true"].includes(this.text(key)) : usual;
  }

  child(key: string): Node {
    return new Node(this.file, this.raw(key) ?? {});
  }

  list(key: string): Node[] {
    const values = this.raw(key) ?? [];
    if (!Array.isArray(values)) this.damaged(`${inQuotes(key)} is not a list`);
    return values.map((value) => new Node(this.file, value));
  }

  /** Tiled 1.9 calls it the class. */
  get type(): string {
    return this.text("type") || this.text("class");
  }

  /** Its custom properties, but for those that hold others. */
  get properties(): Map<string, string> {
    const simple = this.list("properties").filter((each) => typeof each.raw("value") !== "object");
    return new Map(simple.map((each) => [each.text("name"), each.text("value")]));
  }

  /** With the fields of `template` where it has none. */
  over(template: Node): Node {
    const properties = [template, this].flatMap((node) => node.list("properties").map((each) => each.#fields));
    return new Node(this.file, { ...template.#fields, ...this.#fields, properties });
  }

  refuse(predicate: string): never {
    throw fileError(this.file, predicate);
  }

  damaged(reason: string): never {
    this.refuse(`is damaged: ${reason}.`);
  }
}
