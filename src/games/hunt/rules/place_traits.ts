import type { Place } from "./land.ts";

export interface PlaceTraits {
  /** It does something at every visit, and not only at the first. */
  readonly repeats?: boolean;
  /** Whether a party on its way elsewhere sets it off. Without this, only if it is not done. */
  readonly inPassing?: "always" | "never";
  /** It does not show on its square, and leaves that the ground of its tile. */
  readonly hidden?: "until-done" | "always";
  /** The word for Enter on it. */
  readonly use?: string;
}

/** What each type of place is like. What a visit does is in `places/`. */
export const PLACE_TRAITS: Readonly<Record<Place["type"], PlaceTraits>> = {
  start: {},
  market: { repeats: true, use: "Trade" },
  camp: { repeats: true, inPassing: "always", use: "Rest" },
  sign: { repeats: true, use: "Read" },
  chest: {},
  key: {},
  gate: {},
  boss: {},
  door: { repeats: true, inPassing: "always", use: "Go through" },
  bars: {},
  lever: { repeats: true, inPassing: "never", use: "Pull" },
  trap: { repeats: true, inPassing: "always", hidden: "until-done" },
  secret: { hidden: "until-done" },
  trigger: { hidden: "always" },
  patrol: { hidden: "always" },
};
