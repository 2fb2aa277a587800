import type { Point } from "../../../base/geometry.ts";
import type { Body } from "../../../physics/body.ts";
import { distanceBetween, isBrick, type Piece } from "./level.ts";
import type { Style } from "./scoring.ts";
import { StuckDetector } from "./stuck_detector.ts";

/** The shares of the board's width that a long shot and a shot off the wall must fly. */
const [LONG_SHARE, WALL_SHARE] = [1 / 3, 1 / 5];
/** A slide lights this many bricks, each within so many steps of the one before. */
const SLIDE = { bricks: 6, steps: 30 };

/** One ball in play, and what it has done that may yet become a style shot. */
export class Flight {
  readonly stuckDetector = new StuckDetector();
  /** The peg that it lit last. */
  lastPeg: Point | undefined;
  /** Where it left a side of the board, if it has touched no piece since. */
  lastSide: Point | undefined;
  /** Whether it has lit no peg since it bounced off the bucket's rim. */
  isOffRim = false;
  /** The bricks that it has lit in one run, and the step of the last. */
  bricks = 0;
  lastBrickAt = 0;

  constructor(readonly ball: Body) {}

  /** It has been put somewhere, and so has flown from nowhere. */
  begin(now: number): void {
    this.stuckDetector.restart(this.ball, now);
    this.lastPeg = this.lastSide = undefined;
    this.isOffRim = false;
    this.bricks = 0;
  }

  /** Notes that it lights a piece, which stands at `place`, and gives the style shots that this makes. */
  light(piece: Piece, place: Point, now: number, boardWidth: number): Style[] {
    const isFar = (from: Point | undefined, share: number): boolean =>
      piece.kind === "orange" && from !== undefined && distanceBetween(from, place) >= boardWidth * share;
    const styles: Style[] = [];
    this.bricks = !isBrick(piece) ? 0 : now - this.lastBrickAt <= SLIDE.steps ? this.bricks + 1 : 1;
    if (isFar(this.lastPeg, LONG_SHARE)) styles.push("long");
    if (isFar(this.lastSide, WALL_SHARE)) styles.push("wall");
    if (this.bricks === SLIDE.bricks) styles.push("slide");
    if (this.isOffRim) styles.push("rim");
    this.lastPeg = { x: place.x, y: place.y };
    this.lastBrickAt = this.stuckDetector.progressAt = now;
    this.isOffRim = false;
    return styles;
  }
}
