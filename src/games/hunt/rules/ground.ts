/** The land as it is now: which places are there, which are shut, and what the tiles have become. */

import { capitalized } from "../../../base/words.ts";
import type { Tile } from "../../../world/tiles.ts";
import { covers, type Place, placeAt } from "./land.ts";
import { PLACE_TRAITS } from "./place_traits.ts";
import { isInside, mapOf, type Position, squareOf, stepsBetween } from "./positions.ts";
import { holds } from "./requirements.ts";
import type { Hunt } from "./state.ts";

/** Conditions shut bars, and a door that has something to say about it. Any other place they take away. */
export function isPresent(hunt: Hunt, place: Place): boolean {
  return place.type === "bars" || (place.type === "door" && place.text !== "") || holds(hunt, place.script);
}

export function isVisible(hunt: Hunt, place: Place): boolean {
  const { hidden } = PLACE_TRAITS[place.type];
  return (!hidden || (hidden === "until-done" && hunt.done.has(place))) && isPresent(hunt, place);
}

export function presentAt(hunt: Hunt, position: Position): Place | undefined {
  const place = placeAt(hunt.land, position);
  return place && isPresent(hunt, place) ? place : undefined;
}

export function visibleAt(hunt: Hunt, position: Position): Place | undefined {
  const place = placeAt(hunt.land, position);
  return place && isVisible(hunt, place) ? place : undefined;
}

export function tileAt({ land, changes }: Pick<Hunt, "land" | "changes">, position: Position): Tile {
  let tile = mapOf(land, position).tileAt(position.x, position.y);
  for (const { area, from = tile.word, to } of changes) if (from === tile.word && covers(area, position)) tile = to;
  return tile;
}

/** As the party sees it. The start and every place are plain, whatever their tile, so that a gate may stand in a wall. */
export function groundAt(hunt: Hunt, position: Position): Tile["ground"] {
  if (!isInside(hunt.land, position)) return "inaccessible";
  return visibleAt(hunt, position) ? "plain" : bareGroundAt(hunt, position);
}

/** Whatever place may be there. */
export function bareGroundAt(hunt: Pick<Hunt, "land" | "changes">, position: Position): Tile["ground"] {
  const { land } = hunt;
  const ground = land.obstacles.has(squareOf(land, position)) ? "inaccessible" : tileAt(hunt, position).ground;
  return ground === "inaccessible" && stepsBetween(position, land.start) === 0 ? "plain" : ground;
}

/** Why a gate, bars or a door keep the party out. */
export function shutRefusal(hunt: Hunt, place: Place | undefined): string | undefined {
  return place && isShut(hunt, place) ? shutSentence(place) : undefined;
}

export function isShut(hunt: Hunt, place: Place): boolean {
  const { script } = place;
  if (place.type === "gate") return place.lock !== "" && !hunt.done.has(place) && !hunt.keys.has(place.lock);
  if (place.type === "bars") return !hunt.done.has(place) && (!script.needs || !holds(hunt, script));
  return place.type === "door" && !holds(hunt, script);
}

export function shutSentence(place: Place): string {
  const text = "text" in place ? place.text : "";
  if (place.type === "gate") return `${place.name} is locked, and needs the ${place.lock} key. ${text}`.trimEnd();
  return `${place.name}: ${text || "there is no way through."}`;
}

/** Why the party cannot step onto a square. */
export function stepRefusal(hunt: Hunt, to: Position): string | undefined {
  const { land } = hunt;
  if (!isInside(land, to)) return "The world ends there.";
  const place = presentAt(hunt, to);
  if (place?.type === "secret" || groundAt(hunt, to) !== "inaccessible") return shutRefusal(hunt, place);
  const what = land.obstacles.has(squareOf(land, to)) ? "an obstacle" : tileAt(hunt, to).phrase;
  return `${capitalized(what)}: there is no way through.`;
}
