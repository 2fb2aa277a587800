import type { Colour } from "../terminal/colour.ts";

/** What a tile is to Hunt's party. Everything but the first can be walked on. */
export const GROUNDS = ["inaccessible", "plain", "easy", "moderate", "hard"] as const;

export type Ground = typeof GROUNDS[number];

export interface Tile {
  /** In lower case. */
  readonly word: string;
  readonly ground: Ground;
  /** Stands for the tile where there are no pixels. */
  readonly letter: string;
  /** For the letter and for overviews. */
  readonly colour: Colour;
  /** The tile in a sentence: "a dark wood". */
  readonly phrase: string;
}

/** Muted, so that a world of nothing but unknown tiles is still pleasant and its entities stand out. */
const STAND_IN_COLOURS: readonly Colour[] = [0x5f8787, 0x5f5f87, 0x87875f, 0x875f87, 0x5f87af, 0x5f875f, 0x875f5f];

export class TileTable {
  readonly words: readonly string[];
  readonly #bySpelling: Map<string, Tile>;

  constructor(readonly all: readonly Tile[]) {
    this.words = all.map(({ word }) => word);
    this.#bySpelling = new Map(all.map((tile) => [tile.word, tile]));
  }

  has(word: string): boolean {
    return this.words.includes(word.toLowerCase());
  }

  /** Takes any letter case. An unknown word gets a stand-in that can be walked on. */
  get(word: string): Tile {
    let tile = this.#bySpelling.get(word);
    if (!tile) {
      const lower = word.toLowerCase();
      tile = lower === word ? standIn(word) : this.get(lower);
      this.#bySpelling.set(word, tile);
    }
    return tile;
  }
}

/** The colour follows from the spelling, so that two unknown tiles can mostly be told apart. */
function standIn(word: string): Tile {
  const choice = [...word].reduce((total, letter) => total + letter.charCodeAt(0), 0) % STAND_IN_COLOURS.length;
  return { word, ground: "easy", letter: "?", colour: STAND_IN_COLOURS[choice], phrase: word };
}
