import { range } from "../../base/numbers.ts";
import { formatField, formatRecord, quoted } from "../../files/fields.ts";
import type { Grid } from "../../files/kind.ts";
import type { Draft } from "../../files/revision/draft.ts";
import { alignedWith, respelled, tokensOf } from "../../files/revision/tokens.ts";
import type { Writer } from "../../files/writer.ts";
import { DEFAULT_TILE, type FileLayout, UNSTATED, type World } from "../world.ts";
import { Symbols } from "./legends.ts";
import { hasSameTiles, tileComparer } from "./tile_changes.ts";
import type { TileLines } from "./tile_lines.ts";
import { writeWorld } from "./writer.ts";

/** The `background`, `legend` and `row` lines of a world's file. With a `form`, tidying converts them to that. */
export class LineGrid implements Grid<World> {
  readonly lastLine: number;
  /** 1 for each line that gives a cell. */
  #isCellLine: Uint8Array | undefined;

  constructor(
    private readonly world: World,
    private readonly lines: TileLines,
    private readonly form: FileLayout["form"] | undefined,
  ) {
    let last = Math.max(0, lines.legends.at(-1) ?? 0, ...lines.rows.values());
    lines.cells.forEach((_x, _y, _word, line) => last = Math.max(last, line));
    this.lastLine = last;
  }

  /** The other lines of tiles are few, and harmless among the records, since `writeRest` writes none like them. */
  holds(line: number): boolean {
    if (!this.#isCellLine) {
      const marks = this.#isCellLine = new Uint8Array(this.lastLine + 1);
      this.lines.cells.forEach((_x, _y, _word, own) => marks[own] = 1);
    }
    return this.#isCellLine[line] === 1;
  }

  isProse(): boolean {
    return false;
  }

  isAsIn(world: World): boolean {
    return hasSameTiles(this.world, world, this.world.layout.form === "cells");
  }

  writeRest(world: World, out: Writer): void {
    writeWorld(world, out, { form: "none" });
  }

  writeTidy(world: World, out: Writer): void {
    writeWorld(world, out, { form: this.form, from: this.lines });
  }

  edit(world: World, draft: Draft): void {
    const differs = tileComparer(this.world, world, this.world.layout.form === "cells");
    this.lines.overruled.commentOutBelow(this.world, world, draft);
    this.#editCells(world, differs, draft);
    if (this.world.layout.form === "rows") this.#editRows(world, differs, draft);
  }

  /** A new line goes after that of the cell before it. In a picture, only the cells that have a line are seen to. */
  #editCells(world: World, differs: (x: number, y: number) => boolean, draft: Draft): void {
    const { cells, overruled } = this.lines;
    const isPicture = this.world.layout.form === "rows";
    const words = world.tileWords.map(formatField);
    let model = 0;
    cells.forEach((x, y, _word, line) => {
      model ||= line;
      if (!world.contains(x, y)) [...overruled.by(line), line].forEach((each) => draft.remove(each));
    });
    let previous = model > 0 ? model - 1 : draft.lineCount;
    let modelText: string | undefined;
    for (let y = 0; y < world.height; y++) {
      for (let x = 0; x < world.width; x++) {
        const line = cells.lineAt(x, y);
        if (line > 0) [previous, model, modelText] = [line, line, undefined];
        if (!differs(x, y) || (isPicture && line === 0)) continue;
        const number = world.tiles[y * world.width + x];
        const text = `background ${words[number]} ${x} ${y}`;
        if (line === 0) {
          draft.insertAfter(previous, alignedWith(modelText ??= model > 0 ? draft.text(model) : "", text));
          continue;
        }
        const typed = draft.text(line);
        const isPlain = typed === `background ${this.world.tileAt(x, y)} ${x} ${y}`;
        if (isPlain && number === UNSTATED && !isPicture && overruled.by(line).length === 0) draft.remove(line);
        else draft.replace(line, isPlain ? text : withField(typed, 1, words[number]));
      }
    }
  }

  #editRows(world: World, differs: (x: number, y: number) => boolean, draft: Draft): void {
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
      const changed = range(world.width).filter((x) => cells.lineAt(x, y) === 0 && differs(x, y));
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
