import { suggestion } from "../../../base/near_miss.ts";
import { inQuotes } from "../../../base/words.ts";
import type { Line } from "../../../files/line.ts";
import { named } from "../rules/table.ts";

interface Named {
  readonly name: string;
}

/** Takes every field that is left. */
export function readNames(line: Line, what: string): string[] {
  const names: string[] = [];
  while (line.hasMore) names.push(line.text(what));
  return names;
}

export function byName<T extends Named>(things: readonly T[]): Map<string, T> {
  return new Map(things.map((thing) => [thing.name.toLowerCase(), thing]));
}

/** Fails the line if nothing has that name. */
export function lookUp<T extends Named>(line: Line, things: ReadonlyMap<string, T>, what: string, name: string): T {
  return named(things, name) ?? line.fail(() => {
    const names = [...things.values()].map((thing) => thing.name);
    const isFirstWord = names.some((known) => known.toLowerCase().startsWith(`${name.toLowerCase()} `));
    const hint = isFirstWord ? " A name with spaces goes in double quotes." : suggestion(name, names);
    return `there is no ${what} named ${inQuotes(name)}.${hint}`;
  });
}
