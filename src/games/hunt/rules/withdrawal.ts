/** The way out of whatever an author's doors, bars and changes have shut the party into. */

import type { Emit } from "./events.ts";
import { type Position, positionOn } from "./positions.ts";
import { routeTo } from "./route.ts";
import { carryTo } from "./sight.ts";
import type { Hunt } from "./state.ts";

/** The start, if the party cannot walk there; or else where it withdrew from, if it cannot walk back to that. */
export function withdrawalOf(hunt: Hunt): { readonly to: Position; readonly isBack: boolean } | undefined {
  const { land, withdrawnFrom } = hunt;
  if (!land.mayShutIn) return undefined;
  if (!routeTo(hunt, land.start, true)) return { to: land.start, isBack: false };
  return withdrawnFrom && !routeTo(hunt, withdrawnFrom, true) ? { to: withdrawnFrom, isBack: true } : undefined;
}

export function withdrawalRefusal(hunt: Hunt): string | undefined {
  return withdrawalOf(hunt) ? undefined : "The party is not shut in, and can walk.";
}

export function withdraw(hunt: Hunt, emit: Emit): void {
  const { to, isBack } = withdrawalOf(hunt) ?? { to: hunt.position, isBack: true };
  hunt.withdrawnFrom = isBack ? undefined : positionOn(hunt.position.map, hunt.position);
  emit({ type: "withdrew", isBack });
  carryTo(hunt, to, emit);
}
