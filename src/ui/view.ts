import { contains, intersection, type Point, type Rect, rect, type Size } from "../base/geometry.ts";
import { clamp } from "../base/numbers.ts";
import { BOLD, CellBuffer, UNDERLINE } from "../terminal/cell_buffer.ts";
import type { Colour } from "../base/colour.ts";
import type { MouseEvent } from "../terminal/events.ts";
import { glyphsOf, glyphWidth, SPACE } from "../terminal/glyphs.ts";
import { drawMosaic } from "../terminal/images/mosaic.ts";
import { pixelsOfCells } from "../terminal/images/placement.ts";
import { HALF_BLOCK_PIXELS, type Look, pixelsPerCell, showsImages, showsPixels } from "../terminal/look.ts";
import { backgroundOf, copyCells, fillCells, paintCells, placeImages, tintCells } from "./cell_drawing.ts";
import { Canvas, TRANSPARENT } from "./pixels/canvas.ts";
import { Picture } from "./pixels/picture.ts";
import type { Pointer, Region, Surface } from "./surface.ts";
import { shortened, type Span, spansOf, type Style, type Text, widthOf, wrapped } from "./text.ts";
import { THEME } from "./theme.ts";

/** A rectangle of the screen with coordinates of its own. Nothing that is drawn in it leaves it. */
export class View {
  readonly width: number;
  readonly height: number;

  private constructor(private readonly surface: Surface, private readonly area: Rect, private readonly clip: Rect) {
    this.width = area.width;
    this.height = area.height;
  }

  static of(surface: Surface): View {
    const whole = rect(0, 0, surface.cells.width, surface.cells.height);
    return new View(surface, whole, whole);
  }

  /** Draws into cells of its own, away from the screen. */
  static render(width: number, height: number, look: Look, draw: (view: View) => void): CellBuffer {
    const cells = new CellBuffer(width, height);
    draw(View.of({ cells, look, regions: [] }).fill(THEME.background));
    return cells;
  }

  get look(): Look {
    return this.surface.look;
  }

  /** False without colour and under `--ascii`: pixels then come out as shades, good only for decoration. */
  get showsPixels(): boolean {
    return showsPixels(this.surface.look);
  }

  /** Whether pictures have the window's own resolution. */
  get showsImages(): boolean {
    return showsImages(this.surface.look);
  }

  /** The size of a cell in a picture's pixels. */
  get cell(): Size {
    return pixelsPerCell(this.surface.look);
  }

  // Layout

  part(x: number, y: number, width: number, height: number): View {
    const area = rect(this.area.x + Math.floor(x), this.area.y + Math.floor(y), Math.floor(width), Math.floor(height));
    return new View(this.surface, area, intersection(this.clip, area));
  }

  row(y: number): View {
    return this.part(0, y, this.width, 1);
  }

  inset(columns: number, rows: number): View {
    return this.part(columns, rows, this.width - 2 * columns, this.height - 2 * rows);
  }

  /** A part in the middle, no larger than this view. */
  centred(width: number, height: number): View {
    const [w, h] = [Math.min(width, this.width), Math.min(height, this.height)];
    return this.part((this.width - w) / 2, (this.height - h) / 2, w, h);
  }

  /** The left and the right part. A negative `at` counts from the right. */
  splitAtColumn(at: number, gap = 0): [View, View] {
    const left = clamp(Math.floor(at < 0 ? this.width + at - gap : at), 0, this.width);
    return [this.part(0, 0, left, this.height), this.part(left + gap, 0, this.width - left - gap, this.height)];
  }

  /** The upper and the lower part. A negative `at` counts from the bottom. */
  splitAtRow(at: number, gap = 0): [View, View] {
    const upper = clamp(Math.floor(at < 0 ? this.height + at - gap : at), 0, this.height);
    return [this.part(0, 0, this.width, upper), this.part(0, upper + gap, this.width, this.height - upper - gap)];
  }

  /** `count` parts of equal width, side by side. */
  columns(count: number, gap = 0): View[] {
    const edge = (index: number): number => Math.round(index * (this.width + gap) / count);
    return Array.from({ length: count }, (_, i) => this.part(edge(i), 0, edge(i + 1) - edge(i) - gap, this.height));
  }

  // Drawing

  /** Blanks the view. `ink` matters only without colour, where a dark one on light paper gives reverse video. */
  fill(paper: Colour, ink: Colour = THEME.white): this {
    fillCells(this.surface.cells, this.clip, paper, ink);
    return this;
  }

  /** Shifts everything in the view toward a colour, to dim or to highlight it. */
  tint(colour: Colour, share: number): void {
    tintCells(this.surface.cells, this.clip, this.cell, colour, share);
  }

  /** Writes one line of text, and returns the column after it. */
  text(x: number, y: number, text: Text, style: Style = {}): number {
    let column = Math.floor(x);
    for (const span of spansOf(text)) column = this.#write(column, Math.floor(y), span, style);
    return column;
  }

  /** Writes a whole row, and ends it in "…" if it does not fit. */
  line(y: number, text: Text, style: Style & { readonly align?: "left" | "centre" | "right" } = {}): void {
    const width = widthOf(text);
    const fitting = width <= this.width ? text : shortened(text, this.width);
    const spare = this.width - (fitting === text ? width : widthOf(fitting));
    this.text(style.align === "centre" ? spare / 2 : style.align === "right" ? spare : 0, y, fitting, style);
  }

