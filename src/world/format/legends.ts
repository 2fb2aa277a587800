import type { Legend } from "../world.ts";

const CUSTOMARY_SYMBOLS = new Map([["grass", "."], ["water", "~"], ["rocks", "%"], ["mountain", "^"], ["road", "="]]);

/** The symbols of a picture: those that its file has, and a new one for any other tile that is asked for. */
export class Symbols {
  readonly added: Legend[] = [];
  readonly #byTile: Map<string, string>;
  readonly #taken: Set<string>;
  readonly #spares = spareSymbols();

  constructor(legends: readonly Legend[]) {
    this.#byTile = new Map(legends.toReversed().map(({ symbol, tile }) => [tile, symbol]));
    this.#taken = new Set(legends.map(({ symbol }) => symbol));
  }

  has(tile: string): boolean {
    return this.#byTile.has(tile);
  }

  of(tile: string): string {
    let symbol = this.#byTile.get(tile);
    if (symbol !== undefined) return symbol;
    symbol = likelySymbols(tile).find((candidate) => !this.#taken.has(candidate));
    while (symbol === undefined || this.#taken.has(symbol)) symbol = this.#spares.next().value;
    this.#taken.add(symbol);
    this.#byTile.set(tile, symbol);
    this.added.push({ symbol, tile });
    return symbol;
  }
}

function likelySymbols(tile: string): string[] {
  const initial = tile.match(/[a-z]/i)?.[0] ?? "?";
  return [CUSTOMARY_SYMBOLS.get(tile) ?? initial.toLowerCase(), initial.toUpperCase()];
}

function* spareSymbols(): Generator<string, never> {
  yield* ":;,+*&@$!-_|/<>()[]{}0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  // This plane of Unicode has a letter for each of the most tiles that a world can hold.
  for (let code = 0x20000;; code++) yield String.fromCodePoint(code);
}
