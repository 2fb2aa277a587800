import { ARROW_STEPS, type Point, rect } from "../../base/geometry.ts";
import type { Defaults } from "../../files/kind.ts";
import { brightness, type Colour, darken, mix } from "../../terminal/colour.ts";
import { Canvas } from "../../ui/pixels/canvas.ts";
import type { View } from "../../ui/view.ts";
import { BUILT_IN_TILES } from "../format/tiles_file.ts";
import type { TileTable } from "../tiles.ts";
import { Atlas, ENTITY_SPRITES, TILE_SPRITES } from "./atlas.ts";
import { type Camera, originOf, tilesInView } from "./camera.ts";
import { entityLook } from "./entity_looks.ts";
import { FOG, softenFog } from "./fog.ts";
import { drawEntityLetter, drawLetters, drawTileLetters } from "./letters.ts";
import { paintOverview } from "./overview.ts";
import type { Figure, Scene } from "./scene.ts";
import { TilePictures } from "./tile_pictures.ts";
import { TileWindow } from "./tile_window.ts";

const OUTLINE = { recolour: () => 0x14101e, opacity: 0.75 };

/** Draws tile worlds. It reads the tiles and sprites once and remembers its pictures, so keep one. */
export class Painter {
  readonly tiles: TileTable;
  readonly #tilePictures: TilePictures;
  readonly #entities: Atlas;
  readonly #standIns = new Map<number, Canvas>();

  constructor(defaults: Defaults) {
    this.tiles = defaults.builtIn(BUILT_IN_TILES);
    this.#tilePictures = new TilePictures(new Atlas(defaults.builtIn(TILE_SPRITES)));
    this.#entities = new Atlas(defaults.builtIn(ENTITY_SPRITES));
  }

  /** In pixels where the terminal shows them, and else in letters. What lies outside the world is left as it was. */
  draw(view: View, scene: Scene, camera: Camera): void {
    if (!view.showsPixels) return drawLetters(view, scene, camera, this.tiles);
    const canvas = view.canvas();
    this.paint(canvas, scene, camera);
    view.paint(canvas);
  }

  paint(canvas: Canvas, scene: Scene, camera: Camera): void {
    const { zoom } = camera;
    if (zoom < 2) return paintOverview(canvas, scene, camera, this.tiles);
    const origin = originOf(camera);
    const cornerOf = ({ x, y }: Point): Point => ({ x: x * zoom - origin.x, y: y * zoom - origin.y });
    const area = tilesInView(camera, canvas, scene);
    const window = new TileWindow(scene, this.tiles, area);
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        this.#paintCell(canvas, scene, window, { x, y }, cornerOf({ x, y }), zoom);
      }
    }
    for (const figure of scene.figures ?? []) this.#paintFigure(canvas, figure, cornerOf(figure), zoom);
  }

  /** An icon for a palette or a legend, in a view of 2x1, 4x2 or 8x4 cells. */
  drawSwatch(view: View, { tile, entity }: { readonly tile?: string; readonly entity?: string }): void {
    const zoom = [8, 4].find((side) => view.width >= side && view.height * 2 >= side) ?? 2;
    if (tile !== undefined) {
      if (view.showsPixels) view.paint(this.tilePicture(tile, zoom));
      else drawTileLetters(view, this.tiles.get(tile));
    }
    if (entity !== undefined) {
      if (view.showsPixels) view.paint(this.entityPicture(entity, zoom));
      else drawEntityLetter(view, entity);
    }
  }

  tilePicture(word: string, zoom: number): Canvas {
    return this.#tilePictures.sample(this.tiles.get(word), zoom);
  }

  /** Transparent around the entity. */
  entityPicture(picture: string, zoom: number, step = 0): Canvas {
    const steps = this.#entities.variants(picture, zoom);
    return steps[step % steps.length] ?? this.#standIn(entityLook(picture).colour, zoom);
  }

  /** A cell's ground with its shores. Cells with the same tile, variant and neighbours share one canvas. */
  groundPicture(scene: Scene, x: number, y: number, zoom: number): Canvas {
    return this.#tilePictures.pictureAt(new TileWindow(scene, this.tiles, rect(x, y, 1, 1)), x, y, zoom);
  }

  #paintCell(canvas: Canvas, scene: Scene, window: TileWindow, tile: Point, corner: Point, zoom: number): void {
    const { x, y } = tile;
    if (scene.isHidden?.(x, y)) {
      canvas.rectangle(corner.x, corner.y, zoom, zoom, FOG);
    } else {
      canvas.stamp(this.#tilePictures.pictureAt(window, x, y, zoom), corner.x, corner.y);
      if (scene.isHidden && zoom > 2) softenFog(canvas, scene, tile, corner, zoom);
      const entity = scene.entityAt(x, y);
      if (entity !== undefined) canvas.stamp(this.entityPicture(entity, zoom), corner.x, corner.y);
    }
    const tint = scene.tintAt?.(x, y);
    if (tint) canvas.rectangle(corner.x, corner.y, zoom, zoom, tint.colour, tint.share);
  }

  /** One with a `figure` pose may be larger than a tile, and is outlined so that the eye finds it anywhere. */
  #paintFigure(canvas: Canvas, figure: Figure, corner: Point, zoom: number): void {
    const { picture, step, opacity, mirrored } = figure;
    const posed = this.#entities.whole(picture, zoom, "figure");
    const sprite = figure.sprite ?? posed ?? this.entityPicture(picture, zoom, step);
    const [x, y] = [Math.round(corner.x + (zoom - sprite.width) / 2), Math.round(corner.y + zoom - sprite.height)];
    for (const shift of sprite === posed ? Object.values(ARROW_STEPS) : []) {
      canvas.stamp(sprite, x + shift.x, y + shift.y, { ...OUTLINE, mirrored });
    }
    canvas.stamp(sprite, x, y, { opacity, mirrored });
  }

  /** The unknown entity's sprite in another colour, or a block at a zoom too small for sprites. */
  #standIn(colour: Colour, zoom: number): Canvas {
    const key = colour * 256 + zoom;
    let picture = this.#standIns.get(key);
    if (picture) return picture;
    const [sprite] = this.#entities.variants("unknown", zoom);
    if (sprite) {
      picture = new Canvas(zoom, zoom);
      picture.stamp(sprite, 0, 0, { recolour: (grey) => mix(0x000000, colour, brightness(grey) / 255) });
    } else {
      picture = new Canvas(zoom, zoom, colour);
      picture.set(zoom - 1, zoom - 1, darken(colour, 0.45));
    }
    this.#standIns.set(key, picture);
    return picture;
  }
}
