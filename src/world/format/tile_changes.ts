import { UNSTATED, type World } from "../world.ts";

/** Compares the tiles of two worlds, whose numbers for one tile may differ. All that lies outside a world is grass. */
export class TileChanges {
  readonly #old: Int32Array;
  readonly #fresh: Int32Array;

  /** With `countsGrass`, a cell that had no tile has changed once it is painted with grass. */
  constructor(private readonly before: World, private readonly after: World, private readonly countsGrass = false) {
    const numbers = new Map([...before.tileWords, ...after.tileWords].map((word, number) => [word, number]));
    [this.#old, this.#fresh] = [before, after].map(({ tileWords }) =>
      Int32Array.from(tileWords, (word) => numbers.get(word) ?? -1)
    );
  }

  get areNone(): boolean {
    const { before, after } = this;
    if (before.width !== after.width || before.height !== after.height) return false;
    const [old, fresh] = [before.tiles, after.tiles];
    for (let at = 0; at < fresh.length; at++) if (this.#differ(old[at], fresh[at])) return false;
    return true;
  }

  has(x: number, y: number): boolean {
    const { before, after } = this;
    const was = x < before.width && y < before.height ? before.tiles[y * before.width + x] : UNSTATED;
    return this.#differ(was, after.tiles[y * after.width + x]);
  }

  #differ(was: number, is: number): boolean {
    return this.#fresh[is] !== this.#old[was] || (was === UNSTATED && is !== UNSTATED && this.countsGrass);
  }
}
