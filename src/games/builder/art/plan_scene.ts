import { THEME } from "../../../ui/theme.ts";
import type { Scene, Tint } from "../../../world/painting/scene.ts";
import { type ColonyAction, PLAYER, refusalOf } from "../rules/actions.ts";
import { blobWays } from "../rules/blob_ways.ts";
import { isNearBurrow } from "../rules/building.ts";
import { BARRICADE, BURROW } from "../rules/kinds.ts";
import type { Colony } from "../rules/state.ts";
import type { Ware } from "../rules/terms.ts";

const ALLOWED: Tint = { colour: THEME.white, share: 0.3, letter: "+" };
const REFUSED: Tint = { colour: THEME.red, share: 0.6, letter: "x" };
const BLOB_WAY: Tint = { colour: 0xff50dc, share: 0.62, letter: "*" };
const NEAR_BURROW: Tint = { colour: THEME.red, share: 0.22 };

/** The scene for one with a ware in hand: a purchase as it would be, or red where it cannot be made. */
export function withPlan(scene: Scene, colony: Readonly<Colony>, ware: Ware, action?: ColonyAction): Scene {
  const isAllowed = action && refusalOf(colony, PLAYER, action) === undefined;
  const isAt = (x: number, y: number): boolean => x === action?.x && y === action.y;
  const isRoad = ware === "road";
  const picture = ware === "wall" ? BARRICADE.word : ware;
  const hasBurrows = colony.countOf(BURROW) > 0;
  const ways = ware === "wall" || isRoad ? blobWays(colony) : undefined;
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
