/** What the kinds of entity and record look like as data, so that one reader, writer and panel serve them all. */

import { otherSpelling } from "../base/spellings.ts";
import type { SpriteUse } from "../base/sprite.ts";

interface FieldBase {
  /** One lower-case word: the label in the panel, and in the file if the field is labelled. */
  readonly key: string;
  /** A short phrase for the panel: "milliseconds between steps". */
  readonly about: string;
  /** Written as `key value`, in any order, after the fields that are known by their position. */
  readonly isLabelled?: boolean;
  /** It is known by its position even if it is spelled like a label. */
  readonly isNeeded?: boolean;
  /** The heading that a form puts it under, with others of its kind. */
  readonly group?: string;
  /** Left empty, it means the monster or sprite that has its item's name, if there is one. */
  readonly fallsBackOnName?: boolean;
}

export interface WholeField extends FieldBase {
  readonly type: "whole";
  readonly least: number;
  readonly most: number;
  readonly default: number;
  /** It may be typed with a currency sign. */
  readonly isMoney?: boolean;
  /** A new one gets a random value in this range. */
  readonly fresh?: readonly [least: number, most: number];
}

export interface TextField extends FieldBase {
  readonly type: "text";
  readonly default?: string;
  /** The sort of name that it gives, or that it uses, where that is no entity or record: "lock". */
  readonly defines?: string;
  readonly refers?: readonly string[];
  /** It names a sprite with this use, which a form offers as pictures. */
  readonly picture?: SpriteUse;
}

export interface ChoiceField extends FieldBase {
  readonly type: "choice";
  /** The first is the default. */
  readonly choices: readonly string[];
}

/** One name, or a list of names, of other entities or records. A list comes last unless it is labelled. */
export interface NameField extends FieldBase {
  readonly type: "name" | "list";
  /** The kinds, or the sorts that fields define, whose names the panel offers. */
  readonly of: readonly string[];
  /** Any name will do, and becomes one of this sort: "flag". */
  readonly defines?: string;
}

export type FieldSpec = WholeField | TextField | ChoiceField | NameField;
export type Value = number | string | readonly string[];
export type Values = Readonly<Record<string, Value | undefined>>;

export const NO_VALUES: Values = {};

export interface Kind {
  /** Its name, which no other kind has. */
  readonly word: string;
  /** The keyword of its lines, where that is not its word. */
  readonly keyword?: string;
  /**
   * How the form of its owner offers it: by what name, and with which folded fields shown. The owner is the one that the
   * field `by` names, or else the one whose name it bears.
   */
  readonly part?: { readonly name: string; readonly by?: string; readonly shows?: readonly string[] };
  /** One sentence for the builder. */
  readonly about: string;
  readonly fields: readonly FieldSpec[];
  /** A world should hold one at most, so the builder replaces the one that is there. */
  readonly isSingle?: boolean;
  /** Its name is running text, so a field after it is a slip. */
  readonly isText?: boolean;
  /** Its name is not its own, but that of an item of one of these kinds, which may have many such records. */
  readonly owner?: readonly string[];
  /** Its game reads it, and the world only keeps it: all its fields, its name too, are the item's `extra`. */
  readonly isVerbatim?: boolean;
}

export interface EntityKind extends Kind {
  /** The key that selects it in the builder. */
  readonly key?: string;
  /** The field by which two of them lead to each other, so that the builder places them in pairs. */
  readonly joins?: string;
  /** Nobody can stand on it. */
  readonly isSolid?: boolean;
  /** It names a rectangle from its place, by its `width` and `height`, and leaves every cell free for others. */
  readonly isArea?: boolean;
  /** Every program that writes worlds agrees on its fields, so a line that does not fit them is an error. */
  readonly isCommon?: boolean;
  /** The order in which other programs give the values of one without a name, if they give just so many. */
  readonly namelessOrder?: readonly string[];
}

