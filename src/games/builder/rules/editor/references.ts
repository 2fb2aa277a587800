/** Who names whom in a world, by the rows of the kinds alone. */

import { allKinds, mapKind, verbatimFields } from "../../../../world/kinds.ts";
import { allMaps } from "../../../../world/maps.ts";
import { usualName } from "../../../../world/new_items.ts";
import {
  type Entity,
  type FieldSpec,
  isEntity,
  type Item,
  type Kind,
  valueOf,
  withVerbatimFields,
} from "../../../../world/schema.ts";
import { inFileOrder, type World } from "../../../../world/world.ts";
import { isLocalSort, mayDefine, namesDefinedBy, sortDefinedBy } from "./defined_names.ts";
import type { WorldEditor } from "./world_editor.ts";

/** An entity or a map's header with its map, or a record with the world. */
export interface Located<T extends Item = Item> {
  readonly item: T;
  readonly map: World;
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** A name as a tile or a sprite has it: "Mud Troll" is drawn by `mud-troll`. */
export function artWord(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, "-");
}

/** The sorts of thing that a field may name. */
export function sortsOf(field: FieldSpec): readonly string[] {
  if (field.type === "text") return field.picture ? ["sprite"] : field.refers ?? [];
  return "of" in field ? field.of : [];
}

/** Headers, records and entities of the kinds that `accepts` takes, each sort in the order of the file. */
export function itemsOf(world: World, accepts: (kind: Kind) => boolean): Located[] {
  const maps = allMaps(world);
  const wanted = new Set(allKinds().filter(accepts));
  const entitiesOn = (map: World): Entity[] => map.entitiesWhere(({ kind }) => wanted.has(kind)).sort(inFileOrder);
  // Packed records are unpacked only if any is wanted.
  const [hasRecords] = world.recordList.where(accepts);
  return [
    ...maps.flatMap((map) => map.header && accepts(map.header.kind) ? [{ item: map.header, map }] : []),
    ...(hasRecords ? world.records : []).filter(({ kind }) => accepts(kind)).map((item) => ({ item, map: world })),
    ...maps.flatMap((map) => entitiesOn(map).map((item) => ({ item, map }))),
  ];
}

/** A flag, lock, topic or class whose references went along with it. */
export interface Renaming {
  readonly sort: string;
  readonly from: string;
  readonly to: string;
}

/** Changes an item where it stands. If it has a new name, or gives one, whatever named the old one has the new. */
export function replaceItem(editor: WorldEditor, { item, map }: Located, edited: Item): Renaming[] {
  const [first] = itemsOf(editor.world, ({ word }) => word === item.kind.word)
    .filter((other) => isSameName(other.item.name, item.name));
  put(editor, { item, map }, edited);
  // Of two with one name, the first is the one that is meant.
  if (first?.item === item && item.name !== "" && !item.kind.owner && !item.kind.isVerbatim) {
    renameReferences(editor, item.kind.word, item.name, edited.name);
  }
  return renamings(item, edited).filter((renaming) => followRenaming(editor, renaming, item, edited));
}

/** Of each sort, the one name that has made way for one other. */
function renamings(item: Item, edited: Item): Renaming[] {
  const [before, after] = [namesDefinedBy(item), namesDefinedBy(edited)];
  return [...new Set(before.map(({ sort }) => sort))].flatMap((sort) => {
    const [old, fresh] = [before, after].map((all) => all.filter((each) => each.sort === sort).map(({ name }) => name));
    const [gone, come] = [[old, fresh], [fresh, old]]
      .map(([names, others]) => names.filter((name) => !others.some((other) => isSameName(name, other))));
    return gone.length === 1 && come.length === 1 ? [{ sort, from: gone[0], to: come[0] }] : [];
  });
}

/**
 * Tells whether anything followed. While another item gives the old name, or something asks for the new one already,
 * the item has only gone over from one name to another. So has a reply that leaves the topic that talks begin with.
 */
