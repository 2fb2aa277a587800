/** The lines of a world's own tiles, floors and sprites. */

import type { Colour } from "../../base/colour.ts";
import { range } from "../../base/numbers.ts";
import { colourField } from "../../files/colour_field.ts";
import { formatRecord, quoted } from "../../files/fields.ts";
import { nameField } from "../../files/line.ts";
import type { Writer } from "../../files/writer.ts";
import { opacityOf } from "../../terminal/images/bitmap.ts";
import type { Sprite } from "../../base/sprite.ts";
import type { FloorDefinition, TileDefinition } from "../tiles.ts";

export interface SpriteText {
  readonly head: string;
  /** Those that it was read with, and then one for each new colour. */
  readonly legends: readonly string[];
  /** The symbols of each row. */
  readonly rows: readonly string[];
}

export function tileText({ word, ground, letter, colour, phrase, on, inner, blends, clumps }: TileDefinition): string {
  return formatRecord("tile", [
    ...[nameField(word), ground, letter, colourField(colour)],
    ...phrase === word ? [] : ["phrase", nameField(phrase)],
    ...on === undefined ? [] : ["on", on],
    ...inner === undefined ? [] : ["inner", inner],
    ...blends ? ["blends"] : [],
    ...clumps ? ["clumps"] : [],
  ]);
}

export function floorText({ name, colour, rim, bank }: FloorDefinition): string {
  return formatRecord("floor", [
    ...[nameField(name), colourField(colour)],
    ...rim === undefined ? [] : ["rim", colourField(rim)],
    ...bank === undefined ? [] : ["bank", colourField(bank)],
  ]);
}

/** A pixel that is less than half opaque is left out, and any other is opaque. */
export function spriteText({ name, use, frames }: Sprite, typed?: Sprite["typed"]): SpriteText {
  const legends = [...typed?.legends ?? []].map(({ symbol, colour }): [string, Colour] => [symbol, colour]);
  const colours = new Map(legends);
  const symbols = new Map([...colours].reverse().map(([symbol, colour]) => [colour, symbol]));
  const spares = spareSymbols();
  const symbolOf = (pixel: Colour): string => {
    if (opacityOf(pixel) < 0.5) return colours.has(".") ? " " : ".";
    let symbol = symbols.get(pixel & 0xffffff);
    if (symbol !== undefined) return symbol;
    do symbol = spares.next().value; while (colours.has(symbol));
    symbols.set(pixel & 0xffffff, symbol);
    legends.push([symbol, pixel & 0xffffff]);
    return symbol;
  };
  const rows = range(frames[0].height).map((y) =>
    frames.map((frame) => range(frame.width).map((x) => symbolOf(frame.pixels[y * frame.width + x])).join("")).join(" ")
  );
  const labels = [...frames.length > 1 ? ["frames", frames.length] : [], ...use ? ["for", use] : []];
  return {
    head: formatRecord("sprite", [nameField(name), ...labels]),
    legends: legends.map(([symbol, colour]) => formatRecord("legend", [symbol, colourField(colour)])),
    rows,
  };
}

export function pixelsText(row: string): string {
  return formatRecord("pixels", [quoted(row)]);
}

/** With `isTidying`, each line has the comments of the one that it was read from. */
export function writeSprite(sprite: Sprite, out: Writer, isTidying = false): void {
  const { head, legends, rows } = spriteText(sprite, sprite.typed);
  const typed = isTidying ? sprite.typed : undefined;
  out.text(head, typed?.line);
  legends.forEach((text, index) => out.text(text, typed?.legends[index]?.line));
  rows.forEach((row, y) => out.text(pixelsText(row), typed?.rows[y]?.line));
}

function* spareSymbols(): Generator<string, never> {
  yield* "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789:;,+*&@$!-_|/<>()[]{}";
  for (let code = 0x100; code < 0x250; code++) yield String.fromCodePoint(code);
  for (let code = 0x4e00; code < 0xa000; code++) yield String.fromCodePoint(code);
  for (let code = 0x30000;; code++) yield String.fromCodePoint(code);
}
