import type { Point } from "../../../base/geometry.ts";
import type { Emit } from "./events.ts";
import { isInside, type Place, squareOf } from "./land.ts";
import { openQuests } from "./progress.ts";
import type { Hunt } from "./state.ts";

export function isSeen({ land, seen }: Hunt, point: Point): boolean {
  return isInside(land, point) && seen[squareOf(land, point)] === 1;
}

/** Lifts the fog in a circle round the party. */
export function lookAround({ land, position, seen }: Hunt, emit: Emit): void {
  const { sight } = land.table.settings;
  const radius = sight + 0.5;
  for (let y = Math.max(0, position.y - sight); y <= Math.min(land.height - 1, position.y + sight); y++) {
    const down = y - position.y;
    const reach = Math.floor(Math.sqrt(radius * radius - down * down));
    for (let x = Math.max(0, position.x - reach); x <= Math.min(land.width - 1, position.x + reach); x++) {
      const square = y * land.width + x;
      if (seen[square]) continue;
      seen[square] = 1;
      const place = land.places.get(square);
      if (place && place.type !== "start") emit({ type: "sighted", place, from: position });
    }
  }
}

export function isSpent({ done }: Hunt, place: Place): boolean {
  return done.has(place) && !["market", "camp", "sign"].includes(place.type);
}

/** Where the party may want to go: the goals of its quests, then what it has seen and not used up. */
export function knownPlaces(hunt: Hunt): Place[] {
  const seen = [...hunt.land.places.values()].filter((place) =>
    isSeen(hunt, place) && place.type !== "start" && !isSpent(hunt, place)
  );
  return [...new Set([...openQuests(hunt).map(({ goal }) => goal), ...seen])];
}
