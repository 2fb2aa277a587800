import type { World } from "./world.ts";

/** The states of a cell in a flood. */
export const CLOSED = 0;
export const OPEN = 1;
export const FLOODED = 2;

/**
 * Floods the open cells that are joined to the seeds, a span of one row at a time. `onSpan` is told each span's first
 * cell and the one after its last, and may open more cells and add them to the seeds.
 */
export function flood(
  states: Uint8Array,
  width: number,
  seeds: number[],
  onSpan: (start: number, end: number) => void,
): void {
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (states[seed] !== OPEN) continue;
    const rowStart = seed - seed % width;
    let start = seed;
    let end = seed + 1;
    while (start > rowStart && states[start - 1] === OPEN) start--;
    while (end < rowStart + width && states[end] === OPEN) end++;
    states.fill(FLOODED, start, end);
    if (rowStart > 0) seedSpans(states, start - width, end - width, seeds);
    if (rowStart + width < states.length) seedSpans(states, start + width, end + width, seeds);
    onSpan(start, end);
  }
}

/** Adds the first cell of each open span from `start` up to `end`. */
function seedSpans(states: Uint8Array, start: number, end: number, seeds: number[]): void {
  for (let cell = start; cell < end; cell++) {
    if (states[cell] !== OPEN) continue;
    seeds.push(cell);
    while (cell < end && states[cell] === OPEN) cell++;
  }
}

/** The states to begin with: open where the tile is one that `isOpen` accepts. */
export function statesByTile(
  { tiles, tileWords }: Pick<World, "tiles" | "tileWords">,
  isOpen: (word: string) => boolean,
): Uint8Array {
  const stateOfTile = Uint8Array.from(tileWords, (word) => isOpen(word) ? OPEN : CLOSED);
  const states = new Uint8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) states[cell] = stateOfTile[tiles[cell]];
  return states;
}
