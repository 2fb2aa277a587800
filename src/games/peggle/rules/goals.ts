import type { Goal } from "./level.ts";
import type { Player } from "./player.ts";
import type { Playfield } from "./playfield.ts";

export const USUAL_GOAL: Goal = { type: "orange", amount: 0 };

/** `earned` is what the shot in play has scored so far. */
type Shortfall = (amount: number, playfield: Playfield, player: Player, earned: number) => number;

const SHORTFALLS: Readonly<Record<Goal["type"], Shortfall>> = {
  orange: (_amount, { orangeLeft }) => orangeLeft,
  all: (_amount, { pegsLeft }) => pegsLeft,
  score: (amount, _playfield, { score }, earned) => amount - score - earned,
  styles: (amount, _playfield, { styles }) => amount - styles,
  chain: (amount, _playfield, { chain }) => amount - chain,
};

/** How much is still missing, in the goal's own unit. It is 0 once the goal is met, and never grows. */
export function shortfallOf({ type, amount }: Goal, playfield: Playfield, player: Player, earned = 0): number {
  return Math.max(0, SHORTFALLS[type](amount, playfield, player, earned));
}
