/** Ways of reading a field that Hunt's kinds of file share. */

import type { Point, Size } from "../../../base/geometry.ts";
import { suggestion } from "../../../base/near_miss.ts";
import { inQuotes } from "../../../base/words.ts";
import type { Line } from "../../../files/line.ts";
import { named } from "../rules/rule_table.ts";

interface Named {
  readonly name: string;
}

export function readPoint(line: Line, { width, height }: Size): Point {
  return { x: line.whole("x", { least: 0, most: width - 1 }), y: line.whole("y", { least: 0, most: height - 1 }) };
}

/** Takes every field that is left. */
export function readNames(line: Line, what: string, refers: readonly string[]): string[] {
  const names: string[] = [];
  while (line.hasMore) names.push(line.text(what, { refers }));
  return names;
}

export function byName<T extends Named>(things: readonly T[]): Map<string, T> {
  return new Map(things.map((thing) => [thing.name.toLowerCase(), thing]));
}

/** Fails the line if nothing has that name. */
export function lookUp<T extends Named>(line: Line, things: ReadonlyMap<string, T>, what: string, name: string): T {
  return named(things, name) ?? line.fail(() => nothingNamed(things, what, name));
}

export function nothingNamed(things: ReadonlyMap<string, Named>, what: string, name: string): string {
  const names = [...things.values()].map((thing) => thing.name);
  const isFirstWord = names.some((known) => known.toLowerCase().startsWith(`${name.toLowerCase()} `));
  const hint = isFirstWord ? " A name with spaces goes in double quotes." : suggestion(name, names);
  return `there is no ${what} named ${inQuotes(name)}.${hint}`;
}
