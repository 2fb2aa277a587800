import { range } from "../../base/numbers.ts";
import { formatField } from "../../files/fields.ts";
import type { Grid } from "../../files/kind.ts";
import type { Draft } from "../../files/revision/draft.ts";
import { respelled, tokensOf } from "../../files/revision/tokens.ts";
import type { Writer } from "../../files/writer.ts";
import type { FileLayout, World } from "../world.ts";
import { CellLines } from "./cell_lines.ts";
import type { Header, SectionLines } from "./section_reader.ts";
import { TileChanges } from "./tile_changes.ts";
import type { TileLines } from "./tile_lines.ts";
import { writeRest, writeWorld } from "./writer.ts";

/** All of a sectioned world's file but its entities. With a `form`, tidying converts it to that. */
export class SectionGrid implements Grid<World> {
  /** New entities go below their header, and a header that is new too goes below all the rest. */
  readonly lastLine: number;
  readonly #own: Set<number>;

  constructor(
    private readonly world: World,
    private readonly lines: SectionLines,
    private readonly form: FileLayout["form"] | undefined,
  ) {
    this.#own = new Set([...lines.sides.values(), ...lines.rows]);
    const end = Math.max(...this.#own, ...lines.headers.values(), lines.prose.at(-1)?.[1] ?? 0);
    this.lastLine = lines.headers.get("Entities:") ?? end;
  }

  isProse(line: number): boolean {
    return this.lines.prose.some(([first, last]) => line >= first && line <= last);
  }

  isAsIn(world: World): boolean {
    return new TileChanges(this.world, world).areNone && world.maps.length + world.art.sprites.length === 0;
  }

  writeRest(world: World, own: Writer, wanted: Writer): (line: number) => boolean {
    own.hasFormatLine = wanted.hasFormatLine = false;
    writeRest(this.world, own, { isSectioned: true });
    writeRest(world, wanted, { isSectioned: true });
    return (line) => this.#own.has(line) || this.isProse(line);
  }

  edit(world: World, draft: Draft): void {
    const { headers, rows, overruled } = this.lines;
    overruled.commentOutBelow(this.world, world, draft);
    if (!new TileChanges(this.world, world).areNone) {
      this.#editSide("Rows:", world.height, draft);
      this.#editSide("Cols:", world.width, draft);
      if (!headers.has("Backgrounds:")) draft.insertAfter(this.#beforeEntities, "Backgrounds:");
      const end = rows.at(-1) ?? headers.get("Backgrounds:") ?? this.#beforeEntities;
      for (const y of range(world.height)) {
        if (y < rows.length) this.#editRow(world, y, draft);
        else if (this.#needsRows(world)) draft.insertAfter(end, wordsOf(world, y).join(" "));
      }
      if (world.height < this.world.height) rows.slice(world.height).forEach((line) => draft.remove(line));
    }
    if (!headers.has("Entities:") && world.entityCount > 0) draft.insertAfter(this.lastLine, "Entities:");
  }

  writeTidy(world: World, out: Writer, textOf: (line: number) => string): void {
    const { headers, sides, rows, overruled } = this.lines;
    const from: TileLines = {
      tileCount: 0,
      format: 0,
      size: sides.get("Rows:") ?? 0,
      cells: new CellLines(overruled),
      rows: new Map(rows.entries()),
      legends: [],
      overruled,
    };
    if (this.form) {
      this.#writeAsComments(out, textOf);
      return writeWorld(world, out, { form: this.form, from: [from] });
    }
    out.hasFormatLine = false;
    if (headers.has("Comment:")) out.text("Comment:", headers.get("Comment:"));
    for (const text of this.#prose(textOf)) out.text(text);
    for (const [header, side] of [["Rows:", world.height], ["Cols:", world.width]] as const) {
      out.text(header, headers.get(header));
      out.text(String(side), sides.get(header));
    }
    out.text("Backgrounds:", headers.get("Backgrounds:"));
    for (const line of rows) out.text(tokensOf(textOf(line)).map(({ typed }) => typed).join(" "), line);
    out.text("Entities:", headers.get("Entities:"));
    writeWorld(world, out, { form: "none", isSectioned: true, from: [from] });
  }

  /** What only a sectioned world has room for. */
  #writeAsComments(out: Writer, textOf: (line: number) => string): void {
    const { width, height } = this.world;
    for (const line of this.lines.headers.values()) out.commentsOf(line);
    for (const text of this.#prose(textOf)) out.comments([`# ${text.replaceAll("\t", " ")}`.trimEnd()]);
    this.lines.rows.forEach((line, y) => {
      const surplus = tokensOf(textOf(line)).slice(y < height ? width : 0).map(({ typed }) => typed);
      if (surplus.length > 0) out.comments([`# Past the edge in row ${y}: ${surplus.join(" ")}`]);
    });
  }

  *#prose(textOf: (line: number) => string): Generator<string> {
    for (const [first, last] of this.lines.prose) {
      for (let line = first; line <= last; line++) yield textOf(line).replace(/^\s*comment:(?=\s+\S)/i, "").trimEnd();
    }
  }

  #editSide(header: Header, side: number, draft: Draft): void {
    const line = this.lines.sides.get(header);
    if (line === undefined) return [header, String(side)].forEach((text) => draft.insertAfter(0, text));
    const tokens = tokensOf(draft.text(line));
    if (tokens[tokens.length - 1].value === side) return;
    draft.replace(line, respelled(draft.text(line), tokens, new Map([[tokens.length - 1, String(side)]])));
  }

  #editRow(world: World, y: number, draft: Draft): void {
    const line = this.lines.rows[y];
    const isChanged = (x: number): boolean =>
      !this.world.contains(x, y) || this.world.tileAt(x, y) !== world.tileAt(x, y);
    const changed = range(world.width).filter(isChanged);
    const isNarrower = world.width < this.world.width;
    if (changed.length === 0 && !isNarrower) return;
    const [tokens, words] = [tokensOf(draft.text(line)), wordsOf(world, y)];
    const replaced = new Map<number, string | undefined>(changed.map((x) => [x, words[x]]));
    if (isNarrower) { for (let x = world.width; x < tokens.length; x++) replaced.set(x, undefined); }
    const added = new Map([[tokens.length - 1, words.slice(tokens.length, (changed.at(-1) ?? -1) + 1)]]);
    draft.replace(line, respelled(draft.text(line), tokens, replaced, added));
  }

  /** A grid that stops short stays so while the rest is grass, unless the world has grown. */
  #needsRows(world: World): boolean {
    const below = world.tiles.subarray(this.lines.rows.length * world.width);
    return world.height > this.world.height || below.some((number) => world.tileWords[number] !== world.tileWords[0]);
  }

  get #beforeEntities(): number {
    return this.lastLine - (this.lines.headers.has("Entities:") ? 1 : 0);
  }
}

function wordsOf(world: World, y: number): string[] {
  return range(world.width).map((x) => formatField(world.tileAt(x, y)));
}
