import type { Writer } from "../../files/writer.ts";
import { isEntity, type Item, keywordOf } from "../schema.ts";
import { type FileLayout, inFileOrder, lineOf, type World } from "../world.ts";
import { entityFields, recordFields } from "./item_writer.ts";
import { writeCells, writeRows } from "./tile_writer.ts";

export interface WriteOptions {
  /** By default, the form that the world was read in. */
  readonly form?: FileLayout["form"];
  /** The keywords of the file that holds the world. An unknown kind spelled like one gets a `_` after it. */
  readonly reserved?: readonly string[];
}

export function writeWorld(world: World, out: Writer, { form, reserved = [] }: WriteOptions = {}): void {
  const { layout } = world;
  const items = [...world.records, ...[...world.entities()].sort(inFileOrder)].sort((a, b) => lineOf(a) - lineOf(b));
  const write = (item: Item): void => {
    const word = keywordOf(item.kind);
    const keyword = reserved.includes(word.toLowerCase()) ? `${word}_` : word;
    out.noted(item.notes, keyword, isEntity(item) ? entityFields(item) : recordFields(item));
  };
  out.noted(layout.sizeNotes, "size", [world.width, world.height]);
  items.filter((item) => lineOf(item) < layout.firstTileLine).forEach(write);
  ((form ?? layout.form) === "rows" ? writeRows : writeCells)(world, out);
  items.filter((item) => lineOf(item) >= layout.firstTileLine).forEach(write);
}
