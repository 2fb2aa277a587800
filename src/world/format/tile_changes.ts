import { UNSTATED, type World } from "../world.ts";

/**
 * Tells whether a cell of `after` has another tile than in `before`, where all that lies outside is grass. With
 * `countsGrass`, so has one that had no tile and has been painted with grass.
 */
export function tileComparer(before: World, after: World, countsGrass = false): (x: number, y: number) => boolean {
  const firstNumbers = new Map<string, number>();
  const numbersOf = ({ tileWords }: World): number[] =>
    tileWords.map((word) => firstNumbers.get(word) ?? (firstNumbers.set(word, firstNumbers.size).size - 1));
  const [old, fresh] = [numbersOf(before), numbersOf(after)];
  return (x, y) => {
    const was = x < before.width && y < before.height ? before.tiles[y * before.width + x] : UNSTATED;
    const is = after.tiles[y * after.width + x];
    return fresh[is] !== old[was] || (countsGrass && was === UNSTATED && is !== UNSTATED);
  };
}

export function hasSameTiles(a: World, b: World, countsGrass = false): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  const differs = tileComparer(a, b, countsGrass);
  for (let y = 0; y < a.height; y++) for (let x = 0; x < a.width; x++) if (differs(x, y)) return false;
  return true;
}
