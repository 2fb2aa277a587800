/** What a search of all prospects asks about a land, again and again. */

import { CLOSED } from "../../../world/flood.ts";
import { type Land, type Place, squaresOf, type TileChange } from "./land.ts";
import { beside, DIRECTION_WORDS, mapOf, type Position, squareCount } from "./positions.ts";

const HERE = { x: 0, y: 0 };
const AROUND = [HERE, ...DIRECTION_WORDS.map((direction) => beside(HERE, direction))];

const statesByLand = new WeakMap<Land, Uint8Array>();
const squaresBySubject = new WeakMap<Place | TileChange, readonly number[]>();

/** A fresh copy of the squares as they were drawn, for a flood: open where nothing is in the way. */
export function groundStates(land: Land): Uint8Array {
  const states = statesByLand.get(land) ?? workOut(land);
  statesByLand.set(land, states);
  return states.slice();
}

/** A gate, bars or a door that is always there. */
function isBarrier({ exits }: Land, place: Place | undefined): boolean {
  if (place?.type === "door") return place.script.needs ? place.text !== "" : exits.has(place);
  return place?.type === "bars" || (place?.type === "gate" && !place.script.needs);
}

function workOut(land: Land): Uint8Array {
  const states = new Uint8Array(squareCount(land));
  for (const map of land.maps.values()) states.set(map.floodStates(), map.firstSquare);
  for (const square of land.obstacles) states[square] = CLOSED;
  for (const [square, place] of land.places) if (isBarrier(land, place)) states[square] = CLOSED;
  return states;
}

/** The squares from which a place can be set off. */
export function approachesOf(land: Land, place: Place): readonly number[] {
  return kept(place, () => {
    if (place.type === "trigger") return [...squaresOf(land, place)];
    return (place.type === "patrol" ? place.beat : [place]).flatMap((at) => squaresAround(land, at));
  });
}

/** Those that were closed as drawn, and that it may make walkable. */
export function squaresOpenedBy(land: Land, change: TileChange): readonly number[] {
  const { area, from, to } = change;
  return kept(change, () => {
    if (to.ground === "inaccessible") return [];
    const isResult = land.changes.some((other) => other.to.word === from && other.to.ground === "inaccessible");
    const { firstSquare, width, height, tileAt } = mapOf(land, area);
    const squares: number[] = [];
    for (let y = area.y; y < Math.min(height, area.y + area.height); y++) {
      for (let x = area.x; x < Math.min(width, area.x + area.width); x++) {
        const { word, ground } = tileAt(x, y);
        if (ground !== "inaccessible" || (from !== undefined && from !== word && !isResult)) continue;
        const square = firstSquare + y * width + x;
        if (!land.obstacles.has(square) && !isBarrier(land, land.places.get(square))) squares.push(square);
      }
    }
    return squares;
  });
}

/** A square and its neighbours. */
export function squaresAround(land: Land, at: Position): number[] {
  const { firstSquare, width, height } = mapOf(land, at);
  const squares: number[] = [];
  for (const step of AROUND) {
    const [x, y] = [at.x + step.x, at.y + step.y];
    if (x >= 0 && y >= 0 && x < width && y < height) squares.push(firstSquare + y * width + x);
  }
  return squares;
}

function kept(subject: Place | TileChange, workOut: () => readonly number[]): readonly number[] {
  const squares = squaresBySubject.get(subject) ?? workOut();
  squaresBySubject.set(subject, squares);
  return squares;
}
