import type { Size } from "../../../../base/geometry.ts";
import { Placement } from "../../rules/placement.ts";
import type { Backdrop, Level, Piece } from "../../rules/level.ts";
import { mirrored, shifted } from "./piece_edits.ts";

/** A level as it was. It has a name only if going back to it should bring the name back too. */
interface Step {
  readonly level: Level;
  readonly name?: string;
}

const MOST_STEPS = 500;

/** A level being designed, with undo and redo. An edit that changes nothing leaves no step. */
export class LevelDocument {
  name: string;
  #level: Level;
  #board: Placement;
  readonly #past: Step[] = [];
  readonly #future: Step[] = [];

  constructor(level: Level) {
    this.name = level.name;
    this.#level = level;
    this.#board = new Placement(level, level.pieces);
  }

  /** The same object until something other than the name changes. */
  get level(): Level {
    return this.#level;
  }

  /** For looking. Changes go through the design. */
  get board(): Pick<Placement, "conflict" | "pieceNear"> {
    return this.#board;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Adds those of the pieces that fit, as one step, and counts them. */
  add(pieces: readonly Piece[]): number {
    const added = pieces.filter((piece) => this.#board.add(piece) === undefined).length;
    if (added > 0) this.#commit({ pieces: this.#board.pieces });
    return added;
  }

  remove(piece: Piece): void {
    this.#board.remove(piece);
    this.#commit({ pieces: this.#board.pieces });
  }

  /** Tells whether the changed piece fits. With `joinsLastStep`, a whole drag is undone at once. */
  replace(piece: Piece, changed: Piece, joinsLastStep = false): boolean {
    if (this.#board.replace(piece, changed)) return false;
    if (joinsLastStep) this.#level = { ...this.#level, pieces: this.#board.pieces };
    else this.#commit({ pieces: this.#board.pieces });
    return true;
  }

  /** Adds each piece's reflection in the middle line, where there is room, and counts them. */
  mirror(): number {
    return this.add(this.#level.pieces.map((piece) => mirrored(piece, this.#level.width)));
  }

  clear(): void {
    if (this.#level.pieces.length === 0) return;
    this.#board = new Placement(this.#level);
    this.#commit({ pieces: [] });
  }

  /** The pieces that a board of another size would have no room for. */
  countOutside(size: Size): number {
    return this.#level.pieces.length - this.#boardOfSize(size).pieces.length;
  }

  /** Does nothing if that would cost a piece. */
  resize({ width, height }: Size): void {
    const isSame = width === this.#level.width && height === this.#level.height;
    if (isSame || this.countOutside({ width, height }) > 0) return;
    this.#board = this.#boardOfSize({ width, height });
    this.#commit({ width, height, pieces: this.#board.pieces });
  }

  setBackdrop({ sky, scenery }: Backdrop): void {
    this.#commit({ sky, scenery });
  }

  /** Puts another level in this one's place. That, too, can be undone. */
  open(level: Level): void {
    this.#commit({}, this.name);
    this.#show({ level, name: level.name });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  /** The cannon stands in the middle, so the pieces move along with that. */
  #boardOfSize(size: Size): Placement {
    return new Placement(size, this.#level.pieces.map((piece) => shifted(piece, (size.width - this.#level.width) / 2)));
  }

  #commit(change: Partial<Level>, name?: string): void {
    if (this.#past.push({ level: this.#level, name }) > MOST_STEPS) this.#past.shift();
    this.#future.length = 0;
    this.#level = { ...this.#level, ...change };
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ level: this.#level, name: step.name === undefined ? undefined : this.name });
    this.#show(step);
  }

  #show({ level, name = this.name }: Step): void {
    this.name = name;
    this.#level = level;
    this.#board = new Placement(level, level.pieces);
  }
}
