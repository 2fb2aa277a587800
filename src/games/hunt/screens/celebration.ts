import type { ScreenEvent } from "../../../ui/screen.ts";

const CHEER_SECONDS = 1.2;

/** The part of a screen that opens with the heroes jumping for joy. Any key ends that, and then acts. */
export abstract class Celebration {
  /** From 0 to 1. */
  protected progress = 0;

  isMoving(): boolean {
    return this.progress < 1;
  }

  tick(seconds: number): void {
    this.progress = Math.min(1, this.progress + seconds / CHEER_SECONDS);
  }

  handle({ type }: ScreenEvent): boolean {
    if (type === "key") this.progress = 1;
    return false;
  }
}
