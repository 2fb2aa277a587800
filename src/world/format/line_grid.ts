import { sum } from "../../base/numbers.ts";
import type { Grid, Reading } from "../../files/kind.ts";
import type { Draft } from "../../files/revision/draft.ts";
import type { Writer } from "../../files/writer.ts";
import { allMaps } from "../maps.ts";
import type { Item } from "../schema.ts";
import { type FileLayout, MOST_TILE_WORDS, type World } from "../world.ts";
import { entitiesToCompare, MANY_ENTITIES } from "./entity_changes.ts";
import { FurtherMaps } from "./further_maps.ts";
import { MapLines } from "./map_lines.ts";
import { areSameSprites, editSprites, linesOf } from "./sprite_edits.ts";
import type { TileLines } from "./tile_lines.ts";
import { writeRest, writeWorld } from "./writer.ts";

/**
 * The lines of a world's file whose meaning depends on their neighbours: the first map's tiles, the further maps, and
 * the sprites. With a `form`, tidying converts the tiles to that.
 */
export class LineGrid implements Grid<World> {
  readonly #first: MapLines;
  readonly #further: FurtherMaps;
  readonly #spriteLines: Set<number>;
  #recordLines: Set<number | undefined> | undefined;

  constructor(
    private readonly world: World,
    private readonly lines: readonly TileLines[],
    private readonly form: FileLayout["form"] | undefined,
  ) {
    const [first, ...further] = allMaps(world).map((map, index) => new MapLines(map, lines[index]));
    this.#spriteLines = new Set(world.art.sprites.flatMap(linesOf));
    this.#first = first;
    const isWorlds = (line: number): boolean =>
      this.#spriteLines.has(line) || this.#isComparedRecord(line) || this.#isSharedRecord(line);
    this.#further = new FurtherMaps(further, isWorlds);
  }

  get lastLine(): number {
    return this.#first.lastLine;
  }

  get #isTooLargeToCopy(): boolean {
    const sizes = allMaps(this.world).map(({ entityCount, layout }) => entityCount + layout.cellExtras.size);
    return sum(sizes) > MANY_ENTITIES || this.lines[0].sharedEntities !== undefined ||
      this.world.recordList.packed !== undefined;
  }

  #isSharedRecord(line: number): boolean {
    return this.lines[0].sharedRecords?.[line] === 1;
  }

  #isComparedRecord(line: number): boolean {
    const { art } = this.world;
    this.#recordLines ??= new Set(
      [...this.#comparedOf(this.world), ...art.tiles, ...art.floors].map(({ line }) => line),
    );
    return this.#recordLines.has(line);
  }

  #comparedOf({ recordList }: World): readonly Item[] {
    return this.lines[0].sharedRecords ? recordList.held : recordList.all;
  }

  copy(): Reading<World> | undefined {
    if (this.#isTooLargeToCopy) return undefined;
    const value = this.world.clone();
    return { value, grid: new LineGrid(value, this.lines, undefined) };
  }

  isProse(): boolean {
    return false;
  }

  isAsIn(world: World): boolean {
    return this.#first.hasTilesOf(world) && this.#further.areAsIn(world.maps) &&
      areSameSprites(this.world.art.sprites, world.art.sprites);
  }

  /** Rows and legends are few, and harmless among the records, since none like them is written. */
  writeRest(world: World, own: Writer, wanted: Writer): (line: number) => boolean {
    const { format, size, end, sharedEntities } = this.#first.lines;
    const [old, fresh] = entitiesToCompare(this.world, world, sharedEntities) ?? [];
    writeRest(this.world, own, { hasMaps: end !== undefined, entities: old, records: this.#comparedOf(this.world) });
    writeRest(world, wanted, { hasMaps: end !== undefined, entities: fresh, records: this.#comparedOf(world) });
    if (old) {
      const written = new Set([format, size, this.#first.first, ...old.map(({ line }) => line)]);
      return (line) => !written.has(line) && !this.#isComparedRecord(line);
    }
    const overruled = this.#first.lines.overruled.marks();
    return (line) =>
      line > (end ?? Infinity)
        ? !this.#isComparedRecord(line)
        : this.#first.isCellLine(line) || this.#spriteLines.has(line) || this.#isSharedRecord(line) ||
          overruled[line] === 1;
  }

  writeTidy(world: World, out: Writer): void {
    writeWorld(world, out, { form: this.form, from: this.lines });
  }

  edit(world: World, draft: Draft): (() => Reading<World>) | void {
    const isOnlyRepainted = this.#first.edit(world, draft);
    const edits = draft.editCount;
    this.#further.edit(world.maps, this.world.layout.legends, draft);
    editSprites(this.world.art.sprites, world.art.sprites, draft);
    const tileCount = this.lines[0].tileCount + world.tileWords.length;
    if (!isOnlyRepainted || draft.editCount > edits || tileCount > MOST_TILE_WORDS || this.#isTooLargeToCopy) return;
    return () => {
      const value = this.world.clone();
      value.takeTilesOf(world);
      const [first, ...further] = this.lines;
      return { value, grid: new LineGrid(value, [{ ...first, tileCount }, ...further], undefined) };
    };
  }
}
