import { range } from "../../base/numbers.ts";
import { formatField, formatRecord, quoted } from "../../files/fields.ts";
import type { Grid, Reading } from "../../files/kind.ts";
import type { Draft } from "../../files/revision/draft.ts";
import { alignedWith, respelled, tokensOf } from "../../files/revision/tokens.ts";
import type { Writer } from "../../files/writer.ts";
import { DEFAULT_TILE, type FileLayout, UNSTATED, type World } from "../world.ts";
import { entitiesToCompare } from "./entity_changes.ts";
import { Symbols } from "./legends.ts";
import { TileChanges } from "./tile_changes.ts";
import type { TileLines } from "./tile_lines.ts";
import { writeWorld } from "./writer.ts";

const MOST_ENTITIES_COPIED = 100_000;

/** The `background`, `legend` and `row` lines of a world's file. With a `form`, tidying converts them to that. */
export class LineGrid implements Grid<World> {
  #lastLine: number | undefined;

  constructor(
    private readonly world: World,
    private readonly lines: TileLines,
    private readonly form: FileLayout["form"] | undefined,
  ) {}

  get lastLine(): number {
    const { legends, rows, cells } = this.lines;
    return this.#lastLine ??= Math.max(cells.lastLine, legends.at(-1) ?? 0, ...rows.values());
  }

  copy(): Reading<World> | undefined {
    if (this.world.entityCount + this.world.layout.cellExtras.size > MOST_ENTITIES_COPIED) return undefined;
    const value = this.world.clone();
    return { value, grid: new LineGrid(value, this.lines, undefined) };
  }

  isProse(): boolean {
    return false;
  }

  isAsIn(world: World): boolean {
    return this.#changesIn(world).areNone;
  }

  /** Rows and legends are few, and harmless among the records, since none like them is written. */
  writeRest(world: World, own: Writer, wanted: Writer): (line: number) => boolean {
    const [old, fresh] = entitiesToCompare(this.world, world) ?? [];
    writeWorld(this.world, own, { form: "none", entities: old });
    writeWorld(world, wanted, { form: "none", entities: fresh });
    if (old) {
      const written = new Set([...old, ...this.world.records].map(({ line }) => line));
      return (line) => !written.has(line) && line !== this.lines.size && line !== this.lines.format;
    }
    let marks: Uint8Array | undefined;
    return (line) => line < (marks ??= this.lines.cells.marks()).length && marks[line] === 1;
  }

  writeTidy(world: World, out: Writer): void {
    writeWorld(world, out, { form: this.form, from: this.lines });
  }

  edit(world: World, draft: Draft): void {
    this.lines.overruled.commentOutBelow(this.world, world, draft);
    const changes = this.#changesIn(world);
    if (changes.areNone) return;
    this.#editCells(world, changes, draft);
    if (this.world.layout.form === "rows") this.#editRows(world, changes, draft);
  }

