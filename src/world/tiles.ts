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

export const MOST_TILES = 10_000;

/** A tile as its line gives it, with its floors by name. Without one it lies on its own colour. */
export interface TileDefinition extends Omit<Tile, "floor" | "innerFloor"> {
  readonly on?: string;
  readonly inner?: string;
  readonly line?: number;
}

export interface FloorDefinition extends Omit<Floor, "level"> {
  readonly name: string;
  readonly line?: number;
}

export interface TileSet {
  readonly tiles: readonly TileDefinition[];
  /** From the lowest to the highest. */
  readonly floors: readonly FloorDefinition[];
}

/** A later definition takes the place of an earlier one of its name. */
export function mergedTiles(...sets: readonly TileSet[]): TileSet {
  return {
    tiles: [...new Map(sets.flatMap(({ tiles }) => tiles).map((tile) => [tile.word, tile])).values()],
    floors: [...new Map(sets.flatMap(({ floors }) => floors).map((floor) => [floor.name, floor])).values()],
  };
}

/** Muted, so that a world of nothing but unknown tiles is still pleasant and its entities stand out. */
const STAND_IN_FLOORS: readonly Floor[] = [0x64afaf, 0x5f5596, 0x87874b, 0x875587, 0x4b875a, 0x376496, 0x965555]
  .map((colour) => ({ colour, level: Infinity }));

export class TileTable {
  readonly all: readonly Tile[];
  readonly words: readonly string[];
  readonly #known: Set<string>;
  readonly #bySpelling: Map<string, Tile>;

  constructor(readonly set: TileSet, floors = set.floors) {
    const byName = new Map<string | undefined, Floor>(
      floors.map(({ name, line: _, ...floor }, level) => [name, { ...floor, level }]),
    );
    this.all = set.tiles.map(({ on, inner, line: _, ...tile }) => ({
      ...tile,
      floor: byName.get(on) ?? { colour: tile.colour, level: floors.length },
      innerFloor: byName.get(inner),
    }));
    this.words = this.all.map(({ word }) => word);
    this.#known = new Set(this.words);
    this.#bySpelling = new Map(this.all.map((tile) => [tile.word, tile]));
  }

  has(word: string): boolean {
    return this.#known.has(word.toLowerCase());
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
