import type { Point, Size } from "../../../../base/geometry.ts";
import { clamp } from "../../../../base/numbers.ts";
import type { Piece } from "../../rules/level.ts";
import { type LevelDocument, NO_ROOM, type Refusal } from "./level_document.ts";
import { Palette, type Tool } from "./palette.ts";
import { copyOf, middleOf, type Part, partOf, transformed } from "./parts.ts";
import { laid, type Pattern, PATTERNS } from "./patterns.ts";
import { tenths } from "./piece_edits.ts";
import { Selection } from "./selection.ts";

export const GRIDS = [0, 5, 2.5, 1, 0.5] as const;

interface Carried {
  part: Part;
  /** The point of the part that follows the cursor, and how far from that it is held. */
  handle: Point;
  readonly grip: Point;
  /** A copy is not on the board until it is put down. */
  readonly isCopy: boolean;
  hasMoved: boolean;
}

/** The cursor, and what is being carried, laid or selected with it. Keys and mouse both move it. */
export class DesignTools {
  readonly palette = new Palette();
  readonly selection: Selection;
  /** How near to a piece the cursor must be to mean it. It follows the size of a cell. */
  reach = 1;
  /** The distance between the lines of the grid, or 0. */
  grid: typeof GRIDS[number] = 0;
  /** The points that a pattern or a box has so far. */
  anchors: Point[] = [];
  #cursor: Point;
  /** The size of the board on which the cursor was last moved. */
  #board: Size;
  #carried: Carried | undefined;

  constructor(readonly design: LevelDocument, readonly complain: (refusal: Refusal) => void) {
    this.#cursor = { x: design.level.width / 2, y: design.level.height / 2 };
    this.#board = design.level;
    this.selection = new Selection(design);
  }

  /** On a board of another size it goes back to the middle, so that it is never out of sight. */
  get cursor(): Point {
    const { width, height } = this.design.level;
    const isSameSize = width === this.#board.width && height === this.#board.height;
    return isSameSize ? this.#cursor : { x: width / 2, y: height / 2 };
  }

  get isCarrying(): boolean {
    return this.#carried !== undefined;
  }

  /** The pieces on the board that are being carried. */
  get carried(): readonly Piece[] {
    return this.#carried && !this.#carried.isCopy ? this.#carried.part.pieces : [];
  }

  /** The piece under the cursor, or the first that is carried. */
  get target(): Piece | undefined {
    return this.#carried ? this.carried[0] : this.design.placement.pieceNear(this.cursor, this.reach);
  }

