/** Looks for the fewest visits and replies that bring the story on, as for a puzzle of levers. */

import { isPresent, stepRefusal } from "../rules/ground.ts";
import { covers, type Place } from "../rules/land.ts";
import { beside, DIRECTION_WORDS, pointOf, type Position, squareOf, stepsBetween } from "../rules/positions.ts";
import { countIn } from "../rules/requirements.ts";
import { findRoute } from "../rules/route.ts";
import { RouteCosts } from "../rules/route_costs.ts";
import type { Good } from "../rules/rule_table.ts";
import type { Hunt } from "../rules/state.ts";
import { canUse } from "../rules/walking.ts";
import { withdrawalOf } from "../rules/withdrawal.ts";
import { after, mayMatter, replyMoves, type StoryMove } from "./lookahead.ts";
import { Milestones } from "./milestones.ts";

export interface StoryStep {
  /** Of the story before the move. */
  readonly signature: number;
  readonly topic: string | undefined;
  readonly move: StoryMove;
}

/** How far a search may go: through doors, and against bosses that are optional. */
export interface Scope {
  readonly takesDoors: boolean;
  readonly isBold: boolean;
}

const MOST_STATES = 1500;

export function searchStory(
  hunt: Hunt,
  milestones: Milestones,
  movesIn: (state: Hunt) => StoryMove[],
): StoryStep[] | undefined {
  const nodes: { state: Hunt; signature: number; steps: StoryStep[] }[] = [{
    state: hunt,
    signature: milestones.signatureOf(hunt),
    steps: [],
  }];
  const known = new Set<string>();
  for (const { state, signature, steps } of nodes) {
    for (const move of movesIn(state)) {
      const next = after(state, move);
      const node = {
        state: next,
        signature: milestones.signatureOf(next),
        steps: [...steps, { signature, topic: state.topic, move }],
      };
      const key = [node.signature, squareOf(hunt.land, next.position), next.topic].join();
      if (known.has(key) || !milestones.isSafe(state, next)) continue;
      if (milestones.isProgress(next)) return node.steps;
      known.add(key);
      if (nodes.length < MOST_STATES) nodes.push(node);
    }
  }
  return undefined;
}

/** The replies on offer, and the visits to all that can be reached, nearest first. */
export function allMoves(state: Hunt, { takesDoors, isBold }: Scope, wanted: ReadonlySet<string>): StoryMove[] {
  const { land } = state;
  const { isSpecial } = RouteCosts.of(state);
  const squares = new Set<number>();
  const isGoal = (square: number): boolean => {
    if (isSpecial[square]) squares.add(square);
    return false;
  };
  findRoute(state, { takesDoors, knowsAll: true, isGoal });
  const reached = new Map<Place, Position>();
  for (const square of squares) {
    const [at, place] = [pointOf(land, square), land.places.get(square)];
    if (stepRefusal(state, at) !== undefined) continue;
    for (const each of [...place ? [place] : [], ...land.triggers.filter((trigger) => covers(trigger, at))]) {
      if (!reached.has(each)) reached.set(each, at);
    }
  }
  // What has to be entered anew cannot be, from a square with no way off it.
  const isPenned = DIRECTION_WORDS.every((direction) => stepRefusal(state, beside(state.position, direction)));
  for (const [place, at] of reached) {
    if (isPenned && stepsBetween(at, state.position) === 0 && !canUse(state, place)) reached.delete(place);
  }
  const visits = [...reached].flatMap(([place, at]): StoryMove[] => {
    const isShunned = !isBold && place.type === "boss" && place.isOptional && !state.done.has(place);
    const stock = place.type === "market" && isPresent(state, place) ? place.stock : [];
    const goods = stock.filter((good) => wanted.has(good.name.toLowerCase()) && isWorthBuying(state, good));
    return [
      ...!isShunned && mayMatter(state, place) ? [{ type: "visit", place, at } as const] : [],
      ...goods.map((good) => ({ type: "buy", place, at, good } as const)),
    ];
  });
  return [...replyMoves(state), ...visits, ...takesDoors && withdrawalOf(state) ? [{ type: "withdraw" } as const] : []];
}

/** Some line that is still on offer asks for more of it than the party has. */
function isWorthBuying({ land, heroes, gold, told }: Hunt, good: Good): boolean {
  const name = good.name.toLowerCase();
  const carried = heroes.flatMap(({ pack }) => pack).filter((each) => each === good).length;
  return good.price <= gold && good.level <= heroes[0].level &&
    land.scripts.some((script) =>
      !told.has(script) &&
      Math.max(countIn(script.needs?.has ?? [], name), countIn(script.does?.take ?? [], name)) > carried
    );
}
