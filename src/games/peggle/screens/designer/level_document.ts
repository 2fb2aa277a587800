import type { Size } from "../../../../base/geometry.ts";
import { History } from "../../../../base/history.ts";
import type { Backdrop, Level, Piece } from "../../rules/level.ts";
import { Placement } from "../../rules/placement.ts";
import { mirrored, shifted } from "./piece_edits.ts";

const MOST_STEPS = 500;

/** A level being designed. An edit that changes nothing leaves no step in its history. */
export class LevelDocument {
  readonly history = new History(MOST_STEPS);
  name: string;
  #level: Level;
  #cachedPlacement: Placement | undefined;

  constructor(level: Level) {
    this.name = level.name;
    this.#level = level;
  }

  /** The same object until something other than the name changes. */
  get level(): Level {
    return this.#level;
  }

  /** For looking. Changes go through the document. */
  get placement(): Pick<Placement, "conflict" | "pieceNear"> {
    return this.#placement;
  }

  /** Adds those of the pieces that fit, as one step, and counts them. */
  add(pieces: readonly Piece[]): number {
    const added = pieces.filter((piece) => this.#placement.add(piece) === undefined).length;
    if (added > 0) this.#commit(this.#placement);
    return added;
  }

  remove(piece: Piece): void {
    this.#placement.remove(piece);
    this.#commit(this.#placement);
  }

  /** Tells whether the changed piece fits. With `joinsLastStep`, a whole drag is undone at once. */
  replace(piece: Piece, changed: Piece, joinsLastStep = false): boolean {
    if (this.#placement.replace(piece, changed)) return false;
    if (joinsLastStep) this.#level = { ...this.#level, pieces: this.#placement.pieces };
    else this.#commit(this.#placement);
    return true;
  }

  /** Adds each piece's reflection in the middle line, where there is room, and counts them. */
  mirror(): number {
    return this.add(this.#level.pieces.map((piece) => mirrored(piece, this.#level.width)));
  }

  clear(): void {
    if (this.#level.pieces.length > 0) this.#commit(new Placement(this.#level));
  }

  /** The pieces that a board of another size would have no room for. */
  countOutside(size: Size): number {
    return this.#level.pieces.length - this.#placementOn(size).pieces.length;
  }

  /** Does nothing if that would cost a piece. */
  resize({ width, height }: Size): void {
    const isSame = width === this.#level.width && height === this.#level.height;
    if (isSame || this.countOutside({ width, height }) > 0) return;
    this.#commit(this.#placementOn({ width, height }), { width, height });
  }

  setBackdrop({ sky, scenery }: Backdrop): void {
    this.#commit(this.#placement, { sky, scenery });
  }

  /** Puts another level in this one's place. Undoing that brings the name back too. */
  open(level: Level): void {
    let { name } = level;
    this.#replaceLevel(level);
    this.history.apply(() => [name, this.name] = [this.name, name]);
  }

  get #placement(): Placement {
    return this.#cachedPlacement ??= new Placement(this.#level, this.#level.pieces);
  }

  /** The cannon stands in the middle, so the pieces move along with that. */
  #placementOn(size: Size): Placement {
    return new Placement(size, this.#level.pieces.map((piece) => shifted(piece, (size.width - this.#level.width) / 2)));
  }

  #commit(placement: Placement, change: Partial<Level> = {}): void {
    this.#replaceLevel({ ...this.#level, ...change, pieces: placement.pieces });
    this.#cachedPlacement = placement;
  }

  #replaceLevel(level: Level): void {
    this.history.beginStep("edit");
    this.history.apply(() => {
      [level, this.#level] = [this.#level, level];
      this.#cachedPlacement = undefined;
    });
  }
}