function followRenaming(editor: WorldEditor, { sort, from, to }: Renaming, item: Item, edited: Item): boolean {
  const isLocal = isLocalSort(sort);
  const isUsual = item.kind.fields.some((field) =>
    field.type === "text" && field.defines === sort && isSameName(field.default ?? "", from)
  );
  if (isLocal && (isUsual || !isSameName(item.name, edited.name))) return false;
  const items = itemsOf(editor.world, (kind) => mayDefine(kind, [sort]) || mayRefer(kind, sort))
    .filter((other) => !isLocal || isSameName(other.item.name, item.name));
  const isStillGiven = items.flatMap(({ item }) => namesDefinedBy(item))
    .some((defined) => defined.sort === sort && isSameName(defined.name, from));
  const isAskedFor = items.some(({ item }) => withReferences(item, { sort, from: to, to }) !== item);
  return !isStillGiven && !isAskedFor && renameAmong(editor, items, { sort, from, to });
}

export function renameReferences(editor: WorldEditor, sort: string, from: string, to: string): void {
  if (from !== to) renameAmong(editor, itemsOf(editor.world, (kind) => mayRefer(kind, sort)), { sort, from, to });
}

function mayRefer({ owner, fields, isVerbatim }: Kind, sort: string): boolean {
  return isVerbatim || owner?.includes(sort) || fields.some((field) => sortsOf(field).includes(sort));
}

/** Tells whether any of them changed. */
function renameAmong(editor: WorldEditor, items: readonly Located[], renaming: Renaming): boolean {
  const changes = items.map((located) => ({ located, edited: withReferences(located.item, renaming) }))
    .filter(({ located, edited }) => edited !== located.item);
  for (const { located, edited } of changes) put(editor, located, edited);
  return changes.length > 0;
}

/** The very same item, if it does not refer to the old name. */
function withReferences(item: Item, { sort, from, to }: Renaming): Item {
  const isMeant = (name: string | number): boolean => isSameName(String(name), from);
  const renamed = (names: readonly string[]): string[] => names.map((name) => isMeant(name) ? to : name);
  if (item.kind.isVerbatim) {
    const fields = verbatimFields(item);
    const referring = fields.filter(({ refers, values }) => refers?.includes(sort) && values.some(isMeant));
    const edited = fields.map((field) =>
      referring.includes(field) ? { ...field, values: renamed(field.values) } : field
    );
    return referring.length > 0 ? withVerbatimFields(item, edited) : item;
  }
  const isOwned = item.kind.owner?.includes(sort) && isMeant(item.name);
  const changes = item.kind.fields.filter((field) => sortsOf(field).includes(sort) && !sortDefinedBy(field))
    .flatMap(({ key, fallsBackOnName }) => {
      const value = valueOf(item, key) || (fallsBackOnName ? sort === "sprite" ? artWord(item.name) : item.name : []);
      return [value].flat().some(isMeant) ? [[key, typeof value === "object" ? renamed(value) : to]] : [];
    });
  if (changes.length === 0 && !isOwned) return item;
  return { ...item, name: isOwned ? to : item.name, values: { ...item.values, ...Object.fromEntries(changes) } };
}

/**
 * Names new entities by their place. Where something could refer to one, the name is also unlike all others in the
 * world, since the entity that was first given it may have moved, or be on another map.
 */
export function namer(world: World): (entity: Entity) => Entity {
  const named = new Set(allKinds().flatMap(({ fields }) => fields.flatMap(sortsOf)));
  let taken: Set<string> | undefined;
  return (entity) => {
    const usual = usualName(entity.kind, entity.x, entity.y);
    if (!named.has(entity.kind.word)) return { ...entity, name: usual };
    taken ??= new Set(itemsOf(world, ({ word }) => named.has(word)).map(({ item }) => item.name.toLowerCase()));
    let name = usual;
    for (let count = 2; taken.has(name); count++) name = `${usual}_${count}`;
    return { ...entity, name };
  };
}

/** Such as `key_2_1`, and not one that a person gave. */
export function hasMadeUpName({ kind, name }: Entity): boolean {
  return name.replace(/(_\d+){2,3}$/, "_0_0") === usualName(kind, 0, 0);
}

function put(editor: WorldEditor, { item, map }: Located, edited: Item): void {
  if (isEntity(edited)) editor.place(edited, map);
  else if (item.kind === mapKind()) editor.setHeader(edited, map);
  else editor.setRecords(editor.world.records.map((record) => record === item ? edited : record));
}
