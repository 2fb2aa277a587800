import type { Point, Size } from "../../../../base/geometry.ts";
import { clamp } from "../../../../base/numbers.ts";
import { isPeg, PEG_COLOURS, PEG_RADIUS, type Piece } from "../../rules/level.ts";
import type { LevelDocument } from "./level_document.ts";
import { alongArc, alongLine, movedTo } from "./piece_edits.ts";

export const TOOLS = [...PEG_COLOURS, "block", "delete"] as const;
export type Tool = typeof TOOLS[number];

/** How pieces are laid, and the points that each way needs. */
export const PATTERNS = { one: 1, line: 2, arc: 3 } as const;
export type Pattern = keyof typeof PATTERNS;

/** The chosen tool, the cursor, and what is being carried or laid. Keys and mouse both move it. */
export class DesignTools {
  tool: Tool = "blue";
  /** How near to a piece the cursor must be to mean it. It follows the size of a cell. */
  reach = 1;
  /** The points that a line or an arc has so far. */
  anchors: Point[] = [];
  #cursor: Point;
  /** The size of the board on which the cursor was last moved. */
  #board: Size;
  #pattern: Pattern = "one";
  #radius = PEG_RADIUS;
  #block: Piece = { kind: "block", x: 0, y: 0, width: 12, height: 3, angle: 0 };
  #carried: { piece: Piece; readonly grip: Point; hasMoved: boolean } | undefined;

  constructor(readonly design: LevelDocument) {
    this.#cursor = { x: design.level.width / 2, y: design.level.height / 2 };
    this.#board = design.level;
  }

  /** On a board of another size it goes back to the middle, so that it is never out of sight. */
  get cursor(): Point {
    const { width, height } = this.design.level;
    const isSameSize = width === this.#board.width && height === this.#board.height;
    return isSameSize ? this.#cursor : { x: width / 2, y: height / 2 };
  }

  get pattern(): Pattern {
    return this.#pattern;
  }

  set pattern(pattern: Pattern) {
    this.#pattern = pattern;
    this.anchors = [];
  }

  /** What the tool adds, at no place yet. */
  get model(): Piece {
    const { tool } = this;
    if (tool === "block") return this.#block;
    return { kind: tool === "delete" ? "blue" : tool, x: 0, y: 0, radius: this.#radius };
  }

  get isCarrying(): boolean {
    return this.#carried !== undefined;
  }

  /** The piece that is carried, or else the one under the cursor. */
  get target(): Piece | undefined {
    return this.#carried?.piece ?? this.design.placement.pieceNear(this.cursor, this.reach);
  }

  /** What would be added or put down at the cursor, whether or not it fits. */
  get preview(): Piece[] {
    const { cursor, model, anchors: [first, second] } = this;
    if (this.#carried) return [this.#carriedAtCursor(this.#carried)];
    if (this.tool === "delete") return [];
    if (second) return alongArc(model, first, cursor, second);
    if (first) return alongLine(model, first, cursor);
    return this.target ? [] : [movedTo(model, cursor)];
  }

  /** A carried piece comes along if it fits there, and otherwise waits where it last did. */
  moveTo(place: Point): void {
    this.#cursor = place;
    this.#board = this.design.level;
    const carried = this.#carried;
    if (carried) this.#change(carried.piece, this.#carriedAtCursor(carried));
  }

  moveBy(x: number, y: number): void {
    const { width, height } = this.design.level;
    this.moveTo({ x: clamp(this.cursor.x + x, 0, width), y: clamp(this.cursor.y + y, 0, height) });
  }

  /** What a click does. */
  use(): void {
    if (this.#carried) return this.letGo();
    if (this.tool === "delete") return this.deleteTarget();
    if (this.anchors.length === 0 && this.target) return;
    if (this.anchors.length + 1 < PATTERNS[this.#pattern]) {
      this.anchors.push(this.cursor);
    } else {
      this.design.add(this.preview);
      this.anchors = [];
    }
  }

  deleteTarget(): void {
    const { target } = this;
    this.letGo();
    if (target) this.design.remove(target);
  }

  pickUp(): void {
    const piece = this.target;
    if (!piece) return;
    this.#carried = { piece, grip: { x: piece.x - this.cursor.x, y: piece.y - this.cursor.y }, hasMoved: false };
    this.anchors = [];
  }

  /** Puts down what is carried, and gives up a line or an arc that was begun. */
  letGo(): void {
    this.#carried = undefined;
    this.anchors = [];
  }

  /** Changes the piece at the cursor, or else what the tool adds. Tells whether there was room. */
  reshape(change: (piece: Piece) => Piece): boolean {
    const target = this.anchors.length > 0 ? undefined : this.target;
    if (target) return this.#change(target, change(target));
    this.reshapeModel(change);
    return true;
  }

  reshapeModel(change: (piece: Piece) => Piece): void {
    const changed = change(this.model);
    if (!isPeg(changed)) this.#block = changed;
    else this.#radius = changed.radius;
  }

  #carriedAtCursor({ piece, grip }: { readonly piece: Piece; readonly grip: Point }): Piece {
    return movedTo(piece, { x: this.cursor.x + grip.x, y: this.cursor.y + grip.y });
  }

  #change(piece: Piece, changed: Piece): boolean {
    const carried = this.#carried;
    if (JSON.stringify(piece) === JSON.stringify(changed)) return true;
    if (!this.design.replace(piece, changed, carried?.hasMoved)) return false;
    if (carried) [carried.piece, carried.hasMoved] = [changed, true];
    return true;
  }
}