  /** Writes wrapped text, and returns the row after it. */
  paragraph(y: number, text: Text, style: Style & { readonly align?: "left" | "centre" } = {}): number {
    for (const line of wrapped(text, this.width)) this.line(y++, line, style);
    return y;
  }

  /** A canvas that covers the view: one pixel a column and two a row. */
  canvas(colour: Colour = TRANSPARENT): Canvas {
    return new Canvas(this.width, this.height * 2, colour);
  }

  /** Shows a canvas as half blocks in every terminal, with its top left corner in the cell at `x`, `y`. */
  paint(canvas: Canvas, x = 0, y = 0): void {
    const { area, clip } = this.part(x, y, canvas.width, Math.ceil(canvas.height / 2));
    paintCells(this.surface.cells, clip, area, canvas);
  }

  /** Shows cells that were rendered at this view's size, without their images. */
  copy(cells: CellBuffer): void {
    copyCells(this.surface.cells, this.clip, this.area, cells);
  }

  /** Draws a picture over the view, as finely as the terminal can. Write any words over it afterwards. */
  picture(draw: (picture: Picture) => void): void {
    this.#drawPicture(this.cell, draw);
  }

  /** A picture of sprites that are enlarged, which sextants would only blur: in images, or else in half blocks. */
  pixelArt(draw: (picture: Picture) => void): void {
    this.#drawPicture(this.showsImages ? this.cell : HALF_BLOCK_PIXELS, draw);
  }

  /** Says which cell of something larger is at the view's top left, so that scrolling can move what was sent. */
  scrollTo(origin: Point): void {
    const { cells } = this.surface;
    cells.scrolling = [...cells.scrolling, { area: this.clip, origin }];
  }

  // Mouse

  /** The cell under the pointer, if it is in this view and nothing covers the view's screen. */
  get pointer(): Pointer | undefined {
    const { pointer } = this.surface;
    if (!pointer || !contains(this.clip, pointer.x, pointer.y)) return undefined;
    const cell = { x: pointer.x - this.area.x, y: pointer.y - this.area.y };
    return pointer.inCell ? { ...cell, inCell: pointer.inCell } : cell;
  }

  /** Where the pointer or a mouse event is in this view's picture. Without the pixel mouse, in the middle of its cell. */
  pixelOf({ x, y, inCell = { x: 0.5, y: 0.5 } }: Pointer): Point {
    return { x: (x + inCell.x) * this.cell.width, y: (y + inCell.y) * this.cell.height };
  }

  get isHovered(): boolean {
    return this.pointer !== undefined;
  }

  /** For a left press and its release, both in this view. What is drawn later lies on top. */
  onClick(click: (at: Pointer) => void): void {
    this.#listen("clicks", (event) => {
      const isInside = contains(this.clip, event.x + this.area.x, event.y + this.area.y);
      if (event.action === "release" && event.button === "left" && isInside) click(event);
    });
  }

  onWheel(scroll: (step: -1 | 1) => void): void {
    this.#listen("wheel", ({ action }) => scroll(action === "wheel-up" || action === "wheel-left" ? -1 : 1));
  }

  /** For every mouse event, in this view's coordinates. A drag that began here stays here, even outside the view. */
  onMouse(handle: (event: MouseEvent) => void): void {
    this.#listen("all", handle);
  }

  #listen(takes: Region["takes"], handle: Region["handle"]): void {
    this.surface.regions.push({ area: this.clip, origin: this.area, takes, handle });
  }

  #drawPicture(cell: Size, draw: (picture: Picture) => void): void {
    const picture = new Picture(pixelsOfCells(this.area, cell), pixelsOfCells(this.clip, cell), cell);
    draw(picture);
    if (this.showsImages) placeImages(this.surface.cells, cell, picture.placements);
    else drawMosaic(this.surface.cells, this.clip, cell, picture.placements);
  }

  #write(x: number, y: number, span: Span, style: Style): number {
    const { cells } = this.surface;
    const { text, bold = style.bold, underline = style.underline, paper: ownPaper = style.paper } = span;
    const ink = (span.ink ?? style.ink ?? THEME.text) | (bold ? BOLD : 0) | (underline ? UNDERLINE : 0);
    const row = this.area.y + y;
    const { cell, clip } = this;
    const [left, right] = row >= clip.y && row < clip.y + clip.height ? [clip.x, clip.x + clip.width] : [0, 0];
    let column = this.area.x + x;
    for (const glyph of glyphsOf(text)) {
      const width = glyphWidth(glyph);
      const start = Math.max(column, left);
      const shown = Math.min(column += width, right) - start;
      if (shown <= 0) continue;
      const index = row * cells.width + start;
      const paper = ownPaper ?? backgroundOf(cells, index, cell);
      if (shown === 2) cells.setWide(start, row, glyph, ink, paper);
      else cells.set(start, row, width === 2 ? SPACE : glyph, ink, paper);
      cells.images.hide(index, index + shown);
    }
    return column - this.area.x;
  }
}
