/** Who names whom in a world, by the rows of the kinds alone. */

import { allKinds, mapKind } from "../../../../world/kinds.ts";
import { allMaps } from "../../../../world/maps.ts";
import { usualName } from "../../../../world/new_items.ts";
import { type Entity, type FieldSpec, isEntity, type Item, type Kind, type Value } from "../../../../world/schema.ts";
import { inFileOrder, type World } from "../../../../world/world.ts";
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
  return [
    ...maps.flatMap((map) => map.header && accepts(map.header.kind) ? [{ item: map.header, map }] : []),
    ...world.records.filter(({ kind }) => accepts(kind)).map((item) => ({ item, map: world })),
    ...maps.flatMap((map) => entitiesOn(map).map((item) => ({ item, map }))),
  ];
}

/** Changes an item where it stands. If it has a new name, whatever named it names it still. */
export function replaceItem(editor: WorldEditor, { item, map }: Located, edited: Item): void {
  const [first] = itemsOf(editor.world, ({ word }) => word === item.kind.word)
    .filter((other) => isSameName(other.item.name, item.name));
  put(editor, { item, map }, edited);
  // Of two with one name, the first is the one that is meant.
  if (first?.item !== item || item.name === "" || item.kind.owner) return;
  renameReferences(editor, item.kind.word, item.name, edited.name);
}

export function renameReferences(editor: WorldEditor, sort: string, from: string, to: string): void {
  if (from === to) return;
  const renamed = (value: Value): Value =>
    typeof value === "object" ? value.map((name) => isSameName(name, from) ? to : name) : to;
  const fieldsOf = ({ fields }: Kind): FieldSpec[] => fields.filter((field) => sortsOf(field).includes(sort));
  const isOwned = ({ owner }: Kind): boolean => owner?.includes(sort) ?? false;
  for (const { item, map } of itemsOf(editor.world, (kind) => isOwned(kind) || fieldsOf(kind).length > 0)) {
    const name = isOwned(item.kind) && isSameName(item.name, from) ? to : item.name;
    const changes = fieldsOf(item.kind).flatMap(({ key, fallsBackOnName }) => {
      const value = item.values[key] || (fallsBackOnName ? sort === "sprite" ? artWord(item.name) : item.name : []);
      return [value].flat().some((name) => isSameName(String(name), from)) ? [[key, renamed(value)]] : [];
    });
    if (changes.length === 0 && name === item.name) continue;
    put(editor, { item, map }, { ...item, name, values: { ...item.values, ...Object.fromEntries(changes) } });
  }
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
