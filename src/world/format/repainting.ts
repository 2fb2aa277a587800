import type { Stretch } from "../../files/revision/stretch.ts";
import type { Source } from "../../files/source.ts";
import { MOST_TILE_WORDS, type World } from "../world.ts";
import { WorldReader } from "./reader.ts";
import type { TileLines } from "./tile_lines.ts";

/**
 * What a world's file reads as with a stretch replaced, if each line of that is a `background` line for the very cell
 * that it decided before. Such a line bears on nothing but its cell and the count of tiles.
 */
export function repainted(
  before: World,
  lines: TileLines,
  { firstLine, lineCount }: Stretch,
  source: Source,
): { world: World; lines: TileLines } | undefined {
  if (source.firstKeyword !== "background") return undefined;
  const reader = new WorldReader(source);
  source.readRecords(reader.records, reader.other);
  const painted = reader.finish();
  const [own] = reader.tileLines;
  const tileCount = lines.tileCount + own.tileCount;
  // Whether a word keeps its capitals depends on the file's `tile` lines.
  const hasCapitals = painted.tileWords.some((word) => word !== word.toLowerCase());
  if (hasCapitals || tileCount > MOST_TILE_WORDS) return undefined;
  const world = before.clone();
  let count = 0;
  own.cells.forEach((x, y, _word, line) => {
    if (lines.cells.lineAt(x, y) !== firstLine + line - 1) return;
    world.setTile(x, y, painted.tileAt(x, y));
    count++;
  });
  if (count !== lineCount) return undefined;
  return { world, lines: { ...lines, tileCount } };
}
