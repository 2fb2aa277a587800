import { CLOSED, OPEN } from "../../../world/flood.ts";
import type { Land, Place } from "./land.ts";
import { squareCount } from "./positions.ts";

const statesByLand = new WeakMap<Land, Uint8Array>();

/** A fresh copy of the squares as they were drawn, for a flood: open where nothing is in the way. */
export function groundStates(land: Land): Uint8Array {
  const states = statesByLand.get(land) ?? workOut(land);
  statesByLand.set(land, states);
  return states.slice();
}

/** A gate, bars or a door that is always there. */
export function isBarrier({ exits }: Land, place: Place | undefined): boolean {
  if (place?.type === "door") return place.script.needs ? place.text !== "" : exits.has(place);
  return place?.type === "bars" || (place?.type === "gate" && !place.script.needs);
}

function workOut(land: Land): Uint8Array {
  const states = new Uint8Array(squareCount(land));
  for (const { firstSquare, width, height, tileAt } of land.maps.values()) {
    for (let y = 0, square = firstSquare; y < height; y++) {
      for (let x = 0; x < width; x++) states[square++] = tileAt(x, y).ground === "inaccessible" ? CLOSED : OPEN;
    }
  }
  for (const square of land.obstacles) states[square] = CLOSED;
  for (const [square, place] of land.places) if (isBarrier(land, place)) states[square] = CLOSED;
  return states;
}
