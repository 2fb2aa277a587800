import { BARRICADE, BLACKSMITH, BURROW, VEIN } from "./kinds.ts";
import { SOLID } from "./occupancy.ts";
import type { Colony } from "./state.ts";

/** It is asked for in every frame, so it looks no further than this in a world of any size. */
const MOST_CELLS = 4000;
const STANDING = new Set([BARRICADE, BLACKSMITH, BURROW]);

/** For planning: the cells of a shortest way to a vein from each burrow that has one, round all that stands still. */
export function blobWays({ actors, occupancy: { cells, steps } }: Readonly<Colony>): Set<number> {
  const burrows = [...actors.values()].filter(({ entity }) => entity.kind === BURROW);
  const ways = new Set<number>();
  for (const { cell: start } of burrows) {
    const cameFrom = new Map([[start, start]]);
    for (const cell of cameFrom.keys()) {
      if (actors.get(cell)?.entity.kind === VEIN) {
        for (let at = cameFrom.get(cell)!; at !== start; at = cameFrom.get(at)!) ways.add(at);
        break;
      }
      if (cameFrom.size > MOST_CELLS / burrows.length) break;
      for (const next of steps.map((step) => cell + step)) {
        const kind = actors.get(next)?.entity.kind;
        if (cells[next] !== SOLID && !cameFrom.has(next) && !(kind && STANDING.has(kind))) cameFrom.set(next, cell);
      }
    }
  }
  return ways;
}
