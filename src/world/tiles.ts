import type { Colour } from "../base/colour.ts";
import { chosenBySpelling } from "./stand_in.ts";

/** What a tile is to those who walk. Everything but the first can be walked on. */
export const GROUNDS = ["inaccessible", "plain", "easy", "moderate", "hard"] as const;

export type Ground = typeof GROUNDS[number];

/** The flat colour under a tile's sprite. Where two floors meet, the higher laps over the lower. */
export interface Floor {
  readonly colour: Colour;
  readonly level: number;
  /** Along its edge, as foam is. */
  readonly rim?: Colour;
  /** Below a higher floor to the north, where that one's side would be seen. */
  readonly bank?: Colour;
}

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
  readonly floor: Floor;
  /** Its floor where it has only its own kind around it, as deep water does. */
  readonly innerFloor?: Floor;
  /** Stands on the floor of a neighbour, so that one house suits both sand and snow. */
  readonly blends?: boolean;
  /** Four in a square may be drawn as one of twice the size, so that a range has high peaks and low. */
  readonly clumps?: boolean;
}

/** Muted, so that a world of nothing but unknown tiles is still pleasant and its entities stand out. */
const STAND_IN_FLOORS: readonly Floor[] = [0x64afaf, 0x5f5596, 0x87874b, 0x875587, 0x4b875a, 0x376496, 0x965555]
  .map((colour) => ({ colour, level: Infinity }));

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

  get impassable(): string[] {
    return this.words.filter((word) => !this.isPassable(word));
  }

  isPassable(word: string): boolean {
    return this.get(word).ground !== "inaccessible";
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

function standIn(word: string): Tile {
  const floor = chosenBySpelling(word, STAND_IN_FLOORS);
  return { word, ground: "easy", letter: "?", colour: floor.colour, phrase: word, floor };
}
