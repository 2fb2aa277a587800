import { THEME } from "../../../ui/theme.ts";
import type { Scene, Tint } from "../../../world/painting/scene.ts";
import { type ColonyAction, PLAYER, refusalOf } from "../rules/actions.ts";
import { blobWays } from "../rules/blob_ways.ts";
import { isNearBurrow } from "../rules/building.ts";
import { BARRICADE, BURROW } from "../rules/kinds.ts";
import type { Colony } from "../rules/state.ts";

const ALLOWED: Tint = { colour: THEME.white, share: 0.3, letter: "+" };
const REFUSED: Tint = { colour: THEME.red, share: 0.6, letter: "x" };
const BLOB_WAY: Tint = { colour: 0xff4b96, share: 0.45, letter: "*" };
const NEAR_BURROW: Tint = { colour: THEME.red, share: 0.22 };

/** The scene with a purchase as it would be, or red where it cannot be made. */
export function withPlan(scene: Scene, colony: Readonly<Colony>, action: ColonyAction): Scene {
  const isAllowed = refusalOf(colony, PLAYER, action) === undefined;
  const isAt = (x: number, y: number): boolean => x === action.x && y === action.y;
  const isRoad = action.type === "road";
  const picture = action.type === "wall" ? BARRICADE.word : action.type;
  const hasBurrows = colony.countOf(BURROW) > 0;
  const ways = action.type === "wall" || isRoad ? blobWays(colony) : undefined;
  return {
    ...scene,
    figures: [...scene.figures ?? [], ...isAllowed && !isRoad ? [{ ...action, picture, opacity: 0.6 }] : []],
    tintAt(x, y) {
      if (isAt(x, y)) return isAllowed ? ALLOWED : REFUSED;
      if (ways?.has(colony.occupancy.cellAt(x, y))) return BLOB_WAY;
      return scene.tintAt?.(x, y) ?? (hasBurrows && isNearBurrow(colony, { x, y }) ? NEAR_BURROW : undefined);
    },
  };
}
