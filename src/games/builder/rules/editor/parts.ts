/** Records that belong to an item, as lines and errands do to a person, and the names that a form can offer. */

import { allKinds } from "../../../../world/kinds.ts";
import { type FieldSpec, isEntity, type Item, type Kind, textOf } from "../../../../world/schema.ts";
import type { World } from "../../../../world/world.ts";
import { mayDefine, namesDefinedBy } from "./defined_names.ts";
import { isSameName, itemsOf, sortsOf } from "./references.ts";

export interface KnownName {
  readonly name: string;
  readonly sort: string;
  /** The name of the map that it stands on, if that has one. */
  readonly map?: string;
}

/** The kinds of record that can belong to an item of this kind. */
export function partKinds({ word }: Kind): Kind[] {
  return allKinds().filter((kind) => {
    const field = ownerField(kind);
    return (field ? sortsOf(field) : kind.owner)?.includes(word);
  });
}

export function partsOf(world: World, { kind, name }: Item): Item[] {
  const kinds = partKinds(kind);
  const ownerOf = (part: Item): string => part.kind.part?.by ? textOf(part, part.kind.part.by) : part.name;
  return name === ""
    ? []
    : world.records.filter((part) => kinds.includes(part.kind) && isSameName(ownerOf(part), name));
}

export function newPart(kind: Kind, { name }: Item): Item {
  const field = ownerField(kind);
  return field ? { kind, name: "", values: { [field.key]: name } } : { kind, name, values: {} };
}

/** The names of the world's items of these kinds, and those that its fields give to these sorts, as to a flag. */
export function namesIn(world: World, sorts: readonly string[]): KnownName[] {
  const defined = itemsOf(world, (kind) => mayDefine(kind, sorts)).flatMap(({ item }) => namesDefinedBy(item))
    .filter(({ sort }) => sorts.includes(sort));
  const items = itemsOf(world, ({ word, isVerbatim }) => !isVerbatim && sorts.includes(word));
  return [
    ...defined,
    ...items.map(({ item, map }) => ({
      name: item.name,
      sort: item.kind.word,
      map: isEntity(item) ? map.name : undefined,
    })),
  ];
}

function ownerField({ part, fields }: Kind): FieldSpec | undefined {
  return fields.find(({ key }) => key === part?.by);
}
