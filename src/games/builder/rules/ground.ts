/** In a game the ground sets a walker's pace. A step onto a tile takes its cost in halves of the walker's rate. */

export const ROAD_COST = 1;
export const USUAL_COST = 2;
const SOFT_COST = 5;

const COSTS = new Map([
  ...["road", "bridge", "town"].map((tile) => [tile, ROAD_COST] as const),
  ...["swamp", "reeds", "dunes", "snow"].map((tile) => [tile, SOFT_COST] as const),
]);

export function costOf(tile: string): number {
  return COSTS.get(tile.toLowerCase()) ?? USUAL_COST;
}
