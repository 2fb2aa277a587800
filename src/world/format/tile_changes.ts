import { DEFAULT_TILE, type World } from "../world.ts";

/** Tells whether a cell of `after` has another tile than in `before`, where all that lies outside is grass. */
export function tileComparer(before: World, after: World): (x: number, y: number) => boolean {
  const firstNumbers = new Map<string, number>();
  const numbersOf = ({ tileWords }: World): number[] =>
    tileWords.map((word) => firstNumbers.get(word) ?? (firstNumbers.set(word, firstNumbers.size).size - 1));
  const [old, fresh] = [numbersOf(before), numbersOf(after)];
  const outside = firstNumbers.get(DEFAULT_TILE);
  return (x, y) =>
    fresh[after.tiles[y * after.width + x]] !==
      (x < before.width && y < before.height ? old[before.tiles[y * before.width + x]] : outside);
}

export function hasSameTiles(a: World, b: World): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  const differs = tileComparer(a, b);
  for (let y = 0; y < a.height; y++) for (let x = 0; x < a.width; x++) if (differs(x, y)) return false;
  return true;
}