/** An entity or a record. It is never changed, only replaced, so worlds and histories can share it. */
export interface Item<K extends Kind = Kind> {
  readonly kind: K;
  /** Empty for an entity that has none. */
  readonly name: string;
  /** Only those that were given: read them with `wholeOf`, `textOf` and `listOf`, which know the defaults. */
  readonly values: Values;
  /** Fields after the known ones, as typed. */
  readonly extra?: readonly string[];
  /** Where it stood in its file, which keeps its place in a save. */
  readonly line?: number;
}

export interface Entity extends Item<EntityKind> {
  readonly x: number;
  readonly y: number;
}

/** Some of the words of a verbatim record, as its game takes them. */
export interface VerbatimField {
  readonly key: string;
  readonly values: readonly string[];
  /** Its key stands before its values in the line. */
  readonly isLabelled?: boolean;
  /** It may have any number of values. */
  readonly isList?: boolean;
  readonly defines?: string;
  readonly refers?: readonly string[];
}

export function verbatimKind(word: string, about: string): Kind {
  return { word, about, fields: [], isVerbatim: true };
}

export function verbatimItem(kind: Kind, extra: readonly string[], line?: number): Item {
  return { kind, name: extra[0] ?? "", values: NO_VALUES, extra, line };
}

export function withVerbatimFields({ kind, line }: Item, fields: readonly VerbatimField[]): Item {
  return verbatimItem(
    kind,
    fields.flatMap(({ key, values, isLabelled }) => isLabelled ? [key, ...values] : values),
    line,
  );
}

export function labelled(...fields: readonly FieldSpec[]): FieldSpec[] {
  return fields.map((field) => ({ ...field, isLabelled: true }));
}

export function isEntity(item: Item): item is Entity {
  return "x" in item;
}

export function keywordOf({ keyword, word }: Kind): string {
  return keyword ?? word;
}

/** Spares a paragraph of a story from being looked up. */
const LONGEST_LABEL = 24;

interface FieldIndex {
  readonly byKey: ReadonlyMap<string, FieldSpec>;
  readonly labels: readonly string[];
}

/** Kept, since a kind may have forty fields and a file a million lines. */
const indexes = new WeakMap<readonly FieldSpec[], FieldIndex>();

function indexOf({ fields }: Kind): FieldIndex {
  let index = indexes.get(fields);
  if (!index) {
    const labels = fields.filter(({ isLabelled }) => isLabelled).map(({ key }) => key);
    indexes.set(fields, index = { byKey: new Map(fields.toReversed().map((field) => [field.key, field])), labels });
  }
  return index;
}

export function fieldOf(kind: Kind, key: string): FieldSpec | undefined {
  return indexOf(kind).byKey.get(key);
}

export function labelsOf(kind: Kind): readonly string[] {
  return indexOf(kind).labels;
}

/** The field that `label` announces, in any letter case. */
export function labelledField(kind: Kind, label: string | undefined): FieldSpec | undefined {
  if (label === undefined || label.length > LONGEST_LABEL) return undefined;
  const { byKey } = indexOf(kind);
  const field = byKey.get(label) ?? byKey.get(label.toLowerCase()) ?? byKey.get(otherSpelling(label.toLowerCase()));
  return field?.isLabelled ? field : undefined;
}

function defaultOf(field: FieldSpec): Value {
  if (field.type === "list") return [];
  if (field.type === "choice") return field.choices[0];
  return ("default" in field ? field.default : undefined) ?? "";
}

export function valueOf(item: Item, key: string): Value {
  const given = item.values[key];
  if (given !== undefined) return given;
  const field = fieldOf(item.kind, key);
  if (!field) throw new Error(`A ${item.kind.word} has no field "${key}".`);
  return defaultOf(field);
}

export function wholeOf(item: Item, key: string): number {
  return valueOf(item, key) as number;
}

/** Of a text, choice or name field. A name that is left out is empty. */
export function textOf(item: Item, key: string): string {
  return valueOf(item, key) as string;
}

export function listOf(item: Item, key: string): readonly string[] {
  return valueOf(item, key) as readonly string[];
}
