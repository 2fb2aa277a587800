import { contains, type Point, type Rect } from "../base/geometry.ts";
import type { CellBuffer } from "../terminal/cell_buffer.ts";
import type { MouseEvent } from "../terminal/events.ts";
import type { Look } from "../terminal/look.ts";

/** A part of the screen that takes the mouse, as the last frame laid it out. */
export interface Region {
  readonly area: Rect;
  /** Where the handler's coordinates begin. */
  readonly origin: Point;
  readonly takes: "clicks" | "wheel" | "all";
  readonly handle: (event: MouseEvent) => void;
}

/** A cell, and where in it if the terminal tells that. */
export type Pointer = Pick<MouseEvent, "x" | "y" | "inCell">;

/** What the views of one frame share. */
export interface Surface {
  readonly cells: CellBuffer;
  readonly look: Look;
  readonly pointer?: Pointer;
  readonly regions: Region[];
}

/** Sends mouse events to the topmost region. One that takes a press also gets the drag and the release. */
export class MouseRouter {
  #pressed: Region | undefined;

  route(event: MouseEvent, regions: readonly Region[]): void {
    const { action, x, y } = event;
    const need = action === "move" ? "all" : action.startsWith("wheel") ? "wheel" : "clicks";
    const region = action === "drag" || action === "release"
      ? this.#pressed
      : regions.findLast(({ area, takes }) => (takes === "all" || takes === need) && contains(area, x, y));
    if (action === "press") this.#pressed = region;
    if (action === "release") this.#pressed = undefined;
    region?.handle({ ...event, x: x - region.origin.x, y: y - region.origin.y });
  }

  /** Drops a gesture whose screen is no longer in front. That screen gets no release. */
  cancel(): void {
    this.#pressed = undefined;
  }
}
