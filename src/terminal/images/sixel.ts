import { type Rect, rect, type Size } from "../../base/geometry.ts";
import { CellBuffer } from "../cell_buffer.ts";
import type { Colour } from "../../base/colour.ts";
import { sum } from "../../base/numbers.ts";
import { UNDER_IMAGE } from "../glyphs.ts";
import { type Bitmap, hashed } from "./bitmap.ts";
import { flattened } from "./flatten.ts";
import { cellsOfPixels, type Placement } from "./placement.ts";
import { posterOf } from "./poster.ts";
import { cursorTo, type ImageFrame, type ImageProtocol } from "./protocol.ts";
import { eachCell, rectanglesWhere } from "./rectangles.ts";
import { SceneryPace } from "./scenery_pace.ts";
import { sixelCommand } from "./sixel_command.ts";
import { FINE, ROUGH } from "./sixel_palette.ts";
import { tilesOf } from "./sixel_tiles.ts";

/** A frame that changes a smaller share of the pictures shows things in motion, which can do with fewer colours. */
const LEAST_REPAINT = 1 / 4;
/** Each image lists its colours, so the more it has, the more unchanged cells are worth sending along. */
const MOTION = { tolerance: ROUGH, spareCells: (changed: number): number => changed / 10 + 1 };
const REPAINT = { tolerance: FINE, spareCells: (changed: number): number => changed / 2 + 6 };
/** Scenery waits for its turn while frames take more than this on average. */
const BYTES_A_FRAME = 18_000;

/** Sixel: the terminal keeps only pixels, so the frame is composed here, and the cells that changed are sent. */
export class SixelImages implements ImageProtocol {
  #cells = new CellBuffer(0, 0);
  /** For each cell, hashes of the placements that it was last composed from, and of its pixels on the screen. */
  #recipes = new Int32Array(0);
  #shown = new Int32Array(0);
  /** And of its pixels as they were composed. */
  #composed = new Int32Array(0);
  readonly #pace: SceneryPace;

  constructor(private readonly cell: Size, private readonly filter: (colour: Colour) => Colour) {
    this.#pace = new SceneryPace(BYTES_A_FRAME, cell.height);
  }

  update(frame: CellBuffer): ImageFrame {
    if (frame.width !== this.#cells.width || frame.height !== this.#cells.height) this.#reset(frame);
    const placements = frame.images.visible(this.cell, this.#pace.choose(frame.images.placements))
      .map((placement) => placement.isScenery ? { ...placement, image: posterOf(placement.image) } : placement);
    this.#recompose(frame, placements);
    this.#separateText(frame);
    const { glyphs, width, height } = this.#cells;
    const areas = rectanglesWhere(rect(0, 0, width, height), width, (index) => glyphs[index] === UNDER_IMAGE);
    const isChanged = (index: number): boolean => this.#shown[index] !== this.#composed[index];
    let changed = 0;
    for (const area of areas) eachCell(area, width, (index) => changed += Number(isChanged(index)));
    const { tolerance, spareCells } = changed < LEAST_REPAINT * cellsIn(areas) ? MOTION : REPAINT;
    const tiles = areas.flatMap((area) => tilesOf(area, { stride: width, cell: this.cell, isChanged, spareCells }));
    const after = tiles.map((tile) => {
      eachCell(tile, width, (index) => this.#shown[index] = this.#composed[index]);
      return cursorTo(tile.x, tile.y) +
        sixelCommand(flattened(frame, placements, tile, this.cell), tolerance, this.filter);
    });
    this.#pace.spend(sum(after.map(({ length }) => length)));
    return { before: [], cells: this.#cells, after, isBehind: this.#pace.isBehind };
  }

  clear(): string {
    const hasImages = this.#shown.some((hash) => hash !== 0);
    this.#cells = new CellBuffer(0, 0);
    this.#shown.fill(0);
    return hasImages ? "\x1b[2J" : "";
  }

  still(bitmap: Bitmap): string {
    return sixelCommand(bitmap, FINE, this.filter);
  }

  #reset({ width, height }: Size): void {
    this.#cells = new CellBuffer(width, height);
    this.#recipes = new Int32Array(width * height);
    this.#shown = new Int32Array(width * height);
    this.#composed = new Int32Array(width * height);
  }

  /** Composes only the cells whose placements have changed. Their pixels may still be the same. */
  #recompose(frame: CellBuffer, placements: readonly Placement[]): void {
    const { width, height, images: { firsts } } = frame;
    const [old, recipes] = [this.#recipes, frame.papers.slice()];
    for (const placement of placements) {
      const hash = hashOf(placement);
      eachCell(cellsOfPixels(placement.area, this.cell), width, (at) => recipes[at] = hashed(recipes[at], hash));
    }
    const stale = rectanglesWhere(rect(0, 0, width, height), width, (at) => firsts[at] > 0 && recipes[at] !== old[at]);
    for (const area of stale) {
      const bitmap = flattened(frame, placements, area, this.cell);
      eachCell(area, width, (index, x, y) => this.#composed[index] = this.#hashOfCell(bitmap, x - area.x, y - area.y));
    }
    this.#recipes = recipes;
  }

  #hashOfCell({ pixels, width: stride }: Bitmap, column: number, row: number): number {
    const { width, height } = this.cell;
    let hash = 0;
    for (let y = 0, start = row * height * stride + column * width; y < height; y++, start += stride) {
      for (let at = start; at < start + width; at++) hash = hashed(hash, pixels[at]);
    }
    return hash || 1;
  }

  /** Text erases the pixels of its cell, so a cell under an image is sent only once. */
  #separateText(frame: CellBuffer): void {
    const { glyphs, inks, papers, width } = this.#cells;
    const { firsts } = frame.images;
    for (let index = 0; index < glyphs.length; index++) {
      // An image that reaches the last row would scroll the screen.
      const isImage = firsts[index] > 0 && index < glyphs.length - width;
      glyphs[index] = isImage ? UNDER_IMAGE : frame.glyphs[index];
      inks[index] = isImage ? 0 : frame.inks[index];
      if (!isImage) this.#shown[index] = 0;
      if (this.#shown[index] === 0) papers[index] = frame.papers[index];
    }
  }
}

function cellsIn(areas: readonly Rect[]): number {
  return sum(areas.map(({ width, height }) => width * height));
}

function hashOf({ image: { fingerprint }, x, y, scale, opacity, mirrored, area }: Placement): number {
  const parts = [fingerprint, fingerprint / 2 ** 32, x, y, scale, mirrored ? -opacity : opacity];
  return [...parts, area.x, area.y, area.width, area.height].reduce(hashed, 0);
}
