import type { Point } from "../../../base/geometry.ts";

export interface ColonyEvent extends Point {
  readonly type:
    | "appeared"
    | "mined"
    | "delivered"
    | "hatched"
    | "eaten"
    | "destroyed"
    | "reopened"
    | "emerged"
    | "burst"
    | "breached"
    | "built"
    | "cleared";
  /** In milliseconds of the colony's time. */
  readonly time: number;
}

export type Emit = (event: ColonyEvent) => void;
