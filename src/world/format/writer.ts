import { formatRecord } from "../../files/fields.ts";
import { GRID_RECORD } from "../../files/kind.ts";
import { Writer } from "../../files/writer.ts";
import { isEntity, type Item, keywordOf } from "../schema.ts";
import { type FileLayout, inFileOrder, lineOf, type World } from "../world.ts";
import { entityFields, recordFields } from "./item_writer.ts";
import { sectionedText } from "./seconds.ts";
import type { TileLines } from "./tile_lines.ts";
import { writeCells, writeRows } from "./tile_writer.ts";

export interface WriteOptions {
  /** By default, the form that the world was read in. With "none", a mark stands in for the tiles. */
  readonly form?: FileLayout["form"] | "none";
  /** The keywords of the file that holds the world. An unknown kind spelled like one gets a `_` after it. */
  readonly reserved?: readonly string[];
  /** For tidying the file that the world has just been read from, so that comments stay with their lines. */
  readonly from?: TileLines;
  /** For the entities of a sectioned world, whose size is its grid's business. */
  readonly isSectioned?: boolean;
}

const ITEMS_A_STEP = 1000;

export function writeWorld(world: World, out: Writer, options: WriteOptions = {}): void {
  for (const _ of writeInSteps(world, out, options));
}

/** The text of a world's file in pieces of about a row, so that a large one can be written between frames. */
export function* worldInPieces(world: World): Generator<string> {
  const out = new Writer("world");
  for (const _ of writeInSteps(world, out, {})) yield out.takePiece();
  yield out.finish();
}

function* writeInSteps(world: World, out: Writer, options: WriteOptions): Generator<void> {
  const { layout: { firstTileLine }, width, height } = world;
  const { form = world.layout.form, from, isSectioned } = options;
  const items = [...world.records, ...[...world.entities()].sort(inFileOrder)].sort((a, b) => lineOf(a) - lineOf(b));
  if (!isSectioned) out.text(formatRecord("size", [width, height]), from?.size);
  yield* writeItems(items.filter((item) => lineOf(item) < firstTileLine), out, options);
  if (form !== "none") yield* (form === "rows" ? writeRows : writeCells)(world, out, from);
  else if (!isSectioned) out.record(GRID_RECORD);
  yield* writeItems(items.filter((item) => lineOf(item) >= firstTileLine), out, options);
}

function* writeItems(items: readonly Item[], out: Writer, options: WriteOptions): Generator<void> {
  const { reserved = [], from, isSectioned } = options;
  for (const [index, item] of items.entries()) {
    const word = keywordOf(item.kind);
    const keyword = reserved.includes(word.toLowerCase()) ? `${word}_` : word;
    const text = isSectioned && isEntity(item)
      ? sectionedText(item)
      : formatRecord(keyword, isEntity(item) ? entityFields(item) : recordFields(item));
    for (const earlier of from?.overruled.by(item.line ?? 0) ?? []) out.commentOut(earlier);
    out.text(text, from && item.line);
    if ((index + 1) % ITEMS_A_STEP === 0) yield;
  }
}