  /** What an edit applies to: what is carried, or else selected, or else under the cursor. */
  get subjects(): readonly Piece[] {
    if (this.#carried || this.anchors.length > 0) return this.carried;
    const { selection: { pieces }, target } = this;
    return pieces.length > 0 || !target ? pieces : [target];
  }

  /** What would be added or put down at the cursor, whether or not it fits. */
  get preview(): readonly Piece[] {
    const { palette, anchors } = this;
    if (this.#carried) return this.#atCursor(this.#carried).part.pieces;
    if (!palette.isAdding || (anchors.length === 0 && this.target)) return [];
    return laid(palette.modelOf(), palette.pattern, [...anchors, this.snapped(this.cursor)], palette.gap);
  }

  choose(tool: Tool, pattern: Pattern = this.palette.pattern): void {
    if (pattern !== this.palette.pattern || tool === "select" || !this.palette.isAdding) this.anchors = [];
    if (tool !== "select") this.selection.set([]);
    Object.assign(this.palette, { tool, pattern });
  }

  select(pieces: readonly Piece[]): void {
    this.letGo();
    this.choose("select");
    this.selection.set(pieces);
  }

  /** What is carried comes along if it fits there, and otherwise waits where it last did. */
  moveTo(place: Point): void {
    this.#cursor = place;
    this.#board = this.design.level;
    const carried = this.#carried;
    if (!carried || carried.isCopy) return;
    const { part, handle } = this.#atCursor(carried);
    if (this.#replace(carried.part.pieces, part) === undefined) carried.handle = handle;
  }

  moveBy(x: number, y: number): void {
    const { width, height } = this.design.level;
    this.moveTo(this.snapped({ x: clamp(this.cursor.x + x, 0, width), y: clamp(this.cursor.y + y, 0, height) }));
  }

  /** What a click does. */
  use(): void {
    const { palette, anchors, target } = this;
    if (this.#carried) return this.#putDown(this.#carried);
    if (palette.tool === "delete") return this.delete();
    if (palette.tool === "select") return this.#useSelect();
    if (anchors.length === 0 && target) return;
    if (anchors.length + 1 < PATTERNS[palette.pattern].length) return void anchors.push(this.snapped(this.cursor));
    this.complain(this.design.add(this.preview));
    this.anchors = [];
  }

  delete(pieces: readonly Piece[] = this.target ? [this.target] : []): void {
    this.letGo();
    this.design.remove(pieces);
  }

  /** By a piece that is not selected, only that one. */
  pickUp(): void {
    const { target, selection, cursor } = this;
    const part = partOf(this.design.level, target && !selection.pieces.includes(target) ? [target] : selection.pieces);
    const { x, y } = target ?? part.pieces[0] ?? cursor;
    const grip = { x: x - cursor.x, y: y - cursor.y };
    if (part.pieces.length > 0) this.#carried = { part, handle: { x, y }, grip, isCopy: false, hasMoved: false };
    this.anchors = [];
  }

  copy(): void {
    const { level } = this.design;
    const part = copyOf(partOf(level, this.subjects), level);
    if (part.pieces.length === 0) return;
    this.#carried = { part, handle: middleOf(part), grip: { x: 0, y: 0 }, isCopy: true, hasMoved: false };
  }

  /** Leaves what is carried where it is, and gives up a copy or a pattern that was begun. */
  letGo(): void {
    this.#carried = undefined;
    this.anchors = [];
  }

  /** Changes the subjects, or a copy in hand, and tells whether there were any. */
  edit(change: (part: Part) => Part): boolean {
    const part = partOf(this.design.level, this.subjects);
    if (this.#carried?.isCopy) this.#carried.part = change(this.#carried.part);
    else if (part.pieces.length > 0) this.complain(this.#replace(part.pieces, change(part)));
    else return false;
    return true;
  }

  #useSelect(): void {
    const { selection, anchors: [corner], target, cursor } = this;
    this.anchors = [];
    if (corner) selection.setWithin(corner, cursor);
    else if (target) selection.toggle(target);
    else if (selection.pieces.length > 0) selection.set([]);
    else this.anchors = [cursor];
  }

  #putDown(carried: Carried): void {
    if (carried.isCopy) {
      const { pieces, groups } = this.#atCursor(carried).part;
      const fits = pieces.every((piece) => !this.design.placement.conflict(piece));
      const refusal = fits ? this.design.add(pieces, groups) : NO_ROOM;
      if (refusal) return this.complain(refusal);
      if (this.palette.tool === "select") this.selection.set(pieces);
    }
    this.letGo();
  }

  /** The grid has a line under the cannon. */
  snapped({ x, y }: Point): Point {
    const [{ grid }, middle] = [this, this.design.level.width / 2];
    return grid ? { x: middle + Math.round((x - middle) / grid) * grid, y: Math.round(y / grid) * grid } : { x, y };
  }

  #atCursor({ part, handle, grip }: Carried): Pick<Carried, "part" | "handle"> {
    const goal = this.snapped({ x: this.cursor.x + grip.x, y: this.cursor.y + grip.y });
    const shift = { x: tenths(goal.x - handle.x), y: tenths(goal.y - handle.y) };
    return { part: transformed(part, shift), handle: { x: handle.x + shift.x, y: handle.y + shift.y } };
  }

  #replace(old: readonly Piece[], part: Part): Refusal {
    const [carried, wasSelected] = [this.#carried, this.selection.pieces.includes(old[0])];
    if (JSON.stringify(partOf(this.design.level, old)) === JSON.stringify(part)) return undefined;
    const refusal = this.design.replace(old, part, carried?.hasMoved);
    if (refusal) return refusal;
    if (carried) [carried.part, carried.hasMoved] = [part, true];
    if (wasSelected) this.selection.set(part.pieces);
    return undefined;
  }
}