  #changesIn(world: World): TileChanges {
    return new TileChanges(this.world, world, this.world.layout.form === "cells");
  }

  /** A new line goes after that of the cell before it. In a picture, only the cells that have a line are seen to. */
  #editCells(world: World, changes: TileChanges, draft: Draft): void {
    const { cells, overruled } = this.lines;
    const isPicture = this.world.layout.form === "rows";
    const [heads, oldHeads] = [world, this.world].map(({ tileWords }) => tileWords.map(headOf));
    if (world.width < this.world.width || world.height < this.world.height) {
      cells.forEach((x, y, _word, line) => {
        if (!world.contains(x, y)) [...overruled.by(line), line].forEach((each) => draft.remove(each));
      });
    }
    let model = cells.firstLine;
    let previous = model > 0 ? model - 1 : draft.lineCount;
    let modelText: string | undefined;
    for (let y = 0; y < world.height; y++) {
      for (let x = 0; x < world.width; x++) {
        const line = cells.lineAt(x, y);
        if (line > 0) {
          previous = model = line;
          modelText = undefined;
        }
        if (!changes.has(x, y) || (isPicture && line === 0)) continue;
        const number = world.tiles[y * world.width + x];
        if (line === 0) {
          modelText ??= model > 0 ? draft.text(model) : "";
          draft.insertAfter(previous, alignedWith(modelText, `${heads[number]}${x} ${y}`));
        } else if (number === UNSTATED && !isPicture && this.#isOnlyTile(line, x, y, draft)) {
          draft.remove(line);
        } else if (!draft.replaceStart(line, oldHeads[this.world.tiles[y * this.world.width + x]], heads[number])) {
          draft.replace(line, withField(draft.text(line), 1, formatField(world.tileWords[number])));
        }
      }
    }
  }

  #isOnlyTile(line: number, x: number, y: number, draft: Draft): boolean {
    return this.lines.overruled.by(line).length === 0 &&
      draft.text(line) === `${headOf(this.world.tileAt(x, y))}${x} ${y}`;
  }

  #editRows(world: World, changes: TileChanges, draft: Draft): void {
    const { cells, rows, legends, overruled } = this.lines;
    const symbols = new Symbols(this.world.layout.legends);
    const symbolOf = (tile: string): string => tile === DEFAULT_TILE && !symbols.has(tile) ? " " : symbols.of(tile);
    const newRows: [after: number, text: string][] = [];
    let model = rows.get(Math.min(...rows.keys())) ?? 0;
    let previous = model > 0 ? model - 1 : legends[legends.length - 1];
    for (const y of range(Math.max(world.height, this.world.height))) {
      const line = rows.get(y);
      if (line) previous = model = line;
      if (y >= world.height) {
        if (line) [...overruled.by(line), line].forEach((each) => draft.remove(each));
        continue;
      }
      for (const earlier of overruled.by(line ?? 0)) editPicture(earlier, (old) => old.slice(0, world.width), draft);
      const changed = range(world.width).filter((x) => cells.lineAt(x, y) === 0 && changes.has(x, y));
      const painted = (old: string[], length: number): string[] => {
        const picture = old.slice(0, world.width);
        const ownSymbol = (x: number): string => symbolOf(cells.lineAt(x, y) > 0 ? DEFAULT_TILE : world.tileAt(x, y));
        while (picture.length < length) picture.push(ownSymbol(picture.length));
        for (const x of changed) picture[x] = ownSymbol(x);
        return picture;
      };
      if (line) editPicture(line, (old) => painted(old, (changed.at(-1) ?? -1) + 1), draft);
      else if (changed.length > 0) newRows.push([previous, rowLike(model, y, painted([], world.width), draft)]);
    }
    const lastLegend = legends.at(-1);
    for (const { symbol, tile } of symbols.added) {
      const text = alignedWith(lastLegend ? draft.text(lastLegend) : "", formatRecord("legend", [symbol, tile]));
      draft.insertAfter(lastLegend ?? Math.min(...rows.values()) - 1, text);
    }
    for (const [after, text] of newRows) draft.insertAfter(after, text);
  }
}

function headOf(tile: string): string {
  return `background ${formatField(tile)} `;
}

function withField(text: string, index: number, field: string): string {
  return respelled(text, tokensOf(text), new Map([[index, field]]));
}

function editPicture(line: number, change: (symbols: string[]) => string[], draft: Draft): void {
  const text = draft.text(line);
  const { text: old, typed } = tokensOf(text)[2];
  const picture = change([...old]).join("");
  if (picture !== old) draft.replace(line, withField(text, 2, formatField(typed === old ? picture : quoted(picture))));
}

/** Its picture begins in the same column as its neighbour's, or the map would shear. */
function rowLike(model: number, y: number, symbols: readonly string[], draft: Draft): string {
  const neighbour = model > 0 ? draft.text(model) : "";
  const head = `${alignedWith(neighbour, `row ${y}`)} `;
  return head.padEnd(tokensOf(neighbour)[2]?.start ?? 0) + formatField(quoted(symbols.join("")));
}
