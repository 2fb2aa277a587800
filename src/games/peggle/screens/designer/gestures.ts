import type { Point } from "../../../../base/geometry.ts";
import type { MouseEvent } from "../../../../terminal/events.ts";
import { isPeg } from "../../rules/level.ts";
import type { DesignTools } from "./design_tools.ts";
import { reshape } from "./edit_commands.ts";
import { resized, turned } from "./piece_edits.ts";

const LONG_PRESS_SECONDS = 0.6;

/** Tells clicks, long presses and drags on the board apart, and does what each means. */
export class Gestures {
  /** A press is "held" until it moves, is let go, or has lasted long enough to delete. */
  #state: "none" | "held" | "dragging" = "none";
  #heldSeconds = 0;
  #isOnPiece = false;

  constructor(private readonly tools: DesignTools) {}

  /** How far a press on a piece has come toward deleting it, from 0 to 1. */
  get longPress(): number | undefined {
    return this.#state === "held" && this.#isOnPiece ? this.#heldSeconds / LONG_PRESS_SECONDS : undefined;
  }

  /** `place` is where the event lies on the board. */
  handle(event: MouseEvent, place: Point): void {
    const { tools } = this;
    if (event.action === "drag" && this.#state === "held") this.#beginDrag();
    tools.moveTo(place);
    if (event.action.startsWith("wheel")) this.#wheel(event);
    else if (event.button === "right" && event.action === "press") this.#rightClick();
    else if (event.button === "left" && event.action === "press") this.#press();
    else if (event.button === "left" && event.action === "release") this.#release();
  }

  tick(seconds: number): void {
    this.#heldSeconds += seconds;
    if ((this.longPress ?? 0) < 1) return;
    this.#state = "none";
    this.tools.delete();
  }

  /** For a press whose release will never come. */
  cancel(): void {
    if (this.#state === "dragging") this.tools.letGo();
    this.#state = "none";
  }

  #press(): void {
    const { tools } = this;
    this.#state = "held";
    this.#heldSeconds = 0;
    this.#isOnPiece = tools.target !== undefined && tools.anchors.length === 0 && !tools.isCarrying;
  }

  /** A drag carries a piece. From an empty place it draws a box, or the first two points of a pattern. */
  #beginDrag(): void {
    const { tools } = this;
    this.#state = "dragging";
    if (this.#isOnPiece) tools.pickUp();
    else if (tools.isCarrying || tools.anchors.length > 0) return;
    else if (tools.palette.tool === "select") tools.anchors = [tools.cursor];
    else if (tools.palette.pattern !== "one") tools.use();
  }

  #release(): void {
    const { tools } = this;
    const finishesSomething = tools.isCarrying || tools.anchors.length > 0;
    if (this.#state === "held" || (this.#state === "dragging" && finishesSomething)) tools.use();
    this.#state = "none";
  }

  #rightClick(): void {
    if (this.tools.anchors.length > 0) this.tools.letGo();
    else this.tools.delete();
  }

  #wheel({ action, shift, ctrl }: MouseEvent): void {
    const steps = action === "wheel-up" || action === "wheel-left" ? 1 : -1;
    const { subjects, palette } = this.tools;
    const canTurn = subjects.length > 1 || !isPeg(subjects[0] ?? palette.modelOf());
    reshape(this.tools, canTurn && !shift && !ctrl ? turned : resized, steps);
  }
}
