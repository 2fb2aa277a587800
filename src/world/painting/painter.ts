import { ARROW_STEPS, type Point, rect } from "../../base/geometry.ts";
import type { Defaults } from "../../files/kind.ts";
import { brightness, type Colour, darken, mix } from "../../base/colour.ts";
import { HALF_BLOCK_PIXELS } from "../../terminal/look.ts";
import { Canvas } from "../../ui/pixels/canvas.ts";
import type { Picture } from "../../ui/pixels/picture.ts";
import type { View } from "../../ui/view.ts";
import { type Art, artOf } from "../art.ts";
import type { TileTable } from "../tiles.ts";
import type { World } from "../world.ts";
import { Atlas } from "./atlas.ts";
import { type Camera, FULL_DETAIL, originOf, tilesInView } from "./camera.ts";
import { detailFor, placeChunks, refined } from "./chunks.ts";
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
  readonly art: Art;
  readonly tiles: TileTable;
  readonly #tilePictures: TilePictures;
  readonly #grounds: Atlas;
  readonly #entities: Atlas;
  readonly #standIns = new Map<number, Canvas>();

  /** With a `world`, also its own tiles and sprites as they are now. */
  constructor(defaults: Defaults, world?: World) {
    this.art = artOf(defaults, world);
    this.tiles = this.art.tiles;
    this.#grounds = new Atlas(this.art, "tile");
    this.#tilePictures = new TilePictures(this.#grounds);
    this.#entities = new Atlas(this.art, "entity");
  }

  /**
   * As finely as the camera's cell allows, and in letters where there are no pixels. What lies outside the world is left
   * as it was. `decorate` paints over the map, and may be called for each of several parts.
   */
  draw(view: View, scene: Scene, camera: Camera, decorate?: (canvas: Canvas, camera: Camera) => void): void {
    const [origin, cell] = [originOf(camera), camera.cell ?? HALF_BLOCK_PIXELS];
    view.scrollTo({ x: origin.x / cell.width, y: origin.y / cell.height });
    if (!view.showsPixels) return drawLetters(view, scene, camera, this.tiles);
    if (cell.width > 1) return view.picture((picture) => this.#drawFinely(picture, scene, camera, decorate));
    const canvas = view.canvas();
    this.paint(canvas, scene, camera);
    decorate?.(canvas, camera);
    view.paint(canvas);
  }

  /** The camera's zoom is in the canvas's pixels. */
  paint(canvas: Canvas, scene: Scene, camera: Camera): void {
    const { zoom } = camera;
    if (zoom < 2) return paintOverview(canvas, scene, camera, this.tiles);
    this.#paintTiles(canvas, scene, camera);
    const origin = originOf(camera);
    for (const figure of scene.figures ?? []) {
      const [sprite, { x, y }] = this.#figureSprite(figure, zoom);
      canvas.stamp(sprite, figure.x * zoom - origin.x + x, figure.y * zoom - origin.y + y, figure);
    }
  }

  /** An icon for a palette or a legend, in a view of 2x1, 4x2 or 8x4 cells. */
  drawSwatch(view: View, { tile, entity }: { readonly tile?: string; readonly entity?: string }): void {
    if (!view.showsPixels) {
      if (tile !== undefined) drawTileLetters(view, this.tiles.get(tile));
      if (entity !== undefined) drawEntityLetter(view, entity);
      return;
    }
    const room = view.showsImages
      ? Math.min(view.width * view.cell.width, view.height * view.cell.height)
      : Math.min(view.width, view.height * 2);
    const zoom = [FULL_DETAIL, 4].find((side) => side <= room) ?? 2;
    const show = (sprite: Canvas): void => {
      if (!view.showsImages) return view.paint(sprite);
      view.picture((picture) =>
        picture.centre(sprite, room / 2, room / 2, { scale: Math.max(1, Math.floor(room / zoom)) })
      );
    };
    if (tile !== undefined) show(this.tilePicture(tile, zoom));
    if (entity !== undefined) show(this.entityPicture(entity, zoom));
  }

  tilePicture(word: string, zoom: number): Canvas {
    return this.#tilePictures.sample(this.tiles.get(word), zoom);
  }

  hasEntityPicture(picture: string, zoom: number): boolean {
    return this.#entities.variants(picture, zoom).length > 0;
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

  /** Figures are placed over the ground, so they glide by single pixels and change none of it. */
  #drawFinely(
    picture: Picture,
    scene: Scene,
    camera: Camera,
    decorate?: (canvas: Canvas, camera: Camera) => void,
  ): void {
    const detail = detailFor(picture, scene, camera);
    const { zoom, scale } = detail;
    const finest = Math.max(this.#grounds.finest, this.#entities.finest);
    placeChunks(picture, camera, refined(detail, finest), (canvas, part) => {
      if (zoom < 2) paintOverview(canvas, scene, part, this.tiles);
      else this.#paintTiles(canvas, scene, part);
      decorate?.(canvas, part);
    });
    const origin = originOf(camera);
    for (const figure of zoom < 2 ? [] : scene.figures ?? []) {
      const [sprite, { x, y }] = this.#figureSprite(figure, zoom);
      const [left, top] = [(figure.x * zoom + x) * scale - origin.x, (figure.y * zoom + y) * scale - origin.y];
      picture.place(sprite, left, top, { scale, opacity: figure.opacity, mirrored: figure.mirrored });
    }
  }

  #paintTiles(canvas: Canvas, scene: Scene, camera: Camera): void {
    const [{ zoom }, origin, area] = [camera, originOf(camera), tilesInView(camera, canvas, scene)];
    const window = new TileWindow(scene, this.tiles, area);
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        this.#paintCell(canvas, scene, window, { x, y }, { x: x * zoom - origin.x, y: y * zoom - origin.y }, zoom);
      }
    }
  }

  #paintCell(canvas: Canvas, scene: Scene, window: TileWindow, tile: Point, corner: Point, zoom: number): void {
    const { x, y } = tile;
    if (scene.isHidden?.(x, y)) {
      canvas.rectangle(corner.x, corner.y, zoom, zoom, FOG);
    } else {
      canvas.stamp(this.#tilePictures.pictureAt(window, x, y, zoom), corner.x, corner.y);
      if (scene.isHidden && zoom > 2) softenFog(canvas, scene, tile, corner, zoom);
      const entity = scene.entityAt(x, y);
      if (entity !== undefined) {
        const scale = zoom > FULL_DETAIL && !this.#entities.hasDrawing(entity) ? zoom / FULL_DETAIL : 1;
        canvas.stamp(this.entityPicture(entity, zoom / scale), corner.x, corner.y, { scale });
      }
    }
    const tint = scene.tintAt?.(x, y);
    if (tint) canvas.rectangle(corner.x, corner.y, zoom, zoom, tint.colour, tint.share);
  }

  /**
   * With its corner's place from that of its tile. One with a `figure` pose may be larger than a tile, and is outlined so
   * that the eye finds it anywhere.
   */
  #figureSprite({ picture, step, sprite: own }: Figure, zoom: number): [Canvas, Point] {
    const posed = this.#entities.whole(picture, zoom, "figure");
    const sprite = own ?? posed ?? this.entityPicture(picture, zoom, step);
    const [x, y] = [(zoom - sprite.width) / 2, zoom - sprite.height];
    if (sprite !== posed) return [sprite, { x, y }];
    const outlined = new Canvas(sprite.width + 2, sprite.height + 2);
    for (const shift of Object.values(ARROW_STEPS)) outlined.stamp(sprite, 1 + shift.x, 1 + shift.y, OUTLINE);
    outlined.stamp(sprite, 1, 1);
    return [outlined, { x: x - 1, y: y - 1 }];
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
