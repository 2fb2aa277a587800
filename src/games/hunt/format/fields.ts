/** Ways of reading a field that Hunt's kinds of file share. */

import { suggestion } from "../../../base/near_miss.ts";
import { inQuotes } from "../../../base/words.ts";
import { habitAdvice } from "../../../files/field_checks.ts";
import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { type LandMap, mapOf, type Maps, type Position, positionOn } from "../rules/positions.ts";
import { named } from "../rules/rule_table.ts";

interface Named {
  readonly name: string;
}

/** `X Y`, and then `on MAP` unless it is the first. */
export function readPosition(line: Line, land: Maps): Position {
  const ahead = line.fork().rest();
  const { name, width, height } = mapIn(line, land, ahead[2]?.toLowerCase() === "on" ? ahead[3] : undefined);
  const point = {
    x: line.whole("x", { least: 0, most: width - 1 }),
    y: line.whole("y", { least: 0, most: height - 1 }),
  };
  readMap(line, land);
  return positionOn(name, point);
}

/** `on MAP`, or nothing for the first. */
export function readMap(line: Line, land: Maps): LandMap {
  return mapIn(line, land, line.flag("on") ? line.text("the map", { refers: ["map"] }) : undefined);
}

export function positionFields({ x, y, map }: Position): Field[] {
  return [x, y, ...mapFields(map)];
}

export function mapFields(map: string | undefined): Field[] {
  return map === undefined ? [] : ["on", nameField(map)];
}

function mapIn(line: Line, land: Maps, typed: string | undefined): LandMap {
  const names = [...land.maps.keys()].flatMap((name) => name === undefined ? [] : { name });
  return mapOf(land, { map: typed === undefined ? undefined : lookUp(line, byName(names), "map", typed).name });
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
  const hint = isFirstWord
    ? " A name with spaces goes in double quotes."
    : suggestion(name, names) || habitAdvice(name);
  return `there is no ${what} named ${inQuotes(name)}.${hint}`;
}
