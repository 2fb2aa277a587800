import type { Point } from "../../../base/geometry.ts";
import { range } from "../../../base/numbers.ts";
import type { Rules } from "../../../play/rules.ts";
import { build, buildingRefusal } from "./building.ts";
import type { ColonyEvent, Emit } from "./events.ts";
import { BARRICADE } from "./kinds.ts";
import type { Colony } from "./state.ts";
import { outcomeOf, STEP_TIME } from "./outcome.ts";
import { WARES } from "./terms.ts";
import { runUntil } from "./turns.ts";

/** A ware is bought for a place, or a wall there is taken down. */
export const ACTION_TYPES = [...WARES, "clear"] as const;

export interface ColonyAction extends Point {
  readonly type: typeof ACTION_TYPES[number];
}

export const PLAYER = 0;

function stepCount({ time }: Colony): number {
  return Math.floor(time / STEP_TIME);
}

export function refusalOf(colony: Readonly<Colony>, seat: number, action: ColonyAction): string | undefined {
  const { type, x, y } = action;
  if (!colony.terms) return "A colony without a goal runs by itself.";
  if (outcomeOf(colony)) return "The game is over.";
  if (seat !== PLAYER) return "A colony has one player.";
  if (!Number.isInteger(x) || !Number.isInteger(y) || !colony.world.contains(x, y)) return "That is off the map.";
  if (type !== "clear") return buildingRefusal(colony, type, action);
  return colony.actorAt(x, y)?.entity.kind === BARRICADE ? undefined : "Only a wall can be taken down.";
}

function legalActions(colony: Colony, seat: number): ColonyAction[] {
  if (!colony.terms) return [];
  const { width, height } = colony.world;
  return range(width * height)
    .flatMap((at) => ACTION_TYPES.map((type) => ({ type, x: at % width, y: Math.floor(at / width) })))
    .filter((action) => refusalOf(colony, seat, action) === undefined);
}

function apply(colony: Colony, _seat: number, { type, x, y }: ColonyAction, emit: Emit): void {
  if (type === "clear") colony.remove(colony.actorAt(x, y)!);
  else build(colony, type, { x, y });
  emit({ type: type === "clear" ? "cleared" : "built", time: colony.time, x, y });
}

export const COLONY_RULES: Rules<Colony, ColonyAction, ColonyEvent> = {
  seatsToAct: (colony) => colony.terms && !outcomeOf(colony) ? [PLAYER] : [],
  legalActions,
  refusal: refusalOf,
  apply,
  isOver: (colony) => outcomeOf(colony) !== undefined,
  step: (colony, emit) => runUntil(colony, (stepCount(colony) + 1) * STEP_TIME, emit),
  stepCount,
};
