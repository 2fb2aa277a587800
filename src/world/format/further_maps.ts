/** Carries the changes to the maps after the first over to their lines. Each is merged as if it were a file by itself. */

import type { Draft } from "../../files/revision/draft.ts";
import { GRID_RECORD } from "../../files/kind.ts";
import { RecordMerge, typedRecords } from "../../files/revision/record_merge.ts";
import { Written } from "../../files/revision/written.ts";
import { Writer } from "../../files/writer.ts";
import type { Legend, World } from "../world.ts";
import type { MapLines } from "./map_lines.ts";
import { writeMap, type WriteOptions } from "./writer.ts";

const MANNER = { nearness: "keyword", isSparing: true, restated: new Set<string>() } as const;

export class FurtherMaps {
  /** `isWorlds` tells a line that is the whole world's, wherever it stands. */
  constructor(private readonly maps: readonly MapLines[], private readonly isWorlds: (line: number) => boolean) {}

  areAsIn(maps: readonly World[]): boolean {
    return maps.length === this.maps.length &&
      this.maps.every((old, index) => old.hasTilesOf(maps[index]) && restOf(old.map).equals(restOf(maps[index]), true));
  }

  /** A map that has moved up loses its lines, and gets new ones. `shared` are the legends of the first map. */
  edit(maps: readonly World[], shared: readonly Legend[], draft: Draft): void {
    const partners = this.#partnersOf(maps);
    let waiting: World[] = [];
    let next = 0;
    const newLines = (): string[] => waiting.flatMap((map) => ["", ...linesOf(map, { shared })]);
    maps.forEach((map, index) => {
      if (partners[index] < next) return void waiting.push(map);
      this.maps.slice(next, partners[index]).forEach((old) => this.#remove(old, draft));
      const old = this.maps[partners[index]];
      for (const text of newLines()) draft.append(text, this.#above(old, draft));
      this.#editMap(old, map, draft);
      [waiting, next] = [[], partners[index] + 1];
    });
    this.maps.slice(next).forEach((old) => this.#remove(old, draft));
    for (const text of newLines()) draft.append(text);
  }

  /** By name, and else by place for one that has been renamed. */
  #partnersOf(maps: readonly World[]): number[] {
    const names = new Set(maps.map(({ name }) => name));
    return maps.map(({ name }, index) => {
      const named = this.maps.findIndex(({ map }) => map.name === name);
      return named < 0 && index < this.maps.length && !names.has(this.maps[index].map.name) ? index : named;
    });
  }

  #above(old: MapLines, draft: Draft): number {
    let line = old.first - 1;
    while (line > 0 && /^\s*(?:#|$)/.test(draft.text(line))) line--;
    return line;
  }

  #editMap(old: MapLines, map: World, draft: Draft): void {
    old.edit(map, draft);
    const [before, after] = [restOf(old.map), restOf(map)];
    if (before.equals(after, true)) return;
    const typed = typedRecords(draft, (line) => this.isWorlds(line) || old.isCellLine(line), old.first, old.lines.end);
    if (old.lastLine > 0) typed.set(GRID_RECORD, [old.lastLine]);
    new RecordMerge(draft, before, after, MANNER).apply(typed);
  }

  /** Its comments stay, as those above any line do. */
  #remove(old: MapLines, draft: Draft): void {
    for (const lines of typedRecords(draft, this.isWorlds, old.first, old.lines.end).values()) {
      for (const line of lines) draft.remove(line);
    }
  }
}

function linesOf(map: World, options: WriteOptions): string[] {
  const out = Object.assign(new Writer("world"), { hasFormatLine: false });
  writeMap(map, out, options);
  return out.finish().trimEnd().split("\n");
}

function restOf(map: World): Written {
  return new Written(linesOf(map, { form: "none" }).join("\n"));
}
