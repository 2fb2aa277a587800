import type { Point } from "../../../base/geometry.ts";
import type { MouseEvent } from "../../../terminal/events.ts";
import { resized, turned } from "../rules/shaping.ts";
import type { Workbench } from "./workbench.ts";

const LONG_PRESS_SECONDS = 0.6;

/** Tells clicks, long presses and drags on the board apart, and does what each means. */
export class Gestures {
  /** A press is "held" until it moves, is let go, or has lasted long enough to delete. */
  #state: "none" | "held" | "dragging" = "none";
  #heldSeconds = 0;
  #isOnPiece = false;

  constructor(private readonly bench: Workbench) {}

  /** How far a press on a piece has come toward deleting it, from 0 to 1. */
  get longPress(): number | undefined {
    return this.#state === "held" && this.#isOnPiece ? this.#heldSeconds / LONG_PRESS_SECONDS : undefined;
  }

  /** `place` is where the event lies on the board. */
  handle(event: MouseEvent, place: Point): void {
    const { bench } = this;
    if (event.action === "drag" && this.#state === "held") this.#beginDrag();
    bench.moveTo(place);
    if (event.action.startsWith("wheel")) this.#wheel(event);
    else if (event.button === "right" && event.action === "press") this.#rightClick();
    else if (event.button === "left" && event.action === "press") this.#press();
    else if (event.button === "left" && event.action === "release") this.#release();
  }

  tick(seconds: number): void {
    this.#heldSeconds += seconds;
    if ((this.longPress ?? 0) < 1) return;
    this.#state = "none";
    this.bench.deleteTarget();
  }

  /** For a press whose release will never come. */
  cancel(): void {
    if (this.#state === "dragging") this.bench.letGo();
    this.#state = "none";
  }

  #press(): void {
    const { bench } = this;
    this.#state = "held";
    this.#heldSeconds = 0;
    this.#isOnPiece = bench.target !== undefined && bench.anchors.length === 0 && !bench.isCarrying;
  }

  /** A drag carries a piece. From an empty place it draws a line, or the two ends of an arc. */
  #beginDrag(): void {
    const { bench } = this;
    this.#state = "dragging";
    if (this.#isOnPiece) bench.pickUp();
    else if (bench.pattern !== "one" && bench.anchors.length === 0) bench.use();
  }

  #release(): void {
    const { bench } = this;
    const finishesSomething = bench.isCarrying || bench.anchors.length > 0;
    if (this.#state === "held" || (this.#state === "dragging" && finishesSomething)) bench.use();
    this.#state = "none";
  }

  #rightClick(): void {
    if (this.bench.anchors.length > 0) this.bench.letGo();
    else this.bench.deleteTarget();
  }

  #wheel({ action, shift, ctrl }: MouseEvent): void {
    const steps = action === "wheel-up" || action === "wheel-left" ? 1 : -1;
    this.bench.reshape((piece) => (piece.kind === "block" && !shift && !ctrl ? turned : resized)(piece, steps));
  }
}
