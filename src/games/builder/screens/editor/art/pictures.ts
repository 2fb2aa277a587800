/** All the pictures that a world can use, the world's own first. */

import type { Size } from "../../../../../base/geometry.ts";
import type { Sprite, SpriteUse } from "../../../../../base/sprite.ts";
import type { Canvas } from "../../../../../ui/pixels/canvas.ts";
import { subjectOf } from "../../../../../world/art.ts";
import { FULL_DETAIL } from "../../../../../world/painting/camera.ts";
import type { TileDefinition } from "../../../../../world/tiles.ts";
import type { EditorContext } from "../editor_context.ts";

export interface Use {
  readonly plural: string;
  /** Of a new drawing, in pixels. */
  readonly size: Size;
  /** What becomes of a drawing, and of its frames. */
  readonly about: string;
}

const square = (side: number): Size => ({ width: side, height: side });

export const USES: Readonly<Record<SpriteUse, Use>> = {
  tile: { plural: "Tiles", size: square(8), about: "It joins the palette. Its frames vary from cell to cell." },
  entity: { plural: "Entities", size: square(8), about: "Choose it as the look of a person, a door or another place." },
  monster: {
    plural: "Monsters",
    size: square(16),
    about: "It faces left. Choose it as the monster of a boss or a region.",
  },
  hero: { plural: "Heroes", size: square(16), about: "It faces right, and serves the class of its name." },
  good: { plural: "Goods", size: square(8), about: "It serves the goods of its name, or whose name ends in it." },
  backdrop: { plural: "Backdrops", size: { width: 32, height: 16 }, about: "Choose it as the backdrop of a map." },
};

export interface NamedPicture {
  readonly name: string;
  picture(): Canvas;
  readonly sprite?: Sprite;
  readonly tile?: TileDefinition;
}

export function picturesFor(context: EditorContext, use: SpriteUse): NamedPicture[] {
  const { painter, editor: { world: { art } } } = context;
  const [sprites, tiles] = [new Set(art.sprites), new Map(art.tiles.map((tile) => [tile.word, tile]))];
  const all = [...sourcesOf(context, use)].map(([name, picture]): NamedPicture => {
    const names = use === "tile" || use === "entity" ? [`${name}-${FULL_DETAIL}`, name] : [name];
    const sprite = names.map((each) => painter.art.sprite(each, use)).find((each) => each && sprites.has(each));
    return { name, picture, sprite, tile: use === "tile" ? tiles.get(name) : undefined };
  });
  return [...all.filter(isOwn), ...all.filter((each) => !isOwn(each))];
}

export function isOwn({ sprite, tile }: NamedPicture): boolean {
  return sprite !== undefined || tile !== undefined;
}

function sourcesOf({ painter, painter: { art } }: EditorContext, use: SpriteUse): Map<string, () => Canvas> {
  if (use === "tile") {
    return new Map(painter.tiles.words.map((word) => [word, () => painter.tilePicture(word, FULL_DETAIL)]));
  }
  if (use === "entity") {
    const names = [...art.sheet(use).keys()].map(subjectOf);
    return new Map(names.map((name) => [name, () => painter.entityPicture(name, FULL_DETAIL)]));
  }
  return new Map([...art.sheet(use)].map(([name, canvas]) => [name, () => canvas]));
}
