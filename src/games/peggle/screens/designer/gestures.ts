import type { Point } from "../../../../base/geometry.ts";
import type { MouseEvent } from "../../../../terminal/events.ts";
import type { DesignTool } from "./design_tool.ts";
import { resized, turned } from "./piece_edits.ts";

const LONG_PRESS_SECONDS = 0.6;

/** Tells clicks, long presses and drags on the board apart, and does what each means. */
export class Gestures {
  /** A press is "held" until it moves, is let go, or has lasted long enough to delete. */
  #state: "none" | "held" | "dragging" = "none";
  #heldSeconds = 0;
  #isOnPiece = false;

  constructor(private readonly designTool: DesignTool) {}

  /** How far a press on a piece has come toward deleting it, from 0 to 1. */
  get longPress(): number | undefined {
    return this.#state === "held" && this.#isOnPiece ? this.#heldSeconds / LONG_PRESS_SECONDS : undefined;
  }

  /** `place` is where the event lies on the board. */
  handle(event: MouseEvent, place: Point): void {
    const { designTool } = this;
    if (event.action === "drag" && this.#state === "held") this.#beginDrag();
    designTool.moveTo(place);
    if (event.action.startsWith("wheel")) this.#wheel(event);
    else if (event.button === "right" && event.action === "press") this.#rightClick();
    else if (event.button === "left" && event.action === "press") this.#press();
    else if (event.button === "left" && event.action === "release") this.#release();
  }

  tick(seconds: number): void {
    this.#heldSeconds += seconds;
    if ((this.longPress ?? 0) < 1) return;
    this.#state = "none";
    this.designTool.deleteTarget();
  }

  /** For a press whose release will never come. */
  cancel(): void {
    if (this.#state === "dragging") this.designTool.letGo();
    this.#state = "none";
  }

  #press(): void {
    const { designTool } = this;
    this.#state = "held";
    this.#heldSeconds = 0;
    this.#isOnPiece = designTool.target !== undefined && designTool.anchors.length === 0 && !designTool.isCarrying;
  }

  /** A drag carries a piece. From an empty place it draws a line, or the two ends of an arc. */
  #beginDrag(): void {
    const { designTool } = this;
    this.#state = "dragging";
    if (this.#isOnPiece) designTool.pickUp();
    else if (designTool.pattern !== "one" && designTool.anchors.length === 0) designTool.use();
  }

  #release(): void {
    const { designTool } = this;
    const finishesSomething = designTool.isCarrying || designTool.anchors.length > 0;
    if (this.#state === "held" || (this.#state === "dragging" && finishesSomething)) designTool.use();
    this.#state = "none";
  }

  #rightClick(): void {
    if (this.designTool.anchors.length > 0) this.designTool.letGo();
    else this.designTool.deleteTarget();
  }

  #wheel({ action, shift, ctrl }: MouseEvent): void {
    const steps = action === "wheel-up" || action === "wheel-left" ? 1 : -1;
    this.designTool.reshape((piece) => (piece.kind === "block" && !shift && !ctrl ? turned : resized)(piece, steps));
  }
}
