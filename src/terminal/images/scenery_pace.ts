import type { Placement } from "./placement.ts";

/** Scenery is never older than this, whatever it costs. */
const MOST_FRAMES_LATE = 3;

/**
 * Keeps frames to an average size by leaving the scenery where it was in some of them. All of it moves at once, so
 * that things which move together stay together.
 */
export class SceneryPace {
  /** Whether the last frame showed the scenery of an earlier one. */
  isBehind = false;
  #shown: readonly Placement[] = [];
  #framesLate = 0;
  /** The bytes that frames have taken beyond their allowance. */
  #debt = 0;

  /** Scenery that has gone further than `mostPixels` is not held back. Nor is any once a part has come or gone. */
  constructor(private readonly bytesAFrame: number, private readonly mostPixels: number) {}

  /** What to show in place of each of a frame's placements. */
  choose(placements: readonly Placement[]): readonly Placement[] {
    const [shown, scenery] = [this.#shown, placements.filter(({ isScenery }) => isScenery)];
    const isNear = ({ x, y }: Placement, index: number): boolean =>
      Math.max(Math.abs(x - shown[index].x), Math.abs(y - shown[index].y)) <= this.mostPixels;
    this.isBehind = this.#debt > 0 && this.#framesLate < MOST_FRAMES_LATE && scenery.length > 0 &&
      scenery.length === shown.length && scenery.every(isNear);
    this.#framesLate = this.isBehind ? this.#framesLate + 1 : 0;
    if (!this.isBehind) this.#shown = scenery;
    let next = 0;
    return placements.map((placement) => placement.isScenery ? this.#shown[next++] : placement);
  }

  spend(bytes: number): void {
    this.#debt = Math.max(0, Math.min(this.#debt + bytes - this.bytesAFrame, MOST_FRAMES_LATE * this.bytesAFrame));
  }
}
