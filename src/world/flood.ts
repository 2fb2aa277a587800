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
  const seedRow = (start: number, end: number): void => {
    for (let cell = start; cell < end; cell++) {
      if (states[cell] === OPEN && (cell === start || states[cell - 1] !== OPEN)) seeds.push(cell);
    }
  };
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (states[seed] !== OPEN) continue;
    const rowStart = seed - seed % width;
    let start = seed;
    let end = seed + 1;
    while (start > rowStart && states[start - 1] === OPEN) start--;
    while (end < rowStart + width && states[end] === OPEN) end++;
    states.fill(FLOODED, start, end);
    if (rowStart > 0) seedRow(start - width, end - width);
    if (rowStart + width < states.length) seedRow(start + width, end + width);
    onSpan(start, end);
  }
}

/** The states to begin with: open where the tile is one that `isOpen` accepts. */
export function statesByTile(
  { tiles, tileWords }: World,
  isOpen: (word: string) => boolean,
): Uint8Array {
  const stateOfTile = Uint8Array.from(tileWords, (word) => isOpen(word) ? OPEN : CLOSED);
  const states = new Uint8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) states[cell] = stateOfTile[tiles[cell]];
  return states;
}
