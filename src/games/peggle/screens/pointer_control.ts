import type { MouseEvent } from "../../../terminal/events.ts";

/** A click that brings the window to the front must not fire. */
const REFOCUS_SECONDS = 0.25;

/** Tells what the mouse means for the cannon, and follows the window's focus, on which that depends. */
export class PointerControl {
  hasFocus = true;
  #isClick = false;
  #refocusLeft = 0;

  noteFocus(hasFocus: boolean): void {
    if (hasFocus && !this.hasFocus) this.#refocusLeft = REFOCUS_SECONDS;
    this.hasFocus = hasFocus;
  }

  tick(seconds: number): void {
    this.#refocusLeft -= seconds;
  }

  /** A drag aims, and only a release in the place of its press fires. Flippers cannot wait, and go with the press. */
  meaningOf({ button, action }: MouseEvent, hasFlippers: boolean): "aim" | "fire" | undefined {
    if (button !== "left") return undefined;
    const wasClick = this.#isClick;
    if (action === "press" && hasFlippers && this.hasFocus) return "fire";
    this.#isClick = action === "press" && this.hasFocus && this.#refocusLeft <= 0;
    if (action === "press") this.hasFocus = true;
    if (action === "drag") return "aim";
    return action === "release" && wasClick ? "fire" : undefined;
  }
}
